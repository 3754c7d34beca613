#include "core/schedule/task_edits.h"

#include "core/schedule/critical_path.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/schedule_effects.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/variance.h"
#include "tests/core/schedule/random_calendar.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using enum DependencyType;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

WorkSpan workingDays(double amount)
{
    return {amount, SpanUnit::Days};
}

class Scheduling : public testing::Test {
protected:
    TaskId add(const std::string& code, int first, int last, TaskId parent = {})
    {
        const TaskId id = site.addTask(code, "Task " + code, during(first, last).start, during(first, last).finish);
        alter(id, [&](Task& task) { task.parent = parent; });
        if (parent) {
            alter(parent, [](Task& task) { task.summary = true; });
        }
        return id;
    }

    void alter(TaskId id, const std::function<void(Task&)>& how)
    {
        Task task = project.at(id);
        how(task);
        project.put(task);
    }

    void tie(TaskId from, TaskId to, DependencyType type = FinishStart, double lagHours = 0)
    {
        project.put(Dependency{{}, from, to, type, lagHours});
    }

    void edit(TaskId task, const TaskEdit& how) { editTaskChange(project, task, how).applyTo(project); }
    void slip(TaskId task, double days) { slipTaskChange(project, task, {workingDays(days)}).applyTo(project); }
    Period dates(TaskId task) const { return project.at(task).period(); }
    std::optional<Worked> floatOf(TaskId task) const { return CriticalPath(project).totalFloat(task); }

    TaskId addLocal(TaskId parent, const TaskEdit& how)
    {
        addTaskChange(project, parent, how).applyTo(project);
        return {project.tasks().lastId()};
    }

    SiteBuilder site;
    Project& project = site.project();
};

TEST_F(Scheduling, ASlipPushesEachKindOfDependencyOverTheWeekend)
{
    const TaskId lead = add("A", 1, 3);
    const TaskId afterFinish = add("FS", 5, 5);
    const TaskId afterStart = add("SS", 2, 4);
    const TaskId endsAfterFinish = add("FF", 1, 2);
    const TaskId endsAfterStart = add("SF", 1, 2);
    tie(lead, afterFinish, FinishStart, 8);
    tie(lead, afterStart, StartStart, 8);
    tie(lead, endsAfterFinish, FinishFinish, -8);
    tie(lead, endsAfterStart, StartFinish, 16);

    slip(lead, 3);

    EXPECT_EQ(dates(lead), during(4, 8));
    EXPECT_EQ(dates(afterFinish), during(10, 10));
    EXPECT_EQ(dates(afterStart), during(5, 9));
    EXPECT_EQ(dates(endsAfterFinish), during(4, 5));
    EXPECT_EQ(dates(endsAfterStart), during(4, 5));
}

TEST_F(Scheduling, ASlipUsesUpSlackBeforeItPushesAndNeverPullsUnasked)
{
    const TaskId first = add("A", 1, 2);
    const TaskId second = add("B", 8, 9);
    tie(first, second);

    slip(first, 3);
    EXPECT_EQ(dates(second), during(8, 9));
    slip(first, 1);
    EXPECT_EQ(dates(second), during(9, 10));
    slip(first, -4);
    EXPECT_EQ(dates(second), during(9, 10));
    rescheduleChange(project, true).applyTo(project);
    EXPECT_EQ(dates(second), during(3, 4));
}

TEST_F(Scheduling, NothingIsPulledBeforeTheDataDate)
{
    const TaskId second = add("B", 22, 23);
    tie(add("A", 1, 2), second);
    project.put(Schedule{.dataDate = siteTime(2027, 3, 10)});

    rescheduleChange(project, true).applyTo(project);

    EXPECT_EQ(dates(second), during(10, 11));
}

TEST_F(Scheduling, ASuccessorWorksItsOwnCalendar)
{
    const TaskId pour = add("A", 1, 4);
    const TaskId cure = add("B", 5, 7);
    const CalendarId everyDay = project.put(Calendar{.week = std::vector<WorkingDay>(7, {{480, 1020}}),
                                                     .exceptions = {{siteTime(2027, 3, 8), siteTime(2027, 3, 8), {}}}});
    alter(cure, [&](Task& task) { task.calendar = everyDay; });
    tie(pour, cure);

    slip(pour, 1);

    EXPECT_EQ(dates(cure), during(6, 9));
}

