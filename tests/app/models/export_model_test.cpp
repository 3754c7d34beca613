#include "app/actions/export_model.h"

#include "app/exchange/models/model_transfer.h"
#include "tests/app/models/read_models.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> solidsIn(const SourceModel& model)
{
    std::vector<std::string> names;
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            names.push_back(object.name);
        }
    }
    return names;
}

class Exporting : public testing::TestWithParam<std::string> {
protected:
    SourceModel roundTrip(ModelExportRequest request = {})
    {
        request.file = file;
        result = exportModel(site.project(), request);
        return readModel(file);
    }

    /// A square metre that stands on the X axis, with the picture on it upright.
    void addPoster(const std::string& picture)
    {
        Project& project = site.project();
        const Mesh poster{.vertices = {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}},
                          .triangles = {{0, 1, 2}, {0, 2, 3}},
                          .partEnds = {2},
                          .texturePoints = {{0, 0}, {2, 0}, {2, 0.25}, {0, 0.25}},
                          .smoothingGroups = {1, 3}};
        Object object = project.at(site.addMesh("Poster", poster).id());
        const TextureId texture = project.put(
            Texture{.name = "poster.png", .hash = "h", .picture = std::make_shared<const std::string>(picture)});
        object.materials = {project.put(Material{.name = "Print", .colour = {255, 255, 255}, .texture = texture})};
        project.put(object);
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / ("plant one." + GetParam());
    SiteBuilder site;
    ModelExportResult result;
};

INSTANTIATE_TEST_SUITE_P(Each, Exporting, testing::Values("glb", "obj", "3ds"),
                         [](const auto& format) { return format.param; });

TEST_P(Exporting, AnyPlantReadsBackWithItsNamesTrianglesAndBoundsInGantryAndAssimp)
{
    Dice dice(5);
    std::vector<ObjectId> parents{site.addGroup("Hall").id()};
    std::map<std::string, Box> expected;
    Box whole;
    for (int index = 0; index < 30; ++index) {
        const std::string name = "Труба " + std::to_string(index);
        Mesh mesh = boxMesh({1, 2, 1 + index % 3});
        mesh.vertices[7] += Vec3f(1, 2, 3);
        const Pose pose{dice.within(50), dice.rotation()};
        whole.add(expected[name] = boundsOf(mesh, pose));
        parents.push_back(site.addMesh(name, mesh, pose).under(parents[dice.below(parents.size())]).id());
    }

    const SourceModel model = roundTrip();

    EXPECT_EQ(result.objects, 30U);
    EXPECT_EQ(result.triangles, 360U);
    EXPECT_THAT(result.warnings, IsEmpty());
    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_EQ(solidsIn(model).size(), 30U);
    for (const auto& [name, box] : expected) {
        EXPECT_THAT(boundsOf(model, name), spans(box.min, box.max, 2e-4)) << name;
        EXPECT_GT(volumeOf(meshOf(model, name)), 0);
    }

    // Assimp turns every format to Y up.
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(file.string(), aiProcess_PreTransformVertices);
    ASSERT_NE(scene, nullptr) << importer.GetErrorString();
    std::size_t triangles = 0;
    Box bounds;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        triangles += mesh->mNumFaces;
        for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
            bounds.add(Vec3(vertex.x, -vertex.z, vertex.y));
        }
    }
    EXPECT_EQ(triangles, 360U);
    EXPECT_THAT(bounds, spans(whole.min, whole.max, 1e-3));
}

TEST_P(Exporting, KeepsColoursTransparencyAndTextures)
{
    site.addBox("Pane", unitCube).coloured({10, 128, 250, 102});
    addPoster(pngOf({{1, 2, 3, 4}, {5, 6, 7, 255}}));

    const SourceModel model = roundTrip();

    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_EQ(materialOf(model, "Pane").colour, (Colour{10, 128, 250, 102}));
    EXPECT_EQ(materialOf(model, "Poster").name, "Print");
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Poster")), ElementsAre(Colour{1, 2, 3, 4}, Colour{5, 6, 7, 255}));
    EXPECT_EQ(texturePointAt(model, "Poster", {1, 0, 1}), Vec2f(2, 0.25));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1 + result.filesBeside);
    if (GetParam() == "3ds") {
        EXPECT_THAT(meshOf(model, "Poster").smoothingGroups, ElementsAre(1, 3));
    }
}

TEST_P(Exporting, ADateLeavesOutWhatIsAbsentAndASelectionWhatIsNotPicked)
{
    const ObjectId wall = site.addBox("Wall", unitCube).builtDuring(day(5), day(9)).id();
    const ObjectId shed = site.addBox("Shed", unitCube).demolishedDuring(day(2), day(4)).id();
    site.addBox("Lamp", unitCube).under(wall);

    EXPECT_THAT(solidsIn(roundTrip()), testing::UnorderedElementsAre("Wall", "Shed", "Lamp"));
    EXPECT_THAT(solidsIn(roundTrip({.time = day(1)})), testing::UnorderedElementsAre("Shed", "Lamp"));
    EXPECT_THAT(solidsIn(roundTrip({.objects = {{wall, shed}}, .time = day(6)})), ElementsAre("Wall"));
    const std::string before = contentsOf(file);
    EXPECT_THAT(errorFrom([&] { roundTrip({.objects = {{wall}}, .time = day(1)}); }),
                HasSubstr("nothing to write: none of the objects is there on 2027-03-01"));
    EXPECT_EQ(contentsOf(file), before);
}

