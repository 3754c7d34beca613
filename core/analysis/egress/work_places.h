#pragma once

#include "core/analysis/egress/egress_check.h"
#include "core/analysis/egress/ways_over_time.h"

namespace gantry {

struct WorkPlace {
    WorkPlaceEgress result; ///< With no spells yet.
    Period inUse;
    std::optional<double> limitMetres;

    /// The first from which there is a way out counts, so a zone is not cut off for having a closed tank in it.
    std::vector<StandingPlace> stands;
};

/// During its task, or always.
Period timeInUse(const Project& project, const EgressPoint& point);

/// Those that people have placed, then the zones that belong to tasks.
std::vector<WorkPlace> workPlacesOf(const Scene& scene, const Solids& solids);

} // namespace gantry
