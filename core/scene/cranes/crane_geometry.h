#pragma once

#include "core/scene/cranes/crane_parts.h"

namespace gantry {

/// The setting of each of a crane's joints.
struct CraneStance {
    Vec3 stand{0};
    double trackRadians = 0; ///< Where a crawler's tracks point.
    double slewRadians = 0;
    double radiusMetres = 0; ///< Negative once a polar crane's trolley has run past the centre.
    double ropeMetres = 0;   ///< From the sheave to the top of the hook block.
};

/// The hook goes this far below the crane's base, into a pit or a shaft.
inline constexpr double deepestHookMetres = 20;

inline constexpr double lowestLuffDegrees = 15;

// A crawler's mast leans back from the boom by a fixed angle, and is this many times as long as the way from the boom's
// foot back to the backstay's anchor. So the backstay's length varies by less than two to one, and two pieces cover it.
inline constexpr double mastLeanDegrees = 55;
inline constexpr double mastToAnchorRatio = 2.2;
inline constexpr double backstayToAnchorRatio = 1.42;

/// What follows from a crane's dimensions, on which its shapes and its motion must agree. Lengths are metres.
struct CraneGeometry {
    explicit CraneGeometry(const Crane& crane);

    /// Of the sheave that the rope hangs from, above the base.
    double sheaveHeightAt(double radius) const;

    /// How far a crawler's boom rises from its foot to its tip.
    double boomRiseAt(double radius) const;

    /// Where a part is in that stance. Each part is modelled in this frame, with its hinge on the origin.
    Pose frameOf(CraneJob job, double along, const CraneStance& stance) const;

    double longestRope() const { return ropePiece * ropePieces; }

    CraneKind kind;
    double height;
    double length;
    double leastRadius;
    double greatestRadius = 0; ///< That its steel can reach, whatever the chart says.
    double footRadius = 0;     ///< Of a crawler's boom, ahead of the axis.
    double anchorBehindFoot = 0;
    double girderDepth = 0; ///< Of the jib, the boom or the bridge.
    double trolleyLength = 0;
    double hookHeight = 0; ///< From the load up to the rope.
    double ropePiece = 0;  ///< The length of one, and so of the rope with the hook right up.
    int ropePieces = 0;
    CraneStance parked;
};

/// Whether lifts move a part with that job.
constexpr bool movesInLifts(CraneJob job)
{
    return job != CraneJob::Base && job != CraneJob::Mast;
}

} // namespace gantry
