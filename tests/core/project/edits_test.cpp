#include "core/project/change.h"
#include "core/project/filter.h"
#include "core/project/integrity.h"
#include "core/project/mesh_hash.h"
#include "core/project/model_import.h"
#include "core/project/object_edits.h"
#include "core/project/summary.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <map>
#include <random>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Table, SnapshotsKeepWhatTheyHeldAndChangesReverse)
{
    std::mt19937 random(1);
    Project project;
    std::map<std::int64_t, std::string> expected;
    for (int round = 0; round < 200; ++round) {
        const Project before = project;
        const auto expectedBefore = expected;
        for (auto count = random() % 40; count > 0; --count) {
            const MaterialId id{static_cast<std::int64_t>(random() % 1500) + 1};
            if (random() % 3 == 0) {
                project.table<Material>().remove(id);
                expected.erase(id.value);
            } else {
                project.put(Material{.id = id, .name = expected[id.value] = std::to_string(random() % 3)});
            }
        }
        const auto contents = [](const Project& of) {
            std::map<std::int64_t, std::string> names;
            for (const Material& material : of.table<Material>()) {
                names[material.id.value] = material.name;
            }
            return names;
        };
        ASSERT_EQ(contents(project), expected);
        ASSERT_EQ(contents(before), expectedBefore);
        ASSERT_EQ(project.table<Material>().size(), expected.size());

        const Change undo = Change("Edit", before, project).reversed("Undo");
        ASSERT_EQ(undo.empty(), expected == expectedBefore);
        ASSERT_TRUE(undo.appliesTo(project));
        ASSERT_EQ(undo.appliesTo(before), undo.empty());
        Project undone = project;
        undo.applyTo(undone);
        ASSERT_EQ(contents(undone), expectedBefore);
    }
}

TEST(ObjectEdits, ObjectsTurnTogetherAboutTheirJointCentreAndThenMove)
{
    SiteBuilder site;
    const std::vector objects{site.addBox("West", {{0, 0, 0}, {2, 1, 1}}).id(),
                              site.addBox("East", {{9, 0, 0}, {10, 1, 1}}).id()};
    Project& project = site.project();
    editObjects(project, objects, {.moveMetres = {0, 0, 3}, .turnRadians = glm::radians(90.0)});

    const Box west = boundsOf(project.meshOf(project.at(objects[0])), project.at(objects[0]).pose);
    EXPECT_LT(glm::distance(west.min, Vec3(4.5, -4.5, 3)), 1e-9);
    EXPECT_LT(glm::distance(west.max, Vec3(5.5, -2.5, 4)), 1e-9);
}

TEST(ObjectEdits, PropertiesAreSetReplacedAndRemovedInAnyLetterCase)
{
    SiteBuilder site;
    const std::array wall{site.addBox("Wall", unitCube).with("Area", "North").with("Trade", "Civil").id()};
    editObjects(site.project(), wall, {.properties = {{"AREA", "South"}, {"trade", ""}, {"Name", "Pier"}}});

    EXPECT_EQ(site.project().at(wall[0]).name, "Pier");
    EXPECT_TRUE(site.project().at(wall[0]).properties == Properties().with({"AREA", "South"}));
    EXPECT_THAT(errorFrom([&] { editObjects(site.project(), wall, {.properties = {{"model", "x"}}}); }),
                HasSubstr("cannot be set"));
    EXPECT_THAT(errorFrom([&] { editObjects(site.project(), wall, {.moveMetres = Vec3(1e9)}); }),
                HasSubstr("object 'Pier'"));
}

TEST(ObjectEdits, DeletingTakesLinksAndEmptiedGroupsButKeepsChildren)
{
    SiteBuilder site;
    const ObjectId hall = site.addGroup("Hall").id();
    const ObjectId roof = site.addGroup("Roof").under(hall).id();
    const ObjectId truss = site.addBox("Truss", {{0, 0, 0}, {9, 1, 1}}).under(roof).builtDuring(day(1), day(2)).id();
    const ObjectId pump = site.addBox("Pump", unitCube).under(hall).id();
    const ObjectId motor = site.addBox("Motor", unitCube).under(pump).id();
    Project& project = site.project();

    removeObjects(project, std::array{truss, pump});
    EXPECT_EQ(project.objects().size(), 2U);
    EXPECT_EQ(project.at(motor).parent, hall);
    EXPECT_TRUE(project.links().empty());
    EXPECT_EQ(project.table<MeshRecord>().size(), 1U);
    EXPECT_EQ(firstInconsistency(project), std::nullopt);

    removeObjects(project, std::array{motor});
    EXPECT_TRUE(project.objects().empty());
    EXPECT_TRUE(project.models().empty());
}