TEST_P(Exporting, OnADateALoadIsWhereItsRoutePutsIt)
{
    const ObjectId vessel = site.addBox("Vessel", unitCube).builtDuring(day(1), day(3)).id();
    site.project().put(Route{.task = site.project().tasks().begin()->id,
                             .objects = {vessel},
                             .keys = {{.at = 0, .offset = {0, 0, 20}}, {.at = 1}}});

    EXPECT_THAT(boundsOf(roundTrip({.time = day(2)}), "Vessel"), spans({0, 0, 10}, {1, 1, 11}));
    EXPECT_THAT(boundsOf(roundTrip(), "Vessel"), spans({0, 0, 0}, {1, 1, 1}));
}

TEST_P(Exporting, SurveyCoordinatesSurviveWithAWarningOrAreMeasuredFromALocalOrigin)
{
    const Vec3 corner(300'123.001, 6'000'456.002, 12);
    site.addBox("Column", {corner, corner + 1.0}).under(site.addGroup("Hall").id());

    const SourceModel model = roundTrip();
    EXPECT_THAT(boundsOf(model, "Column"), spans(corner, corner + 1.0, 1e-4));
    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("--origin 300000,6000000,0")));

    EXPECT_THAT(boundsOf(roundTrip({.origin = Vec3(300'000, 6'000'000, 0)}), "Column"),
                spans({123.001, 456.002, 12}, {124.001, 457.002, 13}, 1e-4));
    EXPECT_THAT(result.warnings, IsEmpty());
}

TEST_P(Exporting, ANameIsOnlyEverAName)
{
    site.addBox("A\nv 9 9 9\nf 1 2 3 \"\\", unitCube);
    site.addBox("B", unitCube);

    const SourceModel model = roundTrip();

    ASSERT_EQ(solidsIn(model).size(), 2U);
    EXPECT_THAT(boundsOf(model, model.objects[0]), spans(Vec3(0), Vec3(1)));
    EXPECT_THAT(boundsOf(model, "B"), spans(Vec3(0), Vec3(1)));
}

TEST_P(Exporting, AFailureLeavesNothingBehind)
{
    addPoster(pngOf({{1, 2, 3}}));
    std::filesystem::create_directory(file);

    EXPECT_THAT(errorFrom([&] { roundTrip(); }), HasSubstr("plant one." + GetParam() + ": cannot be written"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(ExportingGlb, KeepsModelsGroupsInstancesPropertiesAndGuids)
{
    SiteBuilder site;
    Project& project = site.project();
    Object pump = project.at(site.addBox("Pump", unitCube).under(site.addGroup("Hall").id()).with("Area", "B2").id());
    pump.guid = "2O2Fr";
    project.put(pump);
    site.startModel("steel");
    Object spare = project.at(site.addBox("Spare", {Vec3(5), Vec3(6)}).id());
    spare.mesh = pump.mesh;
    project.put(spare);
    const ScratchFolder folder;

    exportModel(project, {.file = folder / "a.GLB"});

    const SourceModel model = readModel(folder / "a.GLB");
    EXPECT_THAT(pathsIn(model), ElementsAre("site", "site/Hall", "site/Hall/Pump", "steel", "steel/Spare"));
    EXPECT_EQ(model.meshes.size(), 1U);
    EXPECT_EQ(objectNamed(model, "Pump").guid, "2O2Fr");
    EXPECT_EQ(objectNamed(model, "Pump").properties, pump.properties);
    EXPECT_THAT(errorFrom([&] { exportModel(project, {.file = folder / "a.ifc"}); }),
                HasSubstr("must end in .glb, .obj or .3ds"));
}

SourceModel smallModel()
{
    Mesh mesh = boxMesh(Vec3(1));
    mesh.texturePoints.assign(8, {0.5, 2});
    mesh.smoothingGroups.assign(12, 4);
    return {.meshes = {std::make_shared<const Mesh>(mesh)},
            .textures = {{.name = "a.png", .hash = "h", .picture = std::make_shared<const std::string>("bytes")}},
            .materials = {{.name = "Paint", .texture = {1}}},
            .objects = {{.name = "Hall"}, {.name = "Pump", .parent = 0, .mesh = 0, .materials = {0}}}};
}

TEST(ModelTransfer, CarriesTexturesAndSmoothingGroups)
{
    const SourceModel sent = smallModel();

    const SourceModel got = unpackModel(packModel(sent)).value();

    EXPECT_EQ(*got.meshes.at(0), *sent.meshes[0]);
    EXPECT_EQ(*got.textures.at(0).picture, "bytes");
    EXPECT_EQ(got.materials, sent.materials);
    EXPECT_THAT(pathsIn(got), ElementsAre("Hall", "Hall/Pump"));
}

TEST(ModelTransfer, ACutAnswerIsNoModelAndADamagedOneIsNoneOrWhole)
{
    const std::string sound = packModel(smallModel());
    for (std::size_t at = 1; at < sound.size(); ++at) {
        EXPECT_FALSE(unpackModel(sound.substr(0, at)));
        std::string damaged = sound;
        damaged[at] = '\x7F';
        if (const std::optional<SourceModel> model = unpackModel(damaged)) {
            EXPECT_TRUE(isPlausible(boundsOf(*model, model->objects.at(1)).max)) << at;
            EXPECT_LE(model->materials.at(0).texture.value, 1) << at;
        }
    }
}

} // namespace
} // namespace gantry
