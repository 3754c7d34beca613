#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace gantry {

/// Metres, right-handed, Z up. World coordinates are double: survey coordinates are too large for float.
using Vec3 = glm::dvec3;

/// Only for coordinates about a nearby origin, such as a mesh's own centre.
using Vec3f = glm::vec3;

using Vec2f = glm::vec2;

/// More than any map grid needs, even with a zone prefix. Beyond it, a coordinate is a mistake.
inline constexpr double farthestCoordinateMetres = 1e8;

/// False for NaN, infinity and anything past farthestCoordinateMetres.
inline bool isPlausible(const Vec3& point)
{
    return glm::abs(point.x) <= farthestCoordinateMetres && glm::abs(point.y) <= farthestCoordinateMetres &&
           glm::abs(point.z) <= farthestCoordinateMetres;
}

} // namespace gantry
