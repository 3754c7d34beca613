#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <gmock/gmock.h>

#include <sstream>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// A scaffold stands where a tank will go a week after it is struck.
class Scheduling : public testing::Test {
protected:
    void SetUp() override
    {
        const std::string model = writeBoxes(folder, "site.3ds",
                                             {{"Ground", {{-20, -20, -1}, {20, 20, 0}}},
                                              {"Column", {{0, 0, 0}, {1, 1, 3}}},
                                              {"Beam", {{0, 0, 3}, {5, 1, 4}}},
                                              {"Scaffold", {{8, 0, 0}, {10, 2, 4}}},
                                              {"Tank", {{9, 1, 0}, {12, 4, 3}}}});
        askGantry({"import", project, model, schedule("2027-03-22,2027-03-26")});
    }

    std::string schedule(const std::string& tankDates) const
    {
        return pathText(folder.write("plan.csv", "id,name,start,finish,type,objects,predecessors\n"
                                                 "A,Column,2027-03-01,2027-03-05,build,Column,\n"
                                                 "B,Beam,2027-03-08,2027-03-12,build,Beam,A\n"
                                                 "C,Scaffold,2027-03-08,2027-03-12,temporary,Scaffold,BFF\n"
                                                 "D,Tank," +
                                                     tankDates + ",build,Tank,\n"));
    }

    Json task(const std::string& id) const { return askGantry({"tasks", project, "--task", id})["tasks"].at(0); }
    Json revision() const { return askGantry({"info", project})["revision"]; }

    static Words column(const Json& rows, const std::string& key)
    {
        Words values;
        for (const Json& row : rows) {
            values.push_back(row.at(key));
        }
        return values;
    }

    ScratchFolder folder;
    std::string project = pathText(folder / "site.gantry");
};

TEST_F(Scheduling, ADryRunOfASlipTellsWhatMovesAndTheClashThatItAddsAndSavesNothing)
{
    const Json before = revision();

    const Json result = askGantry({"slip", project, "--task", "A", "--by", "2w", "--dry-run"});

    EXPECT_THAT(column(result["moved"], "id"), UnorderedElementsAre("A", "B", "C"));
    EXPECT_EQ(result["finish"], "2027-03-26T17:00:00");
    ASSERT_THAT(column(result["findings"]["added"], "kind"), ElementsAre("hard"));
    EXPECT_EQ(result["findings"]["added"][0]["time"], "2027-03-22T08:00:00");
    EXPECT_EQ(result["committed"], false);
    EXPECT_EQ(revision(), before);
}

TEST_F(Scheduling, CheckHoldsBackASlipThatAddsAFinding)
{
    const Ran held = runGantry({"slip", project, "--task", "A", "--by", "2w", "--check"});
    EXPECT_EQ(held.status, 3);
    EXPECT_THAT(held.output, AllOf(HasSubstr("clashes with"), HasSubstr("Nothing was saved")));

    EXPECT_EQ(runGantry({"slip", project, "--task", "A", "--by", "1w", "--check"}).status, 0);
    EXPECT_EQ(task("B")["start"], "2027-03-15T08:00:00");
    EXPECT_EQ(task("B")["imported_start"], "2027-03-08T08:00:00");
}

TEST_F(Scheduling, ReschedulingClearsWhatASlipThatLeftItsSuccessorsAdded)
{
    const Json slipped = askGantry({"slip", project, "--task", "A", "--by", "6d", "--successors", "stay"});
    EXPECT_THAT(column(slipped["findings"]["added"], "kind"), UnorderedElementsAre("unsupported", "dependency"));
    EXPECT_EQ(askGantry({"tasks", project})["links"][0]["broken"], true);

    const Json mended = askGantry({"reschedule", project, "--findings"});

    EXPECT_THAT(column(mended["findings"]["cleared"], "kind"), UnorderedElementsAre("unsupported", "dependency"));
    EXPECT_EQ(task("B")["start"], "2027-03-16T08:00:00");
    askGantry({"reschedule", project, "--restore"});
    EXPECT_EQ(task("B")["start"], "2027-03-08T08:00:00");
}

TEST_F(Scheduling, ALocalSubTaskFollowsItsParentThroughARefresh)
{
    const Json added = askGantry({"task", project, "--add", "--parent", "D", "--name", "Lift", "--start",
                                  "2027-03-23T10:00", "--duration", "2h"});
    EXPECT_EQ(added["added"], Json{"D.1"});

    askGantry({"import", project, schedule("2027-04-05,2027-04-09")});

    EXPECT_EQ(task("D.1")["start"], "2027-04-06T10:00:00");
    EXPECT_EQ(task("D.1")["origin"], "local");
    askGantry({"task", project, "--task", "D.1", "--remove"});
    EXPECT_EQ(askGantry({"tasks", project})["tasks"].size(), 4);
}

