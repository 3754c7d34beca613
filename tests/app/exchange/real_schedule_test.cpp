#include "tests/app/exchange/schedule_file.h"

#include <nlohmann/json.hpp>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

SourceSchedule readShared(const std::string& name, ReadOptions options = {})
{
    options.encoding = name == "cyrillic-1251.xer" ? "windows-1251" : options.encoding;
    return readSourceFile(sharedData("schedules/" + name), options).schedule.value();
}

class RealSchedule : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override
    {
        SKIP_WITHOUT_SHARED_DATA();
        expected = nlohmann::json::parse(contentsOf(sharedData("expected.json"))).at("schedules/" + GetParam());
        const nlohmann::json projects = expected.value("tasks_by_project", nlohmann::json{{"", 0}});
        for (const auto& project : projects.items()) {
            schedules[project.key()] = readShared(GetParam(), {.project = project.key()});
        }
    }

    nlohmann::json expected;
    std::map<std::string, SourceSchedule> schedules; ///< By project.
};

TEST_P(RealSchedule, HasTheTasksLinksAndDatesThatAnotherReaderFinds)
{
    std::size_t leaves = 0;
    std::size_t links = 0;
    Period span{endOfTime, SiteTime::min()};
    Lines found;
    for (const auto& [project, schedule] : schedules) {
        const std::size_t before = leaves;
        for (const SourceTask& entry : schedule.tasks) {
            const Task& task = entry.task;
            leaves += task.summary ? 0 : 1;
            span = {std::min(span.start, task.start), std::max(span.finish, task.finish)};
            found.push_back(
                fmt::format("{}|{}|{}|{}", task.code, task.name, formatTime(task.start), formatTime(task.finish)));
        }
        links += schedule.dependencies.size();
        if (!project.empty()) {
            EXPECT_EQ(leaves - before, expected["tasks_by_project"][project].get<std::size_t>());
        }
        EXPECT_THAT(schedule.warnings, testing::Each(HasSubstr("on activities outside this project")));
    }
    EXPECT_EQ(leaves, expected["tasks"].get<std::size_t>());
    EXPECT_EQ(links, expected["links"].get<std::size_t>());
    EXPECT_EQ(formatTime(span.start), expected["start"].get<std::string>());
    EXPECT_EQ(formatTime(span.finish), expected["finish"].get<std::string>());
    for (const nlohmann::json& sample : expected["samples"]) {
        const auto text = [&](const char* key) { return sample[key].get<std::string>(); };
        const std::string line = fmt::format("{}|{}|{}|{}", text("id"), text("name"), text("start"), text("finish"));
        EXPECT_GE(std::ranges::count(found, line), 1) << line;
    }
    if (schedules.size() > 1) {
        EXPECT_THAT(errorFrom([&] { readShared(GetParam()); }),
                    HasSubstr("holds 2 projects; choose one with --project"));
    }
}

TEST_P(RealSchedule, ItsExportImportsWithoutChangingAnything)
{
    const ScratchFolder folder;
    for (const auto& [name, schedule] : schedules) {
        const Project project = projectOf(schedule);
        const std::string text = scheduleAsCsv(project);
        const SourceSchedule again = readSourceFile(folder.write("export.csv", text), {}).schedule.value();

        Project refreshed = project;
        importSchedule(refreshed, "", again);
        EXPECT_TRUE(refreshed == project);
        EXPECT_TRUE(scheduleAsCsv(projectOf(again)) == text);
        EXPECT_THAT(again.warnings, IsEmpty());
    }
}

INSTANTIATE_TEST_SUITE_P(Shared, RealSchedule,
                         testing::Values("airport-terminal.xer", "assisted-living.xer", "cyrillic-1251.xer",
                                         "hotel.xer", "nuclear-outage.xer", "p6-baselines.xml", "p6-many-links.xml",
                                         "p6-multi-project.xml", "msp-baselines.xml", "msp-links.xml", "msp-sample.xml",
                                         "msp-schependomlaan.xml", "schependomlaan-events.csv",
                                         "schependomlaan-events.xlsx"),
                         [](const auto& file) {
                             std::string name = file.param;
                             std::ranges::replace_if(name, [](char one) { return one == '-' || one == '.'; }, '_');
                             return name;
                         });

TEST(RealSchedules, TheCurrentOfTwoPrimaveraBaselinesIsTheBaseline)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Task task = entryOf(readShared("p6-baselines.xml"), "A1000").task;

    EXPECT_EQ(task.baselineStart, siteTime(2023, 3, 8, 8h));
    EXPECT_EQ(task.baselineFinish, siteTime(2023, 3, 17, 16h));
}

TEST(RealSchedules, BothPrimaveraFormatsGiveTheSameCalendar)
{
    SKIP_WITHOUT_SHARED_DATA();

    EXPECT_THAT(hoursOf(readShared("cyrillic-1251.xer"), "A1000"),
                AllOf(testing::StartsWith("Mon-Fri 08:00-16:00; Sat-Sun off; 2010-01-01 off"),
                      hoursOf(readShared("p6-baselines.xml"), "A1000")));
}

TEST(RealSchedules, MicrosoftProjectsLagsAreThoseOfItsLinks)
{
    SKIP_WITHOUT_SHARED_DATA();

    EXPECT_THAT(dependenciesOf(readShared("msp-links.xml")),
                ElementsAre("1 FS 2 0", "3 FS 4 8", "5 FS 6 16", "7 FS 8 40", "9 FS 10 80", "11 SF 12 16",
                            "13 SS 14 16", "15 FF 16 16"));
}

TEST(RealSchedules, AnEventLogLinksTheSameObjectsAsCsvAndAsAWorkbook)
{
    SKIP_WITHOUT_SHARED_DATA();
    const SourceSchedule log = readShared("schependomlaan-events.csv");

    EXPECT_THAT(entryOf(log, "ST00060").task.objectGuids, testing::Contains("3iHy1LOhfAtfLt80$LZBqn"));
    EXPECT_TRUE(projectOf(log) == projectOf(readShared("schependomlaan-events.xlsx")));
}

TEST(RealSchedules, OnlyAFileWithGarbledNamesAsksForItsEncoding)
{
    SKIP_WITHOUT_SHARED_DATA();

    EXPECT_THAT(readSourceFile(sharedData("schedules/cyrillic-1251.xer"), {}).schedule->warnings,
                ElementsAre(HasSubstr("--encoding")));
}

} // namespace
} // namespace gantry
