#include "tests/app/exchange/bytes_3ds.h"
#include "tests/app/models/read_models.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace gantry {
namespace {

using bytes3ds::raw;
using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Mesh 0 is a closed tetrahedron from the origin to 1, 2 and 3 along the axes, in a file beside the document.
class Gltf : public ModelFiles {
protected:
    std::string buffer = raw(0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 2.F, 0.F, 0.F, 0.F, 3.F) +
                         raw(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3) + raw(0.F, 0.F, 1.F, 0.F, 0.F, 0.25F, 1.F, 1.F);
    Json document = Json::parse(R"({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Pump", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5125, "count": 12, "type": "SCALAR"},
                      {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 128}],
        "buffers": [{"uri": "the%20shapes.bin", "byteLength": 128}]})");

    SourceModel load(const ReadOptions& options = {})
    {
        folder.write("The Shapes.bin", buffer);
        return read("a.gltf", document.dump(), options);
    }

    std::string refusal()
    {
        return errorFrom([&] { load(); });
    }

    std::string asGlb()
    {
        document["buffers"][0].erase("uri");
        std::string json = document.dump();
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const auto size = [](std::size_t bytes) { return raw(static_cast<std::uint32_t>(bytes)); };
        return "glTF" + size(2) + size(28 + json.size() + buffer.size()) + size(json.size()) + "JSON" + json +
               size(buffer.size()) + std::string("BIN\0", 4) + buffer;
    }

    void setMaterial(const char* json)
    {
        document["materials"] = {Json::parse(json)};
        document["meshes"][0]["primitives"][0]["material"] = 0;
    }
};

TEST_F(Gltf, IsInMetresWithYUpWhetherTextOrBinary)
{
    EXPECT_THAT(boundsOf(load(), "Pump"), spans({0, -3, 0}, {1, 0, 2}));
    EXPECT_THAT(load().warnings, IsEmpty());
    EXPECT_THAT(boundsOf(load({.unit = LengthUnit::Centimetre, .up = UpAxis::Z}), "Pump"),
                spans({0, 0, 0}, {0.01, 0.02, 0.03}));
    EXPECT_THAT(boundsOf(read("a.glb", asGlb()), "Pump"), spans({0, -3, 0}, {1, 0, 2}));
}

TEST_F(Gltf, NodesFormATreeWhoseInstancesShareAMeshAndFaceOutwardWhenMirrored)
{
    document["meshes"][0]["name"] = "Spare";
    document["nodes"] = Json::parse(R"([
        {"name": "Hall", "translation": [10, 0, 0], "rotation": [0, 0, 0.70710678, 0.70710678], "children": [1, 2, 3, 4]},
        {"name": "Pump", "mesh": 0},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1]},
        {"name": "Mirrored", "mesh": 0, "scale": [-2, 1, 1]},
        {"name": "Camera", "camera": 0}])");

    const SourceModel model = load({.up = UpAxis::Z});

    ASSERT_THAT(pathsIn(model), ElementsAre("Hall", "Hall/Pump", "Hall/Spare", "Hall/Mirrored"));
    EXPECT_THAT(boundsOf(model, "Spare"), spans({8, 5, 0}, {10, 6, 3}));
    EXPECT_THAT(boundsOf(model, "Mirrored"), spans({8, -2, 0}, {10, 0, 3}));
    EXPECT_EQ(objectNamed(model, "Pump").mesh, objectNamed(model, "Spare").mesh);
    EXPECT_NEAR(volumeOf(meshOf(model, "Mirrored")), 2, 1e-5);
    EXPECT_THAT(model.warnings, IsEmpty());
}

TEST_F(Gltf, ANodeAtSurveyCoordinatesKeepsItsPlaceButVerticesThereAreSaidToBeRounded)
{
    const Vec3 site(300'000.001, 6'000'000.002, 0);
    document["nodes"][0]["translation"] = {site.x, site.y, site.z};
    EXPECT_THAT(boundsOf(load({.up = UpAxis::Z}), "Pump"), spans(site, site + Vec3(1, 2, 3)));
    EXPECT_THAT(load({.up = UpAxis::Z}).warnings, IsEmpty());

    buffer.replace(0, 48, raw(6e6F, 0.F, 0.F, 6.00001e6F, 0.F, 0.F, 6e6F, 2.F, 0.F, 6e6F, 0.F, 3.F));
    EXPECT_THAT(load().warnings, ElementsAre(AllOf(HasSubstr("6,000 km from the origin"), HasSubstr("358 mm"))));
}

TEST_F(Gltf, ExtrasBecomePropertiesAndAGuid)
{
    document["meshes"][0]["extras"] = {{"Maker", "KSB"}, {"Area", "old"}};
    document["nodes"][0]["extras"] = Json::parse(R"({"Area": "B2", "GlobalId": "2O2Fr", "Tag": 12345678901, "Mass": 1.5,
        "Safety": true, "Pset": {"Fire": "F90"}, "Systems": ["CCW", "SW"], "Note": "a\u0000b", "None": null})");

    const SourceModel model = load();

    const std::vector<Property> expected{{"Area", "B2"},     {"GlobalId", "2O2Fr"},  {"Maker", "KSB"},
                                         {"Mass", "1.5"},    {"Note", "ab"},         {"Pset.Fire", "F90"},
                                         {"Safety", "true"}, {"Systems", "CCW, SW"}, {"Tag", "12345678901"}};
    EXPECT_THAT(model.objects[0].properties.entries(), testing::ElementsAreArray(expected));
    EXPECT_EQ(model.objects[0].guid, "2O2Fr");
}

