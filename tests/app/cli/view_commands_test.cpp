#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

class ViewCommands : public testing::Test {
protected:
    void SetUp() override
    {
        askGantry({"import", project,
                   writeBoxes(folder, "site.3ds",
                              {{"Pump", {{0, 0, 0}, {1, 1, 1}}},
                               {"Tank", {{4, 5, 0}, {6, 7, 3}}},
                               {"Wall", {{6, 0, 0}, {7, 20, 3}}}})});
    }

    ScratchFolder folder;
    std::string project = pathText(folder / "site.gantry");
};

TEST_F(ViewCommands, AViewIsSavedChangedRenamedAndRemoved)
{
    const Json plan = askGantry({"view", project, "Plan", "--from", "top", "--orthographic", "--isolate", "name=Tank",
                                 "--section", "z<2", "--section", "y > 6", "--on", "2027-03-01"});
    EXPECT_EQ(plan["sections"],
              Json::parse(R"([{"normal": [0,0,1], "offset": 2}, {"normal": [0,-1,0], "offset": -6}])"));
    EXPECT_NEAR(plan["target"][0], 5, 1e-4);
    EXPECT_NEAR(plan["target"][1], 6.5, 1e-4);
    EXPECT_EQ(plan["thumbnail"], true);

    askGantry({"view", project, "plan", "--show-all", "--colour-by", "name"});
    const Json changed = askGantry({"views", project, "--rename", "PLAN=Level 1"})["views"];
    ASSERT_EQ(changed.size(), 1);
    EXPECT_EQ(changed[0]["name"], "Level 1");
    EXPECT_EQ(changed[0]["isolated"], 0);
    EXPECT_EQ(changed[0]["colour_by"], "name");
    for (const char* kept : {"eye", "sections", "date", "orthographic"}) {
        EXPECT_EQ(changed[0][kept], plan[kept]) << kept;
    }
    EXPECT_EQ(askGantry({"views", project, "--remove", "level 1"})["views"].size(), 0);
}

TEST_F(ViewCommands, ANoteIsPinnedChangedAndRemoved)
{
    const Json note = askGantry({"note", project, "--where", "name=Tank", "--text", "Check the <nozzle>"});
    EXPECT_EQ(note["object"], "Tank");
    EXPECT_EQ(note["point"][2], 3);

    askGantry({"note", project, "--id", "1", "--at", "4,5,1"});
    const Json moved = askGantry({"notes", project})["notes"].at(0);
    EXPECT_EQ(moved["point"], Json::parse("[4, 5, 1]"));
    EXPECT_EQ(moved["text"], "Check the <nozzle>");
    EXPECT_EQ(moved["author"], note["author"]);

    askGantry({"note", project, "--id", "1", "--remove"});
    EXPECT_EQ(askGantry({"notes", project})["notes"].size(), 0);
}

TEST_F(ViewCommands, MeasuringFindsTheNearestOfSeveral)
{
    const Json gap = askGantry({"measure", project, "--a", "name=Pump", "--b", "name=Tank"});
    EXPECT_NEAR(gap["distance"], 5, 1e-5);
    EXPECT_NEAR(gap["parts"][1], 4, 1e-5);

    const Json touching = askGantry({"measure", project, "--a", "name=Tank", "--b", "name=*"});
    EXPECT_EQ(touching["b"], "Wall");
    EXPECT_EQ(touching["distance"], 0);
}

TEST_F(ViewCommands, MistakesAreExplainedAndChangeNothing)
{
    const Json before = askGantry({"info", project})["revision"];

    expectRefused({"view", project, "A", "--section", "z=2"}, 2, "does not say what to keep");
    expectRefused({"view", project, "A", "--section", "0,0,0<2"}, 2, "does not say what to keep");
    expectRefused({"view", project, "A", "--eye", "1,2,3"}, 2, "--eye and --target together");
    expectRefused({"view", project, "A", "--hide", "name=Roof"}, 1, "--hide: 'name=Roof' picks no object");
    expectRefused({"views", project, "--remove", "A"}, 1, "no view is named 'A'");
    expectRefused({"note", project, "--text", "Hello"}, 2, "--at or --where");
    expectRefused({"note", project, "--text", "Hello", "--where", "name=*"}, 1, "picks 3 objects");
    expectRefused({"note", project, "--id", "4", "--remove"}, 1, "there is no note 4");
    expectRefused({"measure", project, "--a", "name=Pump", "--b", "name=Pump"}, 1, "the same object");

    EXPECT_EQ(askGantry({"info", project})["revision"], before);
}

} // namespace
} // namespace gantry
