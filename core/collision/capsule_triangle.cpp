#include "core/collision/capsule_triangle.h"

#include <algorithm>

namespace gantry {
namespace {

/// A smaller gap is a touch.
constexpr double touchMetres = 1e-9;

double squared(const Vec3& vector)
{
    return glm::dot(vector, vector);
}

double clampedRatio(double above, double below)
{
    return below > 0 ? std::min(std::max(above / below, 0.0), 1.0) : 0;
}

/// After Ericson, Real-Time Collision Detection, 5.1.9.
ClosestPoints closestToEdge(const Vec3& from, const Vec3& axis, const Vec3& corner, const Vec3& edge)
{
    const Vec3 offset = from - corner;
    const double axisAxis = squared(axis);
    const double edgeEdge = squared(edge);
    const double axisEdge = glm::dot(axis, edge);
    const double axisOffset = glm::dot(axis, offset);
    const double edgeOffset = glm::dot(edge, offset);
    const double guess =
        clampedRatio(axisEdge * edgeOffset - axisOffset * edgeEdge, axisAxis * edgeEdge - axisEdge * axisEdge);
    const double onEdge = clampedRatio(axisEdge * guess + edgeOffset, edgeEdge);
    const double onAxis = clampedRatio(axisEdge * onEdge - axisOffset, axisAxis);
    return {from + axis * onAxis, corner + edge * onEdge};
}

} // namespace

ClosestPoints closestPoints(const Segment& segment, const Corners& corners)
{
    const Corners edges{corners[1] - corners[0], corners[2] - corners[1], corners[0] - corners[2]};
    const Vec3 axis = segment.to - segment.from;
    const Vec3 normal = glm::cross(edges[0], edges[1]);
    const double normalNormal = squared(normal);

    // If the segment's nearest point to the plane lies over the triangle, nothing is nearer. If it does not, the
    // distance, being convex, is least at an edge.
    if (normalNormal > 1e-24 * squared(edges[0]) * squared(edges[1])) {
        const double fromHeight = glm::dot(normal, segment.from - corners[0]);
        const double toHeight = glm::dot(normal, segment.to - corners[0]);
        const bool crosses = fromHeight * toHeight < 0;
        const bool fromIsNearer = std::abs(fromHeight) <= std::abs(toHeight);
        const Vec3 point = crosses ? segment.from + axis * (fromHeight / (fromHeight - toHeight))
                                   : (fromIsNearer ? segment.from : segment.to);
        const auto side = [&](std::size_t edge) {
            return glm::dot(glm::cross(edges[edge], point - corners[edge]), normal);
        };
        if (std::min({side(0), side(1), side(2)}) >= 0) {
            const double height = crosses ? 0 : (fromIsNearer ? fromHeight : toHeight);
            return {point, point - normal * (height / normalNormal)};
        }
    }
    std::array<ClosestPoints, 3> pairs;
    std::array<double, 3> distances;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        pairs[edge] = closestToEdge(segment.from, axis, corners[edge], edges[edge]);
        distances[edge] = squared(pairs[edge].onSegment - pairs[edge].onTriangle);
    }
    return pairs[static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin())];
}

// The distance between two convex shapes is convex in a shift of one. So Newton's method, started before the touch,
// never steps past it, and once the distance stops falling it never falls again.
std::optional<Touch> firstTouch(const Capsule& capsule, const Vec3& motion, const Corners& corners, double earliest,
                                double latest)
{
    constexpr int mostSteps = 64; // A graze, the slowest case, quarters the gap at each.
    const double leastClosing = 1e-12 * glm::length(motion);
    Touch touch{earliest, {}, {}};
    for (int step = 0; step < mostSteps; ++step) {
        const Vec3 shift = motion * touch.fraction;
        const ClosestPoints closest = closestPoints({capsule.a + shift, capsule.b + shift}, corners);
        const double distance = glm::distance(closest.onSegment, closest.onTriangle);
        touch.point = closest.onTriangle;
        if (distance < touchMetres) {
            // The axis itself is on the triangle, which gives no direction.
            return step == 0 ? std::nullopt : std::optional(touch);
        }
        touch.normal = (closest.onSegment - closest.onTriangle) * (1 / distance);
        const double closing = -glm::dot(touch.normal, motion);
        if (closing <= leastClosing) {
            return std::nullopt;
        }
        const double gap = distance - capsule.radius;
        if (gap <= touchMetres) {
            break;
        }
        touch.fraction += gap / closing;
        if (touch.fraction > latest) {
            return std::nullopt;
        }
    }
    return touch;
}

} // namespace gantry
