#include "tests/app/exchange/bytes_3ds.h"
#include "tests/app/models/read_models.h"

#include <QByteArray>

#include <fmt/format.h>

#include <numeric>

namespace gantry {
namespace {

using namespace std::string_literals;
using bytes3ds::raw;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Geometry 1 is a closed tetrahedron from the origin to 100, 200 and 300 along the axes.
class Fbx : public ModelFiles {
protected:
    std::string settings;
    std::string objects;
    std::string connections;

    void addModel(int id, const std::string& name, int parent, const std::string& properties = "", bool hasMesh = true)
    {
        objects += fmt::format("Model: {}, \"Model::{}\", \"{}\" {{\nVersion: 232\nProperties70: {{\n{}}}\n}}\n", id,
                               name, hasMesh ? "Mesh" : "Null", properties);
        connect(id, parent);
        if (hasMesh) {
            connect(1, id);
        }
    }

    void connect(int child, int parent) { connections += fmt::format("C: \"OO\",{},{}\n", child, parent); }

    static std::string vector(std::string_view name, const Vec3& value)
    {
        return fmt::format("P: \"{}\", \"Vector3D\", \"\", \"A\",{},{},{}\n", name, value.x, value.y, value.z);
    }

    static std::string property(std::string_view name, std::string_view type, std::string_view value)
    {
        return fmt::format("P: \"{}\", \"{}\", \"\", \"U\",{}\n", name, type, value);
    }

    std::string text() const
    {
        return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nVersion: "
               "1000\n"
               "Properties70: {\n" +
               settings + R"(}
            }
            Objects: {
            Geometry: 1, "Geometry::", "Mesh" {
                Vertices: *12 { a: 0,0,0,100,0,0,0,200,0,0,0,300 }
                PolygonVertexIndex: *12 { a: 0,2,-2,0,1,-4,0,3,-3,1,2,-4 }
                LayerElementUV: 0 {
                    MappingInformationType: "ByVertice"
                    ReferenceInformationType: "Direct"
                    UV: *8 { a: 0,0,1,0,0,0.25,1,1 }
                }
                LayerElementMaterial: 0 {
                    MappingInformationType: "AllSame"
                    ReferenceInformationType: "IndexToDirect"
                    Materials: *1 { a: 0 }
                }
                Layer: 0 {
                    LayerElement: {
                        Type: "LayerElementUV"
                        TypedIndex: 0
                    }
                    LayerElement: {
                        Type: "LayerElementMaterial"
                        TypedIndex: 0
                    }
                }
            }
            )" +
               objects + "}\nConnections: {\n" + connections + "}\n";
    }

