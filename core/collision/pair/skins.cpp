#include "core/collision/pair/skins.h"

#include "core/collision/pair/frames.h"

#include <cmath>

namespace gantry {
namespace {

struct Skin {
    std::uint32_t shell = 0;
    Box bounds;
    bool isClosed = false;
    bool isUnwound = false;
    double area = 0;
    double volume = 0; ///< Negative if it faces inward. That of an open shell is as seen from its middle.

    bool holdsAnything() const { return !isUnwound && std::abs(volume) > 1e-3 * area * std::sqrt(area); }

    bool surrounds(const Skin& other) const
    {
        return leastOf(glm::min(other.bounds.min - bounds.min, bounds.max - other.bounds.max)) >= 0;
    }
};

std::vector<Skin> measured(std::span<const Corners> triangles, const ShellTopology& topology)
{
    std::vector<Skin> skins(topology.shellCount);
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        if (const std::uint32_t shell = topology.shellOf[index]; shell != ShellTopology::noShell) {
            Skin& skin = skins[shell];
            skin.shell = shell;
            skin.isClosed |= topology.facings[index] != Facing::Open;
            skin.isUnwound |= topology.facings[index] == Facing::Unwound;
            for (const Vec3& corner : triangles[index]) {
                skin.bounds.add(corner);
            }
        }
    }
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        const std::uint32_t shell = topology.shellOf[index];
        if (shell != ShellTopology::noShell && (!skins[shell].isClosed || topology.facings[index] != Facing::Open)) {
            const Vec3 normal = areaNormal(triangles[index]);
            skins[shell].area += glm::length(normal) / 2;
            skins[shell].volume += glm::dot(normal, triangles[index][0] - skins[shell].bounds.centre()) / 6;
        }
    }
    return skins;
}

double thinnestOf(std::span<const Skin> skins)
{
    double thinnest = std::numeric_limits<double>::infinity();
    double area = 0;
    double volume = 0;
    for (const Skin& skin : skins) {
        if (skin.isClosed && skin.area > 0) {
            area += skin.area;
            volume += skin.volume;
            thinnest = std::min(thinnest, 2 * std::abs(skin.volume) / skin.area);
        }
    }
    // The wall of a hollow object is between two shells.
    return area > 0 ? std::min(thinnest, 2 * std::abs(volume) / area) : thinnest;
}

/// The two face opposite ways. One that faces outward is more likely a part in a room, unless it nearly fills it.
bool isLining(const Skin& inner, const Skin& outer)
{
    return outer.surrounds(inner) && (inner.volume < 0 || inner.volume > -outer.volume / 2);
}

} // namespace

Skins skinsOf(std::span<const Corners> triangles, const ShellTopology& topology)
{
    const std::vector<Skin> skins = measured(triangles, topology);
    Skins found{std::vector<bool>(skins.size()), thinnestOf(skins)};
    std::array<std::vector<const Skin*>, 2> openByFacing;
    for (const Skin& skin : skins) {
        if (!skin.isClosed && skin.holdsAnything()) {
            openByFacing[skin.volume > 0 ? 1 : 0].push_back(&skin);
        }
    }
    for (const Skin& closed : skins) {
        if (!closed.isClosed || closed.isUnwound) {
            continue;
        }
        for (const Skin* open : openByFacing[closed.volume > 0 ? 0 : 1]) {
            if (isLining(closed, *open)) {
                found.linesCavity[closed.shell] = true;
            } else if (isLining(*open, closed)) {
                found.linesCavity[open->shell] = true;
            }
        }
    }
    return found;
}

} // namespace gantry
