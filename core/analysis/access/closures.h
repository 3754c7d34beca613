#pragma once

#include "core/analysis/access/access_windows.h"
#include "core/analysis/collisions/traffic.h"

namespace gantry {

/// Whether it moves, or is put down on its way for less than a day. Such traffic closes no route: if it did, every
/// use of a laydown would.
bool isPassing(const Stay& stay);

/// A time during which something stands in a route's way. Open ends have an obstruction too, with no task.
struct Closure {
    Period period;
    Obstruction first; ///< That starts it.
    Obstruction last;  ///< That ends it.
};

/// Sweeps routes through all that ever stands on the site. Any number of threads may ask at once.
class ClosureFinder {
public:
    /// The scene and the solids must outlive this.
    ClosureFinder(const Scene& scene, const Solids& solids, double toleranceMetres);

    /// In order and with gaps between, from those of the objects that are there at some time `during` that period.
    /// The index is into Movements::routes().
    std::vector<Closure> closuresOf(std::size_t route, const Period& during, const Progress& progress) const;

private:
    /// An object that routes move, where it rests between two moves.
    struct Rest {
        std::size_t item;
        Pose pose;
        Period period;
        const RouteMotion* arrival;
        const RouteMotion* departure;
    };
    struct Rider;
    struct Candidate;

    std::vector<Rider> ridersOf(std::size_t route) const;
    std::vector<Candidate> candidatesFor(std::size_t route, std::span<const Rider> riders) const;
    Candidate candidateAt(const Rest& rest, const Period& own) const;
    std::optional<Closure> closureBy(const Candidate& candidate, const RouteMotion& route,
                                     std::span<const Rider> riders, const Progress& progress) const;

    const Scene& m_scene;
    SolidWorld m_solids;
    double m_tolerance;
    std::vector<bool> m_everMoves; ///< For each item.
    std::vector<Rest> m_rests;
    Octree m_restBounds;
};

} // namespace gantry
