#pragma once

#include "core/base/progress.h"
#include "core/scene/solids.h"

namespace gantry {

/// Objects that touch each other, and that one task leaves with nothing to hold them up.
struct Floating {
    ObjectId object;        ///< The lowest.
    std::size_t others = 0; ///< How many more there are.
    Vec3 point{0};          ///< The middle of its underside.
    Period period;          ///< Until it is held or gone.
    TaskId task;            ///< That builds it or, if it was left standing, that takes away its support.
    bool wasLeftStanding = false;

    /// The support that was taken away or, for one built too soon, the first to come, with the task that builds that.
    ObjectId support;
    TaskId supportTask;
};

/// Follows the chains of contact to the ground through the whole schedule. In order of time. docs/scheduling.md gives
/// the definitions.
std::vector<Floating> findFloating(const Scene& scene, const Solids& solids, double toleranceMetres,
                                   const Progress& progress = {});

} // namespace gantry
