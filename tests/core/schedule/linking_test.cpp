#include "core/project/filter.h"
#include "core/project/integrity.h"
#include "core/project/object_edits.h"
#include "core/schedule/guid_links.h"
#include "core/schedule/link_audit.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"
#include "core/schedule/rule_keys.h"
#include "core/schedule/rule_outcome.h"
#include "core/schedule/source_schedule.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/words.h"
#include "tests/core/schedule/slab_site.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Linking : public SlabSite {
protected:
    /// Adds the tasks and their patterns, then links.
    void add(const std::vector<SourceTask>& tasks)
    {
        for (const SourceTask& one : tasks) {
            const TaskId added = project.put(one.task);
            for (const std::string& pattern : one.objectPatterns) {
                project.put(LinkRule{.pattern = pattern, .task = added});
            }
        }
        applyLinkRules(project);
        EXPECT_EQ(firstInconsistency(project), std::nullopt);
    }

    TaskId addTask(Task one)
    {
        one.start = day(1);
        one.finish = day(2);
        return project.put(std::move(one));
    }

    std::vector<std::string> linksBy(const std::vector<std::string>& keys, const std::string& where = "")
    {
        LinkRule rule{.where = where};
        for (const std::string& key : keys) {
            rule.keys.push_back(parseRuleKey(key).value());
        }
        project.table<LinkRule>().removeIf([](const LinkRule&) { return true; });
        project.put(rule);
        applyLinkRules(project);
        return links();
    }

    void setGuid(ObjectId target, const std::string& guid, const std::vector<std::string>& former = {})
    {
        Object object = project.at(target);
        object.guid = guid;
        object.formerGuids = former;
        project.put(object);
    }
};

TEST_F(Linking, APatternLinksAsItsTaskSays)
{
    add({task("A", 1, {"SLAB*"}), task("B", 5, {"*2", "slab ?"}, LinkKind::Demolish)});
    EXPECT_THAT(links(),
                UnorderedElementsAre("A build Slab 1", "A build slab 2", "B demolish Slab 1", "B demolish slab 2"));
}

TEST_F(Linking, RulesFollowObjectsThatComeLaterOrAreRenamed)
{
    add({task("A", 1, {"Wall*"})});
    EXPECT_EQ(applyLinkRules(project).size(), 1U) << "the rule is idle";

    const std::array wall{site.addBox("Wall 1", unitCube).id()};
    EXPECT_THAT(applyLinkRules(project), IsEmpty());
    EXPECT_THAT(links(), ElementsAre("A build Wall 1"));

    editObjects(project, wall, {.properties = {{"name", "Pier"}}});
    applyLinkRules(project);
    EXPECT_THAT(links(), IsEmpty());
}

TEST_F(Linking, AMatchRuleComparesAPropertyWithIdsOrNames)
{
    project.put(LinkRule{.keys = {{"Activity", "id"}}});
    project.put(LinkRule{.keys = {{"name", "name"}}, .kind = LinkKind::Temporary});
    add({task("A", 1), task("B", 5)});
    EXPECT_THAT(links(), UnorderedElementsAre("A build Slab 1", "B temporary Do B"));
}

TEST_F(Linking, WhatAPersonLinksOrUnlinksOutlastsTheRules)
{
    add({task("A", 1, {"Slab*"})});
    linkObjects(project, selectObjects(project, "name=Slab 1"), id("A"), LinkKind::Temporary);
    unlinkObjects(project, selectObjects(project, "name=Slab 2"), {});
    applyLinkRules(project);
    EXPECT_THAT(links(), ElementsAre("A temporary Slab 1"));

    linkObjects(project, selectObjects(project, "name=Slab 2"), id("A"), {});
    EXPECT_THAT(links(), ElementsAre("A temporary Slab 1", "A build slab 2"));
    EXPECT_TRUE(project.table<LinkExclusion>().empty());
}

TEST_F(Linking, UnlinkingWhatNoRuleLinkedDoesNotBlockALaterPattern)
{
    add({task("A", 1)});
    linkObjects(project, selectObjects(project, "name=Do B"), id("A"), {});
    unlinkObjects(project, selectObjects(project, "name=Do B"), {});
    project.put(LinkRule{.pattern = "Do B", .task = id("A")});
    applyLinkRules(project);
    EXPECT_THAT(links(), ElementsAre("A build Do B"));
}

