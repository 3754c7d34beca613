#pragma once

#include "core/collision/collision_world.h"
#include "tests/support/dice.h"

namespace gantry {

/// 4,500 km from the origin.
inline const Vec3 surveyOffset{500'000.123, 4'500'000.456, 120.789};

struct PlacedMesh {
    Mesh mesh;
    Pose pose;

    /// In the mesh's own frame.
    Corners corners(std::size_t triangle) const;
};

PlacedMesh placedBox(const Box& box);
CollisionWorld worldOf(const std::vector<PlacedMesh>& meshes);

/// Closed and lumpy, with all of its surface in sight of its origin and between 0.8 and 1.2 radii from it.
Mesh lumpyBall(Dice& dice, double radius, std::uint32_t rings);

/// Boxes, balls and loose triangles, some with no area, in all orientations and within 10 m of `centre`.
std::vector<PlacedMesh> clutter(Dice& dice, std::size_t count, const Vec3& centre);

} // namespace gantry