    SourceModel load(const ReadOptions& options = {}) const { return read("a.fbx", text(), options); }
};

TEST_F(Fbx, HasItsOwnUnitAndAxesUnlessTheFlagsSayOtherwise)
{
    addModel(10, "Pump", 0);
    EXPECT_THAT(boundsOf(load(), "Pump"), spans({0, -3, 0}, {1, 0, 2}));
    EXPECT_THAT(load().warnings, IsEmpty());

    settings = property("UpAxis", "int", "2") + property("FrontAxis", "int", "1") +
               property("FrontAxisSign", "int", "-1") + property("UnitScaleFactor", "double", "30.48");
    EXPECT_THAT(boundsOf(load(), "Pump"), spans({0, 0, 0}, {30.48, 60.96, 91.44}));
    EXPECT_THAT(boundsOf(load({.unit = LengthUnit::Centimetre, .up = UpAxis::Y}), "Pump"),
                spans({0, -3, 0}, {1, 0, 2}));

    settings = property("UnitScaleFactor", "double", "1000");
    EXPECT_THAT(load().warnings,
                ElementsAre(HasSubstr("read in units of 10 m, the model measures 1000 x 3000 x 2000 m")));
}

TEST_F(Fbx, PivotsPlaceObjectsWithoutShowingInTheTree)
{
    addModel(10, "Hall", 0, vector("Lcl Translation", {1000, 0, 0}), false);
    addModel(11, "Turned", 10, vector("RotationPivot", {100, 0, 0}) + vector("Lcl Rotation", {0, 0, 90}));
    addModel(12, "Offset", 10, vector("GeometricTranslation", {0, 0, 500}));
    addModel(13, "Mirrored", 12, vector("Lcl Scaling", {-2, 1, 1}));

    const SourceModel model = load({.up = UpAxis::Z});

    ASSERT_THAT(pathsIn(model), ElementsAre("Hall", "Hall/Turned", "Hall/Offset", "Hall/Offset/Mirrored"));
    EXPECT_THAT(boundsOf(model, "Turned"), spans({9, -1, 0}, {11, 0, 3}));
    EXPECT_THAT(boundsOf(model, "Offset"), spans({10, 0, 5}, {11, 2, 8}));
    EXPECT_THAT(boundsOf(model, "Mirrored"), spans({8, 0, 0}, {10, 2, 3}));
    EXPECT_EQ(objectNamed(model, "Turned").mesh, objectNamed(model, "Offset").mesh);
    EXPECT_NEAR(volumeOf(meshOf(model, "Mirrored")), 2, 1e-5);
}

TEST_F(Fbx, UserPropertiesAreKeptAndTheFormatsOwnAreNot)
{
    addModel(10, "Pump", 0,
             property("Tag", "KString", "\"P-101\"") + property("Mass", "Number", "1.1") +
                 property("Level", "int", "2") + property("DefaultAttributeIndex", "int", "0") +
                 property("RotationActive", "bool", "1") +
                 property("UDP3DSMAX", "KString", "\"Area = B2&cr;&lf;Trade=Piping&cr;&lf;\""));

    EXPECT_THAT(load().objects.at(0).properties.entries(),
                ElementsAre(Property{"Area", "B2"}, Property{"Level", "2"}, Property{"Mass", "1.1"},
                            Property{"Tag", "P-101"}, Property{"Trade", "Piping"}));
}

TEST_F(Fbx, MaterialsGiveColourOpacityAndATextureThatMayBeEmbedded)
{
    addModel(10, "Pump", 0);
    objects += "Material: 20, \"Material::Paint\", \"\" {\nShadingModel: \"phong\"\nProperties70: {\n" +
               vector("DiffuseColor", {0, 0.2, 1}) + property("Opacity", "double", "0.4") + "}\n}\n";
    connect(20, 10);
    EXPECT_EQ(materialOf(load(), "Pump"), (Material{.name = "Paint", .colour = {0, 51, 255, 102}}));

    objects += "Texture: 30, \"Texture::\", \"\" {\nRelativeFilename: \"..\\maps\\rust.png\"\n}\n";
    connections += "C: \"OP\",30,20,\"DiffuseColor\"\n";
    folder.write("Rust.png", pngOf({{1, 2, 3}}));
    SourceModel model = load({.up = UpAxis::Z});
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Pump")), ElementsAre(Colour{1, 2, 3}));
    EXPECT_EQ(texturePointAt(model, "Pump", {0, 2, 0}), Vec2f(0, 0.25));

    objects += "Video: 40, \"Video::\", \"Clip\" {\nRelativeFilename: \"..\\maps\\rust.png\"\nContent: \"" +
               QByteArray::fromStdString(pngOf({{4, 5, 6}})).toBase64().toStdString() + "\"\n}\n";
    connect(40, 30);
    model = load();
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Pump")), ElementsAre(Colour{4, 5, 6}));
}

TEST_F(Fbx, SurveyCoordinatesAreSaidToBeRounded)
{
    addModel(10, "Pump", 0, vector("Lcl Translation", {600'000'000, 0, 0}));

    EXPECT_THAT(load().warnings, ElementsAre(HasSubstr("may be out by 358 mm")));
}

/// A record of a binary FBX file. Each value begins with a letter for its type.
struct Record {
    std::string name;
    std::vector<std::string> values;
    std::vector<Record> children;