TEST_F(Scheduling, ActualDatesNeverMove)
{
    const TaskId lead = add("A", 1, 2);
    const TaskId started = add("B", 3, 5);
    const TaskId done = add("C", 3, 3);
    tie(lead, started);
    tie(lead, started, FinishFinish);
    tie(lead, done);
    edit(started, {.actualStart = day(3)});
    edit(done, {.actualFinish = during(3, 3).finish});

    slip(lead, 5);

    EXPECT_EQ(dates(started), during(3, 9));
    EXPECT_EQ(dates(done), during(3, 3));
    EXPECT_EQ(project.at(done).percentComplete, 100);
    EXPECT_EQ(errorFrom([&] { slip(done, 1); }), "task C: it has finished, so it cannot slip");
    EXPECT_THAT(errorFrom([&] { edit(started, {.start = day(4)}); }), HasSubstr("change its actual start"));
    slip(started, 1);
    EXPECT_EQ(dates(started), during(3, 10));
}

TEST_F(Scheduling, TemporaryWorksStayUpLongerRatherThanArriveLater)
{
    const TaskId wall = add("A", 2, 4);
    const TaskId scaffold = add("B", 1, 4);
    alter(scaffold, [](Task& task) { task.kind = LinkKind::Temporary; });
    tie(wall, scaffold, FinishFinish);

    slip(wall, 5);

    EXPECT_EQ(dates(scaffold), during(1, 11));
}

TEST_F(Scheduling, ALevelOfEffortFollowsTheWorkAndHoldsNothingBack)
{
    const TaskId first = add("A", 1, 2);
    const TaskId last = add("B", 15, 16);
    const TaskId supervision = add("S", 1, 16);
    alter(supervision,
          [](Task& task) { task.properties = task.properties.with({"Activity Type", "Level of Effort"}); });
    tie(first, supervision, StartStart);
    tie(supervision, last, FinishFinish);

    slip(first, 2);

    EXPECT_EQ(dates(supervision), during(3, 16));
    EXPECT_EQ(dates(last), during(15, 16));
    EXPECT_EQ(floatOf(supervision), std::nullopt);
}

TEST_F(Scheduling, ALagIsNotBrokenByTasksThatWorkThroughTheWeekend)
{
    const TaskId first = add("A", 5, 9);
    const TaskId second = add("B", 7, 10);
    tie(first, second, StartStart, 16);
    EXPECT_THAT(brokenDependencies(project), IsEmpty());

    alter(second, [](Task& task) { task.start = day(6); });
    EXPECT_EQ(brokenDependencies(project).size(), 1);
}

TEST_F(Scheduling, ADependencyThatWasBrokenGetsNoWorseUntilItIsMended)
{
    const TaskId first = add("A", 1, 4);
    const TaskId second = add("B", 3, 5);
    tie(first, second);

    slip(first, 1);
    EXPECT_EQ(dates(second), during(4, 8));
    EXPECT_EQ(brokenDependencies(project).size(), 1);
    rescheduleChange(project, false).applyTo(project);
    EXPECT_EQ(dates(second), during(8, 10));
    EXPECT_THAT(brokenDependencies(project), IsEmpty());
}

TEST_F(Scheduling, SummariesRollUpAndPassOnTheirDependencies)
{
    const TaskId before = add("A", 1, 1);
    const TaskId phase = add("P", 2, 5);
    const TaskId early = add("P1", 2, 3, phase);
    const TaskId late = add("P2", 4, 5, phase);
    const TaskId after = add("Z", 8, 8);
    tie(before, phase);
    tie(phase, after);
    EXPECT_EQ(floatOf(early), 16h);
    EXPECT_EQ(floatOf(phase), 0h);

    slip(before, 3);

    EXPECT_EQ(dates(early), during(5, 8));
    EXPECT_EQ(dates(late), during(5, 8));
    EXPECT_EQ(dates(phase), during(5, 8));
    EXPECT_EQ(dates(after), during(9, 9));
    slip(phase, 1);
    EXPECT_EQ(dates(late), during(8, 9));
    EXPECT_THAT(errorFrom([&] { edit(phase, {.start = day(1)}); }), HasSubstr("it is a summary"));
}

