#pragma once

#include "core/analysis/egress/egress_check.h"
#include "core/analysis/rehearsal.h"

namespace gantry {

/// One CutOff or TooFar for each work place and cause, in order of time, each with its code. `a` is the zone, if it is
/// one, and `aName` the place's name; `b` is the blocker; `task` is the cause or, with none known, the place's own,
/// which is otherwise `otherTask`; `periods` are the days; `metres` is the longest walk; `detail` is the sentence.
std::vector<Finding> egressFindings(const Project& project, const EgressCheck& check);

/// A part of a rehearsal: checkEgress, then egressFindings. With no muster point it finds nothing, at no cost.
Rehearsal findEgressFaults(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                           const Progress& progress = {});

} // namespace gantry
