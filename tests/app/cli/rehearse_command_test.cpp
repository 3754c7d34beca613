#include "tests/app/cli/program.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A crate that is hauled 20 m along X in ten hours. Its front meets a gate after 9 m, at 12:30.
class RehearseCommands : public OnBothBackends {
protected:
    void SetUp() override
    {
        OnBothBackends::SetUp();
        if (IsSkipped()) {
            return;
        }
        askGantry({"import", project,
                   writeBoxes(folder, "site.3ds",
                              {{"Ground", {{-50, -50, -1}, {50, 50, 0}}},
                               {"Gate", {{-10, -3, 0}, {-9.9, 3, 3}}},
                               {"Post", {{-5, 1.2, 0}, {-4, 2, 3}}},
                               {"Crate", {{-1, -1, 0}, {1, 1, 2}}}}),
                   folder.write("plan.csv", "id,name,start,finish,type,objects\n"
                                            "H,Haul,2027-03-01T08:00,2027-03-01T18:00,build,Crate\n")});
        route("at,x,y,z\n0,-20,0,0\n1,0,0,0\n");
    }

    Words command(const std::string& name, const Words& words = {}) const { return followedBy({name, project}, words); }

    Words routeCommand(std::string_view keys) const
    {
        return command("route", {"--where", "name=Crate", "--task", "H", folder.write("keys.csv", keys)});
    }

    void route(std::string_view keys) const { askGantry(routeCommand(keys)); }
    Json rehearse(const Words& words = {}) const { return askGantry(command("rehearse", words)); }
    int check() const { return runGantry(command("rehearse", {"--test", "Hauls", "--check"})).status; }
    Json revision() const { return askGantry(command("info")).at("revision"); }

    const std::string project = freshLocation();
};
RUN_ON_BOTH_BACKENDS(RehearseCommands);

TEST_P(RehearseCommands, AnUnnamedRunGivesTheFirstContactAndWritesNothing)
{
    const Json before = revision();
    const Json found = rehearse({"--clearance", "0.3"});

    ASSERT_EQ(found.at("collisions").size(), 1U);
    const Json& hit = found.at("collisions")[0];
    EXPECT_EQ(hit.at("mover"), "Crate");
    EXPECT_EQ(hit.at("obstacle"), "Gate");
    EXPECT_EQ(hit.at("task"), "H");
    EXPECT_EQ(hit.at("kind"), "static");
    EXPECT_THAT(hit.at("time").get<std::string>(), HasSubstr("2027-03-01T12:30:0"));
    EXPECT_NEAR(hit.at("at"), 0.45, 1e-4);
    EXPECT_NEAR(hit.at("point")[0], -10, 0.002);
    ASSERT_EQ(found.at("near_misses").size(), 1U);
    EXPECT_EQ(found.at("near_misses")[0].at("obstacle"), "Post");
    EXPECT_NEAR(found.at("near_misses")[0].at("distance"), 0.2, 0.001);
    EXPECT_EQ(found.at("routes").at(0).at("least_gap"), 0);
    EXPECT_TRUE(found.at("sequence").empty());
    EXPECT_EQ(revision(), before);
    EXPECT_THAT(runGantry(command("rehearse")).output, HasSubstr("Crate hits Gate"));
}

TEST_P(RehearseCommands, AnApprovalLastsUntilTheRouteChangesAndAFixResolvesIt)
{
    EXPECT_EQ(check(), 3);
    const auto saved = [&] { return askGantry(command("findings")).at("collisions").at(0); };
    askGantry(command("review", {saved().at("id"), "--status", "approved", "--comment", "The gate is opened"}));
    EXPECT_EQ(check(), 0);
    EXPECT_EQ(rehearse().at("collisions")[0].at("comments")[0].at("text"), "The gate is opened");

    route("at,x,y,z\n0,-25,0,0\n1,0,0,0\n");
    EXPECT_EQ(saved().at("status"), "active");
    EXPECT_EQ(check(), 3);

    askGantry(command("route", {"--id", "1", "--move", "lift", "--start=-20,0,0"}));
    EXPECT_EQ(check(), 0);
    EXPECT_EQ(saved().at("status"), "resolved");
    EXPECT_THAT(runGantry(command("clash", {"--test", "Hauls"})).errors, HasSubstr("is a saved rehearsal"));
}

TEST_P(RehearseCommands, ObjectsAreWhereTheirRouteHasThem)
{
    askGantry(command("route", {"--id", "1", "--from", "2027-03-01T10:00", "--until", "2027-03-01T14:00"}));
    const auto frontOn = [&](const std::string& time) {
        return askGantry(command("objects", {"--where", "name=Crate", "--on", time}))
            .at("objects")[0]
            .at("bounds")
            .at("max")[0];
    };
    EXPECT_NEAR(frontOn("2027-03-01T09:00"), -19, 1e-5);
    EXPECT_NEAR(frontOn("2027-03-01T11:00"), -14, 1e-5);
    EXPECT_NEAR(frontOn("2027-03-05"), 1, 1e-5);

    const Json listed = askGantry(command("routes", {"--id", "1", "-o", folder / "out.csv"})).at("routes");
    EXPECT_EQ(listed.at(0).at("until"), "2027-03-01T14:00:00");
    EXPECT_THAT(contentsOf(folder / "out.csv"), HasSubstr("0,-20,0,0,0,0,0"));
    EXPECT_TRUE(askGantry(command("routes", {"--remove", "1"})).at("routes").empty());
}

TEST_P(RehearseCommands, ABadRouteIsRefusedAndChangesNothing)
{
    const Json before = revision();
    const Ran unordered = runGantry(routeCommand("at,x,y,z\n0,0,0,0\n1,1,0,0\n0.5,2,0,0\n"));
    EXPECT_EQ(unordered.status, 1);
    EXPECT_THAT(unordered.errors, AllOf(HasSubstr("keys.csv"), HasSubstr("row 4")));

    const Ran unknown = runGantry(command("route", {"--where", "name=Crate", "--task", "Z9", "--move", "lower"}));
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.errors, HasSubstr("Z9"));
    EXPECT_EQ(runGantry(command("route", {"--where", "name=None", "--task", "H", "--move", "lower"})).status, 1);
    EXPECT_EQ(runGantry(command("route", {"--where", "name=Crate", "--task", "H"})).status, 2);
    EXPECT_EQ(revision(), before);
}

} // namespace
} // namespace gantry