TEST(Words, AreWhatAPlannerWouldCallThem)
{
    EXPECT_THAT(wordsOf("Pour LEVEL_01, zone A1/B."), ElementsAre("pour", "level", "1", "zone", "a1", "b"));
    EXPECT_THAT(wordsOf("Level -1 (-02) Level-1 +3.50 0"), ElementsAre("level", "-1", "-2", "level", "1", "3.50", "0"));
    EXPECT_THAT(wordsOf("Плита Étage"), ElementsAre("плита", "étage"));
    EXPECT_THAT(wordsOf("A区十一层，11层"), ElementsAre("a", "区", "十一", "层", "11", "层"));
    EXPECT_THAT(wordsOf(" - "), IsEmpty());
}

TEST(RuleKeys, AreReadAsTheyAreTyped)
{
    EXPECT_EQ(parseRuleKey(" Length in mm = Size "), (RuleKey{"Length in mm", "Size", KeyMatch::Equal}));
    EXPECT_EQ(parseRuleKey("Length in mm in name"), (RuleKey{"Length in mm", "name", KeyMatch::InTask}));
    EXPECT_EQ(parseRuleKey("Cast in place has id"), (RuleKey{"Cast in place", "id", KeyMatch::InObject}));
    EXPECT_EQ(parseRuleKey("area"), std::nullopt);
    EXPECT_EQ(parseRuleKey("=id"), std::nullopt);
}

TEST_F(Linking, AllKeysOfARuleMustMatch)
{
    site.addBox("Duct", unitCube).with("area", "North").with("level", "Level 1").with("trade", "HVAC");
    site.addBox("Tray", unitCube).with("area", "North").with("level", "Level 10").with("trade", "Electrical");
    site.addBox("Stray", unitCube).with("area", "North").with("level", "Level 1");
    for (const char* area : {"north", "south"}) {
        for (const char* level : {"1", "10", "1A", "-1"}) {
            for (const char* trade : {"HVAC", "Electrical"}) {
                addTask({.code = fmt::format("{}/{}/{}", area, level, trade),
                         .name = fmt::format("First fix, level {}", level),
                         .properties = Properties({{"Area", area}, {"Trade", trade}})});
            }
        }
    }
    EXPECT_THAT(linksBy({"area=Area", "level in name", "trade=trade"}),
                UnorderedElementsAre("north/1/HVAC build Duct", "north/10/Electrical build Tray"));
    EXPECT_THAT(linksBy({"area=Area", "level in name", "id has id"}), IsEmpty());
    EXPECT_THAT(linksBy({"area=Area", "level in name", "trade in id"}, "name=T*"),
                ElementsAre("north/10/Electrical build Tray"));
}

TEST_F(Linking, AnObjectsNameCanContainATasksId)
{
    site.addBox("Wall [A100]", unitCube);
    site.addBox("Wall A1000", unitCube);
    addTask({.code = "A100"});
    EXPECT_THAT(linksBy({"name has id"}), ElementsAre("A100 build Wall [A100]"));
}

TEST_F(Linking, GroupsCanMatchTheSummaryTasksAbove)
{
    site.addBox("Beam", unitCube).under(site.addGroup("Steel").under(site.addGroup("Level 2").id()).id());
    for (const std::string level : {"Level 1", "Level 2"}) {
        addTask({.code = "Erect " + level, .parent = addTask({.code = level, .name = level, .summary = true})});
    }
    EXPECT_THAT(linksBy({"group=summary"}), ElementsAre("Erect Level 2 build Beam"));
    EXPECT_THAT(linksBy({"group in name"}), IsEmpty());
}