TEST_F(Gltf, ColoursAreLinearAndAlphaCountsOnlyWhereTheMaterialBlends)
{
    EXPECT_EQ(materialOf(load(), "Pump"), Material{.name = "Default"});
    setMaterial(R"({"name": "Paint", "pbrMetallicRoughness": {"baseColorFactor": [0.2159, 0, 1, 0.4]}})");
    EXPECT_EQ(materialOf(load(), "Pump"), (Material{.name = "Paint", .colour = {128, 0, 255}}));
    document["materials"][0]["alphaMode"] = "BLEND";
    EXPECT_EQ(materialOf(load(), "Pump").colour.opacity, 102);
}

TEST_F(Gltf, ATextureMayBeEmbeddedOrLieBeside)
{
    const std::string picture = pngOf({{10, 20, 30, 40}});
    setMaterial(
        R"({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "baseColorFactor": [1, 0, 0, 1]}})");
    document["textures"][0]["source"] = 0;
    document["images"][0]["uri"] =
        "data:image/png;base64," + QByteArray::fromStdString(picture).toBase64().toStdString();

    SourceModel model = load({.up = UpAxis::Z});
    EXPECT_EQ(*model.textures.at(0).picture, picture);
    EXPECT_EQ(materialOf(model, "Pump").colour, (Colour{255, 0, 0}));
    EXPECT_EQ(texturePointAt(model, "Pump", {0, 2, 0}), Vec2f(0, 0.75));

    document["images"][0]["uri"] = "paint.png";
    EXPECT_THAT(load().warnings,
                ElementsAre(HasSubstr("not in the model's folder, shown as plain colours: 'paint.png'")));

    folder.write("PAINT.png", picture);
    document["materials"][0].erase("alphaMode");
    model = load();
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Pump")), ElementsAre(Colour{10, 20, 30, 255}));
}

TEST_F(Gltf, LinesAndEmptyNodesAreListed)
{
    document["meshes"][1] = document["meshes"][0];
    document["meshes"][1]["primitives"][0]["mode"] = 1;
    document["nodes"][1] = {{"name", "Grid"}, {"mesh", 1}};
    document["nodes"][2] = {{"name", "Marker"}};
    document["scenes"][0]["nodes"] = {0, 1, 2};

    EXPECT_THAT(load().warnings, ElementsAre(HasSubstr("no faces, left empty: 'Grid'"), HasSubstr("'Marker'")));
}

TEST_F(Gltf, ABufferOutsideTheFolderIsNotRead)
{
    std::filesystem::create_directory(folder / "model");
    std::filesystem::create_symlink(folder.write("private.bin", buffer), folder / "model/link.bin");
    for (const std::string& uri :
         {std::string("../private.bin"), std::string("link.bin"), (folder / "private.bin").string()}) {
        document["buffers"][0]["uri"] = uri;
        EXPECT_THAT(refusalOf("model/a.gltf", document.dump()), HasSubstr(".bin': is not in the model's folder"))
            << uri;
    }
}

TEST_F(Gltf, NestingPastTheLimitIsRefused)
{
    const auto chain = [&](int depth) {
        document["nodes"] = Json::array();
        for (int node = 1; node < depth; ++node) {
            document["nodes"].push_back({{"children", Json::array({node})}});
        }
        document["nodes"].push_back({{"name", "Leaf"}, {"mesh", 0}});
    };
    chain(1000);
    EXPECT_EQ(load().objects.size(), 1000U);
    chain(1001);
    EXPECT_THAT(refusal(), HasSubstr("'Leaf': is its own ancestor, or lies more than 1,000 levels deep"));
    EXPECT_THAT(refusalOf("a.gltf", std::string(1'000'000, '[')), HasSubstr("nested more than 1,000 levels"));
}

TEST_F(Gltf, ABadFileGetsOneMessageWithTheCause)
{
    const auto refusalWith = [&](const char* pointer, Json value) {
        const Json sound = document;
        document[Json::json_pointer(pointer)] = std::move(value);
        const std::string message = refusal();
        document = sound;
        return message;
    };
    EXPECT_THAT(refusalWith("/nodes/0/children", Json::array({0})),
                HasSubstr("'Pump': the file is damaged (it has two parents"));
    EXPECT_THAT(refusalWith("/nodes/0/mesh", 7), HasSubstr("the file is damaged"));
    EXPECT_THAT(refusalWith("/nodes/0/scale", "big"), HasSubstr("the file is damaged"));
    EXPECT_THAT(refusalWith("/accessors/0/count", 3), HasSubstr("a face uses a vertex that is not there"));
    EXPECT_THAT(refusalWith("/accessors/0/count", 1'000'000), HasSubstr("the file is damaged"));
    EXPECT_THAT(refusalWith("/asset/version", "1.0"), HasSubstr("export the model as glTF 2"));
    EXPECT_THAT(refusalWith("/extensionsRequired/0", "KHR_mesh_quantization"), HasSubstr("without that compression"));
    EXPECT_THAT(refusalOf("a.gltf", document.dump().substr(0, 100)), HasSubstr("damaged or cut short"));
    const std::string whole = asGlb();
    for (std::size_t length = 4; length < whole.size(); length += 97) {
        EXPECT_THAT(refusalOf("a.glb", whole.substr(0, length)), HasSubstr("cut short"));
    }
}

} // namespace
} // namespace gantry