    void appendTo(std::string& file) const
    {
        const std::size_t start = file.size();
        const std::string joined = std::accumulate(values.begin(), values.end(), std::string());
        file += count(0) + count(values.size()) + count(joined.size()) + static_cast<char>(name.size()) + name + joined;
        for (const Record& child : children) {
            child.appendTo(file);
        }
        file.append(children.empty() ? 0 : 13, '\0');
        file.replace(start, 4, count(file.size()));
    }

    static std::string count(std::size_t value) { return raw(static_cast<std::uint32_t>(value)); }
};

TEST_F(Fbx, ABinaryFileIsReadAndIsRefusedWhenCut)
{
    const auto word = [](const std::string& value) { return 'S' + Record::count(value.size()) + value; };
    const auto id = [](std::int64_t value) { return 'L' + raw(value); };
    const Record geometry{"Geometry",
                          {id(1), word("\0\1Geometry"s), word("Mesh")},
                          {{"Vertices", {'d' + raw(9, 0, 72, 0., 0., 0., 100., 0., 0., 0., 200., 300.)}},
                           {"PolygonVertexIndex", {'i' + raw(3, 0, 12, 0, 1, -3)}}}};
    const Record model{"Model", {id(2), word("Pump\0\1Model"s), word("Mesh")}, {{"Version", {'I' + raw(232)}}}};
    std::string binary = "Kaydara FBX Binary  \0\x1A\0"s + raw(7400);
    Record{"FBXHeaderExtension", {}, {{"FBXVersion", {'I' + raw(7400)}}}}.appendTo(binary);
    Record{"Objects", {}, {geometry, model}}.appendTo(binary);
    Record{"Connections", {}, {{"C", {word("OO"), id(2), id(0)}}, {"C", {word("OO"), id(1), id(2)}}}}.appendTo(binary);

    EXPECT_THAT(boundsOf(read("b.fbx", binary + std::string(160, '\0')), "Pump"), spans({0, -3, 0}, {1, 0, 2}));
    for (std::size_t length = 10; length < binary.size(); length += 23) {
        EXPECT_THAT(refusalOf("b.fbx", binary.substr(0, length)), HasSubstr("b.fbx: the file is damaged")) << length;
    }
}

TEST_F(Fbx, ABadFileGetsOneMessageWithTheCause)
{
    for (int id = 10; id <= 1010; ++id) {
        addModel(id, "Level", id == 10 ? 0 : id - 1);
    }
    EXPECT_THAT(refusalOf("a.fbx", text()), HasSubstr("more than 1,000 levels deep"));
    EXPECT_THAT(refusalOf("a.fbx", replaced(text(), "7400", "6100")), HasSubstr("older than FBX 2011"));
    EXPECT_THAT(refusalOf("a.fbx", "id,name\n"), HasSubstr("the file is damaged"));
    EXPECT_THAT(refusalOf("a.fbx", text().substr(0, text().size() - 100)), HasSubstr("the file is damaged"));
}

/// The geometry "tip" is a closed tetrahedron from the origin to 1, 2 and 3 along the axes.
class Dae : public ModelFiles {
protected:
    std::string asset = "<up_axis>Z_UP</up_axis>";
    std::string positions = "0 0 0 1 0 0 0 2 0 0 0 3";
    std::string libraries;
    std::string nodes = "<node name='Pump'>" + tip + "</node>";

    static inline const std::string tip = "<instance_geometry url='#tip'/>";

