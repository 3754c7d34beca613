#include "core/project/integrity.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/rescheduling.h"
#include "core/schedule/schedule_import.h"
#include "core/schedule/task_queries.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

SourceTask planned(const std::string& code, const Period& period, std::optional<std::size_t> parent = {})
{
    return {.task = {.code = code, .name = "Do " + code, .start = period.start, .finish = period.finish},
            .parent = parent};
}

class ScheduleRefresh : public testing::Test {
protected:
    std::vector<std::string> import(const SourceSchedule& source)
    {
        std::vector<std::string> warnings = importSchedule(project, "", source);
        applyLinkRules(project);
        removeIdleDroppedTasks(project);
        EXPECT_EQ(firstInconsistency(project), std::nullopt);
        Project again = project;
        EXPECT_THAT(importSchedule(again, "", source), IsEmpty());
        EXPECT_TRUE(again == project) << "the same file again changed something";
        return warnings;
    }

    const Task& task(const std::string& code) const { return taskWithCode(project, code); }

    TaskId addLocal(const std::string& code, const Period& period, TaskId parent = {})
    {
        return project.put(Task{.code = code,
                                .parent = parent,
                                .position = parent ? project.at(parent).position : 1000,
                                .start = period.start,
                                .finish = period.finish,
                                .origin = TaskOrigin::Local});
    }

    std::vector<std::string> codes() const
    {
        std::vector<std::string> all;
        for (const Task* one : tasksInOrder(project)) {
            all.push_back(one->code);
        }
        return all;
    }

    SiteBuilder site;
    Project& project = site.project();
    const ObjectId slab = site.addBox("Slab", unitCube).id();
};

TEST_F(ScheduleRefresh, ADroppedTaskIsKeptAndFlaggedForAnyLinkOrRouteAndUnflaggedIfItReturns)
{
    SourceSchedule all{{planned("Hand", during(1, 2)), planned("Rule", during(1, 2)), planned("Lift", during(1, 2)),
                        planned("Idle", during(1, 2)), planned("Stays", during(3, 4))},
                       {{0, 4}, {3, 4}}};
    all.tasks[1].objectPatterns = {"Slab"};
    import(all);
    const TaskId hand = task("Hand").id;
    project.put(Link{.object = slab, .task = hand});
    project.put(Route{.task = task("Lift").id, .objects = {slab}});

    SourceSchedule next{{planned("Stays", during(3, 4)), planned("Hand2", during(1, 2))}};
    next.tasks[1].task.name = "Do Hand";
    EXPECT_THAT(import(next),
                ElementsAre(AllOf(HasSubstr("task Hand "), HasSubstr("the new task Hand2 has the same name")),
                            HasSubstr("task Rule "), HasSubstr("task Lift ")));
    EXPECT_THAT(codes(), ElementsAre("Hand", "Rule", "Lift", "Stays", "Hand2"));
    EXPECT_EQ(task("Rule").origin, TaskOrigin::Dropped);
    EXPECT_EQ(project.links().size(), 2U);
    EXPECT_TRUE(project.dependencies().empty());

    project.table<Route>() = {};
    next.tasks[1] = all.tasks[0];
    import(next);
    EXPECT_EQ(project.at(hand).origin, TaskOrigin::Imported);
    EXPECT_THAT(codes(), ElementsAre("Stays", "Hand", "Rule"));
}

TEST_F(ScheduleRefresh, AWorkPlaceKeepsItsDroppedTaskAndIsWarnedOfWhenIdsShift)
{
    SourceSchedule source{{planned("1", during(1, 2)), planned("Idle", during(1, 2))}};
    import(source);
    project.put(EgressPoint{.name = "Gate"});
    const EgressPointId pit =
        project.put(EgressPoint{.name = "Pit", .kind = EgressPointKind::Work, .task = task("1").id});

    source.tasks = {planned("1", during(1, 2)), planned("2", during(3, 4))};
    std::swap(source.tasks[0].task.name, source.tasks[1].task.name);
    EXPECT_THAT(import(source), ElementsAre(HasSubstr("'Do 1' was task 1 and is now task 2")));

    EXPECT_THAT(import({{planned("2", during(3, 4))}}),
                ElementsAre(AllOf(HasSubstr("task 1 "), HasSubstr("kept and flagged"))));
    EXPECT_EQ(project.at(project.at(pit).task).origin, TaskOrigin::Dropped);
}

