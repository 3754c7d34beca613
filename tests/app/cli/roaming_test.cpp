#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

/// A hoist to a landing 4 m up, a gate across X = -3, and a beam 1.5 m over Y = -5.
class RoamCommands : public testing::Test {
protected:
    void SetUp() override
    {
        askGantry({"import", project,
                   writeBoxes(folder, "site.3ds",
                              {{"Ground", {{-10, -10, -0.5}, {10, 10, 0}}},
                               {"Car", {{-1, -1, -0.1}, {1, 1, 0}}},
                               {"Landing", {{1.02, -2, 3.8}, {6, 2, 4}}},
                               {"Gate", {{-3.1, -10, 0}, {-3, 10, 2.5}}},
                               {"Beam", {{-3, -5.2, 1.5}, {10, -5, 2}}}})});
    }

    Json walk(const Words& words) { return askGantry(followedBy({"walk", project}, words)); }

    ScratchFolder folder;
    std::string project = pathText(folder / "site.gantry");
};

TEST_F(RoamCommands, AnElevatorIsMadeRiddenChangedAndRemoved)
{
    const Words upstairs{"--from", "4,0,0", "--to", "0,0,0", "--to", "4,0,4"};
    EXPECT_EQ(walk(upstairs)["reached"], false);

    EXPECT_EQ(askGantry({"elevator", project, "--where", "name=Car", "--stops", "0,4"})["elevators"],
              Json::parse(R"([{"name": "Elevator 1", "objects": ["Car"], "stops": [0, 4], "speed": 1.5}])"));
    const Json ridden = walk(upstairs);
    EXPECT_EQ(ridden["reached"], true);
    EXPECT_EQ(ridden["rides"], Json::parse(R"([{"elevator": "Elevator 1", "from": 0, "to": 4}])"));
    EXPECT_EQ(walk({"--from", "4,0,4", "--to", "0,0,4", "--to", "4,0,0"})["reached"], true);

    askGantry({"elevator", project, "--where", "name=Car", "--name", "Hoist"});
    EXPECT_EQ(askGantry({"elevator", project, "--name", "hoist", "--speed", "3"})["elevators"][0]["speed"], 3);
    EXPECT_EQ(askGantry({"elevator", project, "--remove", "Hoist"})["elevators"].size(), 0);
}

TEST_F(RoamCommands, BadElevatorsAndBodiesAreRefusedByName)
{
    expectRefused({"elevator", project, "--where", "name=Car"}, 2, "--stops");
    expectRefused({"elevator", project, "--where", "name=Car", "--stops", "0,nan"}, 2,
                  "'0,nan' is not two or more heights");
    expectRefused({"elevator", project, "--where", "name=Cab", "--stops", "0,4"}, 1, "picks no object");
    expectRefused({"elevator", project, "--where", "name=Car", "--stops", "0,4,4"}, 1, "less than 0.5 m apart");
    expectRefused({"elevator", project, "--remove", "Hoist"}, 1, "no elevator is named 'Hoist'");
    const Ran warned = runGantry({"elevator", project, "--where", "name=Car", "--stops", "4,0"});
    EXPECT_EQ(warned.status, 0);
    EXPECT_THAT(warned.errors, testing::HasSubstr("seems to be 0 m and not 4 m"));
    expectRefused({"walk", project, "--from", "0,0,0", "--to", "1,0,0", "--height", "0.2"}, 2, "height is 0.2");
    expectRefused({"walk", project, "--from", "0,0,0", "--to", "1,0,0", "--record", " "}, 2, "blank");
}

TEST_F(RoamCommands, TheBodyIsSetByFlags)
{
    const auto passesBeam = [&](Words flags) {
        flags.insert(flags.end(), {"--from=4,-3,0", "--to=4,-7,0"});
        return walk(flags)["reached"] == true;
    };
    EXPECT_FALSE(passesBeam({}));
    EXPECT_TRUE(passesBeam({"--crouch"}));
    EXPECT_TRUE(passesBeam({"--height", "1.4"}));
    EXPECT_TRUE(passesBeam({"--no-collision"}));
    EXPECT_NEAR(walk({"--from=0,5,0", "--to=-6,5,0", "--width", "1"})["end"][0].get<double>(), -2.5, 1e-3);
    EXPECT_EQ(walk({"--from=0,5,0", "--to=6,5,0", "--speed", "2", "--run"})["path"].size(), 61);
    EXPECT_EQ(walk({"--from=0,5,0", "--to=6,5,3", "--no-gravity"})["reached"], true);
}

TEST_F(RoamCommands, ADoorIsNamedWhenInTheWayAndMarkedForOneWalkOrForGood)
{
    const Words outward{"--from=0,5,0", "--to=-6,5,0"};
    EXPECT_EQ(walk(outward)["blocked_by"], "Gate");
    EXPECT_EQ(walk({outward[0], outward[1], "--doors", "name=G?te"})["reached"], true);
    EXPECT_EQ(askGantry({"doors", project})["doors"].size(), 0);

    EXPECT_EQ(askGantry({"doors", project, "--where", "name=gate"})["changed"], 1);
    EXPECT_EQ(askGantry({"doors", project})["doors"][0]["name"], "Gate");
    EXPECT_EQ(walk(outward)["reached"], true);

    askGantry({"doors", project, "--where", "name=*", "--unmark"});
    EXPECT_EQ(walk(outward)["reached"], false);
}

TEST_F(RoamCommands, AWalkIsRecordedListedRenamedAndRemoved)
{
    walk({"--from=0,5,0", "--to=1,5,0", "--record", "Tour"});
    walk({"--from=0,5,0", "--to=7,5,0", "--record", "tour", "--on", "2027-05-01"});

    const Json paths = askGantry({"paths", project, "--rename", "Tour=Yard"})["paths"];
    ASSERT_EQ(paths.size(), 1);
    EXPECT_EQ(paths[0]["name"], "Yard");
    EXPECT_NEAR(paths[0]["seconds"].get<double>(), 5, 0.02);
    const Json keys = askGantry({"paths", project, "--show", "Yard"})["keys"];
    ASSERT_EQ(keys.size(), 2);
    EXPECT_NEAR(keys[1]["eye"][0].get<double>(), 7, 1e-3);
    EXPECT_EQ(keys[1]["date"], "2027-05-01T12:00:00");
    expectRefused({"paths", project, "--remove", "Tour"}, 1, "the project has 'Yard'");
    EXPECT_EQ(askGantry({"paths", project, "--remove", "Yard"})["paths"].size(), 0);
}

} // namespace
} // namespace gantry
