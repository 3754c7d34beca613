#include "app/actions/edits.h"
#include "app/actions/link_edits.h"
#include "app/actions/model_edits.h"
#include "app/actions/project_info_edits.h"
#include "app/actions/scene_edits.h"
#include "core/project/filter.h"
#include "core/project/installed_bounds.h"
#include "core/project/integrity.h"
#include "core/project/model_import.h"
#include "core/project/object_copies.h"
#include "core/project/selection_facts.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/dropping.h"
#include "core/scene/equipment/equipment_edits.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

#include <QImage>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum EquipmentMeasure;

const Vec3 survey(512'345.678, 5'412'345.678, 0);

MATCHER_P2(spans, least, most,
           fmt::format("runs from {},{},{} to {},{},{}", least.x, least.y, least.z, most.x, most.y, most.z))
{
    *result_listener << fmt::format("runs from {},{},{} to {},{},{}", arg.min.x, arg.min.y, arg.min.z, arg.max.x,
                                    arg.max.y, arg.max.z);
    return glm::distance(arg.min, least) < 1e-4 && glm::distance(arg.max, most) < 1e-4;
}

struct Part {
    std::string name;
    std::string group;
    Vec3 at{0};
    Vec3 size{1};
};

SourceModel modelOf(const std::vector<Part>& parts)
{
    SourceModel model{.materials = {{.name = "Steel"}}};
    std::map<std::string, std::size_t> groups;
    for (const Part& part : parts) {
        if (!part.group.empty() && groups.try_emplace(part.group, model.objects.size()).second) {
            model.objects.push_back({.name = part.group});
        }
        model.objects.push_back({.name = part.name,
                                 .parent = part.group.empty() ? std::nullopt : std::optional(groups[part.group]),
                                 .mesh = model.meshes.size(),
                                 .materials = {0},
                                 .pose = {part.at}});
        model.meshes.push_back(std::make_shared<const Mesh>(boxMesh(part.size)));
    }
    return model;
}

const std::vector<Part> plant{{"Pump A", "Pumps", {0, 0, 0.5}},        {"Pump B", "Pumps", {3, 0, 0.5}},
                              {"Tank", "Tanks", {9, 0, 2}, {2, 2, 4}}, {"Drum", "Tanks", {14, 0, 1}, {3, 2, 2}},
                              {"Bolt", "Pumps", {0, 5, 0}, Vec3(0.1)}, {"Bolt", "Tanks", {9, 5, 0}, Vec3(0.1)},
                              {"Shed", "", {20, 0, 1}, {5, 4, 2}}};

class SceneEdits : public testing::Test {
protected:
    /// Every change must undo, and leave the project consistent.
    void apply(const Change& change)
    {
        const Project before = project;
        change.applyTo(project);
        EXPECT_EQ(firstInconsistency(project), std::nullopt) << change.summary();
        Project undone = project;
        change.reversed({}).applyTo(undone);
        EXPECT_TRUE(undone == before) << change.summary();
    }

    void edit(const std::string& filter, const ObjectEdit& edit)
    {
        apply(editObjectsChange(project, ids(filter), edit));
    }

    ModelImport import(const std::vector<Part>& parts)
    {
        const ModelImport result = importModel(project, {.name = "plant", .sourceFile = "plant.3ds"}, modelOf(parts));
        EXPECT_EQ(firstInconsistency(project), std::nullopt);
        return result;
    }

    void expectThatARefreshChangesNothing(const std::vector<Part>& parts)
    {
        const Project before = project;
        EXPECT_THAT(import(parts).warnings, IsEmpty());
        EXPECT_TRUE(project == before) << testing::PrintToString(tree(before)) << testing::PrintToString(tree(project));
    }

    std::vector<ObjectId> ids(const std::string& filter) const { return selectObjects(project, filter); }
    const Object& only(const std::string& filter) const { return project.at(ids(filter).at(0)); }
    Box bounds(const std::string& filter) const { return installedBounds(project, ids(filter)); }

    /// The path of each object, and of each empty group, sorted.
    static std::vector<std::string> tree(const Project& of)
    {
        std::vector<std::string> paths;
        for (const Object& object : of.objects()) {
            std::string path = object.name;
            for (ObjectId id = object.parent; id; id = of.at(id).parent) {
                path.insert(0, of.at(id).name + '/');
            }
            if (!object.isGroup() || std::ranges::count(of.objects(), object.id, &Object::parent) == 0) {
                paths.push_back(path);
            }
        }
        std::ranges::sort(paths);
        return paths;
    }

    std::vector<std::string> names(const std::string& filter) const
    {
        std::vector<std::string> all;
        for (const ObjectId id : ids(filter)) {
            all.push_back(project.at(id).name);
        }
        return all;
    }

    std::optional<double> drop(const std::string& filter, SiteTime time = endOfTime) const
    {
        Scene scene(project);
        scene.setTime(time);
        return dropMetres(scene, Solids(scene), ids(filter));
    }

    SiteBuilder site;
    Project& project = site.project();
};

TEST_F(SceneEdits, ObjectsGrowFromTheirFootAndTurnAboutAnyAxisAtSurveyCoordinates)
{
    site.addBox("A", {survey, survey + 1.0});
    site.addBox("B", {survey + Vec3(3, 0, 0), survey + Vec3(4, 1, 1)});
    edit("", {.scale = {2, 1, 3}});
    EXPECT_THAT(bounds("name=A"), spans(survey + Vec3(-2, 0, 0), survey + Vec3(0, 1, 3)));
    EXPECT_THAT(bounds("name=B"), spans(survey + Vec3(4, 0, 0), survey + Vec3(6, 1, 3)));
    EXPECT_EQ(project.table<MeshRecord>().size(), 1) << "they share the new mesh, and the old one is gone";

    edit("name=B", {.turnRadians = glm::radians(90.0), .turnAxis = {0, 5, 0}, .pivot = survey + Vec3(6, 0, 0)});
    EXPECT_THAT(bounds("name=B"), spans(survey + Vec3(6, 0, 0), survey + Vec3(9, 1, 2)));
    edit("name=B", {.scale = {1, 1, 0.5}});
    EXPECT_THAT(bounds("name=B"), spans(survey + Vec3(6, 0, 0), survey + Vec3(9, 1, 1)));
    edit("name=B", {.scale = {1, 1, 2}, .scaleAxes = only("name=B").pose.rotation});
    EXPECT_THAT(bounds("name=B"), spans(survey + Vec3(4.5, 0, 0), survey + Vec3(10.5, 1, 1)));

    EXPECT_THAT(errorFrom([&] { edit("", {.scale = {1, 0, 1}}); }),
                HasSubstr("the scale is 0, and must be from 0.001"));
    EXPECT_THAT(errorFrom([&] { edit("", {.turnRadians = 1, .turnAxis = Vec3(0)}); }), HasSubstr("no direction"));
}

TEST_F(SceneEdits, NotesAndElevatorStopsFollowTheirObjects)
{
    const ObjectId car = site.addBox("Car", unitCube).id();
    const NoteId note = project.put(Note{.point = {1, 1, 1}, .object = car, .text = "Dent"});
    const ElevatorId lift = project.put(Elevator{.name = "Hoist", .objects = {car}, .stops = {0, 4}});
    edit("", {.moveMetres = {5, 0, 2}, .scale = {1, 1, 2}});
    EXPECT_EQ(project.at(note).point, Vec3(6, 1, 4));
    EXPECT_THAT(project.at(lift).stops, ElementsAre(2, 6));
}

TEST_F(SceneEdits, ManyAreRenamedByAPatternInAChosenOrder)
{
    site.addBox("East", {{9, 0, 0}, {10, 1, 1}}).with("Trade", "Civil");
    site.addBox("West", unitCube).with("Trade", "Piping");
    edit("", {.renaming = Renaming{"{trade} {{{###}}} was {name}", 9, NumberOrder::X}});
    EXPECT_THAT(names(""), ElementsAre("Civil {010} was East", "Piping {009} was West"));
    EXPECT_THAT(errorFrom([&] { edit("", {.renaming = Renaming{"{zone}"}}); }), HasSubstr("no property 'zone'"));
    for (const char* pattern : {"Pump {#", "Pump }", "{}", "a}b{c}"}) {
        EXPECT_THAT(errorFrom([&] { edit("", {.renaming = Renaming{pattern}}); }), HasSubstr("encloses nothing"));
    }
}

TEST_F(SceneEdits, ColourAndOpacityAreSetApartAndReset)
{
    site.addBox("Wall", unitCube);
    edit("", {.recolouring = Recolouring{.opacityPercent = 40}});
    EXPECT_EQ(only("").colour, (Colour{200, 200, 200, 102}));
    edit("", {.recolouring = Recolouring{.colour = Colour{1, 2, 3}}});
    EXPECT_EQ(only("").colour, (Colour{1, 2, 3, 102}));
    edit("", {.recolouring = Recolouring()});
    EXPECT_EQ(only("").colour, std::nullopt);
}

TEST_F(SceneEdits, GroupingAndUngroupingMirrorEachOther)
{
    import(plant);
    const std::vector<std::string> before = tree(project);
    apply(groupChange(project, ids("name=Pump*"), "Duty"));
    EXPECT_THAT(names("group=Duty and group=Pumps"), ElementsAre("Pump A", "Pump B"));
    apply(groupChange(project, ids("group=Tanks or name=Shed"), ""));
    EXPECT_THAT(tree(project),
                ElementsAre("Group 1/Shed", "Group 1/Tanks/Bolt", "Group 1/Tanks/Drum", "Group 1/Tanks/Tank",
                            "Pumps/Bolt", "Pumps/Duty/Pump A", "Pumps/Duty/Pump B"));
    apply(renameGroupChange(project, ids("group=\"Group 1\""), "Yard"));
    expectThatARefreshChangesNothing(plant);

    apply(ungroupChange(project, ids("group=Yard or group=Duty")));
    EXPECT_EQ(tree(project), before);
    EXPECT_THAT(errorFrom([&] { ungroupChange(project, ids("name=Shed")); }), HasSubstr("none of the objects"));
}

TEST_F(SceneEdits, CopiesAreNumberedGroupedAndLinkedAsTheirOriginals)
{
    import(plant);
    const TaskId task = site.addTask("A1", "Set pumps", day(1), day(2));
    apply(linkChange(project, ids("name=Tank"), task, LinkKind::Temporary));
    apply(keepRuleChange(project, {.pattern = "Drum", .task = task}));
    apply(copyChange(project, ids("group=Tanks"), gridArray({2, 1, 2}, {20, 0, 5})));

    EXPECT_THAT(names("group=\"Tanks (4)\""), ElementsAre("Tank (4)", "Drum (4)", "Bolt (4)"));
    EXPECT_THAT(bounds("name=\"Tank (4)\""), spans(Vec3(28, -1, 5), Vec3(30, 1, 9)));
    EXPECT_EQ(ids("task=A1").size(), 8);
    EXPECT_EQ(project.links().size(), 8);
    EXPECT_EQ(only("name=\"Tank (4)\"").mesh, only("name=Tank").mesh);

    apply(copyChange(project, ids("name=\"Tank (2)\""), std::array{Pose()}));
    EXPECT_EQ(ids("name=\"Tank (5)\" and group=\"Tanks (2)\"").size(), 1);
}

TEST_F(SceneEdits, ATaskThatIsHandedOverLeavesItsObjectsAndEgressPointsToTheOther)
{
    import(plant);
    const TaskId dropped = site.addTask("A1", "Set tank", day(1), day(2));
    const TaskId heir = site.addTask("A2", "Set tank", day(3), day(4));
    apply(linkChange(project, ids("name=Tank"), dropped, LinkKind::Build));
    const EgressPointId gate = project.put(EgressPoint{.name = "Gate", .task = dropped});

    apply(handOverChange(project, dropped, heir));

    EXPECT_EQ(project.find(dropped), nullptr);
    EXPECT_THAT(names("task=A2"), ElementsAre("Tank"));
    EXPECT_EQ(project.at(gate).task, heir);
}

TEST_F(SceneEdits, RenamingAModelUpsetsATestWhoseIgnoreRuleNamesIt)
{
    import(plant);
    project.put(ClashTest{.name = "Named", .ignoreRules = {"name=Bolt vs model=plant"}});
    project.put(ClashTest{.name = "Unnamed", .ignoreRules = {"same-model"}});
    const Project before = project;

    apply(editModelChange(project, only("name=Tank").model, {.name = "works"}));

    EXPECT_THAT(filtersUpsetBy(before, project), ElementsAre("the saved test 'Named'"));
}

TEST_F(SceneEdits, ACircleIsSharedEvenlyAndAnArcRunsFromEndToEnd)
{
    site.addBox("Post", {survey + Vec3(9, -0.5, 0), survey + Vec3(11, 0.5, 1)});
    const std::vector<ObjectId> post = ids("");
    apply(copyChange(project, post, circularArray(4, survey, 360, std::nullopt)));
    EXPECT_THAT(bounds("name=\"Post (2)\""), spans(survey + Vec3(-0.5, 9, 0), survey + Vec3(0.5, 11, 1)));
    apply(copyChange(project, post, circularArray(3, survey, -90, survey + Vec3(10, 0, 0))));
    EXPECT_THAT(bounds("name=\"Post (6)\""), spans(survey + Vec3(-1, -10.5, 0), survey + Vec3(1, -9.5, 1)));

    EXPECT_THAT(errorFrom([] { gridArray({9000, 9000, 9000}, Vec3(1)); }), HasSubstr("from 2 to 10,000 places"));
    EXPECT_THAT(errorFrom([] { gridArray({2, 2, 1}, {1, 0, 0}); }), HasSubstr("step along Y is 0"));
}

TEST_F(SceneEdits, ACraneIsCopiedWholeAndNeverScaledOrTakenApart)
{
    site.addBox("Shed", unitCube);
    Crane crane = typicalCrane(CraneKind::Tower);
    crane.name = "TC1";
    putCrane(project, crane);
    apply(copyChange(project, ids("crane=TC1"), linearArray(2, {80, 0, 0})));
    EXPECT_EQ(craneNamed(project, "TC1 (2)").base, Vec3(80, 0, 0));
    apply(groupChange(project, ids("crane=TC1*"), "Cranes"));

    EXPECT_THAT(errorFrom([&] { edit("crane=TC1", {.scale = Vec3(2)}); }), HasSubstr("cannot be scaled"));
    EXPECT_THAT(errorFrom([&] { copyChange(project, ids("crane_part=jib"), std::array{Pose()}); }),
                HasSubstr("only as a whole"));
    EXPECT_THAT(errorFrom([&] { groupChange(project, ids("crane_part=jib"), "Jibs"); }), HasSubstr("stay in its own"));
}

TEST_F(SceneEdits, EquipmentHasTheMeasuresThatWereAskedFor)
{
    Dice dice(3);
    for (int round = 0; round < 42; ++round) {
        Equipment wanted{.kind = static_cast<EquipmentKind>(round % 7), .at = survey + dice.within(50)};
        for (const EquipmentRange& range : rangesOf(wanted.kind)) {
            wanted[range.measure] =
                round < 7 ? range.leastMetres
                          : std::round(dice.between(range.leastMetres, std::min(range.mostMetres, 30.0)) * 100) / 100;
        }
        const Change change = addEquipmentChange(project, wanted, {});
        apply(change);
        const double width = wanted.kind == EquipmentKind::Fence ? 0.1 : wanted[Width] + wanted[Diameter];
        const Vec3 half((wanted[Length] + wanted[Diameter]) / 2, width / 2, 0);
        EXPECT_THAT(installedBounds(project, addedObjects(change)),
                    spans(wanted.at - half, wanted.at + half + Vec3(0, 0, wanted[Height])))
            << change.summary();
        EXPECT_EQ(equipmentOf(project.at(addedObjects(change).at(0)))->metres, wanted.metres);
    }
    EXPECT_EQ(ids("role=zone"), ids("name=\"Work zone ?\""));
    EXPECT_EQ(ids("model=\"Site equipment\"").size(), 42);
}

TEST_F(SceneEdits, EquipmentIsMadeAfreshWhenAMeasureIsSetOrScaled)
{
    const TaskId task = site.addTask("A1", "Paint", day(1), day(2));
    apply(addEquipmentChange(project, spanning(usualEquipment(EquipmentKind::Scaffold), {0, 0, 1}, {0, 9, 1}),
                             {.task = task}));
    const std::size_t triangles = project.meshOf(only("")).triangles.size();
    edit("", {.properties = {{"Height", "12"}}});
    edit("", {.scale = {1, 2, 1}});
    EXPECT_THAT(bounds("length=18 and task=A1"), spans(Vec3(-0.65, -4.5, 1), Vec3(0.65, 13.5, 13)));
    EXPECT_EQ(project.meshOf(only("")).triangles.size(), 4 * triangles);
    EXPECT_EQ(project.links().begin()->kind, LinkKind::Temporary);
    EXPECT_EQ(project.table<MeshRecord>().size(), 1);

    EXPECT_EQ(errorFrom([&] { edit("", {.properties = {{"height", "500"}}}); }),
              "object 'Scaffold 1': the height is 500 m, and for a scaffold must be from 1.5 to 100 m");
    EXPECT_THAT(errorFrom([&] { edit("", {.properties = {{"height", "tall"}}}); }), HasSubstr("not 'tall'"));
}

TEST_F(SceneEdits, ADropEndsOnTheFirstThingThatIsThereOnTheDate)
{
    site.addBox("Ground", {survey + Vec3(-50, -50, -1), survey + Vec3(50, 50, 0)});
    site.addBox("Cross beam", {survey + Vec3(-0.1, -9, 2), survey + Vec3(0.1, 9, 2.5)}).presentFrom(day(5));
    site.addBox("Wall alongside", {survey + Vec3(-9, 0.2, 0), survey + Vec3(9, 0.5, 20)});
    site.addBox("Beam", {survey + Vec3(-5, 0, 7), survey + Vec3(5, 0.2, 7.3)});
    site.addBox("Sunk", {survey + Vec3(20, 20, -0.4), survey + Vec3(21, 21, 2)});
    site.addBox("Outside", {survey + Vec3(70, 0, 3), survey + Vec3(71, 1, 4)});
    EXPECT_EQ(drop("name=Beam"), 4.5);
    EXPECT_EQ(drop("name=Beam", day(1)), 7);
    EXPECT_EQ(drop("name=Beam or name=Cross*"), 2);
    EXPECT_EQ(drop("name=Wall*"), 0);
    EXPECT_EQ(drop("name=Sunk"), -0.4);
    EXPECT_EQ(drop("name=Outside"), std::nullopt);
}

TEST_F(SceneEdits, ARefreshScalesTheNewShapeAndKeepsCopiesAndGroups)
{
    import(plant);
    edit("name=Tank", {.scale = {2, 1, 1}});
    apply(copyChange(project, ids("name=Drum"), linearArray(2, {0, 9, 0})));
    apply(deleteObjectsChange(project, ids("name=Drum")));
    apply(groupChange(project, ids("name=Bolt"), "Bolts"));
    const ObjectId tank = only("name=Tank").id;

    std::vector<Part> next = plant;
    next[2].size.y = 3;
    next[4].at.x += 0.5;
    next.erase(next.begin(), next.begin() + 2);
    EXPECT_EQ(import(next).guesses.size(), 1) << "only the bolt, which has a namesake, has moved and has lost its path";
    EXPECT_THAT(tree(project), ElementsAre("Bolts/Bolt", "Bolts/Bolt", "Shed", "Tanks/Drum (2)", "Tanks/Tank"));
    EXPECT_EQ(only("name=Tank").id, tank);
    EXPECT_THAT(bounds("name=Tank"), spans(Vec3(7, -1.5, 0), Vec3(11, 1.5, 4)));
    expectThatARefreshChangesNothing(next);

    std::erase_if(next, [](const Part& part) { return part.name == "Bolt"; });
    import(next);
    EXPECT_THAT(tree(project), ElementsAre("Shed", "Tanks/Drum (2)", "Tanks/Tank"));
}

TEST_F(SceneEdits, AWholeModelThatWasMovedTakesAlongWhatARefreshAdds)
{
    import({plant[0]});
    apply(moveModelChange(project, only("").model, {{10, 0, 0}, turnAboutZ(glm::radians(90.0))}));
    import({plant[0], plant[1]});
    EXPECT_THAT(bounds("name=\"Pump B\""), spans(Vec3(9.5, 2.5, 0), Vec3(10.5, 3.5, 1)));
}

TEST_F(SceneEdits, AnyRunOfEditsUndoesAndSurvivesARefresh)
{
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        project = {};
        import(plant);
        for (int step = 0; step < 10; ++step) {
            std::vector<ObjectId> some = ids(std::array{"", "", "group=Pumps", "group=Tanks*"}[dice.below(4)]);
            const std::size_t oneIn = 1 + dice.below(3);
            std::erase_if(some, [&](ObjectId id) { return dice.below(oneIn) > 0 || equipmentOf(project.at(id)); });
            if (some.empty() || some.size() > 40) {
                continue;
            }
            const auto hasParent = [&](ObjectId id) { return static_cast<bool>(project.at(id).parent); };
            const std::size_t kind = dice.below(8);
            if (kind == 0) {
                apply(editObjectsChange(
                    project, some, {.moveMetres = dice.within(9), .turnRadians = 1, .turnAxis = dice.direction()}));
            } else if (kind == 1) {
                apply(
                    editObjectsChange(project, some, {.scale = dice.within(0.5) + 1.0, .scaleAxes = dice.rotation()}));
            } else if (kind == 2) {
                apply(editObjectsChange(
                    project, some, {.renaming = Renaming{"Part {#}"}, .recolouring = Recolouring{Colour{9, 9, 9}}}));
            } else if (kind == 3) {
                apply(copyChange(project, some, linearArray(2, dice.within(9))));
            } else if (kind == 4) {
                apply(groupChange(project, some, ""));
            } else if (kind == 5 && std::ranges::any_of(some, hasParent)) {
                apply(ungroupChange(project, some));
            } else if (kind == 6 && some.size() < 4 && some.size() < ids("model=plant").size()) {
                apply(deleteObjectsChange(project, some));
            } else if (kind == 7) {
                apply(addEquipmentChange(project, usualEquipment(static_cast<EquipmentKind>(dice.below(7))), {}));
            }
        }
        const Project edited = project;
        import(plant);
        // The traces of deleted objects are renewed from the file, which is no change to the scene.
        EXPECT_TRUE(project.objects() == edited.objects())
            << testing::PrintToString(tree(edited)) << testing::PrintToString(tree(project));
        expectThatARefreshChangesNothing(plant);
    }
}

