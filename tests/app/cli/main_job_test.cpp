#include "tests/app/cli/program.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

#include <thread>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* plan = "id,name,start,finish,type,objects,predecessors\n"
                             "A100,Pour slab,2027-03-01,2027-03-12,build,Slab*,\n"
                             "A110,Scaffold,2027-03-10,2027-04-02,temporary,Scaffold*,A100SS+2d\n"
                             "A120,Wall,2027-03-15,2027-03-26,build,Wall,A100\n"
                             "A130,Clear the shed,2027-04-05,2027-04-09,demolish,,\n";

/// A slab with a wall across it at x = 10, a scaffold before the wall, and a shed that no task is linked to.
class MainJob : public OnBothBackends {
protected:
    void SetUp() override
    {
        OnBothBackends::SetUp();
        if (!IsSkipped()) {
            imported = askGantry({"import", project, model, schedule});
        }
    }

    Json object(const std::string& name, const Words& more = {}) const
    {
        return askGantry(followedBy({"objects", project, "--where", "name=" + name}, more)).at("objects").at(0);
    }

    std::string state(const std::string& name, const std::string& date) const
    {
        return object(name, {"--on", date}).at("state");
    }

    const std::string project = freshLocation();
    const std::string schedule = folder.write("plan.csv", plan);
    const std::string model = writeBoxes(folder, "site.3ds",
                                         {{"Slab", {{0, 0, -1}, {20, 10, 0}}},
                                          {"Wall", {{10, 0, 0}, {11, 10, 3}}},
                                          {"Scaffold", {{8, 0, 0}, {9, 2, 3}}},
                                          {"Shed", {{16, 0, 0}, {20, 2, 2}}}});
    Json imported;
};
RUN_ON_BOTH_BACKENDS(MainJob);

TEST_P(MainJob, ImportMakesTheProject)
{
    EXPECT_EQ(imported, R"({"added":8,"changed":0,"removed":0,"warnings":[]})"_json);
    const Json info = askGantry({"info", project});
    const Json expected = R"({"objects":4,"triangles":48,"bounds":{"min":[0,0,-1],"max":[20,10,3]},"tasks":4,
        "start":"2027-03-01T08:00:00","finish":"2027-04-09T17:00:00","revision":1,
        "models":[{"name":"site","objects":4}]})"_json;
    for (const auto& [key, value] : expected.items()) {
        EXPECT_EQ(info.at(key), value) << key;
    }
    EXPECT_EQ(askGantry({"tasks", project}).at("links"),
              R"([{"from":"A100","to":"A110","type":"SS","lag_hours":16,"broken":false,"local":false},
        {"from":"A100","to":"A120","type":"FS","lag_hours":0,"broken":false,"local":false}])"_json);
    EXPECT_THAT(runGantry({"tasks", project}).output,
                HasSubstr("A110  Scaffold        2027-03-10 08:00  2027-04-02 17:00  temporary        1      5\n"));
}

TEST_P(MainJob, ImportingAgainRefreshesAndADryRunSavesNothing)
{
    EXPECT_EQ(askGantry({"import", project, schedule, model}),
              R"({"added":0,"changed":0,"removed":0,"warnings":[]})"_json);
    const Json wall = object("Wall");
    const std::string next =
        writeBoxes(folder, "week 2.3ds", {{"Wall", {{12, 0, 0}, {13, 10, 3}}}, {"Slab 2", {{0, 0, -1}, {5, 5, 0}}}});

    const Json preview = askGantry({"import", project, next, "--name", "site", "--dry-run"});
    EXPECT_EQ(askGantry({"info", project}).at("revision"), 1);
    EXPECT_EQ(askGantry({"import", project, next, "--name", "site"}), preview);
    EXPECT_EQ(Json({preview.at("added"), preview.at("changed"), preview.at("removed")}), Json({1, 1, 3}));
    EXPECT_EQ(preview.at("warnings"), Json({"the link rule name = Scaffold* (task A110) matches no object"}));
    EXPECT_EQ(preview.at("differences").size(), 5U);
    EXPECT_EQ(object("Wall").at("id"), wall.at("id"));
    EXPECT_EQ(object("Slab 2").at("tasks"), Json({"A100"}));
}

