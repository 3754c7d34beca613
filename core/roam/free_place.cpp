#include "core/roam/free_place.h"

#include "core/collision/capsule_triangle.h"
#include "core/collision/pair/shells.h"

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

/// Out through the bottom of the model is no way for one who needs a floor.
bool isUnderModel(const Hull& hull, const Vec3& position)
{
    const Vec3 foot = hull.at(position).a;
    return !hull.world().anyHit({foot, belowEverything(hull.solids(), foot)}, hull.filter());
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

const Shells& FreePlaceFinder::shellsOf(const SharedBvh& shape)
{
    if (!m_shells.contains(shape)) {
        std::erase_if(m_shells, [](const auto& known) { return known.first.use_count() == 1; });
        m_shells.emplace(shape, std::make_shared<const Shells>(*shape));
    }
    return *m_shells.at(shape);
}

std::optional<std::size_t> FreePlaceFinder::bodyHolding(const Hull& hull, const Vec3& point)
{
    const auto buries = [&](std::size_t index) {
        const Body& body = hull.world().bodies()[index];
        // Most bodies whose bounds hold the point are open above or below it, and a segment shows that sooner.
        const BodyFilter alone{allLayers, [&](std::size_t other) { return other == index; }};
        const Vec3 height = upward * (body.bounds.size().z + 1);
        return hull.world().anyHit({point, point + height}, alone) &&
               hull.world().anyHit({point, point - height}, alone) &&
               shellsOf(body.shape).contains(body.pose.toLocal(point));
    };
    const std::vector<std::size_t> near = hull.world().bodiesIn({point, point}, hull.filter());
    const auto found = std::ranges::find_if(near, buries);
    return found == near.end() ? std::nullopt : std::optional(*found);
}

bool FreePlaceFinder::isFree(const Hull& hull, const Vec3& position)
{
    return !deepestOverlap(hull, position) && !bodyHolding(hull, hull.at(position).centre());
}

Vec3 FreePlaceFinder::nearest(const Hull& hull, const Vec3& position)
{
    // This ends, since the world does.
    return *nearestWithin(hull, position, {.layers = 0}, std::numeric_limits<double>::infinity());
}

std::optional<Vec3> FreePlaceFinder::nearestWithin(const Hull& hull, const Vec3& position, const BodyFilter& barriers,
                                                   double metres)
{
    if (const Vec3 pushed = pushedOut(hull, position); isFree(hull, pushed)) {
        return pushed;
    }
    static const std::vector<Vec3> directions = searchDirections();
    const Vec3 centre = hull.at(position).centre();
    const auto distanceOf = [&](int shell) { return hull.radius() / 4 * std::pow(1.25, shell); };
    for (int shell = 0; distanceOf(shell) <= metres; ++shell) {
        const double distance = distanceOf(shell);
        std::optional<Vec3> best;
        for (const Vec3& direction : directions) {
            Vec3 place = position + direction * distance;
            if (direction.z < 0 && hull.isUpright() && isUnderModel(hull, place)) {
                continue;
            }
            if (hull.world().anyHit({centre, hull.at(place).centre()}, barriers) || !isFree(hull, place)) {
                continue;
            }
            hull.slide(place, position - place);
            if (!best || glm::distance(place, position) < glm::distance(*best, position) - Hull::skinMetres) {
                best = place;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

} // namespace gantry