    std::string text() const
    {
        return fmt::format(R"(<COLLADA xmlns='http://www.collada.org/2005/11/COLLADASchema' version='1.4.1'>
            <asset>{}</asset>{}
            <library_geometries><geometry id='tip'><mesh>
              <source id='xyz'><float_array id='numbers' count='12'>{}</float_array><technique_common>
                <accessor source='#numbers' count='4' stride='3'>
                  <param name='X' type='float'/><param name='Y' type='float'/><param name='Z' type='float'/>
                </accessor></technique_common></source>
              <source id='st'><float_array id='points' count='8'>0 0 1 0 0 0.25 1 1</float_array><technique_common>
                <accessor source='#points' count='4' stride='2'>
                  <param name='S' type='float'/><param name='T' type='float'/>
                </accessor></technique_common></source>
              <vertices id='corners'><input semantic='POSITION' source='#xyz'/></vertices>
              <triangles count='4' material='skin'>
                <input semantic='VERTEX' source='#corners' offset='0'/>
                <input semantic='TEXCOORD' source='#st' offset='0' set='0'/>
                <p>0 2 1 0 1 3 0 3 2 1 2 3</p></triangles>
            </mesh></geometry></library_geometries>
            <library_visual_scenes><visual_scene id='scene'>{}</visual_scene></library_visual_scenes>
            <scene><instance_visual_scene url='#scene'/></scene></COLLADA>)",
                           asset, libraries, positions, nodes);
    }

    SourceModel load(const ReadOptions& options = {}) const { return read("a.dae", text(), options); }
    std::string refusal() const { return refusalOf("a.dae", text()); }

    void paint(const std::string& shading)
    {
        libraries = "<library_images><image id='rust'><init_from>old%20rust.png</init_from></image></library_images>"
                    "<library_effects><effect id='effect'><profile_COMMON><technique sid='t'><lambert>" +
                    shading +
                    "</lambert></technique></profile_COMMON></effect></library_effects><library_materials>"
                    "<material id='paint' name='Paint'><instance_effect url='#effect'/></material></library_materials>";
        nodes = "<node name='Pump'><instance_geometry url='#tip'><bind_material><technique_common>"
                "<instance_material symbol='skin' target='#paint'/></technique_common></bind_material>"
                "</instance_geometry></node>";
    }
};

TEST_F(Dae, HasItsOwnUnitAndUpAxisUnlessTheFlagsSayOtherwise)
{
    EXPECT_THAT(boundsOf(load(), "Pump"), spans({0, 0, 0}, {1, 2, 3}));
    EXPECT_THAT(load().warnings, IsEmpty());
    asset = "";
    EXPECT_THAT(boundsOf(load(), "Pump"), spans({0, -3, 0}, {1, 0, 2}));
    asset = "<unit meter='0.3048' name='foot'/><up_axis>X_UP</up_axis>";
    EXPECT_THAT(boundsOf(load(), "Pump"), spans({-0.6096, -0.9144, 0}, {0, 0, 0.3048}));
    EXPECT_THAT(boundsOf(load({.unit = LengthUnit::Metre, .up = UpAxis::Z}), "Pump"), spans({0, 0, 0}, {1, 2, 3}));
}

TEST_F(Dae, NodesFormATreeWithInstancesAndProperties)
{
    libraries = "<library_nodes><node id='pump' name='Pump &amp; motor'>" + tip + "</node></library_nodes>";
    nodes = "<node name='Hall'><translate>10 0 0</translate><rotate>0 0 1 90</rotate>"
            "<node id='first'><matrix>1 0 0 5 0 1 0 0 0 0 1 0 0 0 0 1</matrix><instance_node url='#pump'/></node>"
            "<node name='Mirrored'><scale>-2 1 1</scale>" +
            tip +
            "<extra><technique profile='x'><user_properties>Area = B2</user_properties>"
            "<param sid='Tag' type='string'>P-101</param></technique></extra></node>"
            "<instance_node url='#pump'/></node><node name='Sun'><instance_light url='#sun'/></node>";

    const SourceModel model = load();

    ASSERT_THAT(pathsIn(model),
                ElementsAre("Hall", "Hall/first", "Hall/first/Pump & motor", "Hall/Mirrored", "Hall/Pump & motor"));
    EXPECT_THAT(boundsOf(model, model.objects[2]), spans({8, 5, 0}, {10, 6, 3}));
    EXPECT_EQ(model.objects[2].mesh, model.objects[4].mesh);
    EXPECT_NEAR(volumeOf(meshOf(model, "Mirrored")), 2, 1e-5);
    EXPECT_THAT(model.objects[3].properties.entries(), ElementsAre(Property{"Area", "B2"}, Property{"Tag", "P-101"}));
    EXPECT_THAT(model.warnings, IsEmpty());
}

