#pragma once

#include "core/project/project.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// In any letter case; an empty name is the master schedule. Null if none of that name has been imported.
const Schedule* findSchedule(const Project& project, std::string_view name);

/// How much a file has in common with the schedule that it would refresh.
struct ScheduleOverlap {
    std::size_t had = 0;    ///< The tasks that came from the last file.
    std::size_t shared = 0; ///< With the same id, and the same name or dates. Any two plans share ids such as 1 and 2.

    bool isUnrelated() const { return 5 * shared < had; }
};

ScheduleOverlap overlapOf(const Project& project, const std::string& schedule, const SourceSchedule& source);

/// Adds or refreshes the schedule with that name. Tasks are known by the id that people see. What was added in Gantry
/// stays, and so do dates that were set there, until the file moves them. A task that the file drops is kept and
/// flagged while it owns objects or routes. Returns warnings. Links wait for applyLinkRules.
std::vector<std::string> importSchedule(Project& draft, const std::string& schedule, const SourceSchedule& source);

/// Removes the flagged tasks that own nothing, themselves or through sub-tasks added in Gantry.
void removeIdleDroppedTasks(Project& draft);

/// Makes the file's planned dates the baseline of that schedule's tasks. Where there is no such schedule, imports it
/// too.
std::vector<std::string> importBaseline(Project& draft, const std::string& schedule, const SourceSchedule& source);

} // namespace gantry