TEST_F(Linking, SummariesMilestonesAndDroppedTasksComeLast)
{
    addTask({.code = "Old", .name = "Slab 1", .origin = TaskOrigin::Dropped});
    EXPECT_THAT(linksBy({"name=name"}), ElementsAre("Old build Slab 1"));
    addTask({.code = "Sum", .name = "Slab 1", .summary = true});
    EXPECT_THAT(linksBy({"name=name"}), ElementsAre("Sum build Slab 1"));
    addTask({.code = "Done", .name = "Slab 1", .milestone = true});
    EXPECT_THAT(linksBy({"name=name"}), ElementsAre("Done build Slab 1"));
    addTask({.code = "Pour", .name = "Slab 1"});
    EXPECT_THAT(linksBy({"name=name"}), ElementsAre("Pour build Slab 1"));
}

TEST_F(Linking, ARuleForWhatIsLeftDoesNotUndoItself)
{
    add({task("A", 1, {"Slab*"})});
    addTask({.code = "Rest", .name = "site"});
    project.put(LinkRule{.keys = {{"model", "name"}}, .where = "not task=*"});
    applyLinkRules(project);
    EXPECT_THAT(links(), UnorderedElementsAre("A build Slab 1", "A build slab 2", "Rest build Do B"));

    const Project before = project;
    applyLinkRules(project);
    EXPECT_TRUE(project == before);
}

TEST_F(Linking, ARuleThatTellsNoTasksApartIsRefused)
{
    for (int index = 0; index < 2300; ++index) {
        site.addBox("Same", unitCube);
        addTask({.code = std::to_string(index), .name = "Same"});
    }
    EXPECT_THAT(errorFrom([&] { linksBy({"name=name"}); }),
                HasSubstr("the link rule name = task name: it would make more than 5,000,000 links"));
}

TEST_F(Linking, KeysMatchWhatTryingEveryPairWould)
{
    Dice dice(5);
    const auto phrase = [&](std::size_t longest) {
        std::string text = " ";
        for (std::size_t words = dice.below(longest + 1); words > 0; --words) {
            text += std::array{"a ", "b ", "ab ", "1 ", "10 "}[dice.below(5)];
        }
        return text;
    };
    for (int index = 0; index < 150; ++index) {
        site.addBox("Box", unitCube).with("p", phrase(1)).with("q", phrase(2)).with("r", phrase(5));
        addTask({.code = std::to_string(index),
                 .properties = Properties({{"p", phrase(1)}, {"q", phrase(5)}, {"r", phrase(2)}})});
    }
    std::vector<ObjectAndTask> expected;
    const std::vector<ObjectId> boxes = selectObjects(project, "name=Box");
    const auto holds = [](const Properties& whole, const Properties& part, const char* key) {
        return *part.find(key) != " " && whole.find(key)->find(*part.find(key)) != std::string_view::npos;
    };
    for (const ObjectId box : boxes) {
        const Properties& own = project.at(box).properties;
        for (const Task& one : project.tasks()) {
            if (holds(own, one.properties, "p") && holds(one.properties, own, "q") && holds(own, one.properties, "r")) {
                expected.emplace_back(box, one.id);
            }
        }
    }
    const std::array<RuleKey, 3> keys{{{"q", "q", KeyMatch::InTask}, {"p", "p"}, {"r", "r", KeyMatch::InObject}}};
    EXPECT_GT(expected.size(), 20U);
    EXPECT_EQ(joinByKeys(project, keys, boxes), expected);
}

TEST_F(Linking, AnIdleRuleSaysWhichKeyFails)
{
    addTask({.code = "X", .name = "Slab 1"});
    EXPECT_EQ(whyIdle(project, {.keys = {{"name", "name"}, {"area", "id"}}}), "no object has a value for 'area'");
    EXPECT_EQ(whyIdle(project, {.keys = {{"name", "name"}, {"activity", "id"}}}),
              "activity = task id never holds: objects have values such as 'a', and tasks such as 'X'");
}

TEST(Guids, BothSpellingsMeet)
{
    EXPECT_EQ(canonicalGuid("00000000-0000-0000-0000-000000000041"), "0000000000000000000011");
    EXPECT_EQ(canonicalGuid("{FFFFFFFF-FFFF-FFFF-FFFF-FFFFFFFFFFFF}"), "3$$$$$$$$$$$$$$$$$$$$$");
    EXPECT_EQ(canonicalGuid("9808fd7f-dc48-478e-9217-628e833d5239"), "2O2Fr$t4X7Zf8NOew3FL8v");
    EXPECT_EQ(canonicalGuid(" 2O2Fr$t4X7Zf8NOew3FL8v "), "2O2Fr$t4X7Zf8NOew3FL8v");
}