TEST_F(Scheduling, ALoopIsRefusedByName)
{
    const TaskId a = add("A", 1, 1);
    const TaskId b = add("B", 2, 2);
    const TaskId c = add("C", 3, 3);
    tie(a, b);
    tie(b, c);
    tie(c, add("D", 4, 4));
    const std::string loop = "the dependencies form a loop: A waits for C, which waits for B, which waits for A";

    for (const Successors successors : {Successors::Push, Successors::Stay}) {
        const TaskEdit closing{.predecessors = std::vector{Dependency{.predecessor = c}}, .successors = successors};
        EXPECT_EQ(errorFrom([&] { edit(a, closing); }), loop);
    }
    tie(c, a);
    EXPECT_EQ(errorFrom([&] { slip(b, 1); }), loop);
    edit(a, {.predecessors = std::vector<Dependency>()});
    EXPECT_EQ(floatOf(a), 0h);
}

TEST_F(Scheduling, ANewDependencyIsLocalAndMovesItsTask)
{
    add("A-1", 1, 3);
    const TaskId second = add("B", 1, 2);

    edit(second, {.predecessors = std::vector{parsePredecessor(project, "a-1 fs+1d")}});

    EXPECT_EQ(dates(second), during(5, 8));
    const Dependency made = predecessorsOf(project, second).at(0);
    EXPECT_TRUE(made.local);
    EXPECT_EQ(dependencyText(project, made, WorkingTimes(project)), "A-1 FS+1d");
    EXPECT_THAT(errorFrom([&] { parsePredecessor(project, "A-2"); }), HasSubstr("not the id of a task"));
}

TEST_F(Scheduling, AnImportedTaskRemembersItsFilesDatesUntilItHasThemAgain)
{
    const TaskId task = add("A", 1, 2);
    const Project imported = project;

    slip(task, 1);
    slip(task, 1);
    EXPECT_EQ(project.at(task).sourceStart, day(1));
    EXPECT_EQ(project.at(task).sourceFinish, during(1, 2).finish);
    restoreDatesChange(project).applyTo(project);
    EXPECT_TRUE(project == imported);
}

TEST_F(Scheduling, ASubTaskMovesWithItsParentAndPushesItsOwnSuccessors)
{
    const TaskId lead = add("A", 1, 1);
    const TaskId parent = add("B", 2, 4);
    const TaskId other = add("C", 4, 4);
    tie(lead, parent);
    const TaskId sub = addLocal(parent, {.name = "Rig", .start = day(3), .duration = WorkSpan{4, SpanUnit::Hours}});
    tie(sub, other);
    EXPECT_EQ(project.at(sub).code, "B.1");
    EXPECT_EQ(project.at(sub).origin, TaskOrigin::Local);
    EXPECT_FALSE(project.at(parent).summary);

    slip(lead, 3);

    EXPECT_EQ(dates(sub), (Period{day(8), day(8) + 4h}));
    EXPECT_EQ(dates(other).start, day(8) + 5h);
    EXPECT_EQ(project.at(sub).sourceStart, std::nullopt);
}

TEST_F(Scheduling, ALiftStaysInsideATaskThatNoLongerSpansAWeekend)
{
    const TaskId task = add("A", 4, 10);
    const ObjectId load = site.addBox("Load", unitCube).id();
    const auto offset = [](std::chrono::seconds time) { return time.count(); };
    const RouteId route = project.put(Route{.task = task,
                                            .objects = {load},
                                            .keys = {{}},
                                            .fromSeconds = offset(5 * 24h),
                                            .untilSeconds = offset(5 * 24h + 3h)});

    edit(task, {.start = day(8)});

    EXPECT_EQ(dates(task), during(8, 12));
    EXPECT_EQ(project.at(route).fromSeconds, offset(3 * 24h));
    EXPECT_EQ(project.at(route).untilSeconds, offset(3 * 24h + 3h));
}

TEST_F(Scheduling, ALiftDoesNotSlipIntoAWeekend)
{
    const TaskId task = add("A", 1, 12);
    const auto offset = [](std::chrono::seconds time) { return time.count(); };
    const RouteId route = project.put(Route{.task = task,
                                            .objects = {site.addBox("Load", unitCube).id()},
                                            .keys = {{}},
                                            .fromSeconds = offset(3 * 24h + 1h),
                                            .untilSeconds = offset(3 * 24h + 3h)});

    slip(task, 2);

    EXPECT_EQ(dates(task), during(3, 16));
    EXPECT_EQ(project.at(route).fromSeconds, offset(5 * 24h + 1h));
    EXPECT_EQ(project.at(route).untilSeconds, offset(5 * 24h + 3h));
}

