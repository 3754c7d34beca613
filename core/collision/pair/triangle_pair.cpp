#include "core/collision/pair/triangle_pair.h"

#include "core/collision/pair/frames.h"

#include <cmath>

namespace gantry {
namespace {

struct Face {
    const Corners& corners;
    std::array<Vec3, 3> edges;
    Vec3 normal;

    explicit Face(const Corners& at)
        : corners(at), edges{at[1] - at[0], at[2] - at[1], at[0] - at[2]}, normal(glm::cross(edges[0], edges[1]))
    {
    }

    Vec3 squaredLengths() const
    {
        return {glm::dot(edges[0], edges[0]), glm::dot(edges[1], edges[1]), glm::dot(edges[2], edges[2])};
    }

    bool isWiderThan(double metres) const
    {
        return glm::dot(normal, normal) > metres * metres * greatestOf(squaredLengths());
    }

    /// Whether the point is straight above or below the triangle.
    bool shades(const Vec3& point) const
    {
        for (std::size_t side = 0; side < 3; ++side) {
            if (glm::dot(glm::cross(edges[side], point - corners[side]), normal) < 0) {
                return false;
            }
        }
        return true;
    }
};

/// Offers the other's corners over the face, and the points where its edges pierce the face.
template <typename Offer>
bool againstFace(const Face& face, const Face& other, const Offer& offer)
{
    // So thin a triangle has no normal to speak of, and its edges stand for it.
    if (!face.isWiderThan(1e-10)) {
        return false;
    }
    const Vec3 heights = along(face.normal, other.corners) - glm::dot(face.normal, face.corners[0]);
    const std::array<double, 3> height{heights.x, heights.y, heights.z};
    const double scale = 1 / glm::dot(face.normal, face.normal);
    for (std::size_t from = 0; from < 3; ++from) {
        const std::size_t to = (from + 1) % 3;
        const Vec3& corner = other.corners[from];
        if (height[from] * height[to] < 0) {
            const Vec3 point = corner + other.edges[from] * (height[from] / (height[from] - height[to]));
            if (face.shades(point) && offer(point, point)) {
                return true;
            }
        }
        if (face.shades(corner) && offer(corner - face.normal * (height[from] * scale), corner)) {
            return true;
        }
    }
    return false;
}

double clamped(double fraction)
{
    return std::min(std::max(fraction, 0.0), 1.0);
}

} // namespace

bool isWiderThan(const Corners& triangle, double metres)
{
    return Face(triangle).isWiderThan(metres);
}

double crossingDepth(const Corners& a, const Corners& b, double floor, double widthMetres)
{
    const Face first(a);
    const Face second(b);
    if (!first.isWiderThan(widthMetres) || !second.isWiderThan(widthMetres)) {
        return floor;
    }
    double depth = std::numeric_limits<double>::infinity();
    const auto parts = [&](const Vec3& axis) {
        const double squaredLength = glm::dot(axis, axis);
        if (squaredLength > 0) {
            const Vec3 ofA = along(axis, a);
            const Vec3 ofB = along(axis, b);
            const double overlap = std::min(greatestOf(ofA) - leastOf(ofB), greatestOf(ofB) - leastOf(ofA));
            depth = std::min(depth, overlap / std::sqrt(squaredLength));
        }
        return depth <= floor;
    };
    if (parts(first.normal) || parts(second.normal)) {
        return depth;
    }
    for (const Vec3& one : first.edges) {
        for (const Vec3& other : second.edges) {
            if (parts(glm::cross(one, other))) {
                return depth;
            }
        }
    }
    return depth;
}

NearestPoints nearestPoints(const Corners& a, const Corners& b, double enoughMetres)
{
    NearestPoints best{.squaredDistance = std::numeric_limits<double>::infinity()};
    const auto offer = [&](const Vec3& onA, const Vec3& onB) {
        const double squared = glm::dot(onB - onA, onB - onA);
        if (squared < best.squaredDistance) {
            best = {onA, onB, squared};
        }
        return squared <= enoughMetres * enoughMetres;
    };
    const Face first(a);
    const Face second(b);
    if (againstFace(first, second, offer) ||
        againstFace(second, first, [&](const Vec3& onB, const Vec3& onA) { return offer(onA, onB); })) {
        return best;
    }
    // The nearest points of two segments: the lines' answer, then each clamped given the other (Lumelsky, 1985).
    constexpr double tiny = 1e-200;
    const Vec3 lengthsA = first.squaredLengths();
    const Vec3 lengthsB = second.squaredLengths();
    const Vec3 inversesA = 1.0 / (lengthsA + tiny);
    const Vec3 inversesB = 1.0 / (lengthsB + tiny);
    for (int i = 0; i < 3; ++i) {
        const Vec3& start = a[static_cast<std::size_t>(i)];
        const Vec3& u = first.edges[static_cast<std::size_t>(i)];
        for (int j = 0; j < 3; ++j) {
            const Vec3& end = b[static_cast<std::size_t>(j)];
            const Vec3& v = second.edges[static_cast<std::size_t>(j)];
            const Vec3 apart = end - start;
            const Vec3 square = glm::cross(u, v);
            const double uv = glm::dot(u, v);
            double s = clamped(glm::dot(glm::cross(apart, v), square) / (glm::dot(square, square) + tiny));
            const double t = clamped((s * uv - glm::dot(apart, v)) * inversesB[j]);
            s = clamped((t * uv + glm::dot(apart, u)) * inversesA[i]);
            if (offer(start + u * s, end + v * t)) {
                return best;
            }
        }
    }
    return best;
}

} // namespace gantry
