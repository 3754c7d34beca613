#pragma once

// When two moving solids first collide. docs/first-contact.md gives the definition.

#include "core/base/progress.h"
#include "core/collision/motion.h"
#include "core/collision/pair/solid.h"

namespace gantry {

struct MovingSolid {
    const Solid& solid;
    const Ride& ride;
};

struct Contact {
    double seconds = 0;
    Vec3 point{0}; ///< In the world.
};

/// The first instant, from `from` to `until`, at which the two overlap by more than the tolerance or one has passed
/// through a surface of the other. That is `from` if they clash there already. Faces that lie on each other at `from`
/// may leave to either side. `progress` is only asked whether to stop.
std::optional<Contact> firstContact(const MovingSolid& a, const MovingSolid& b, double from, double until,
                                    double toleranceMetres, const Progress& progress = {});

} // namespace gantry
