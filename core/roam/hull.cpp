#include "core/roam/hull.h"

#include <algorithm>

namespace gantry {
namespace {

Capsule shapeOf(const WalkerSettings& settings, RoamMode mode)
{
    if (mode == RoamMode::Fly) {
        return Capsule::sphere(Vec3(0), settings.minDistanceMetres);
    }
    const double radius = settings.widthMetres / 2;
    return {upward * radius, upward * (settings.heightMetres - radius), radius};
}

} // namespace

Hull::Hull(const Solids& solids, const WalkerSettings& settings, RoamMode mode, std::span<const Fence> fences)
    : m_solids(solids), m_fences(fences), m_shape(shapeOf(settings, mode))
{
}

Hull Hull::among(std::function<bool(std::size_t)> accepts) const
{
    Hull hull = *this;
    hull.m_fences = {};
    hull.m_filter.accepts = std::move(accepts);
    return hull;
}

std::optional<Hit> Hull::move(Vec3& position, const Vec3& motion) const
{
    std::optional<Hit> fenced;
    for (const Fence& fence : m_fences) {
        if (const auto hit = fence.firstHit(position, motion); hit && (!fenced || hit->fraction < fenced->fraction)) {
            fenced = hit;
        }
    }
    const double allowed = fenced ? fenced->fraction : 1;
    std::optional<Hit> hit = sweep(position, motion * allowed);
    if (!hit) {
        return fenced;
    }
    hit->fraction *= allowed;
    return hit;
}

std::optional<Hit> Hull::sweep(Vec3& position, const Vec3& motion) const
{
    const double length = glm::length(motion);
    if (length < 1e-9) {
        return std::nullopt;
    }
    Capsule core = at(position);
    core.radius -= skinMetres;
    const double stretch = 1 + skinMetres / length;
    if (std::optional<Hit> hit = world().sweep(core, motion * stretch, m_filter)) {
        hit->fraction = std::max(0.0, hit->fraction * stretch + skinMetres / glm::dot(hit->normal, motion));
        if (hit->fraction < 1) {
            position += motion * hit->fraction;
            return hit;
        }
    }
    position += motion;
    return std::nullopt;
}

void Hull::slide(Vec3& position, const Vec3& motion) const
{
    Walls walls;
    for (Vec3 rest = motion; !walls.full() && glm::dot(rest, motion) > 0;) {
        const std::optional<Hit> hit = move(position, rest);
        if (!hit) {
            return;
        }
        rest = walls.meet(hit->normal, rest * (1 - hit->fraction));
    }
}

Vec3 Walls::meet(const Vec3& normal, const Vec3& motion)
{
    // A slight lean away, so that rounding does not bring the same wall back.
    constexpr double lean = 1e-6;
    const std::span<const Vec3> earlier = normals();
    m_normals[m_count++] = normal;
    const auto isClear = [&](const Vec3& way) {
        return std::ranges::all_of(earlier, [&](const Vec3& wall) { return glm::dot(way, wall) >= 0; });
    };

    Vec3 way = motion - normal * glm::dot(motion, normal);
    way += normal * (lean * glm::length(way));
    if (isClear(way)) {
        return way;
    }
    for (const Vec3& other : earlier) {
        const Vec3 crease = glm::cross(normal, other);
        if (const double sineSquared = glm::dot(crease, crease); sineSquared > 1e-12) {
            way = crease * (glm::dot(motion, crease) / sineSquared);
            way += (normal + other) * (lean * glm::length(way));
            if (isClear(way)) {
                return way;
            }
        }
    }
    return Vec3(0);
}

} // namespace gantry
