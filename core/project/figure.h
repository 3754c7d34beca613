#pragma once

#include "core/geometry/mesh.h"

#include <glm/mat3x3.hpp>

namespace gantry {

/// What stays the same about a mesh when an exporter reorders its triangles.
struct ShapeFacts {
    std::uint64_t digest = 0; ///< Of the triangles with their parts, texture points and smoothing, in any order.
    double area = 0;
    Vec3 centroid{0};     ///< Of the surface.
    glm::dmat3 spread{0}; ///< The covariance of the surface's points.

    /// The root mean square distance of the surface from its centroid.
    double radius() const;
};

ShapeFacts factsOf(const Mesh& mesh);

/// A placed shape as ten lengths: its centroid, its spread and its size. Two figures lie close if their surfaces do,
/// however those are cut into triangles and whether a turn is in the pose or in the vertices.
struct Figure {
    std::array<double, 10> metres{};

    double radius() const { return metres[3] + metres[4] + metres[5]; }

    /// How far it can stray when an exporter rounds coordinates or cuts curves differently.
    double tolerance() const;
};

Figure figureOf(const ShapeFacts& shape, const Pose& pose, double scale = 1);
double distance(const Figure& a, const Figure& b);

/// Adds a value to a digest. The order of the values counts.
std::uint64_t mixed(std::uint64_t digest, std::uint64_t value);

} // namespace gantry