TEST_F(ScheduleRefresh, ADroppedTaskLetsGoOfWhatTheFileGivesToAnother)
{
    SourceSchedule source{{planned("Old", during(1, 2))}};
    source.tasks[0].objectPatterns = {"Slab"};
    import(source);

    source.tasks[0].task = planned("New", during(8, 9)).task;
    EXPECT_THAT(import(source), IsEmpty());
    EXPECT_THAT(codes(), ElementsAre("New"));
    EXPECT_EQ(project.links().size(), 1U);
}

TEST_F(ScheduleRefresh, IdsThatShiftUnderLinksAndAnOlderFileAreWarnedOf)
{
    SourceSchedule source{.tasks = {planned("1", during(1, 2))}, .dataDate = day(8)};
    source.tasks[0].task.name = "Slab";
    import(source);
    project.put(Link{.object = slab, .task = task("1").id});

    source.tasks = {planned("1", during(1, 2)), planned("2", during(3, 4))};
    source.tasks[1].task.name = "Slab";
    EXPECT_THAT(import(source), ElementsAre(HasSubstr("'Slab' was task 1 and is now task 2")));

    source.dataDate = day(1);
    EXPECT_THAT(import(source), ElementsAre(HasSubstr("check that it is the latest file")));
}

TEST_F(ScheduleRefresh, WhatWasAddedInGantryStaysAndSubTasksFollowTheirParentByWorkingDays)
{
    import({{planned("A", during(1, 5)), planned("B", during(8, 12))}});
    const TaskId lift = addLocal("A.1", during(4, 5), task("A").id);
    const TaskId rig = addLocal("A.1.1", during(4, 4), lift);
    const TaskId survey = addLocal("L", during(2, 3));
    const DependencyId wait = project.put(Dependency{.predecessor = survey, .successor = task("B").id, .local = true});

    EXPECT_THAT(import({{planned("New", during(1, 2)), planned("A", during(3, 9)), planned("B", during(8, 12))}}),
                IsEmpty());
    EXPECT_EQ(project.at(lift).period(), during(8, 9));
    EXPECT_EQ(project.at(rig).period(), during(8, 8));
    EXPECT_EQ(project.at(survey).period(), during(2, 3));
    EXPECT_NE(project.find(wait), nullptr);
    EXPECT_THAT(codes(), ElementsAre("New", "A", "A.1", "A.1.1", "B", "L"));

    project.put(Link{.object = slab, .task = rig});
    import({{planned("B", during(8, 12))}});
    EXPECT_EQ(task("A").origin, TaskOrigin::Dropped) << "it owns the slab through its sub-task";

    EXPECT_THAT(import({{planned("B", during(8, 12)), planned("L", during(15, 16))}}),
                ElementsAre(HasSubstr("added in Gantry")));
    EXPECT_EQ(project.at(survey).origin, TaskOrigin::Imported);
}

TEST_F(ScheduleRefresh, DatesSetInGantryStayUntilTheFileMovesThem)
{
    const auto plan = [](const Period& pour) {
        SourceSchedule source{{planned("Civil", pour), planned("Pour", pour, 0)}};
        source.tasks[0].task.summary = true;
        return source;
    };
    import(plan(during(1, 5)));
    const Project before = project;
    setTaskDates(project, task("Pour").id, during(15, 19));
    reschedule(project, before, Successors::Push);
    const Project edited = project;

    EXPECT_THAT(import(plan(during(1, 5))), IsEmpty());
    EXPECT_TRUE(project == edited);

    EXPECT_THAT(
        import(plan(during(8, 12))),
        ElementsAre(AllOf(HasSubstr("task Pour"), HasSubstr("(2027-03-15 to 2027-03-19) give way to 2027-03-08"))));
    EXPECT_EQ(task("Pour").period(), during(8, 12));
    EXPECT_EQ(task("Civil").period(), during(8, 12));
    EXPECT_EQ(task("Pour").sourceStart, std::nullopt);

    project = edited;
    EXPECT_THAT(import(plan(during(15, 19))), IsEmpty()) << "the file has caught up";
    EXPECT_EQ(task("Pour").sourceStart, std::nullopt);
}

TEST_F(ScheduleRefresh, ProgressTypedInGantryStaysUntilTheFileHasItsOwn)
{
    SourceSchedule source{{planned("Pour", during(1, 5))}};
    source.tasks[0].task.percentComplete = 0;
    import(source);
    setTaskDates(project, task("Pour").id, during(2, 8));
    Task started = task("Pour");
    started.actualStart = started.start;
    started.percentComplete = 40;
    project.put(started);
    import(source);
    EXPECT_EQ(task("Pour"), started);

    Task& read = source.tasks[0].task;
    read.actualStart = read.start;
    read.actualFinish = read.finish;
    read.percentComplete = 100;
    EXPECT_THAT(import(source), ElementsAre(HasSubstr("has actual dates in the file")));
    EXPECT_EQ(task("Pour").period(), during(1, 5));
    EXPECT_EQ(task("Pour").percentComplete, 100);
}