/// Each cube has a mesh of its own, as a reader may hand them over.
SourceModel cubes(const std::vector<std::pair<std::string, double>>& namesAndPlaces)
{
    SourceModel model{.materials = {{.name = "Steel"}}};
    for (const auto& [name, x] : namesAndPlaces) {
        model.objects.push_back({.name = name, .mesh = model.meshes.size(), .materials = {0}, .pose = {{x, 0, 0}}});
        model.meshes.push_back(std::make_shared<const Mesh>(boxMesh(Vec3(1))));
    }
    return model;
}

TEST(ModelImport, EqualShapesAndMaterialsAreStoredOnceAcrossModels)
{
    Project project;
    importModel(project, {.name = "north"}, cubes({{"A", 0}, {"B", 2}}));
    importModel(project, {.name = "south"}, cubes({{"A", 4}}));

    EXPECT_EQ(project.table<MeshRecord>().size(), 1U);
    EXPECT_EQ(project.table<Material>().size(), 1U);
    const ProjectSummary summary = summarise(project);
    EXPECT_EQ(summary.objects, 3U);
    EXPECT_EQ(summary.triangles, 36U);
    EXPECT_EQ(summary.bounds, (Box{{-0.5, -0.5, -0.5}, {4.5, 0.5, 0.5}}));
    EXPECT_NE(contentHash(boxMesh(Vec3(1))), contentHash(boxMesh({1, 1, 1.001})));
}

TEST(ModelImport, TheSameFileAgainChangesNothing)
{
    Project project;
    const SourceModel model = cubes({{"Column", 0}, {"Column", 0}, {"Column", 2}});
    importModel(project, {.name = "steel"}, model);
    const Project before = project;
    importModel(project, {.name = "steel"}, model);
    EXPECT_TRUE(project == before);
}

TEST(ModelImport, ARefreshKnowsAndKeepsWhatWasMovedOrRenamedInGantry)
{
    Project project;
    const SourceModel bays = cubes({{"Column", 0}, {"Column", 6}, {"Column", 12}});
    importModel(project, {.name = "steel"}, bays);
    editObjects(project, selectObjects(project, ""), {.moveMetres = {6, 0, 0}});
    editObjects(project, selectObjects(project, "id=2"), {.properties = {{"name", "Mast"}}});
    const Project edited = project;
    importModel(project, {.name = "steel"}, bays);
    EXPECT_TRUE(project == edited);

    project.put(Link{.object = {1}, .task = project.put(Task{.code = "A"})});
    EXPECT_THAT(importModel(project, {.name = "steel"}, cubes({{"Column", 6}, {"Column", 12}})).warnings,
                ElementsAre(HasSubstr("lost 1 link made by hand")));
    importModel(project, {.name = "steel"}, cubes({{"Column", 6}, {"Column", 13}}));
    EXPECT_EQ(project.at(ObjectId{2}).name, "Mast");
    EXPECT_EQ(project.at(ObjectId{3}).pose.position.x, 19);
}

TEST(ModelImport, ARefreshKeepsIdsAndPropertiesEvenWhereNamesRepeat)
{
    Project project;
    importModel(project, {.name = "steel"}, cubes({{"Column", 0}, {"Column", 2}, {"Beam", 4}}));
    editObjects(project, selectObjects(project, "id=2"), {.properties = {{"mark", "C2"}}});

    importModel(project, {.name = "Steel"}, cubes({{"Beam", 5}, {"Column", 2}, {"Brace", 6}}));
    EXPECT_EQ(project.models().size(), 1U);
    EXPECT_THAT(selectObjects(project, "name=Column and mark=C2"), ElementsAre(ObjectId{2}));
    EXPECT_EQ(project.find(ObjectId{1}), nullptr);
    EXPECT_EQ(project.at(ObjectId{3}).pose.position.x, 5);
    EXPECT_EQ(project.at(ObjectId{4}).name, "Brace");
}

} // namespace
} // namespace gantry
