#pragma once

#include "app/actions/what_if.h"
#include "app/cli/command.h"
#include "core/project/change.h"
#include "core/schedule/rescheduling.h"
#include "core/schedule/work_span.h"

namespace gantry {

Option successorsOption();
Option dryRunOption();
Successors successorsFrom(const Arguments& arguments);

/// None if the option is absent.
std::optional<WorkSpan> spanFrom(const Arguments& arguments, const std::string& option);

enum class Findings { Skip, Compare };

/// Commits an edit of the schedule, unless --dry-run is given or --check fails, and says which tasks it moves and when
/// the schedule then finishes. With Findings::Compare, also which findings it adds and clears.
Output runScheduleEdit(const Arguments& arguments, const Edit& edit, Findings findings, const Progress& progress);

} // namespace gantry
