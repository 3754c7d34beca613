#include "tests/app/cli/program.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

class SetCommands : public OnBothBackends {
protected:
    void SetUp() override
    {
        OnBothBackends::SetUp();
        if (!IsSkipped()) {
            askGantry({"import", project,
                       writeBoxes(folder, "site.3ds",
                                  {{"Pump A", {{0, 0, 0}, {2, 2, 2}}},
                                   {"Pump B", {{5, 0, 0}, {7, 2, 2}}},
                                   {"Wall", {{1, 1, 1}, {6, 3, 3}}}}),
                       folder.write("plan.csv", "id,name,start,finish\nP,Pump A and Pump B,2027-03-01,2027-03-19\n")});
        }
    }

    Words command(const std::string& name, const Words& words) const { return followedBy({name, project}, words); }

    Json set(const Words& words) const { return askGantry(command("set", words)); }

    std::string picked(const std::string& filter) const
    {
        std::string names;
        const Json listed = askGantry(command("objects", {"--where", filter}));
        for (const Json& object : listed.at("objects")) {
            names += (names.empty() ? "" : "|") + object.at("name").get<std::string>();
        }
        return names;
    }

    const std::string project = freshLocation();
};

RUN_ON_BOTH_BACKENDS(SetCommands);

TEST_P(SetCommands, ASearchSetFollowsTheModelAndAFixedOneKeepsItsObjects)
{
    EXPECT_EQ(set({"Pumps", "--where", "name=Pump*"}), R"({"name":"Pumps","kind":"search","objects":2})"_json);
    set({"First order", "--where", "set=pumps", "--fixed"});

    askGantry(command("edit", {"--where", "name=Pump B", "--set", "name=Fan"}));

    EXPECT_EQ(askGantry(command("sets", {})).at("sets"),
              R"([{"name":"First order","kind":"fixed","objects":2,"filter":null},
                  {"name":"Pumps","kind":"search","objects":1,"filter":"name=Pump*"}])"_json);
    set({"first order", "--add", "--where", "name=Wall"});
    set({"first order", "--take-out", "--where", "name=Pump A"});
    EXPECT_EQ(picked("set=First order"), "Fan|Wall");
    expectRefused({"set", project, "Pumps", "--add", "--where", "name=Wall"}, 1, "its filter decides what it holds");
    EXPECT_EQ(set({"Pumps", "--fixed"}).at("kind"), "fixed");
    EXPECT_EQ(set({"Pumps", "--remove"}).at("removed"), 1);
    expectRefused({"set", project, "Pumps", "--remove"}, 1, "no set is named 'Pumps'; the project has 'First order'");
}

TEST_P(SetCommands, RulesAndSavedTestsFollowASetsMembersAndItsName)
{
    set({"Duty", "--where", "name=Pump A", "--fixed"});
    set({"Rest", "--where", "not set=Duty"});
    askGantry(command("link", {"--match", "name in name", "--where", "set=Duty"}));
    askGantry(command("clash", {"--test", "Pumps", "--a", "set=Duty", "--ignore", "set=Duty vs set=Duty"}));
    EXPECT_EQ(picked("task=P"), "Pump A");

    set({"Duty", "--rename", "Duty and standby"});
    set({"Duty and standby", "--add", "--where", "name=Pump B"});

    EXPECT_EQ(picked("task=P"), "Pump A|Pump B");
    EXPECT_EQ(picked("set=Rest"), "Wall");
    const Ran rerun = runGantry(command("clash", {"--test", "Pumps", "--json"}));
    EXPECT_EQ(Json::parse(rerun.output).at("clashes").size(), 2U);
    EXPECT_THAT(rerun.errors, testing::Not(HasSubstr("matches no")));
    expectRefused({"set", project, "Duty and standby", "--remove"}, 1, "the set 'Rest' uses it");
}

TEST_P(SetCommands, WhatMakesNoSenseIsRefusedAndSavesNothing)
{
    set({"A", "--where", "set=B"});

    expectRefused({"set", project, "B", "--where", "set=A"}, 1, "the sets form a loop");
    expectRefused({"set", project, "A", "--rename", "B"}, 1, "the sets form a loop");
    expectRefused({"set", project, "C*", "--where", "name=Wall"}, 1, "cannot hold * or ?");
    expectRefused({"set", project, "C", "--where", "name="}, 2, "a value is missing");
    expectRefused({"set", project, "C"}, 2, "say which objects");
    expectRefused({"set", project, "A", "--remove", "--fixed"}, 2, "give only one");
    EXPECT_EQ(askGantry(command("sets", {})).at("sets").size(), 1U);
}

} // namespace
} // namespace gantry
