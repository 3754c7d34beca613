#pragma once

#include "core/analysis/egress/floor_lattice.h"
#include "core/roam/walker.h"

namespace gantry {

struct TrialWalk {
    std::vector<Vec3> trail;      ///< Never more than half a metre apart.
    std::optional<Vec3> failedAt; ///< The place that it could not get to, or should not have gone to.
    std::vector<Vec3> abandoned;  ///< The trail of a first try that failed.
};

/// Has the real walker try routes, since the lattice only samples the floors.
class TrialWalker {
public:
    explicit TrialWalker(const FloorLattice& lattice);

    /// From the first point, straight at each of the others in turn. It ends near the last if it cannot stand there.
    TrialWalk walk(std::span<const Vec3> points);

private:
    TrialWalk walkExactly(std::span<const Vec3> points);
    void placeAt(const Vec3& feet);
    bool strideOut(const Vec3& goal, std::vector<Vec3>& trail);
    std::optional<Vec3> headFor(const Vec3& goal, double nearEnoughMetres, std::vector<Vec3>& trail);

    const FloorLattice& m_lattice;
    Walker m_walker;
    double m_lastFooting = 0; ///< Its height.
};

/// The fewest points that keep within a centimetre of the trail on plan, follow its heights, and rise or fall by at
/// most `stepMetres` from one to the next.
std::vector<Vec3> pathAlong(std::span<const Vec3> trail, double stepMetres);

} // namespace gantry