TEST_F(Scheduling, RemovingATaskTakesThoseUnderItAndShortensItsSummary)
{
    const TaskId phase = add("P", 1, 9);
    add("P1", 1, 2, phase);
    const TaskId last = add("P2", 8, 9, phase);
    addLocal(last, {.name = "Inspect"});
    const Project before = project;

    removeTaskChange(project, last).applyTo(project);

    EXPECT_EQ(project.tasks().size(), 2);
    EXPECT_EQ(dates(phase), during(1, 2));
    EXPECT_THAT(scheduleWarnings(before, project), ElementsAre(HasSubstr("P2 'Task P2' will come back")));
}

TEST_F(Scheduling, ANewKindReachesTheTasksLinks)
{
    site.addBox("Prop", unitCube).builtDuring(day(1), day(2));

    edit(taskWithCode(project, "T1").id, {.kind = LinkKind::Temporary, .growth = Growth::Up});

    EXPECT_EQ(project.links().begin()->kind, LinkKind::Temporary);
    EXPECT_EQ(project.tasks().begin()->growth, Growth::Up);
}

TEST_F(Scheduling, AnEditThatMakesNoSenseIsRefused)
{
    const TaskId task = add("A", 8, 9);
    const auto refusal = [&](const TaskEdit& how) { return errorFrom([&] { edit(task, how); }); };

    EXPECT_THAT(refusal({.finish = day(1)}), HasSubstr("task A: it would finish on 2027-03-01"));
    EXPECT_THAT(refusal({.name = " "}), HasSubstr("needs a name"));
    EXPECT_THAT(refusal({.code = "B"}), HasSubstr("cannot be changed"));
    EXPECT_THAT(refusal({.duration = workingDays(-1)}), HasSubstr("negative"));
    EXPECT_THAT(refusal({.start = day(1), .finish = day(2), .duration = workingDays(1)}), HasSubstr("not all three"));
    EXPECT_THAT(refusal({.percentComplete = 101.0}), HasSubstr("from 0 to 100"));
    EXPECT_THAT(refusal({.start = siteTime(9999, 12, 31, 8h)}), HasSubstr("years 1 to 9999"));
    EXPECT_THAT(refusal({.predecessors = std::vector{Dependency{.predecessor = task}}}), HasSubstr("itself"));
    EXPECT_THAT(errorFrom([&] { addLocal({}, {.code = "a", .name = "Twin"}); }), HasSubstr("the id A is taken"));
}

TEST_F(Scheduling, FloatIsHowFarATaskCanSlipAndFinishedWorkHasNone)
{
    const TaskId first = add("A", 1, 2);
    const TaskId longer = add("B", 3, 9);
    const TaskId shorter = add("C", 3, 4);
    const TaskId last = add("D", 10, 10);
    for (const TaskId middle : {longer, shorter}) {
        tie(first, middle);
        tie(middle, last);
    }
    edit(first, {.actualFinish = dates(first).finish});

    const CriticalPath path(project);

    EXPECT_EQ(path.totalFloat(first), std::nullopt);
    EXPECT_EQ(path.totalFloat(shorter), 24h);
    EXPECT_TRUE(path.isCritical(longer) && path.isCritical(last));
    EXPECT_FALSE(path.isCritical(shorter) || path.isCritical(first));
}

TEST_F(Scheduling, AnObjectIsLateOrEarlyByTheTaskThatBuildsIt)
{
    const ObjectId late = site.addBox("Late", unitCube).builtDuring(day(1), day(4)).id();
    const ObjectId early =
        site.addBox("Early", unitCube).builtDuring(day(1), day(2)).demolishedDuring(day(8), day(9)).id();
    site.addBox("On time", unitCube).builtDuring(day(1), day(3) + 2h);
    for (const Task& task : Table<Task>(project.tasks())) {
        alter(task.id, [](Task& planned) { planned.baselineFinish = day(3); });
    }

    EXPECT_THAT(objectVariances(project),
                ElementsAre(std::pair(late, Variance::Late), std::pair(early, Variance::Early)));
}

