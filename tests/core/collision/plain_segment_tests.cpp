#include "tests/core/collision/plain_segment_tests.h"

namespace gantry {
namespace {

struct PlaneCrossing {
    double fraction;
    Vec3 point;
    Vec3 normal;
};

std::optional<PlaneCrossing> crossPlane(const Segment& segment, const Corners& corners)
{
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const Vec3 motion = segment.to - segment.from;
    const double closing = glm::dot(normal, motion);
    if (closing == 0) {
        return std::nullopt;
    }
    const double fraction = glm::dot(normal, corners[0] - segment.from) / closing;
    if (fraction < 0 || fraction > 1) {
        return std::nullopt;
    }
    return PlaneCrossing{fraction, segment.from + motion * fraction, normal};
}

} // namespace

std::optional<double> crossingByEdgePlanes(const Segment& segment, const Corners& corners)
{
    const std::optional<PlaneCrossing> crossing = crossPlane(segment, corners);
    if (!crossing) {
        return std::nullopt;
    }
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 outward = glm::cross(corners[(edge + 1) % 3] - corners[edge], crossing->normal);
        if (glm::dot(outward, crossing->point - corners[edge]) > 0) {
            return std::nullopt;
        }
    }
    return crossing->fraction;
}

std::optional<double> crossingByAffineCoordinates(const Segment& segment, const Corners& corners)
{
    const std::optional<PlaneCrossing> crossing = crossPlane(segment, corners);
    if (!crossing) {
        return std::nullopt;
    }
    // Two equations are enough. Dropping any axis but the normal's longest can flatten the triangle to a line.
    const Vec3 size = glm::abs(crossing->normal);
    const int dropped = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
    const auto area = [&](const Vec3& p, const Vec3& q) { return glm::cross(p, q)[dropped]; };
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 point = crossing->point - corners[0];
    const double u = area(point, second) / area(first, second);
    const double v = area(first, point) / area(first, second);
    return u >= 0 && v >= 0 && u + v <= 1 ? std::optional(crossing->fraction) : std::nullopt;
}

} // namespace gantry
