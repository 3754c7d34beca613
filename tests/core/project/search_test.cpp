#include "core/project/filter.h"
#include "core/project/filter_syntax.h"
#include "core/project/folded_text.h"
#include "core/project/object_search.h"
#include "core/project/set_references.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

std::string namesOf(const Project& project, const std::vector<ObjectId>& objects)
{
    std::string names;
    for (const ObjectId id : objects) {
        names += (names.empty() ? "" : "|") + project.at(id).name;
    }
    return names;
}

/// Objects 2 to 5.
Project pumpHouse()
{
    SiteBuilder site;
    const ObjectId hall = site.addGroup("Turbine hall").id();
    site.addBox("Feed pump A", unitCube).under(hall).with("system", "Feedwater");
    site.addBox("Feed pump B", unitCube).with("system", "Feedwater");
    site.addBox("Pump, feed", unitCube).under(hall);
    Object wall = site.project().at(site.addBox("Стена", unitCube).with("class", "IfcWall").id());
    wall.guid = "2O2Fr$t4X7Zf8NOew3FLOH";
    site.project().put(wall);
    return site.project();
}

TEST(Search, EveryWordMustBeInTheNameAPropertyOrAGroupAbove)
{
    const Project project = pumpHouse();
    const auto find = [&](std::string_view text) {
        return namesOf(project, ObjectIndex(project).search(project, text));
    };

    EXPECT_EQ(find("PUMP feed"), "Feed pump A|Feed pump B|Pump, feed");
    EXPECT_EQ(find("\"feed pump\""), "Feed pump A|Feed pump B");
    EXPECT_EQ(find("turbine water"), "Feed pump A");
    EXPECT_EQ(find("wall стен"), "Стена");
    EXPECT_EQ(find("pump*"), "Pump, feed");
    EXPECT_EQ(find("system=feed* and not group=*"), "Feed pump B");
    EXPECT_EQ(find("2O2Fr$t4X7Zf8NOew3FLOH"), "Стена");
    EXPECT_EQ(find("X7Zf"), "");
    EXPECT_EQ(find("afeed"), "") << "a word does not run from one text into the next";
}

TEST(Search, AnIndexOfAnyAgeFindsWhatTheSearchsFilterDoes)
{
    Dice dice(3);
    const auto text = [&](std::size_t longest) {
        constexpr std::array letters{"a", "B", "c", "É", "é", "泵", " ", "(", "\""};
        std::string made = "a";
        for (std::size_t count = dice.below(longest); count > 0; --count) {
            made += letters.at(dice.below(letters.size()));
        }
        return made;
    };
    SiteBuilder site;
    std::vector<ObjectId> groups{{}};
    std::vector<ObjectIndex> indexes(1);
    for (int round = 0; round < 40; ++round) {
        groups.push_back(site.addGroup(text(5)).under(groups[dice.below(groups.size())]).id());
        site.project().table<Object>().remove(site.addBox(text(8), unitCube).id());
        site.addBox(text(8), unitCube).under(groups[dice.below(groups.size())]).with("tag", text(4));
        Object renamed = site.project().at(groups[1 + dice.below(groups.size() - 1)]);
        renamed.name = text(5);
        site.project().put(renamed);
        indexes.emplace_back(site.project());

        for (int trial = 0; trial < 20; ++trial) {
            const std::string typed = text(5);
            ASSERT_EQ(indexes[dice.below(indexes.size())].search(site.project(), typed),
                      selectObjects(site.project(), filterForSearch(typed)))
                << typed;
        }
    }
}

TEST(Search, TheQuickComparisonOrdersTextAsFoldingItDoes)
{
    const std::array<std::string_view, 9> texts{"", "a", "AB", "ab_", "aÉ", "aé!", "Z", "泵", "\u212a"};
    for (const std::string_view one : texts) {
        for (const std::string_view other : texts) {
            EXPECT_EQ(compareFolded(one, foldCase(other)) <=> 0, foldCase(one) <=> foldCase(other)) << one << other;
        }
    }
}

TEST(SetFilter, PicksTheMembersOfFixedAndSearchSetsByNameOrPattern)
{
    Project project = pumpHouse();
    project.put(ObjectSet{.name = "Pumps, duty", .objects = {{2}}});
    project.put(ObjectSet{.name = "Pumps, other", .filter = "name=*pump* and not set=\"Pumps, duty\""});
    project.put(ObjectSet{.name = "Pumps", .filter = "set=Pumps*"});
    const auto pick = [&](std::string_view filter) { return namesOf(project, selectObjects(project, filter)); };

    EXPECT_EQ(pick("set=pumps, DUTY"), "Feed pump A");
    EXPECT_EQ(pick("set=*other"), "Feed pump B|Pump, feed");
    EXPECT_EQ(pick("set!=Pumps"), "Стена");
    EXPECT_EQ(pick("set=Valves"), "");
    EXPECT_EQ(errorFrom([&] { checkSets(project); }), "no error");
}

TEST(SetFilter, ALoopIsRefusedByName)
{
    Project project = pumpHouse();
    project.put(ObjectSet{.name = "A", .filter = "set=B"});
    project.put(ObjectSet{.name = "B", .filter = "name=x or not set=A"});

    EXPECT_EQ(errorFrom([&] { selectObjects(project, "set=A"); }),
              "the sets form a loop: 'A' takes in 'B', which takes in 'A'");
    EXPECT_THAT(errorFrom([&] { checkSets(project); }), HasSubstr("the sets form a loop"));
}

TEST(SetFilter, SetsThatEachNameTheLastManyTimesAreWorkedOutOnceAndOnlyToALimit)
{
    Project project = pumpHouse();
    project.put(ObjectSet{.name = "S0", .filter = "name=Стена"});
    for (int level = 1; level <= 20; ++level) {
        const std::string last = "set=S" + std::to_string(level - 1);
        std::string filter = last;
        for (int repeat = 0; repeat < 9; ++repeat) {
            filter.append(" and ").append(last);
        }
        project.put(ObjectSet{.name = "S" + std::to_string(level), .filter = filter});
    }

    EXPECT_EQ(namesOf(project, selectObjects(project, "set=S19")), "Стена");
    EXPECT_THAT(errorFrom([&] { selectObjects(project, "set=S20"); }), HasSubstr("20 deep at most"));
}

TEST(SetFilter, RenamingTouchesOnlyThatSetsNameAndQuotesTheNewOneIfNeedBe)
{
    EXPECT_EQ(
        withSetRenamed("(SET = old one ) or name=old one or set=old* and set!=\"Old One\"", "Old one", "A \"or\" B"),
        "(SET = \"A \"\"or\"\" B\" ) or name=old one or set=old* and set!=\"A \"\"or\"\" B\"");
    for (const std::string_view name : {"plain", "not", "a and b", "x=(", "\"", "1<2", "or"}) {
        EXPECT_TRUE(namesSet("set=" + filterOperand(name) + " or id=1", name)) << name;
    }
}

} // namespace
} // namespace gantry
