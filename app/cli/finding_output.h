#pragma once

#include "app/cli/command.h"
#include "core/project/project.h"

namespace gantry {

Option groupByOption();

/// The findings as JSON under "clashes", or as a table and a tally of statuses; in groups if --group-by is given.
/// Fails the check if --check is given and any needs action.
Output findingsOutput(const Project& project, const std::vector<Finding>& findings, const Arguments& arguments);

} // namespace gantry
