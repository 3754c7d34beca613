#pragma once

#include "app/cli/command.h"
#include "app/cli/json_output.h"
#include "core/analysis/finding_groups.h"
#include "core/analysis/rehearsal.h"

namespace gantry {

Option groupByOption();

/// Whether --check is given and any of them needs action.
bool failsCheck(std::span<const Finding> findings, const Arguments& arguments);

/// Under "clashes", and "groups" if they are grouped.
Json clashesJson(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping);

/// Under "collisions", "near_misses", "zones", "cranes", "sequence", "access" and "egress".
Json rehearsalJson(const Project& project, std::span<const Finding> findings);

// A table with the comments, and a tally of statuses.
std::string clashesText(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping);
std::string rehearsalText(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping);

} // namespace gantry
