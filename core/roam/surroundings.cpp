#include "core/roam/surroundings.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr double lookAgainMetres = 1.5;
constexpr double sameMoveMetres = 1e-6;

/// How far a body is taken to keep it on its own side of the walls: when something appears round it, and when
/// something that moves would crush it.
constexpr double walledInMetres = 2;
constexpr double crushedMetres = 50;

/// The centre of the rounded foot, whose distance from a floor is the same however that tilts.
Vec3 pivotOf(const Hull& hull, const Vec3& position)
{
    return hull.at(position).a;
}

Hull among(const Hull& hull, const std::vector<std::size_t>& bodies, bool those)
{
    return hull.among([&bodies, those](std::size_t body) { return std::ranges::binary_search(bodies, body) == those; });
}

/// Solids are in order of id.
std::optional<std::size_t> bodyOf(const Solids& solids, ObjectId object)
{
    std::size_t low = 0;
    const std::size_t count = solids.world().bodies().size();
    for (std::size_t high = count; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (solids.objectOf(middle) < object) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && solids.objectOf(low) == object ? std::optional(low) : std::nullopt;
}

} // namespace

void Surroundings::watch(const Hull& hull, const Vec3& position)
{
    if (m_version != hull.solids().version() || glm::distance(position, m_watchedFrom) > lookAgainMetres) {
        look(hull, position);
    }
}

void Surroundings::look(const Hull& hull, const Vec3& position)
{
    m_version = hull.solids().version();
    m_watchedFrom = position;
    m_watched = hull.at(position).bounds().grown(leapMetres + lookAgainMetres);
    m_seen.clear();
    for (const std::size_t body : hull.world().bodiesIn(m_watched, hull.filter())) {
        m_seen.push_back({hull.solids().objectOf(body), hull.world().bodies()[body].pose});
    }
}

Surroundings::Changes Surroundings::changes(const Solids& solids, const Vec3& pivot, ObjectId ground) const
{
    Changes changes;
    for (const Seen& seen : m_seen) {
        const std::optional<std::size_t> body = bodyOf(solids, seen.object);
        if (!body || solids.world().bodies()[*body].pose == seen.pose ||
            solids.world().bodies()[*body].layers != Solids::solidLayer) {
            continue;
        }
        const Pose shift = solids.world().bodies()[*body].pose * seen.pose.inverse();
        auto convoy = std::ranges::find_if(changes.convoys, [&](const Convoy& other) {
            return glm::distance(other.shift.toWorld(pivot), shift.toWorld(pivot)) < sameMoveMetres;
        });
        if (convoy == changes.convoys.end()) {
            convoy = changes.convoys.insert(convoy, Convoy{.shift = shift});
        }
        convoy->bodies.push_back(*body);
        convoy->bears = convoy->bears || seen.object == ground;
        changes.bodies.push_back(*body);
    }
    for (const std::size_t body : solids.world().bodiesIn(m_watched, {Solids::solidLayer})) {
        if (!std::ranges::binary_search(m_seen, solids.objectOf(body), {}, &Seen::object)) {
            changes.bodies.push_back(body);
        }
    }
    std::ranges::sort(changes.bodies);
    return changes;
}

Displacement Surroundings::follow(const Hull& hull, const Vec3& position, ObjectId ground, bool collides)
{
    const Vec3 pivot = pivotOf(hull, position);
    const Changes changed = changes(hull.solids(), pivot, ground);
    Displacement result{.position = position};
    Vec3& place = result.position;

    bool leapt = false;
    if (const auto bearer = std::ranges::find_if(changed.convoys, &Convoy::bears); bearer != changed.convoys.end()) {
        const Vec3 way = bearer->shift.toWorld(pivot) - pivot;
        leapt = glm::length(way) > leapMetres;
        if (leapt || !collides) {
            place += way;
        } else {
            among(hull, changed.bodies, false).slide(place, way);
        }
        result.carried = place - position;
        const Quat& turn = bearer->shift.rotation;
        result.turnRadians = std::remainder(2 * std::atan2(turn.z, turn.w), 2 * std::numbers::pi);
    }
    if (!collides) {
        look(hull, place);
        return result;
    }

    for (const Convoy& convoy : changed.convoys) {
        // Seen from the mover, it is the body that has come from somewhere, and that stops at the first touch.
        const Vec3 way = convoy.shift.toWorld(pivot) - pivot;
        if (leapt || glm::length(way) > leapMetres) {
            continue;
        }
        Vec3 stopped = position + way;
        among(hull, convoy.bodies, true).slide(stopped, place - stopped);
        if (glm::distance(stopped, place) > sameMoveMetres) {
            among(hull, convoy.bodies, false).slide(place, stopped - place);
        }
    }

    const Hull unmoved = among(hull, changed.bodies, false);
    const std::optional<Vec3> free = m_freePlaces.nearestWithin(
        hull, place, unmoved.filter(), changed.convoys.empty() || leapt ? walledInMetres : crushedMetres);
    place = free ? *free : m_freePlaces.nearest(hull, place);
    look(hull, place);
    return result;
}

} // namespace gantry