TEST_F(Scheduling, DependenciesChangeTheFloatAndTheCriticalPath)
{
    EXPECT_EQ(task("A")["float_days"], 10);

    askGantry({"task", project, "--task", "D", "--after", "C FS+1w"});
    EXPECT_THAT(column(askGantry({"tasks", project, "--critical"})["tasks"], "id"), ElementsAre("A", "B", "C", "D"));

    askGantry({"task", project, "--task", "D", "--not-after", "c"});
    EXPECT_EQ(task("A")["critical"], false);
}

TEST_F(Scheduling, ProgressIsRecordedAndCleared)
{
    askGantry({"task", project, "--task", "A", "--actual-start", "2027-03-02", "--percent", "40"});
    EXPECT_EQ(task("A")["finish"], "2027-03-08T17:00:00");
    EXPECT_EQ(task("A")["percent_complete"], 40);
    EXPECT_EQ(task("B")["start"], "2027-03-09T08:00:00");

    askGantry({"task", project, "--task", "A", "--actual-start", "none", "--percent", "none"});
    EXPECT_EQ(task("A")["actual_start"], nullptr);
    EXPECT_EQ(task("A")["percent_complete"], nullptr);
}

TEST_F(Scheduling, BadEditsAreRefusedAndChangeNothing)
{
    const Json before = revision();

    expectRefused({"slip", project, "--task", "A", "--by", "2"}, 2, "such as 2w");
    expectRefused({"slip", project, "--task", "Z", "--by", "2w"}, 1, "no task has the id 'Z'");
    expectRefused({"task", project, "--task", "A"}, 2, "something to change");
    expectRefused({"task", project, "--add"}, 2, "needs --name");
    expectRefused({"task", project, "--task", "A", "--after", "C"}, 1,
                  "A waits for C, which waits for B, which waits for A");
    expectRefused({"task", project, "--task", "A", "--calendar", "Nights"}, 1, "no calendar is named 'Nights'");
    expectRefused({"picture", project, "-o", pathText(folder / "a.png"), "--late-early"}, 1, "--as-baseline");
    EXPECT_EQ(revision(), before);
}

/// By activity id: the hours of total float that Primavera wrote.
std::map<std::string, double> floatsIn(const std::filesystem::path& xer)
{
    std::map<std::string, double> floats;
    std::istringstream lines(contentsOf(xer));
    Words heading;
    bool inTasks = false;
    for (std::string line; std::getline(lines, line);) {
        Words cells;
        std::istringstream row(line);
        for (std::string cell; std::getline(row, cell, '\t');) {
            cells.push_back(cell);
        }
        const auto under = [&](const std::string& name) {
            return cells.at(static_cast<std::size_t>(std::ranges::find(heading, name) - heading.begin()));
        };
        if (line.starts_with("%T")) {
            inTasks = cells.at(1) == "TASK" || cells.at(1) == "TASK\r";
        } else if (line.starts_with("%F")) {
            heading = cells;
        } else if (inTasks && line.starts_with("%R") && !under("total_float_hr_cnt").empty()) {
            floats[under("task_code")] = std::stod(under("total_float_hr_cnt"));
        }
    }
    return floats;
}

TEST(RealSchedules, AHotelOfFourThousandActivitiesBreaksNoDependencyAndHasPrimaverasFloat)
{
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const std::string project = pathText(folder / "hotel.gantry");
    askGantry({"import", project, pathText(sharedData("schedules/hotel.xer")), "--project", "HBTF-2"});
    const std::map<std::string, double> floats = floatsIn(sharedData("schedules/hotel.xer"));

    const Json listed = askGantry({"tasks", project});

    EXPECT_EQ(std::ranges::count_if(listed["links"], [](const Json& link) { return link["broken"] == true; }), 0);
    std::size_t equal = 0;
    for (const Json& task : listed["tasks"]) {
        if (task["summary"] == false) {
            // Some milestones lie at the other end of a night than their type says, which is worth up to a day.
            EXPECT_NEAR(task["float_hours"].get<double>(), floats.at(task["id"]), 9) << task["id"];
            equal += task["float_hours"] == floats.at(task["id"]) ? 1 : 0;
        }
    }
    EXPECT_GE(equal, 4208);
}

} // namespace
} // namespace gantry