/// Its dates keep every dependency.
Project randomSchedule(Dice& dice, bool mixesCalendars)
{
    Project project;
    std::vector<CalendarId> calendars{project.put(randomCalendar(dice))};
    if (mixesCalendars) {
        calendars.insert(calendars.end(), {CalendarId(), project.put(randomCalendar(dice))});
    }
    const WorkingTimes times(project);
    std::vector<DependencyId> all;
    for (std::size_t index = 0; index < 14; ++index) {
        Task task{.code = "T" + std::to_string(index), .calendar = calendars[dice.below(calendars.size())]};
        const WorkingTime& time = times.of(task);
        const Worked from = time.workedBy(day(1)) + dice.below(60) * 1h;
        task.milestone = dice.below(7) == 0;
        task.kind = dice.below(7) == 0 ? LinkKind::Temporary : LinkKind::Build;
        task.start = time.startAt(from);
        task.finish = task.milestone ? task.start : time.finishAt(from + (1 + dice.below(40)) * 1h);
        const TaskId id = project.put(task);
        for (std::size_t ties = index == 0 ? 0 : dice.below(3); ties > 0; --ties) {
            all.push_back(project.put(Dependency{{},
                                                 {static_cast<std::int64_t>(1 + dice.below(index))},
                                                 id,
                                                 static_cast<DependencyType>(dice.below(4)),
                                                 dice.below(2) == 0 ? 0 : static_cast<double>(dice.below(24)) - 8}));
        }
    }
    reschedule(project, Project(project), Successors::Push, all);
    return project;
}

Project slipped(const Project& project, TaskId task, Worked by)
{
    Project draft = project;
    slipTaskChange(project, task, {{static_cast<double>(by.count()) / 3600, SpanUnit::Hours}}).applyTo(draft);
    return draft;
}

TEST(RandomSchedules, ASlipBreaksNothingKeepsEachTasksWorkAndPushesOnlyWhatItMust)
{
    Dice dice(8);
    for (int round = 0; round < 400; ++round) {
        const Project project = randomSchedule(dice, true);
        const WorkingTimes times(project);
        ASSERT_THAT(brokenDependencies(project), IsEmpty()) << round;
        const TaskId task{static_cast<std::int64_t>(1 + dice.below(6))};

        const Project after = slipped(project, task, (1 + dice.below(60)) * 1h);

        ASSERT_THAT(brokenDependencies(after), IsEmpty()) << round;
        for (const TaskMove& move : movedTasks(project, after)) {
            const Task& moved = after.at(move.task);
            const WorkingTime& time = times.of(moved);
            ASSERT_GE(move.after.start, move.before.start) << round;
            if (!stretches(moved)) {
                ASSERT_EQ(time.between(move.after.start, move.after.finish),
                          time.between(move.before.start, move.before.finish));
            }
            const auto isTight = [&](const Dependency& dependency) {
                const Task& predecessor = after.at(dependency.predecessor);
                return time.between(earliestAllowed(dependency, predecessor, times.of(predecessor)),
                                    holdsFinish(dependency, moved) ? moved.finish : moved.start) == 0s;
            };
            ASSERT_TRUE(move.task == task || std::ranges::any_of(predecessorsOf(after, move.task), isTight)) << round;
        }
    }
}

TEST(RandomSchedules, ASlipOfATasksFloatKeepsTheFinishAndAnHourMoreDoesNot)
{
    Dice dice(9);
    for (int round = 0; round < 150; ++round) {
        const Project project = randomSchedule(dice, false);
        const WorkingTime time(*project.table<Calendar>().begin());
        const CriticalPath path(project);
        const auto delay = [&](const Project& after) {
            return time.between(schedulePeriod(project)->finish, schedulePeriod(after)->finish);
        };
        for (const Task& task : project.tasks()) {
            const Worked slack = path.totalFloat(task.id).value();
            ASSERT_GE(slack, 0s) << round << " " << task.code;
            ASSERT_EQ(delay(slipped(project, task.id, slack)), 0s) << round << " " << task.code;
            ASSERT_EQ(delay(slipped(project, task.id, slack + 1h)), 1h) << round << " " << task.code;
        }
    }
}

TEST_F(Scheduling, ASlipRunsDownAChainOfAHundredThousandTasks)
{
    constexpr int count = 100'000;
    const WorkingTime time;
    const Worked first = time.workedBy(day(1));
    for (int index = 0; index < count; ++index) {
        const TaskId id = project.put(
            Task{.start = time.startAt(first + index * 1h), .finish = time.finishAt(first + (index + 1) * 1h)});
        if (index > 0) {
            tie({id.value - 1}, id);
        }
    }
    const SiteTime finish = dates({count}).finish;

    slip({1}, 5);

    EXPECT_EQ(dates({count}).finish, finish + std::chrono::weeks(1));
    EXPECT_EQ(floatOf({1}), 0h);
}

} // namespace
} // namespace gantry
