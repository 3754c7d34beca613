#include "tests/app/ifc/ifc_fixture.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class IfcSchedule : public Ifc {
protected:
    /// `times` are the duration, the start and the finish; `progress` runs from StatusTime to Completion.
    std::string task(const std::string& id, const std::string& times, const char* type = "CONSTRUCTION",
                     const char* progress = "$,$,$,$,$,$")
    {
        const std::string time =
            times.empty() ? "$" : ifc.add("IFCTASKTIME($,$,$,.WORKTIME.,{},$,$,$,$,$,$,$,{})", {times, progress});
        return ifc.add("IFCTASK(@,'Do {}',$,$,'{}',$,$,$,.F.,$,{},.{}.)", {id, id, time, type});
    }

    void control(const std::string& tasks, const std::string& by)
    {
        ifc.add("IFCRELASSIGNSTOCONTROL(@,$,$,({}),$,{})", {tasks, by});
    }

    std::string workSchedule(const char* name, const char* type)
    {
        return ifc.add("IFCWORKSCHEDULE(@,'{}',$,$,$,$,$,$,$,$,$,$,.{}.)", {name, type});
    }

    const std::string firstWeek = "$,'2027-03-01','2027-03-05'";
};

SiteTime march(unsigned day, std::chrono::seconds time)
{
    return siteTime(2027, 3, day, time);
}

TEST_F(IfcSchedule, TasksKeepTheirNestingProgressAndLags)
{
    const std::string pour =
        task("A", firstWeek, "CONSTRUCTION", "'2027-03-04T12:00:00',$,'2027-03-02T09:30:00+01:00',$,$,0.4");
    const std::string cure = task("B", "'P3D','2027-03-11T08:00:00',$");
    ifc.add("IFCRELNESTS(@,$,$,{},({},{}))", {task("All", ""), cure, pour});
    const auto follow = [&](const char* lag, const char* type) {
        ifc.add("IFCRELSEQUENCE(@,$,$,{},{},{},.{}.,$)", {pour, cure, ifc.add("IFCLAGTIME($,$,$,{})", {lag}), type});
    };
    follow("IFCDURATION('P1DT4H'),.WORKTIME.", "START_START");
    follow("IFCDURATION('P3D'),.ELAPSEDTIME.", "FINISH_START");
    follow("IFCDURATION('-PT2H'),.WORKTIME.", "FINISH_FINISH");

    const SourceContent content = read();
    EXPECT_FALSE(content.model);
    const SourceSchedule& schedule = *content.schedule;
    ASSERT_EQ(schedule.tasks.size(), 3U);
    EXPECT_TRUE(schedule.tasks[0].task.summary);
    EXPECT_EQ(schedule.tasks[0].task.period(), (Period{march(2, 9h + 30min), march(15, 17h)}));
    EXPECT_EQ(schedule.tasks[1].task.code, "B");
    EXPECT_EQ(schedule.tasks[2].parent, 0U);
    EXPECT_EQ(schedule.tasks[2].task.period(), (Period{march(2, 9h + 30min), march(5, 17h)}));
    EXPECT_EQ(schedule.tasks[2].planned, (Period{march(1, 8h), march(5, 17h)}));
    EXPECT_EQ(schedule.tasks[2].task.percentComplete, 40);
    EXPECT_EQ(schedule.dataDate, march(4, 12h));

    std::vector<std::string> links;
    links.reserve(schedule.dependencies.size());
    for (const SourceDependency& one : schedule.dependencies) {
        links.push_back(fmt::format("{} {} {} {:g}", one.predecessor, one.successor, wordFor(one.type), one.lagHours));
    }
    EXPECT_THAT(links, ElementsAre("2 1 SS 12", "2 1 FS 8", "2 1 FF -2"));
}

TEST_F(IfcSchedule, ATasksTypeSaysWhatItDoesToItsObjects)
{
    const std::string shed = ifc.product("IFCWALL", "Shed", ifc.extrudedBox({Vec3(0), Vec3(1)}));
    const std::string wall = ifc.product("IFCWALL", "Wall", ifc.extrudedBox({Vec3(0), Vec3(1)}));
    for (const char* type : {"INSTALLATION", "DEMOLITION", "LOGISTIC", "MAINTENANCE"}) {
        const std::string one = task(type, firstWeek, type);
        ifc.add("IFCRELASSIGNSTOPROCESS(@,$,$,({}),$,{},$)", {shed, one});
        ifc.add("IFCRELASSIGNSTOPRODUCT(@,$,$,({}),$,{})", {one, wall});
    }
    const SourceSchedule schedule = *read().schedule;
    std::vector<std::string> links;
    for (const SourceTask& one : schedule.tasks) {
        for (const std::string& guid : one.task.objectGuids) {
            links.push_back(fmt::format("{} {}", wordFor(one.task.kind), guid));
        }
    }
    EXPECT_THAT(links, ElementsAre("build Wall", "demolish Shed", "temporary Wall"));
    EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("'Do MAINTENANCE'")));
}

