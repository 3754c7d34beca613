#include "core/project/filter.h"
#include "core/project/integrity.h"
#include "core/project/object_edits.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"
#include "core/schedule/schedule_import.h"
#include "core/schedule/task_queries.h"
#include "tests/core/schedule/slab_site.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Schedule : public SlabSite {
protected:
    std::vector<std::string> import(const SourceSchedule& source, const std::string& name = "")
    {
        std::vector<std::string> warnings = importSchedule(project, name, source);
        applyLinkRules(project);
        EXPECT_EQ(firstInconsistency(project), std::nullopt);
        return warnings;
    }
};

TEST_F(Schedule, ALoopOfPredecessorsIsWarnedOf)
{
    const std::vector tasks{task("Before", 1), task("Loop 1", 2), task("Loop 2", 3), task("After", 4), task("Last", 5)};
    EXPECT_THAT(import({tasks, {{0, 1}, {1, 2}, {0, 2}, {2, 3}}}), IsEmpty());
    EXPECT_THAT(import({tasks, {{0, 1}, {1, 2}, {2, 1}, {2, 3}, {3, 4}}}), ElementsAre(HasSubstr("task Loop ")));
}

TEST_F(Schedule, TheSameFileAgainChangesNothing)
{
    const SourceSchedule source{{task("A", 1, {"Slab*", "Slab*"}), task("B", 5)}, {{0, 1}, {0, 1}}};
    import(source);
    const Project before = project;
    import(source);
    EXPECT_TRUE(project == before);
}

TEST_F(Schedule, ARefreshMovesDatesAndKeepsOnlyDroppedTasksThatOwnObjects)
{
    import({{task("A", 1), task("B", 5, {"Roof*"}), task("C", 9)}, {{0, 1}, {1, 2}}});
    const TaskId first = id("A");
    linkObjects(project, selectObjects(project, "name=Do B"), id("C"), {});

    EXPECT_THAT(import({{task("D", 2), task("A", 20)}}),
                ElementsAre(HasSubstr("task C 'Do C' is no longer in the file")));
    EXPECT_EQ(project.at(first).start, day(20));
    EXPECT_THAT(errorFrom([&] { id("B"); }), HasSubstr("no task has the id 'B'"));
    EXPECT_THAT(links(), ElementsAre("C build Do B"));
    EXPECT_TRUE(project.dependencies().empty());
}

TEST_F(Schedule, AFurtherScheduleLeavesTheMasterAlone)
{
    import({{task("A", 1)}}, "cranes");
    import({{task("a", 1)}}, "Cranes");
    import({{task("A", 5)}});
    EXPECT_EQ(project.tasks().size(), 2U);
    EXPECT_EQ(taskWithCode(project, "A").start, day(5));
    EXPECT_EQ(schedulePeriod(project), (Period{day(1), day(6)}));
}

TEST_F(Schedule, ABaselineKeepsCurrentDatesAndOutlastsRefreshes)
{
    import({{task("A", 10)}});
    EXPECT_THAT(errorFrom([&] { atBaseline(project); }), HasSubstr("no task has baseline dates"));
    EXPECT_THAT(importBaseline(project, "", {{task("A", 1), task("Z", 1)}}), ElementsAre(HasSubstr("starting with Z")));
    EXPECT_EQ(project.at(id("A")).start, day(10));

    import({{task("A", 12)}});
    EXPECT_EQ(project.at(id("A")).baselineStart, day(1));
}

TEST_F(Schedule, TasksAreListedInTheFilesOrderUnderTheirParents)
{
    SourceSchedule source{{task("Pour", 1), task("Steel", 1), task("Civil", 1), task("Cure", 1)}};
    source.tasks[0].parent = source.tasks[3].parent = 2;
    import(source);

    std::vector<std::string> codes;
    for (const Task* one : tasksInOrder(project)) {
        codes.push_back(one->code);
    }
    EXPECT_THAT(codes, ElementsAre("Steel", "Civil", "Pour", "Cure"));
}

} // namespace
} // namespace gantry
