#include "core/collision/pair/cracks.h"

#include <algorithm>
#include <numeric>

namespace gantry {
namespace {

/// Points are sorted along this unit vector, to which no face of a building is likely to be square.
const Vec3 sweep(0.48, 0.6, 0.64);

/// Bounds the search for T-junctions in a heap of long loose triangles, which would stay open anyway.
constexpr std::size_t stepsPerRim = 500;

using Ends = std::pair<std::uint32_t, std::uint32_t>;

bool isCollapsed(const Triangle& at)
{
    return at[0] == at[1] || at[1] == at[2] || at[2] == at[0];
}

struct Rims {
    struct Corner {
        double along;
        std::uint32_t point;

        auto operator<=>(const Corner&) const = default;
    };

    std::vector<Ends> edges;     ///< Sorted, each with its lower end first.
    std::vector<Corner> corners; ///< Sorted along the sweep.

    Rims(std::span<const Vec3> points, std::span<const Triangle> triangles)
    {
        std::vector<Ends> all;
        for (const Triangle& at : triangles) {
            for (std::size_t side = 0; side < 3 && !isCollapsed(at); ++side) {
                all.emplace_back(std::minmax(at[side], at[(side + 1) % 3]));
            }
        }
        std::ranges::sort(all);
        for (const Ends& edge : all) {
            if (!edges.empty() && edges.back() == edge) {
                edges.pop_back();
            } else {
                edges.push_back(edge);
            }
        }
        for (const auto& [low, high] : edges) {
            corners.push_back({glm::dot(points[low], sweep), low});
            corners.push_back({glm::dot(points[high], sweep), high});
        }
        std::sort(corners.begin(), corners.end());
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    }

    std::span<const Corner> between(double from, double to) const
    {
        return {std::ranges::lower_bound(corners, from, {}, &Corner::along),
                std::ranges::upper_bound(corners, to, {}, &Corner::along)};
    }
};

bool weld(std::span<const Vec3> points, const Rims& rims, double widthMetres, std::span<Triangle> triangles)
{
    std::vector<std::uint32_t> leaders(points.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    bool changed = false;
    for (const auto& [along, point] : rims.corners) {
        if (leaders[point] != point) {
            continue;
        }
        for (const Rims::Corner& other : rims.between(along, along + widthMetres)) {
            if (other.point != point && leaders[other.point] == other.point &&
                glm::distance(points[point], points[other.point]) <= widthMetres) {
                leaders[other.point] = point;
                changed = true;
            }
        }
    }
    for (Triangle& at : triangles) {
        at = {leaders[at[0]], leaders[at[1]], leaders[at[2]]};
    }
    return changed;
}

/// Appends the rims' corners that lie on the edge, in order. Returns how many it tried.
std::size_t addJunctions(std::span<const Vec3> points, const Rims& rims, const Ends& edge, double widthMetres,
                         std::vector<std::uint32_t>& ring)
{
    const Vec3& start = points[edge.first];
    const Vec3 run = points[edge.second] - start;
    const auto shareOf = [&](std::uint32_t point) { return glm::dot(points[point] - start, run) / glm::dot(run, run); };
    const double from = glm::dot(start, sweep);
    const double to = from + glm::dot(run, sweep);
    const auto near = rims.between(std::min(from, to) - widthMetres, std::max(from, to) + widthMetres);
    const std::ptrdiff_t before = std::ssize(ring);
    for (const Rims::Corner& corner : near) {
        const double share = shareOf(corner.point);
        if (share > 0 && share < 1 && corner.point != edge.second &&
            glm::distance(start + run * share, points[corner.point]) <= widthMetres) {
            ring.push_back(corner.point);
        }
    }
    std::ranges::sort(ring.begin() + before, ring.end(), {}, shareOf);
    return near.size();
}

} // namespace

SealedTriangles sealCracks(std::span<const Vec3> points, std::span<const Triangle> triangles, double widthMetres)
{
    std::vector<Triangle> welded(triangles.begin(), triangles.end());
    Rims rims(points, welded);
    bool changed = weld(points, rims, widthMetres, welded);
    if (changed) {
        rims = Rims(points, welded);
    }
    SealedTriangles sealed;
    std::vector<std::uint32_t> ring;
    auto hub = static_cast<std::uint32_t>(points.size());
    std::size_t steps = 0;
    for (const Triangle& at : welded) {
        sealed.firstPieceOf.push_back(static_cast<std::uint32_t>(sealed.triangles.size()));
        ring.clear();
        for (std::size_t side = 0; side < 3; ++side) {
            const Ends edge{at[side], at[(side + 1) % 3]};
            ring.push_back(edge.first);
            if (!isCollapsed(at) && steps < stepsPerRim * rims.edges.size() &&
                std::ranges::binary_search(rims.edges, Ends(std::minmax(edge.first, edge.second)))) {
                steps += addJunctions(points, rims, edge, widthMetres, ring);
            }
        }
        if (ring.size() == 3) {
            sealed.triangles.push_back(at);
            continue;
        }
        for (std::size_t index = 0; index < ring.size(); ++index) {
            sealed.triangles.push_back({hub, ring[index], ring[(index + 1) % ring.size()]});
        }
        ++hub;
        changed = true;
    }
    return changed ? std::move(sealed) : SealedTriangles();
}

} // namespace gantry
