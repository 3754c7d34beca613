#pragma once

#include "core/project/project.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// Adds or refreshes the schedule with that name; an empty name is the master schedule. Tasks are known by the id that
/// people see. A dropped task stays if objects were linked to it by hand. Returns warnings. Links wait for
/// applyLinkRules.
std::vector<std::string> importSchedule(Project& draft, const std::string& schedule, const SourceSchedule& source);

/// Makes the file's planned dates the baseline of that schedule's tasks. Where there is no such schedule, imports it
/// too.
std::vector<std::string> importBaseline(Project& draft, const std::string& schedule, const SourceSchedule& source);

} // namespace gantry
