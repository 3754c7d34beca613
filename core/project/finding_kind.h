#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gantry {

enum class FindingKind : std::uint8_t {
    // Of a clash test.
    Hard,      ///< One reaches into the other by more than the tolerance.
    Duplicate, ///< The same shape in the same place.
    Clearance, ///< Nearer than the room asked for.

    // Of a rehearsal: motion.
    Static,   ///< A mover meets something that stands still.
    Moving,   ///< Two movers meet.
    NearMiss, ///< A mover passes nearer than the room asked for.
    Zone,     ///< Two tasks' work zones overlap, or a load passes over one.

    // Of a rehearsal: cranes.
    OutOfReach,
    OverCapacity,
    DoubleBooked,

    // Of a rehearsal: sequence.
    Unsupported,      ///< Present with no chain of contact to the ground.
    BrokenDependency, ///< The dates do not keep it.
    RemovedBeforeBuilt,

    // Of a rehearsal: getting in and out.
    OutsideAccess, ///< A route's task lies outside the periods in which the route is clear.
    CutOff,        ///< No muster point can be reached from a work place.
    TooFar,        ///< The nearest is farther than its limit.
};

constexpr std::array<std::string_view, 16> wordsFor(FindingKind)
{
    return {"hard",
            "duplicate",
            "clearance",
            "static",
            "moving",
            "near-miss",
            "zone",
            "out-of-reach",
            "over-capacity",
            "double-booked",
            "unsupported",
            "dependency",
            "removed-before-built",
            "outside-access",
            "cut-off",
            "too-far"};
}

} // namespace gantry
