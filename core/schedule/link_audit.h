#pragma once

#include "core/project/project.h"

namespace gantry {

/// The property that says "yes" of an object which is there before the work starts, and so needs no task.
inline constexpr std::string_view existingProperty = "existing";

bool isExisting(const Object& object);

/// Where the model and the schedule fail to meet.
struct LinkAudit {
    std::vector<ObjectId> unlinkedObjects; ///< Neither existing, nor work zones, nor parts of cranes.
    std::vector<TaskId> emptyTasks;        ///< With no link and no route. Neither summary tasks nor milestones.
    std::vector<LinkRuleId> idleRules;
    std::vector<TaskId> orphanedTasks; ///< Dropped by the schedule's file, and kept for their objects.

    // Worth knowing, but neither passes for finished work.
    std::vector<CraneId> unlinkedCranes; ///< On site from the first day to the last.
    std::vector<ObjectId> unlinkedZones; ///< Of no task, so they clash with nothing.

    bool passes() const
    {
        return unlinkedObjects.empty() && emptyTasks.empty() && idleRules.empty() && orphanedTasks.empty();
    }
};

/// Tasks are in the schedules' order.
LinkAudit auditLinks(const Project& project);

} // namespace gantry
