#include "core/roam/fence.h"

#include <algorithm>
#include <tuple>

namespace gantry {
namespace {

/// Closing on a side by less than this is rounding.
constexpr double leastClosingMetres = 1e-12;

/// Meshes are float, so a corner that stands out by less than this is rounding too.
constexpr double leastBulgeMetres = 1e-4;

const Side& furthestBehind(const std::vector<Side>& sides, const Vec3& place)
{
    return *std::ranges::max_element(sides, {}, [&](const Side& side) { return side.metresBeyond(place); });
}

/// Anticlockwise. A. M. Andrew's monotone chain (1979).
std::vector<Vec3> convexOutline(std::vector<Vec3> points)
{
    std::ranges::sort(points, {}, [](const Vec3& point) { return std::tuple(point.x, point.y); });
    std::vector<Vec3> outline;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t first = outline.size();
        for (const Vec3& point : points) {
            while (outline.size() >= first + 2 &&
                   glm::cross(outline.back() - outline[outline.size() - 2], point - outline.back()).z <= 0) {
                outline.pop_back();
            }
            outline.emplace_back(point.x, point.y, 0);
        }
        outline.pop_back();
        std::ranges::reverse(points);
    }
    for (std::size_t index = 0; outline.size() >= 3 && index < outline.size();) {
        const Vec3 before = outline[(index + outline.size() - 1) % outline.size()];
        const Vec3 chord = outline[(index + 1) % outline.size()] - before;
        if (glm::cross(outline[index] - before, chord).z <= leastBulgeMetres * glm::length(chord)) {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
        } else {
            ++index;
        }
    }
    return outline;
}

Hit hitOn(const Vec3& from, double fraction, const Vec3& normal)
{
    return {.fraction = std::max(fraction, 0.0), .point = from + Vec3(0, 0, 100), .normal = normal};
}

std::optional<Hit> firstHitFromWithin(const Fence& fence, const Vec3& from, const Vec3& motion)
{
    std::optional<Hit> first;
    for (const Side& side : fence.sides) {
        if (const double closing = glm::dot(side.outward, motion); closing > leastClosingMetres) {
            const double fraction = (-fence.marginMetres - side.metresBeyond(from)) / closing;
            if (fraction < (first ? first->fraction : 1)) {
                first = hitOn(from, fraction, -side.outward);
            }
        }
    }
    return first;
}

/// Clips the motion to the enclosure, after Cyrus and Beck (1978).
std::optional<Hit> firstHitFromWithout(const Fence& fence, const Vec3& from, const Vec3& motion)
{
    if (const Side& facing = furthestBehind(fence.sides, from); facing.metresBeyond(from) <= fence.marginMetres) {
        return glm::dot(facing.outward, motion) < -leastClosingMetres ? std::optional(hitOn(from, 0, facing.outward))
                                                                      : std::nullopt;
    }
    std::optional<Hit> entry;
    double exit = 1;
    for (const Side& side : fence.sides) {
        const double gap = side.metresBeyond(from) - fence.marginMetres;
        const double closing = -glm::dot(side.outward, motion);
        if (gap <= 0) {
            exit = closing < 0 ? std::min(exit, gap / closing) : exit;
        } else if (closing <= leastClosingMetres) {
            return std::nullopt;
        } else if (!entry || gap / closing > entry->fraction) {
            entry = hitOn(from, gap / closing, side.outward);
        }
    }
    return entry && entry->fraction < exit ? entry : std::nullopt;
}

} // namespace

Footprint::Footprint(std::vector<Vec3> points)
{
    const std::vector<Vec3> corners = convexOutline(std::move(points));
    if (corners.size() < 3) {
        return;
    }
    Vec3 moment(0);
    double area = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 from = corners[index] - corners[0];
        const Vec3 to = corners[(index + 1) % corners.size()] - corners[0];
        m_sides.push_back({corners[index], glm::normalize(Vec3(to.y - from.y, from.x - to.x, 0))});
        moment += (from + to) / 3.0 * glm::cross(from, to).z;
        area += glm::cross(from, to).z;
    }
    m_centre = corners[0] + moment / area;
}

const Side& Footprint::sideFacing(const Vec3& place) const
{
    return furthestBehind(m_sides, place);
}

std::optional<Hit> Fence::firstHit(const Vec3& from, const Vec3& motion) const
{
    return keepsIn ? firstHitFromWithin(*this, from, motion) : firstHitFromWithout(*this, from, motion);
}

} // namespace gantry
