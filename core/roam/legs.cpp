#include "core/roam/legs.h"

#include "core/collision/capsule_triangle.h"

#include <algorithm>

namespace gantry {
namespace {

/// Of the same slope as steepestFloorCosine.
constexpr double steepestTangent = 1.195;

/// In radii. Short enough that a stride cannot pass over a tread without standing on it.
constexpr double longestStride = 0.25;

/// A ledge with less room than this on top is a wall, be it a skirting or the foot of a steep slope.
constexpr double leastTreadMetres = 0.12;

/// Exporters round coordinates, so a step of just the stated height may be a little more.
constexpr double stepToleranceMetres = 0.001;

bool isGentle(const Hit& hit)
{
    return hit.normal.z >= steepestFloorCosine;
}

/// Whether the last of the walls and an earlier one form a trough that is level enough to stand in.
bool formTrough(std::span<const Vec3> normals)
{
    const Vec3& last = normals.back();
    return std::ranges::any_of(normals.first(normals.size() - 1), [&](const Vec3& other) {
        const Vec3 crease = glm::cross(last, other);
        return glm::dot(levelPart(last), levelPart(other)) < 0 &&
               std::abs(crease.z) < steepestTangent * glm::length(levelPart(crease));
    });
}

} // namespace

Legs::Legs(const Hull& hull, const WalkerSettings& settings)
    : m_hull(hull), m_settings(settings),
      // However low the step, the first stride on the steepest ramp must be within it.
      m_reach(std::max(settings.stepMetres + stepToleranceMetres,
                       hull.radius() * (1 - steepestFloorCosine + longestStride * steepestTangent)))
{
}

double Legs::walk(Stand& stand, const Vec3& motion, bool slides) const
{
    const int count = std::max(1, static_cast<int>(std::ceil(glm::length(motion) / (m_hull.radius() * longestStride))));
    const Vec3 each = motion / static_cast<double>(count);
    double made = 1;
    for (int index = 0; index < count && (slides || made == 1); ++index) {
        const double allowed = slides ? 1 : partKeepingDistance(stand.feet, each);
        Stride next = stride(stand, each * allowed, slides, stand.support != Support::None);
        const Support landing = next.end.support;
        if (next.rose && (landing == Support::None || (landing == Support::Wedge && stand.support != landing))) {
            next = stride(stand, each * allowed, slides, false);
        }
        stand = next.end;
        if (made == 1 && next.fraction * allowed < 1) {
            made = (index + next.fraction * allowed) / count;
        }
    }
    return made;
}

Legs::Stride Legs::stride(const Stand& start, const Vec3& motion, bool slides, bool climbs) const
{
    Stride result{start};
    Vec3& feet = result.end.feet;
    Walls walls;
    int risesLeft = climbs ? 4 : 0;
    for (Vec3 rest = motion; !walls.full() && glm::dot(rest, motion) > 0;) {
        const std::optional<Hit> hit = m_hull.move(feet, rest);
        if (!hit) {
            break;
        }
        rest *= 1 - hit->fraction;
        if (risesLeft > 0 && rise(start, feet, *hit, rest)) {
            --risesLeft;
            result.rose = true;
            continue;
        }
        result.fraction = std::min(result.fraction, 1 - glm::length(rest) / glm::length(motion));
        if (!slides) {
            break;
        }
        // Taken as upright, so that pushing at a slope does not climb it.
        rest = walls.meet(glm::normalize(levelPart(hit->normal)), rest);
    }
    if (start.support != Support::None) {
        Stand landed = result.end;
        drop(landed, feet.z - start.feet.z + m_reach);
        if (landed.support != Support::None && std::abs(landed.groundHeight - start.groundHeight) <= m_reach) {
            result.end = landed;
        } else {
            result.end.support = Support::None;
        }
    }
    return result;
}

/// Lifts the feet only as far as the rest of the stride needs, so that a threshold under a low lintel can be crossed.
bool Legs::rise(const Stand& start, Vec3& feet, const Hit& hit, const Vec3& rest) const
{
    if (!isStep(start, hit) && !(start.support == Support::Wedge && hit.normal.z > 0)) {
        return false;
    }
    const double needed = -glm::dot(hit.normal, rest) / std::max(hit.normal.z, 1e-6) + Hull::skinMetres;
    const double before = feet.z;
    m_hull.move(feet, upward * std::clamp(start.groundHeight + m_reach - before, 0.0, needed));
    return feet.z > before;
}

bool Legs::isStep(const Stand& start, const Hit& hit) const
{
    if (std::abs(hit.point.z - start.groundHeight) > m_reach) {
        return false;
    }
    if (isGentle(hit)) {
        return true;
    }
    const Vec3 inward = -glm::normalize(levelPart(hit.normal));
    const Vec3 above(hit.point.x, hit.point.y, start.groundHeight + m_reach);
    return !m_hull.world().anyHit({above - inward * m_hull.radius(), above + inward * leastTreadMetres},
                                  m_hull.filter());
}

void Legs::drop(Stand& stand, double metres) const
{
    const Stand start = stand;
    stand.support = Support::None;
    Walls walls;
    for (Vec3 rest = -upward * metres;;) {
        const std::optional<Hit> hit = m_hull.move(stand.feet, rest);
        if (!hit) {
            return;
        }
        if (isGentle(*hit)) {
            stand = {stand.feet, hit->point.z, Support::Ground, m_hull.solids().objectOf(hit->body)};
            return;
        }
        if (start.support != Support::None && start.support != Support::Wedge && isStep(start, *hit)) {
            stand.support = Support::Edge;
            return;
        }
        rest = walls.meet(hit->normal, rest * (1 - hit->fraction));
        if (rest.z >= 0 || formTrough(walls.normals()) ||
            (walls.full() && start.feet.z - stand.feet.z < Hull::skinMetres)) {
            stand = {stand.feet, stand.feet.z, Support::Wedge, stand.ground};
            return;
        }
        if (walls.full()) {
            return;
        }
    }
}

/// A minimum distance wider than the body is kept only from what is between waist and head, or the floor, the stairs
/// and the ceiling would all be too near.
double Legs::partKeepingDistance(const Vec3& feet, const Vec3& motion) const
{
    if (m_settings.minDistanceMetres <= m_hull.radius()) {
        return 1;
    }
    const double waist = feet.z + m_settings.heightMetres / 2;
    const double crown = feet.z + m_settings.heightMetres;
    const Capsule guard{{feet.x, feet.y, waist}, {feet.x, feet.y, crown}, m_settings.minDistanceMetres};
    Box near = guard.bounds().grown(glm::length(motion));
    near.min.z = waist;
    near.max.z = crown;
    double part = 1;
    m_hull.world().forEachTriangle(near, m_hull.filter(), [&](std::size_t, const Corners& corners) {
        // Seen from beside it, the edge between two triangles of a ramp would pass for a wall.
        const Vec3 face = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (std::abs(face.z) > steepestFloorCosine * glm::length(face)) {
            return;
        }
        const std::optional<Touch> touch = firstTouch(guard, motion, corners, 0, part);
        // Rounding alone can make a move along a wall seem to close on it.
        if (touch && std::abs(touch->normal.z) < 0.5 && glm::dot(touch->normal, motion) < -1e-6 * glm::length(motion)) {
            part = touch->fraction;
        }
    });
    return part;
}

} // namespace gantry
