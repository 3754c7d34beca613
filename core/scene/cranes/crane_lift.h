#pragma once

#include "core/scene/cranes/crane_geometry.h"
#include "core/scene/route_motion.h"

#include <glm/vec2.hpp>

namespace gantry {

/// Part of a lift in which the stand and the load move steadily, and no joint meets or leaves a limit.
struct LiftStage {
    enum class Radius { Within, TooNear, TooFar };
    enum class Rope { Within, TooHigh, TooLow };

    // Each pair holds the values at its start and at its end.
    std::array<double, 2> at{}; ///< As in the route.
    std::array<Vec3, 2> stand{};
    std::array<Vec3, 2> hook{}; ///< Where the load needs it, from the stand.
    std::array<double, 2> trackRadians{};
    std::array<double, 2> slewRadians{};
    std::array<double, 2> side{1, 1}; ///< -1 where a polar crane's trolley has run past the centre.
    Radius radius = Radius::Within;
    Rope rope = Rope::Within;

    // `part` runs from 0 to 1 over the stage.
    double routeAt(double part) const { return glm::mix(at[0], at[1], part); }
    double partAt(double routeAt) const { return std::clamp((routeAt - at[0]) / (at[1] - at[0]), 0.0, 1.0); }
    Vec3 hookAt(double part) const { return hook[0] + (hook[1] - hook[0]) * part; }

    /// Of the load, which the crane may be unable to reach.
    double radiusAt(double part) const { return glm::length(glm::dvec2(hookAt(part))); }
    double nearestPart() const;

    /// The parts, in order and strictly inside the stage, at which the load is that far from the axis.
    std::vector<double> partsAtRadius(double metres) const;
};

/// How a crane follows one route. The hook stays on top of the load, over its centre, wherever the crane can reach
/// that; elsewhere each joint waits at its limit. No joint jumps.
class CraneLift {
public:
    CraneLift(const Crane& crane, const RouteMotion& route);

    const CraneGeometry& geometry() const { return m_geometry; }
    const Period& period() const { return m_period; }

    /// In order, from 0 to 1.
    std::span<const LiftStage> stages() const { return m_stages; }
    const LiftStage& stageAt(double at) const;

    CraneStance stanceAt(double at) const;

    /// The length of rope that would put the hook on the load.
    double ropeNeeded(const LiftStage& stage, double part) const;
    double longestRopePart(const LiftStage& stage) const;

    /// Nearer the axis than this, the crane swings steadily from where the load came in to where it will leave.
    double innerRadius() const;

private:
    double trolleyRadius(const LiftStage& stage, double part) const;
    std::vector<LiftStage> cutAtRadii(const LiftStage& stage) const;
    std::vector<LiftStage> cutAtRopeLimits(const LiftStage& stage) const;
    void followBearings();

    CraneGeometry m_geometry;
    Period m_period;
    std::vector<LiftStage> m_stages;
};

} // namespace gantry