TEST_P(MainJob, ARefreshKeepsTheUnitAndWhatThePlainerScheduleDoesNotMention)
{
    askGantry({"import", project, model, "--unit", "ft", "--up", "y"});
    EXPECT_EQ(askGantry({"import", project, model}).at("changed"), 0);

    const std::string plain = folder.write("plain.csv", "id,name,start,finish\na110,Scaffold,2027-05-03,2027-05-07\n");
    EXPECT_EQ(askGantry({"import", project, plain}).at("added"), 0);
    EXPECT_EQ(state("Scaffold", "2027-05-04"), "temporary");
}

TEST_P(MainJob, ObjectsFollowTheirTasks)
{
    EXPECT_FALSE(object("Wall").contains("state"));
    EXPECT_EQ(state("Wall", "2027-03-15T07:59"), "absent");
    EXPECT_EQ(state("Wall", "2027-03-26"), "building");
    EXPECT_EQ(state("Wall", "2027-03-27"), "standing");
    EXPECT_EQ(state("Scaffold", "2027-03-27"), "temporary");
    EXPECT_EQ(state("Shed", "2027-04-06"), "standing");

    EXPECT_EQ(askGantry({"link", project, "--task", "A130", "--where", "name=sh?d"}), R"({"linked":1})"_json);
    EXPECT_EQ(state("Shed", "2027-04-06"), "removing");
    EXPECT_EQ(askGantry({"unlink", project, "--where", "task=A130"}), R"({"unlinked":1})"_json);
    EXPECT_EQ(state("Shed", "2027-04-06"), "standing");
}

TEST_P(MainJob, ARuleLinksObjectsThatAreLabelledLater)
{
    EXPECT_EQ(askGantry({"link", project, "--match", "activity=id", "--as", "temporary"}), R"({"linked":0})"_json);
    askGantry({"edit", project, "--where", "name=Shed", "--set", "activity=A120", "--set", "note=a=b, c"});
    EXPECT_EQ(object("Shed").at("properties"), R"({"activity":"A120","note":"a=b, c"})"_json);
    EXPECT_EQ(state("Shed", "2027-03-20"), "temporary");

    const Json rule = askGantry({"rules", project}).at("rules").back();
    EXPECT_EQ(rule.at("links"), 1);
    askGantry({"rules", project, "--remove", rule.at("id").dump()});
    EXPECT_EQ(state("Shed", "2027-03-20"), "standing");
}

TEST_P(MainJob, BaselineDatesCanDriveTheModel)
{
    const std::string early = folder.write(
        "early.csv",
        "id,name,start,finish,actual start,actual finish\nA120,Wall,2027-01-04,2027-01-08,2027-03-15,2027-03-26\n");
    askGantry({"import", project, early, "--as-baseline"});
    EXPECT_EQ(state("Wall", "2027-02-01"), "absent");
    EXPECT_EQ(object("Wall", {"--on", "2027-02-01", "--dates", "baseline"}).at("state"), "standing");
}

TEST_P(MainJob, EditMovesTurnsAndDeletes)
{
    EXPECT_EQ(askGantry({"edit", project, "--where", "name=Shed", "--rotate", "-90", "--move=-1,0,0"}),
              R"({"changed":1})"_json);
    const auto near = [](double value) { return testing::DoubleNear(value, 1e-9); };
    EXPECT_THAT(object("Shed").at("bounds").at("min").get<std::vector<double>>(),
                ElementsAre(near(16), near(-1), near(0)));

    EXPECT_EQ(askGantry({"edit", project, "--where", "name=S* and not name=Slab", "--delete"}),
              R"({"changed":2})"_json);
    EXPECT_EQ(askGantry({"info", project}).at("objects"), 2);
}

