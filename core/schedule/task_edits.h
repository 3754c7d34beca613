#pragma once

#include "core/project/change.h"
#include "core/schedule/rescheduling.h"
#include "core/schedule/work_span.h"

namespace gantry {

// The edits of a schedule. Each passes its new dates on as reschedule() does, and throws, naming the task, at one that
// makes no sense.

/// What is absent stays as it is. Where a value can be cleared, an empty inner one clears it.
struct TaskEdit {
    std::optional<std::string> code; ///< Only of a local task.
    std::optional<std::string> name;

    // Any two, or one. A start alone moves the task, and a finish or a duration alone resizes it.
    std::optional<SiteTime> start;
    std::optional<SiteTime> finish;
    std::optional<WorkSpan> duration;

    std::optional<std::optional<SiteTime>> actualStart;
    std::optional<std::optional<SiteTime>> actualFinish;
    std::optional<std::optional<double>> percentComplete;
    std::optional<LinkKind> kind; ///< Its links that were of its old kind change too.
    std::optional<Growth> growth;
    std::optional<CalendarId> calendar; ///< The task keeps its start and its hours of work.

    /// All that it is to have. Their ids and successors play no part. The task moves as a successor of the new ones.
    std::optional<std::vector<Dependency>> predecessors;

    Successors successors = Successors::Push;
};

/// A local task, which needs a name. It starts with its parent, or else with the schedule, and lasts a day, unless the
/// edit says otherwise.
Change addTaskChange(const Project& project, TaskId parent, const TaskEdit& edit);

Change editTaskChange(const Project& project, TaskId task, const TaskEdit& edit);

/// With all the tasks below it.
Change removeTaskChange(const Project& project, TaskId task);

struct Slip {
    WorkSpan by;              ///< Negative for earlier.
    bool takesLonger = false; ///< Only the finish moves, as it does in any case once the task has started.
    Successors successors = Successors::Push;
};

/// Of a summary, it is a slip of all its unfinished tasks.
Change slipTaskChange(const Project& project, TaskId task, const Slip& slip);

/// Moves tasks later until every dependency is kept or, with `pull`, to as early as they may be.
Change rescheduleChange(const Project& project, bool pull);

/// Gives every imported task the dates that its file gave it.
Change restoreDatesChange(const Project& project);

/// In order of id.
std::vector<Dependency> predecessorsOf(const Project& project, TaskId task);

} // namespace gantry
