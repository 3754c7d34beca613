#pragma once

#include "core/roam/hull.h"

namespace gantry {

/// Of 50 degrees, the steepest slope that bears a walker.
inline constexpr double steepestFloorCosine = 0.642;

enum class Support {
    None,   ///< In the air.
    Ground, ///< On something gentle enough to stand on.
    Edge,   ///< Rolling on or off a step.
    Wedge,  ///< Held between steep faces.
};

struct Stand {
    Vec3 feet{0};

    /// Of the last true ground. Steps are measured from here and not from the feet, or the rounded foot would roll
    /// up one edge after another to any height.
    double groundHeight = 0;
    Support support = Support::None;
    ObjectId ground = {}; ///< What it last stood on.
};

/// Moves an upright hull over floors, stairs and ramps.
class Legs {
public:
    Legs(const Hull& hull, const WalkerSettings& settings);

    /// Follows the ground through a level motion. At a wall it goes on along it if `slides`, and otherwise stops.
    /// Returns the part of the motion that it made before the first wall.
    double walk(Stand& stand, const Vec3& motion, bool slides) const;

    /// Comes down by up to `metres`, slipping off what is too steep to stand on, until something bears it.
    void drop(Stand& stand, double metres) const;

    /// The part of a motion that can be made before a wall is at the minimum distance.
    double partKeepingDistance(const Vec3& feet, const Vec3& motion) const;

    /// The highest step.
    double reach() const { return m_reach; }

    /// Whether there is room on top of what the foot has met, within a step of the ground that it comes from.
    bool isStep(const Stand& start, const Hit& hit) const;

private:
    struct Stride {
        Stand end;
        double fraction = 1; ///< Made before the first wall.
        bool rose = false;
    };

    Stride stride(const Stand& start, const Vec3& motion, bool slides, bool climbs) const;
    bool rise(const Stand& start, Vec3& feet, const Hit& hit, const Vec3& rest) const;

    const Hull& m_hull;
    const WalkerSettings& m_settings;
    double m_reach;
};

} // namespace gantry