TEST_P(MainJob, RaysAndWalkersMeetOnlyWhatIsThereOnTheDate)
{
    const std::string segments = "1 1 1 15 1 1\n\n1 1 9 15 1 9\r\n";
    const Json hits = askGantry({"ray", project}, segments).at("hits");
    ASSERT_EQ(hits.size(), 2U);
    EXPECT_EQ(hits[0].at("object"), "Wall");
    EXPECT_NEAR(hits[0].at("distance"), 9, 1e-6);
    EXPECT_TRUE(hits[1].is_null());
    EXPECT_EQ(askGantry({"ray", project, "--on", "2027-03-11"}, segments).at("hits")[0].at("object"), "Scaffold");

    const Json blocked = askGantry({"walk", project, "--from", "1,5,0", "--to", "15,5,0"});
    EXPECT_EQ(blocked.at("reached"), false);
    EXPECT_NEAR(blocked.at("end")[0], 9.7, 0.02);
    EXPECT_EQ(askGantry({"walk", project, "--from", "1,5,0", "--to", "15,5,0", "--on", "2027-03-13"}).at("reached"),
              true);
    EXPECT_EQ(askGantry({"walk", project, "--fly", "--from=-1,5,1", "--to", "9,5,4", "--to", "15,5,4"}).at("reached"),
              true);
}

TEST_P(MainJob, PictureAndReportNeedNoDisplay)
{
    const Ran picture =
        runGantry({"picture", project, "-o", folder / "p.png", "--on", "2027-03-20", "--size", "320x200"});
    EXPECT_EQ(picture.errors, "");
    EXPECT_EQ(contentsOf(folder / "p.png").substr(12, 12), std::string("IHDR\0\0\x01\x40\0\0\0\xC8", 12));

    askGantry({"report", project, "-o", folder / "r.pdf", "--kind", "sequence"});
    EXPECT_THAT(runProgram("pdftotext", {folder / "r.pdf", "-"}).output,
                AllOf(HasSubstr("Pour slab"), HasSubstr("A130")));
}

TEST_P(MainJob, BadInputGetsOneMessageAndChangesNothing)
{
    const std::string bytes = contentsOf(model);
    const std::string good = writeBoxes(folder, "more.3ds", {{"Tank", {{0, 0, 0}, {5, 5, 5}}}});
    for (const std::string& bad :
         Words{folder.write("cut.3ds", bytes.substr(0, bytes.size() / 2)), folder.write("empty.3ds", ""),
               folder.write("text.3ds", plan), folder.write("empty.csv", ""), folder.write("binary.csv", bytes),
               folder.write("notes.docx", "PK"), folder / "absent.3ds"}) {
        for (const std::string& target : {project, freshLocation()}) {
            const Ran ran = runGantry({"import", target, good, bad});
            EXPECT_EQ(ran.status, 1) << bad;
            EXPECT_THAT(ran.errors, StartsWith("gantry: " + bad + ": "));
            EXPECT_EQ(std::ranges::count(ran.errors, '\n'), 1) << ran.errors;
            EXPECT_EQ(runGantry({"info", target}).status, target == project ? 0 : 1);
        }
    }
    EXPECT_EQ(runGantry({"import", project, schedule, schedule}).status, 1);
    EXPECT_EQ(runGantry({"link", project, "--task", "A999", "--where", "name=*"}).errors,
              "gantry: no task has the id 'A999'\n");
    EXPECT_THAT(runGantry({"ray", project}, "0 0 0 1 1 1\n1 2 nan 4 5 6\n").errors,
                HasSubstr("standard input: line 2"));
    EXPECT_EQ(runGantry({"new", project}).status, 1);
    EXPECT_EQ(runGantry({"demo", project}).status, 1);
    EXPECT_EQ(askGantry({"info", project}).at("revision"), 1);
}

TEST_P(MainJob, ImportsThatRaceToMakeAProjectAllSucceed)
{
    const std::string shared = freshLocation();
    {
        std::vector<std::jthread> importers;
        for (const char* name : {"100,0,0", "200,0,0", "300,0,0", "400,0,0"}) {
            importers.emplace_back([&, name] {
                EXPECT_EQ(runGantry({"import", shared, model, "--name", name, "--at", name}).errors, "");
            });
        }
    }
    EXPECT_EQ(askGantry({"info", shared}).at("objects"), 16);
}