TEST_F(Linking, ATasksOwnGuidsLinkTodaysHolderOrElseAFormerOne)
{
    setGuid(site.addBox("Wall", unitCube).id(), "2O2Fr$t4X7Zf8NOew3FL8v");
    setGuid(site.addBox("Remade", unitCube).id(), "new", {"old"});
    setGuid(site.addBox("Was wall", unitCube).id(), "other", {"2O2Fr$t4X7Zf8NOew3FL8v"});
    const TaskId strip = addTask({.code = "A",
                                  .kind = LinkKind::Demolish,
                                  .objectGuids = {"9808FD7F-DC48-478E-9217-628E833D5239", "old", "unknown", ""}});
    linkObjects(project, selectObjects(project, "name=Do B"), strip, LinkKind::Build);
    applyLinkRules(project);
    EXPECT_THAT(links(), UnorderedElementsAre("A demolish Wall", "A demolish Remade", "A build Do B"));

    unlinkObjects(project, selectObjects(project, "name=Remade"), {});
    applyLinkRules(project);
    EXPECT_THAT(links(), UnorderedElementsAre("A demolish Wall", "A build Do B"));

    Task emptied = project.at(strip);
    emptied.objectGuids.clear();
    project.put(emptied);
    applyLinkRules(project);
    EXPECT_THAT(links(), ElementsAre("A build Do B"));
}

TEST_F(Linking, AGroupsGuidLinksWhatNothingNearerClaims)
{
    const ObjectId terrain = site.addBox("Terrain", unitCube).id();
    const ObjectId stair = site.addGroup("Stair").under(terrain).id();
    setGuid(terrain, "terrain");
    setGuid(stair, "stair");
    site.addBox("Flight", unitCube).under(stair);
    setGuid(site.addBox("Rail", unitCube).under(stair).id(), "rail");
    addTask({.code = "Grade", .objectGuids = {"terrain"}});
    addTask({.code = "Stair", .objectGuids = {"stair"}});
    addTask({.code = "Rails", .objectGuids = {"rail"}});
    addTask({.code = "Strip", .kind = LinkKind::Demolish, .objectGuids = {"stair"}});
    applyLinkRules(project);
    EXPECT_THAT(links(), UnorderedElementsAre("Grade build Terrain", "Stair build Flight", "Rails build Rail",
                                              "Strip demolish Flight", "Strip demolish Rail"));
}

TEST_F(Linking, TheAuditListsWhatIsLeftOverOnEitherSide)
{
    site.addBox("Road", unitCube).with("Existing", "Yes");
    const ObjectId zone = site.addBox("Laydown", unitCube).with("role", "zone").id();
    const CraneId crane = project.put(Crane{.name = "TC1", .parts = {site.addBox("Mast", unitCube).id()}});
    addTask({.code = "Sum", .summary = true});
    addTask({.code = "Done", .milestone = true});
    addTask({.code = "Gone", .origin = TaskOrigin::Dropped});
    project.put(LinkRule{.pattern = "Slab*", .task = addTask({.code = "A"})});
    const LinkRuleId idle = project.put(LinkRule{.pattern = "Wall*", .task = addTask({.code = "B"})});
    applyLinkRules(project);

    const LinkAudit audit = auditLinks(project);
    EXPECT_EQ(audit.unlinkedObjects, selectObjects(project, "name=Do B"));
    EXPECT_THAT(audit.emptyTasks, ElementsAre(id("B")));
    EXPECT_THAT(audit.idleRules, ElementsAre(idle));
    EXPECT_THAT(audit.orphanedTasks, ElementsAre(id("Gone")));
    EXPECT_THAT(audit.unlinkedCranes, ElementsAre(crane));
    EXPECT_THAT(audit.unlinkedZones, ElementsAre(zone));
    EXPECT_FALSE(audit.passes());
}

} // namespace
} // namespace gantry
