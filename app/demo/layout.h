#pragma once

#include "app/demo/kit.h"

#include <array>

// The dimensions on which the parts of one unit must agree, in metres. The reactor's axis is the Z axis.

namespace gantry::demo {

inline constexpr Box plot{{-146, -76, -1.5}, {86, 146, 0}};

inline constexpr int containmentSides = 48;
inline constexpr double basematTop = 3;
inline constexpr double wallInside = 20;
inline constexpr double wallOutside = 21.2;
inline constexpr double buttressOutside = 22;
inline constexpr int wallRings = 10;
inline constexpr double ringHeight = 4.4;
inline constexpr int domeRings = 5;
inline constexpr int shieldLifts = 3;
inline constexpr double operatingFloor = 16.2;

/// Rings count from 1.
constexpr double ringBottom(int ring)
{
    return basematTop + (ring - 1) * ringHeight;
}

/// The equipment hatch looks east through these two rings.
inline constexpr int hatchRing = 4;

/// The crane runway's corbel is part of this ring.
inline constexpr int corbelRing = 9;
inline constexpr double corbelTop = ringBottom(corbelRing) + 1.2;

/// The main steam lines run west at this height, one in each lane.
inline constexpr double steamHeight = 23;
inline constexpr double steamRadius = 0.42;
inline constexpr std::array steamLanes{0.9, 2.7, -2.7, -0.9};
inline constexpr double steamLinesLeaveContainmentAt = -22;

/// Of every building but the containment.
inline constexpr double groundFloor = 0.2;
inline constexpr double storeyHeight = 4;
inline constexpr double bayWidth = 7;
inline constexpr int auxiliaryLevels = 5;
inline constexpr int fuelLevels = 3;

/// The south-west grid points of the two buildings.
inline constexpr Vec3 auxiliaryCorner{-51.6, -17.5, 0};
inline constexpr Vec3 fuelCorner{-17.5, 23.6, 0};

/// The gate and the auxiliary building's entrance are both on this line.
inline constexpr double entranceX = auxiliaryCorner.x + 2.5 * bayWidth;

/// The turbine hall is put up in zones, from the east.
inline constexpr int hallZones = 3;
inline constexpr int hallBays = 9;
inline constexpr double hallHalfWidth = 18.1;
inline constexpr double turbineDeck = groundFloor + 3 * storeyHeight;

/// Frames count from 0.
constexpr double hallFrameX(int frame)
{
    return -56 - 8.0 * frame;
}

inline constexpr Vec3 coolingTowerCentre{16, 100, 0};
inline constexpr double basinFloor = 0.4;
inline constexpr int coolingTowerLifts = 12;
inline constexpr int stackLifts = 4;

inline constexpr double pavingTop = 0.06;
inline constexpr Vec3 crawlerStand{56, 10, pavingTop};

/// Where the dome is assembled. Before and after that, the other heavy loads wait there.
inline constexpr Vec3 domeYard{48.5, -32.5, pavingTop};

/// The polar crane's rail, which goes in as a west half and an east half.
inline constexpr double polarRailRadius = 19.1;
inline constexpr double polarRailTop = corbelTop + 1;
inline constexpr Arc polarRailHalf{containmentSides, -containmentSides / 4, containmentSides / 2};

/// Loads skid through the equipment hatch at this height, along the X axis.
inline constexpr double skidTop = 18.8;

} // namespace gantry::demo
