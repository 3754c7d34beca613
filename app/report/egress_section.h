#pragma once

#include "app/report/report.h"
#include "core/analysis/egress/egress_check.h"

namespace gantry {

/// The way out of each work place over the schedule, as a section and a sheet. Nothing if no place was checked.
void addEgressSection(Report& report, const Project& project, const EgressCheck& check);

/// The way that one of egressFindings is about: the long one, or the one that was lost. Empty for other findings.
std::vector<Vec3> wayOf(const Finding& finding, const EgressCheck& check);

} // namespace gantry
