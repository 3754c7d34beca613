#pragma once

// Where a ray crosses a mesh, in doubles, with no leak at an edge that two triangles share. Each ray calls
// `visit(triangle, side, distance)` for each crossing. `side`, 1 or -1, tells the two windings apart.

#include "core/collision/pair/tree_search.h"

#include <cmath>

namespace gantry {

/// Which side of the edge the origin lies on. Never zero unless the edge has no length, and exactly opposite for the
/// same edge run backwards, so a ray through an edge or a vertex crosses once (Edelsbrunner and Mücke, 1990).
inline int sideOf(const Vec3& from, const Vec3& to)
{
    const double product = from.y * to.x;
    double area = from.x * to.y - product;
    if (area == 0) {
        area = std::fma(from.x, to.y, -product) - std::fma(from.y, to.x, -product);
    }
    if (area == 0) {
        area = from.y != to.y ? from.y - to.y : to.x - from.x;
    }
    return static_cast<int>(area > 0) - static_cast<int>(area < 0);
}

struct AxisCrossing {
    int side = 0; ///< Zero if the axis misses.
    double height = 0;
};

inline AxisCrossing crossingOfZAxis(const Corners& at)
{
    const int side = sideOf(at[0], at[1]);
    if (side == 0 || sideOf(at[1], at[2]) != side || sideOf(at[2], at[0]) != side) {
        return {};
    }
    const Vec3 normal = areaNormal(at);
    const Vec3 heights(at[0].z, at[1].z, at[2].z);
    const double height = normal.z == 0 ? at[0].z : glm::dot(normal, at[0]) / normal.z;
    return {side, std::clamp(height, leastOf(heights), greatestOf(heights))};
}

/// Runs along an axis until it leaves the mesh.
struct AxisRay {
    Vec3 from;
    int axis;
    double direction; ///< 1 or -1.

    template <typename Visit>
    void forEachCrossing(const MeshBvh& mesh, const Visit& visit) const
    {
        Box path{from, from};
        (direction > 0 ? path.max : path.min)[axis] = (direction > 0 ? mesh.bounds().max : mesh.bounds().min)[axis];
        searchBounds(mesh, path, [&](TriangleRef triangle) {
            Corners at = triangle.cornersIn(mesh);
            for (Vec3& corner : at) {
                corner -= from;
                corner = axis == 0   ? Vec3(corner.y, corner.z, corner.x)
                         : axis == 1 ? Vec3(corner.z, corner.x, corner.y)
                                     : corner;
            }
            if (const auto [side, height] = crossingOfZAxis(at); direction * height > 0) {
                visit(triangle, side, direction * height);
            }
            return false;
        });
    }
};

/// Runs any way, and is the slower for it.
struct SkewRay {
    Vec3 from;
    Vec3 direction; ///< Of unit length.

    template <typename Visit>
    void forEachCrossing(const MeshBvh& mesh, const Visit& visit) const
    {
        const Vec3 across =
            glm::normalize(glm::cross(direction, std::abs(direction.x) < 0.5 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
        const glm::dmat3 axes(across, glm::cross(direction, across), direction);
        const double half = (glm::distance(from, mesh.bounds().centre()) + glm::length(mesh.bounds().size())) / 2;
        searchBox(mesh, {from + direction * half, axes, {0, 0, half}}, [&](TriangleRef triangle) {
            Corners at = triangle.cornersIn(mesh);
            for (Vec3& corner : at) {
                corner = (corner - from) * axes;
            }
            if (const auto [side, height] = crossingOfZAxis(at); height > 0) {
                visit(triangle, side, height);
            }
            return false;
        });
    }
};

} // namespace gantry
