#include "tests/app/cli/program.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A pipe sunk 20 mm into a wall, a scaffold that the wall rises through, and a duct 30 mm clear of the wall.
class ClashCommands : public OnBothBackends {
protected:
    void SetUp() override
    {
        OnBothBackends::SetUp();
        if (IsSkipped()) {
            return;
        }
        askGantry({"import", project,
                   writeBoxes(folder, "civil.3ds",
                              {{"Wall", {{0, 0, 0}, {1, 10, 8}}}, {"Scaffold", {{-1, 8, 0}, {0.25, 9, 2}}}}),
                   writeBoxes(folder, "services.3ds",
                              {{"Pipe", {{0.98, 1, 6}, {5, 2, 7}}}, {"Duct", {{1.03, 4, 1}, {5, 5, 2}}}}),
                   folder.write("plan.csv", "id,name,start,finish,type,objects\n"
                                            "S,Scaffold,2027-03-01,2027-03-19,temporary,Scaffold\n"
                                            "W,Wall,2027-03-15,2027-03-26,build,Wall\n"
                                            "P,Services,2027-04-05,2027-04-09,build,Pipe;Duct\n")});
    }

    Words command(const std::string& name, const Words& words) const { return followedBy({name, project}, words); }

    Json clashes(const Words& words = {}) const { return askGantry(command("clash", words)).at("clashes"); }
    int check(const Words& words) const { return runGantry(command("clash", words)).status; }
    Json saved(std::size_t index) const { return askGantry(command("findings", {})).at("clashes").at(index); }

    void move(const std::string& filter, const std::string& by) const
    {
        askGantry(command("edit", {"--where", filter, "--move=" + by}));
    }

    const std::string project = freshLocation();
};
RUN_ON_BOTH_BACKENDS(ClashCommands);

TEST_P(ClashCommands, AnUnnamedRunGivesDepthsAndDatesAndWritesNothing)
{
    const Json found = clashes();
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].at("b"), "Scaffold");
    EXPECT_EQ(found[0].at("from"), "2027-03-15T08:00:00");
    EXPECT_EQ(found[0].at("until"), "2027-03-19T17:00:00");
    EXPECT_EQ(found[1].at("id"), "1-3");
    EXPECT_EQ(found[1].at("kind"), "hard");
    EXPECT_NEAR(found[1].at("depth"), 0.02, 1e-5);
    EXPECT_EQ(found[1].at("until"), nullptr);
    EXPECT_EQ(found[1].at("status"), "new");

    EXPECT_EQ(check({}), 0);
    EXPECT_EQ(check({"--check"}), 3);
    EXPECT_EQ(check({"--check", "--on", "2027-03-22"}), 0);
    EXPECT_EQ(clashes({"--tolerance", "0.025"}).size(), 1U);
    EXPECT_EQ(askGantry(command("info", {})).at("revision"), 1);
}

TEST_P(ClashCommands, SelectionsKeepTheirOrderAndAClearanceGivesDistances)
{
    const Json found = clashes({"--a", "name=Duct", "--b", "model=civil", "--clearance", "0.05"});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].at("a"), "Duct");
    EXPECT_EQ(found[0].at("b_id"), 1);
    EXPECT_EQ(found[0].at("kind"), "clearance");
    EXPECT_NEAR(found[0].at("distance"), 0.03, 1e-5);
    EXPECT_THAT(runGantry(command("clash", {"--a", "name=Dukt"})).errors, HasSubstr("no object matches 'name=Dukt'"));
}

TEST_P(ClashCommands, AFindingKeepsItsIdAndRemarksFromFirstSightToResolution)
{
    const Words weekly{"--test", "Weekly", "--check"};
    EXPECT_EQ(clashes({"--test", "Weekly", "--ignore", "same-model"}).at(0).at("status"), "new");
    EXPECT_EQ(clashes({"--test", "weekly"}).size(), 1U) << "the test remembers its rule";
    EXPECT_EQ(saved(0).at("status"), "active");

    askGantry(command("review", {"1-3", "--status", "approved", "--assignee", "Piping", "--comment", "Cast in"}));
    EXPECT_EQ(check(weekly), 0);
    EXPECT_EQ(check({"--a", "name=Pipe", "--check"}), 0) << "an unnamed run honours the approval";

    move("name=*", "100,0,0");
    EXPECT_EQ(check(weekly), 0) << "the two lie to each other as they did";

    move("name=Pipe", "-0.1,0,0");
    EXPECT_EQ(saved(0).at("status"), "active");
    EXPECT_THAT(runGantry(command("review", {"1-3", "--status", "approved"})).errors,
                HasSubstr("run the test 'Weekly' again"));
    EXPECT_EQ(check(weekly), 3);

    move("name=Pipe", "1,0,0");
    EXPECT_EQ(check(weekly), 0);
    const Json finding = saved(0);
    EXPECT_EQ(finding.at("id"), "1-3");
    EXPECT_EQ(finding.at("status"), "resolved");
    EXPECT_EQ(finding.at("assignee"), "Piping");
    EXPECT_EQ(finding.at("comments").at(0).at("text"), "Cast in");
    EXPECT_THAT(runGantry(command("findings", {})).output,
                AllOf(HasSubstr("resolved (Piping)"), HasSubstr("approval lapsed")));
}

TEST_P(ClashCommands, ClashesAreGroupedAndTestsAreListedRenamedAndRemoved)
{
    EXPECT_EQ(askGantry(command("clash", {"--test", "All", "--group-by", "task"})).at("groups"),
              R"([{"name":"W Wall","clashes":["1-2"]},{"name":"P Services","clashes":["1-3"]}])"_json);
    askGantry(command("review", {"1-2", "--comment", "Strike it earlier"}));

    const Json test = askGantry(command("clash-tests", {"--rename", "all=Everything"})).at("tests").at(0);
    EXPECT_EQ(test.at("name"), "Everything");
    EXPECT_EQ(test.at("open"), 2);
    EXPECT_THAT(runGantry(command("findings", {"--test", "All"})).errors, HasSubstr("the project has 'Everything'"));
    EXPECT_EQ(askGantry(command("clash-tests", {"--remove", "Everything"})).at("tests"), Json::array());
    EXPECT_EQ(runGantry(command("review", {"1-2", "--status", "active"})).status, 1);
}

TEST_P(ClashCommands, AMistypedFilterNeitherPassesTheCheckNorResolvesAnything)
{
    clashes({"--test", "All"});
    EXPECT_EQ(check({"--a", "name=Nope", "--check"}), 1);
    EXPECT_EQ(check({"--a", "name=Nope", "--test", "All"}), 1);
    EXPECT_EQ(saved(0).at("status"), "new");
    EXPECT_THAT(runGantry(command("clash", {"--ignore", "nmae=Pipe"})).errors, HasSubstr("matches no object"));
    EXPECT_EQ(askGantry(command("review", {"3-1", "1-3", "--status", "reviewed"})).at("reviewed"), 1);
}

TEST_P(ClashCommands, BadSettingsAreWrongUsage)
{
    for (const Words& words : std::vector<Words>{{"--tolerance=-1"},
                                                 {"--tolerance", "nan"},
                                                 {"--clearance", "5000"},
                                                 {"--a", "Pipe"},
                                                 {"--ignore", "siblings"},
                                                 {"--group-by", "colour"}}) {
        EXPECT_EQ(check(words), 2) << testing::PrintToString(words);
    }
}

} // namespace
} // namespace gantry
