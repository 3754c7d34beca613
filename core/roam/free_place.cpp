#include "core/roam/free_place.h"

#include "core/collision/capsule_triangle.h"

namespace gantry {
namespace {

struct Overlap {
    double depthMetres = 0;
    std::optional<Vec3> wayOut; ///< None if a surface crosses the hull's axis, which leaves no side to choose.
};

std::optional<Overlap> deepestOverlap(const Hull& hull, const Vec3& position)
{
    const Capsule capsule = hull.at(position);
    std::optional<Overlap> deepest;
    hull.world().forEachTriangle(capsule.bounds(), hull.filter(), [&](std::size_t, const Corners& corners) {
        const ClosestPoints closest = closestPoints({capsule.a, capsule.b}, corners);
        const Vec3 apart = closest.onSegment - closest.onTriangle;
        const double distance = glm::length(apart);
        const double depth = capsule.radius - distance;
        if (depth > (deepest ? deepest->depthMetres : 2 * Hull::skinMetres)) {
            deepest = {depth, distance > Hull::skinMetres ? std::optional(apart / distance) : std::nullopt};
        }
    });
    return deepest;
}

bool isFree(const Hull& hull, const Vec3& position)
{
    return !deepestOverlap(hull, position);
}

/// Enough for a shallow overlap, and keeps the hull on its own side of each surface.
Vec3 pushedOut(const Hull& hull, Vec3 position)
{
    constexpr int mostPushes = 12;
    for (int push = 0; push < mostPushes; ++push) {
        const std::optional<Overlap> overlap = deepestOverlap(hull, position);
        if (!overlap || !overlap->wayOut) {
            break;
        }
        const Vec3 shift = *overlap->wayOut * overlap->depthMetres;
        const Vec3 centre = hull.at(position).centre();
        if (hull.world().anyHit({centre, centre + shift}, hull.filter())) {
            break;
        }
        position += shift;
    }
    return position;
}

/// Straight up first. Those that lead down are shorter, so that they are the last to get out.
std::vector<Vec3> searchDirections()
{
    constexpr double downwardShare = 0.4;
    std::vector<Vec3> directions{upward};
    for (const auto& [rise, count] : {std::pair(0.0, 16), std::pair(1.0, 8), std::pair(-1.0, 8)}) {
        for (int index = 0; index < count; ++index) {
            const Vec3 way = turnAboutZ(2 * std::numbers::pi * index / count) * Vec3(1, 0, rise);
            directions.push_back(glm::normalize(way) * (rise < 0 ? downwardShare : 1));
        }
    }
    directions.push_back(-upward * downwardShare);
    return directions;
}

} // namespace

Vec3 nearestFreePlace(const Hull& hull, const Vec3& position)
{
    if (const Vec3 pushed = pushedOut(hull, position); isFree(hull, pushed)) {
        return pushed;
    }
    static const std::vector<Vec3> directions = searchDirections();
    // This ends, since the world does.
    for (double distance = hull.radius() / 4;; distance *= 1.25) {
        std::optional<Vec3> nearest;
        for (const Vec3& direction : directions) {
            Vec3 place = position + direction * distance;
            if (!isFree(hull, place)) {
                continue;
            }
            hull.slide(place, position - place);
            if (!nearest || glm::distance(place, position) < glm::distance(*nearest, position) - Hull::skinMetres) {
                nearest = place;
            }
        }
        if (nearest) {
            return *nearest;
        }
    }
}

} // namespace gantry