TEST_F(Dae, SurveyCoordinatesKeepTheirPrecisionInNodesAndInVertices)
{
    nodes = "<node name='Pump'><translate>300000.001 0 0</translate>" + tip + "</node>";
    positions = "0 6000000.002 0 1 6000000.002 0 0 6000002.002 0 0 6000000.002 3";

    EXPECT_THAT(boundsOf(load(), "Pump"),
                spans({300'000.001, 6'000'000.002, 0}, {300'001.001, 6'000'002.002, 3}, 1e-4));
    EXPECT_THAT(load().warnings, IsEmpty());
}

TEST_F(Dae, MaterialsGiveColourOpacityAndTexture)
{
    paint("<diffuse><color>0 0.2 1 1</color></diffuse><transparent opaque='A_ONE'><color>1 1 1 1</color></transparent>"
          "<transparency><float>0.4</float></transparency>");
    EXPECT_EQ(materialOf(load(), "Pump"), (Material{.name = "Paint", .colour = {0, 51, 255, 102}}));

    paint("<diffuse><texture texture='rust' texcoord='uv'/></diffuse>");
    folder.write("Old Rust.png", pngOf({{1, 2, 3}}));
    const SourceModel model = load();
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Pump")), ElementsAre(Colour{1, 2, 3}));
    EXPECT_EQ(texturePointAt(model, "Pump", {0, 2, 0}), Vec2f(0, 0.25));
}

TEST_F(Dae, NeitherEntitiesNorOtherFilesAreFollowed)
{
    folder.write("other.dae", text());
    const std::string entity =
        "<!DOCTYPE COLLADA [<!ENTITY secret SYSTEM '" + folder.write("private.txt", "swordfish").string() + "'>]>";
    nodes = "<node name='&secret;'>" + tip + "</node><node name='Far'><instance_geometry url='other.dae#tip'/></node>";

    const SourceModel model = read("a.dae", entity + text());

    EXPECT_THAT(namesIn(model), ElementsAre("&secret;", "Far"));
    EXPECT_FALSE(objectNamed(model, "Far").mesh);
    EXPECT_THAT(model.warnings, testing::Contains(HasSubstr("parts in other files were left out: 'Far'")));
}

TEST_F(Dae, InstancesThatMultiplyOrLoopAreRefusedBeforeTheyAreMade)
{
    libraries = "<library_nodes><node id='n0'>" + tip + "</node>";
    for (int level = 1; level <= 60; ++level) {
        libraries += fmt::format("<node id='n{0}'><instance_node url='#n{1}'/><instance_node url='#n{1}'/></node>",
                                 level, level - 1);
    }
    libraries += "<node id='loop'><instance_node url='#loop'/></node></library_nodes>";

    nodes = "<node><instance_node url='#n60'/></node>";
    EXPECT_THAT(refusal(), HasSubstr("holds more than 1,000,000 objects"));
    nodes = "<node><instance_node url='#loop'/></node>";
    EXPECT_THAT(refusal(), HasSubstr("object 'loop': is its own ancestor"));
    nodes.clear();
    for (int level = 0; level < 200'000; ++level) {
        nodes += level < 100'000 ? "<node>" : "</node>";
    }
    EXPECT_THAT(refusal(), HasSubstr("more than 1,000 levels deep"));
}

TEST_F(Dae, ABadFileGetsOneMessageWithTheCause)
{
    EXPECT_THAT(refusalOf("a.dae", "<svg/>"), HasSubstr("is not a COLLADA model"));
    EXPECT_THAT(refusalOf("a.dae", text().substr(0, 900)), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf("a.dae", replaced(text(), "1 2 3</p>", "1 2 9</p>")), HasSubstr("the file is damaged"));
    asset = "<unit meter='0'/>";
    EXPECT_THAT(refusal(), HasSubstr("give one with --unit"));
}

} // namespace
} // namespace gantry