TEST_F(IfcSchedule, ACalendarGivesItsWeekAndItsHolidays)
{
    const std::string week = ifc.add("IFCRECURRENCEPATTERN(.WEEKLY.,$,(1,2,3,4,5,6),$,$,$,$,({}))",
                                     {ifc.add("IFCTIMEPERIOD('07:00:00','17:00:00')")});
    const std::string yearly = ifc.add("IFCRECURRENCEPATTERN(.YEARLY_BY_DAY_OF_MONTH.,(25),$,(12),$,$,$,$)");
    const std::string calendar = ifc.add("IFCWORKCALENDAR(@,'Six days',$,$,$,({}),({},{}),$)",
                                         {ifc.add("IFCWORKTIME($,$,$,{},$,$)", {week}),
                                          ifc.add("IFCWORKTIME($,$,$,$,'2027-03-02','2027-03-03')"),
                                          ifc.add("IFCWORKTIME($,$,$,{},'2027-01-01',$)", {yearly})});
    control(task("A", "'P4D','2027-03-01T07:00:00',$"), calendar);

    const SourceSchedule schedule = *read().schedule;
    const Calendar& found = schedule.calendars.at(schedule.tasks.at(0).calendar.value());
    EXPECT_EQ(found.name, "Six days");
    EXPECT_EQ(found.week.at(5), (WorkingDay{{420, 1020}}));
    EXPECT_THAT(found.week.at(6), IsEmpty());
    EXPECT_THAT(found.exceptions, ElementsAre(CalendarException{march(2, 0h), march(3, 0h)},
                                              CalendarException{siteTime(2027, 12, 25), siteTime(2027, 12, 25)}));
    EXPECT_EQ(schedule.tasks[0].task.finish, march(6, 17h));
}

TEST_F(IfcSchedule, Ifc2x3HasItsOwnDatesAndLags)
{
    ifc = IfcWriter("IFC2X3");
    const std::string plan = ifc.add("IFCWORKSCHEDULE(@,'Plan',$,$,'P',$,$,$,$,$,$,$,.PLANNED.,$)");
    const auto add = [&](const char* id, const char* from, const char* until, const char* type) {
        const std::string start = ifc.add("IFCDATEANDTIME({},{})", {ifc.add("IFCCALENDARDATE({},3,2027)", {from}),
                                                                    ifc.add("IFCLOCALTIME(7,30,0.,$,$)")});
        const std::string times = ifc.add("IFCSCHEDULETIMECONTROL(@,$,$,$,$,$,$,{},$,$,$,{},$,$,$,$,$,$,$,$,$,$)",
                                          {start, ifc.add("IFCCALENDARDATE({},3,2027)", {until})});
        const std::string one = ifc.add("IFCTASK(@,'Task',$,'{}','{}',$,$,.F.,$)", {type, id});
        ifc.add("IFCRELASSIGNSTASKS(@,$,$,({}),$,{},{})", {one, plan, times});
        return one;
    };
    const std::string strip = add("A", "1", "5", "Demolition");
    ifc.add("IFCRELSEQUENCE(@,$,$,{},{},14400.,.FINISH_START.)", {strip, add("B", "8", "12", "")});
    ifc.add("IFCRELASSIGNSTOPROCESS(@,$,$,({}),$,{},$)",
            {ifc.product("IFCWALL", "Shed", ifc.extrudedBox({Vec3(0), Vec3(1)})), strip});

    const SourceSchedule schedule = *read().schedule;
    const Task& first = schedule.tasks.at(0).task;
    EXPECT_EQ(first.period(), (Period{march(1, 7h + 30min), march(5, 17h)}));
    EXPECT_EQ(first.kind, LinkKind::Demolish);
    EXPECT_THAT(first.objectGuids, ElementsAre("Shed"));
    EXPECT_EQ(schedule.dependencies.at(0).lagHours, 4);
}

TEST_F(IfcSchedule, ABaselineIsKeptAsOneAndSeveralPlansAreAskedAbout)
{
    control(task("A", "$,'2027-03-08','2027-03-12'"), workSchedule("Current", "PLANNED"));
    control(task("A", firstWeek), workSchedule("Contract", "BASELINE"));
    const SourceSchedule schedule = *read().schedule;
    ASSERT_EQ(schedule.tasks.size(), 1U);
    EXPECT_EQ(schedule.tasks[0].task.start, march(8, 8h));
    EXPECT_EQ(schedule.tasks[0].task.baselineStart, march(1, 8h));

    control(task("Z", firstWeek), workSchedule("Option", "PLANNED"));
    EXPECT_THAT(refusalOf(ifc.text()), HasSubstr("choose one with --project: 'Current', 'Contract', 'Option'"));
    EXPECT_EQ(read({.project = "option"}).schedule->tasks.at(0).task.code, "Z");
}

TEST_F(IfcSchedule, RepeatedIdsAndMissingDatesAreWarnedOfAndBadDatesRefused)
{
    task("A", firstWeek);
    task("a", firstWeek);
    task("Undated", "");
    const SourceSchedule schedule = *read().schedule;
    ASSERT_EQ(schedule.tasks.size(), 2U);
    EXPECT_EQ(schedule.tasks[0].task.code, schedule.tasks[0].task.properties.find("guid"));
    EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("has no dates, and is left out"), HasSubstr("2 tasks share")));

    task("Bad", "$,'2027-13-01T08:00:00',$");
    EXPECT_THAT(refusalOf(ifc.text()),
                testing::ContainsRegex("line [0-9]+: .* '2027-13-01T08:00:00', which is not a date"));
}

} // namespace
} // namespace gantry