TEST(CommandLine, AFullDiskLeavesProjectsAndOutputsAsTheyWere)
{
    const ScratchFolder folder;
    const std::string project = folder / "plant.gantry";
    askGantry({"import", project, writeBoxes(folder, "site.3ds", {{"Slab", {{0, 0, 0}, {9, 9, 1}}}})});
    std::string many = "id,name,start,finish\n";
    for (int row = 0; row < 5000; ++row) {
        many += "T" + std::to_string(row) + ",Work,2027-03-01,2027-03-02\n";
    }
    const std::string schedule = folder.write("plan.csv", many);
    const std::string picture = folder.write("old.png", "old picture");
    const std::string before = contentsOf(project);

    const auto withRoomFor = [](std::size_t bytes, Words words) {
        words.insert(words.begin(), {"--fsize=" + std::to_string(bytes), gantryProgram()});
        return runProgram("prlimit", words);
    };
    for (const std::string& target : Words{project, folder / "new.gantry"}) {
        const Ran ran = withRoomFor(before.size() + 8192, {"import", target, schedule});
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.errors, AllOf(StartsWith("gantry: " + target), HasSubstr("full")));
    }
    EXPECT_THAT(withRoomFor(100, {"picture", project, "-o", picture}).errors,
                AllOf(StartsWith("gantry: " + picture), testing::ContainsRegex("full|too large")));

    EXPECT_TRUE(contentsOf(project) == before);
    EXPECT_EQ(contentsOf(picture), "old picture");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 4);
}

TEST(CommandLine, WrongUsageIsExitStatusTwo)
{
    const ScratchFolder folder;
    const std::string project = folder / "plant.gantry";
    askGantry({"new", project});
    for (const Words& words :
         std::vector<Words>{{},
                            {"fly"},
                            {"info"},
                            {"info", project, "--colour"},
                            {"info", project, "postgresql://me:s3cret@localhost/x"},
                            {"import", project},
                            {"import", project, "a.3ds", "--unit", "yards"},
                            {"demo", project, "--units", "0"},
                            {"objects", project, "--on", "2027-13-01"},
                            {"objects", project, "--where", "name=(a) and"},
                            {"edit", project, "--where", "", "--delete"},
                            {"edit", project, "--where", "name=*"},
                            {"link", project, "--task", "A100"},
                            {"link", project, "--match", "area=colour"},
                            {"walk", project, "--from", "0,0", "--to", "1,1,1"},
                            {"walk", project, "--from", "0,0,0", "--to", "1,1,1", "--min-distance=-1"},
                            {"picture", project, "-o", "p.png", "--size", "99999x1"}}) {
        const Ran ran = runGantry(words);
        EXPECT_EQ(ran.status, 2) << testing::PrintToString(words);
        EXPECT_THAT(ran.errors, AllOf(StartsWith("gantry: "), Not(HasSubstr("s3cret"))));
        EXPECT_EQ(ran.output, "");
    }
}

TEST(CommandLine, EveryCommandHasExamplesAndAPlaceInTheManual)
{
    const std::string manual = contentsOf(sourcePath("docs/commands.md"));
    const std::string help = runGantry({"--help"}).output;
    std::istringstream lines(help.substr(0, help.find("To start:")).substr(help.find("Projects:\n")));
    int commands = 0;
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("  ") || line.starts_with("   ")) {
            continue;
        }
        ++commands;
        const std::string name = line.substr(2, line.find(' ', 2) - 2);
        const std::string own = runGantry({name, "--help"}).output;
        EXPECT_THAT(own.substr(own.find("Examples:")), HasSubstr("gantry " + name + " "));
        EXPECT_THAT(manual, HasSubstr("| `" + name + " P"));
    }
    EXPECT_GE(commands, 13);
}

} // namespace
} // namespace gantry