TEST_F(ScheduleRefresh, ProgressThatAFileWithdrawsGoesButAPlainFileLeavesIt)
{
    SourceSchedule source{{planned("Pour", during(1, 5))}};
    Task& read = source.tasks[0].task;
    read.actualStart = read.start;
    read.actualFinish = read.finish;
    read.percentComplete = 100;
    import(source);
    import({{planned("Pour", during(1, 5))}});
    EXPECT_EQ(task("Pour").actualFinish, read.finish);

    read.actualStart = read.actualFinish = std::nullopt;
    read.percentComplete = 0;
    EXPECT_THAT(import(source), ElementsAre(HasSubstr("loses an actual date")));
    EXPECT_EQ(task("Pour").actualFinish, std::nullopt);
    EXPECT_EQ(task("Pour").percentComplete, 0);
}

TEST_F(ScheduleRefresh, WhatAPlainerFileCannotSayOutlastsIt)
{
    SourceSchedule rich{.tasks = {planned("A", during(1, 5))},
                        .calendars = {{.name = "Five days"}, {.name = "Seven days"}},
                        .dataDate = day(3),
                        .hasGuids = true};
    rich.tasks[0].calendar = 1;
    rich.tasks[0].task.objectGuids = {"slab"};
    import(rich);
    Task grown = task("A");
    grown.growth = Growth::Up;
    project.put(grown);

    import({{planned("A", during(2, 5))}});
    EXPECT_EQ(task("A").growth, Growth::Up);
    EXPECT_EQ(project.at(task("A").calendar).name, "Seven days");
    EXPECT_THAT(task("A").objectGuids, ElementsAre("slab"));
    EXPECT_EQ(findSchedule(project, "")->dataDate, day(3));

    rich.calendars = {{.name = "Outage"}, {.name = "Seven days"}};
    import(rich);
    EXPECT_EQ(task("A").calendar, grown.calendar);
    EXPECT_EQ(project.table<Calendar>().size(), 2U);
}

TEST_F(ScheduleRefresh, AnotherPlanIsKnownEvenWhereItsIdsAreTheSame)
{
    SourceSchedule master{{planned("1", during(1, 2)), planned("2", during(3, 4))}};
    EXPECT_FALSE(overlapOf(project, "", master).isUnrelated());
    import(master);
    EXPECT_FALSE(overlapOf(project, "", {{planned("1", during(8, 9))}}).isUnrelated());

    SourceSchedule other{{planned("1", during(40, 41)), planned("2", during(42, 43))}};
    other.tasks[0].task.name = "Fit out the hotel";
    other.tasks[1].task.name = "Open the hotel";
    EXPECT_TRUE(overlapOf(project, "", other).isUnrelated());
    EXPECT_FALSE(overlapOf(project, "hotel", other).isUnrelated());
}

TEST_F(ScheduleRefresh, LinkedTasksKeepTheirIdsThroughAnyRunOfWeeklyFiles)
{
    Dice dice(5);
    std::map<std::string, TaskId> linked;
    for (int week = 0; week < 60; ++week) {
        SourceSchedule source;
        std::vector<std::string> order;
        for (int code = 0; code < 30; ++code) {
            if (dice.below(4) > 0) {
                order.insert(order.begin() + static_cast<std::ptrdiff_t>(dice.below(order.size() + 1)),
                             fmt::format("T{}", code));
            }
        }
        for (const std::string& code : order) {
            const int first = 1 + static_cast<int>(dice.below(3));
            const std::size_t count = source.tasks.size();
            source.tasks.push_back(
                planned(code, during(first, first + 1), count > 3 ? std::optional(dice.below(3)) : std::nullopt));
        }
        import(source);
        for (const auto& [code, id] : linked) {
            ASSERT_EQ(task(code).id, id);
            ASSERT_EQ(task(code).origin == TaskOrigin::Dropped, std::ranges::count(order, code) == 0);
        }
        const Task chosen = task(order[dice.below(order.size())]);
        if (week % 4 == 0 && linked.emplace(chosen.code, chosen.id).second) {
            project.put(Link{.object = slab, .task = chosen.id});
        } else if (week % 4 == 1) {
            addLocal(fmt::format("L{}", week), during(2, 2), chosen.id);
        } else {
            setTaskDates(project, chosen.id, during(22, 23));
        }
    }
    EXPECT_EQ(std::ranges::count(project.tasks(), TaskOrigin::Local, &Task::origin), 15);
}

} // namespace
} // namespace gantry