TEST_F(SceneEdits, ASelectionsPropertiesAreSharedMixedOrHeldBySome)
{
    site.addBox("A", unitCube).with("area", "North").with("Trade", "Civil").with("mark", "1");
    site.addBox("B", unitCube).with("Area", "North").with("trade", "Piping").presentFrom(day(3));
    const SelectionFacts facts = factsOfSelection(project, ids(""));
    std::vector<std::string> rows;
    rows.reserve(facts.properties.size());
    for (const PropertyTally& tally : facts.properties) {
        rows.push_back(fmt::format("{} {} {}", tally.key, tally.varies ? "varies" : tally.value, tally.holders));
    }
    EXPECT_THAT(rows, ElementsAre("area North 2", "mark 1 1", "Trade varies 2"));
    EXPECT_EQ(facts.triangles, 24);
    EXPECT_EQ(facts.works.size(), 1);
}

TEST(Logo, IsAPngOrJpegWithinItsLimits)
{
    const ScratchFolder folder;
    const auto picture = [&](const char* name, int width) {
        QImage image(width, 20, QImage::Format_RGB32);
        image.fill(Qt::blue);
        image.save(QString::fromStdString((folder / name).string()));
        return folder / name;
    };
    const auto refusal = [](const std::filesystem::path& file) { return errorFrom([&] { readLogo(file); }); };
    const std::string photo = contentsOf(picture("logo.jpg", 60));
    EXPECT_EQ(*readLogo(folder / "logo.jpg").bytes, photo);
    EXPECT_THAT(refusal(picture("wide.png", 5000)), HasSubstr("wide.png: it is 5000 by 20 pixels"));
    EXPECT_THAT(refusal(picture("logo.bmp", 60)), HasSubstr("must be a PNG or JPEG"));
    EXPECT_THAT(refusal(folder.write("cut.png", contentsOf(picture("whole.png", 60)).substr(0, 70))),
                HasSubstr("damaged"));
    EXPECT_THAT(refusal(folder.write("big.png", std::string(3'000'000, 'x'))), HasSubstr("2 MB"));
}

} // namespace
} // namespace gantry
