#pragma once

#include "core/collision/moving/first_contact.h"

namespace gantry {

struct Approach {
    double metres = 0; ///< 0 where the surfaces touch or cross, to within contactMetres.
    double seconds = 0;
    Vec3 onA{0}; ///< The nearest points, in the world.
    Vec3 onB{0};
};

/// No gap is less than the one that leastGap finds by more than this.
inline constexpr double gapPrecisionMetres = 5e-4;

/// The least distance between two surfaces from `from` to `until`, if they touch or it is under `limitMetres` by more
/// than contactMetres. The lower the limit, the sooner the answer. `progress` is only asked whether to stop.
std::optional<Approach> leastGap(const MovingSolid& a, const MovingSolid& b, double from, double until,
                                 double limitMetres = std::numeric_limits<double>::infinity(),
                                 const Progress& progress = {});

} // namespace gantry
