#include "app/render/item_clusters.h"

#include "app/render/ground.h"

#include <glm/gtc/bitfield.hpp>

#include <cmath>

namespace gantry {
namespace {

constexpr std::uint32_t clusterSize = 32;
constexpr int placeBits = 48;
constexpr std::uint64_t groundClass = 15;

/// Its class of size, each a quarter of the one before, and then its place along a Morton curve.
std::uint64_t sortKey(const Scene& scene, std::size_t item)
{
    const Box& whole = scene.bounds();
    const Box& bounds = scene.items()[item].bounds;
    const double span = glm::length(whole.size()) + 1e-9;
    const int halvings = std::ilogb(span / (glm::length(bounds.size()) + 1e-9 * span));
    const std::uint64_t sizeClass = isGround(scene, item) ? groundClass : std::clamp(halvings / 2, 0, 14);
    const glm::u16vec3 cell(glm::clamp((bounds.centre() - whole.min) / span, 0.0, 1.0) * 65535.0);
    return sizeClass << placeBits | glm::bitfieldInterleave(cell.x, cell.y, cell.z);
}

} // namespace

void ItemClusters::follow(const Scene& scene)
{
    if (m_itemsVersion != scene.itemsVersion()) {
        // After most edits the groups are as good as they were, and sorting is the slow part.
        bool stale = m_seats.size() != scene.items().size();
        std::size_t moved = 0;
        for (std::size_t item = 0; item < m_seats.size() && !stale; ++item) {
            moved += measure(scene, item) ? 1 : 0;
            stale = moved > m_seats.size() / 16 || isGround(scene, item) != m_clusters[m_seats[item].cluster].ground;
        }
        if (stale) {
            regroup(scene);
        }
        for (Cluster& cluster : m_clusters) {
            refit(cluster);
        }
    } else if (m_version != scene.version()) {
        std::vector<bool> moved(m_clusters.size());
        for (const std::size_t item : scene.movers()) {
            if (measure(scene, item)) {
                moved[m_seats[item].cluster] = true;
            }
        }
        for (std::size_t cluster = 0; cluster < moved.size(); ++cluster) {
            if (moved[cluster]) {
                refit(m_clusters[cluster]);
            }
        }
    }
    m_itemsVersion = scene.itemsVersion();
    m_version = scene.version();
}

void ItemClusters::regroup(const Scene& scene)
{
    const std::size_t items = scene.items().size();
    std::vector<std::pair<std::uint64_t, std::uint32_t>> keyed(items);
    for (std::uint32_t item = 0; item < items; ++item) {
        keyed[item] = {sortKey(scene, item), item};
    }
    std::ranges::sort(keyed);

    m_origin = items > 0 ? scene.bounds().centre() : Vec3(0);
    m_members.resize(items);
    m_seats.resize(items);
    m_clusters.clear();
    for (std::uint32_t member = 0; member < items; ++member) {
        const auto [key, item] = keyed[member];
        if (member == 0 || m_clusters.back().count == clusterSize ||
            key >> placeBits != keyed[member - 1].first >> placeBits) {
            m_clusters.push_back({.first = member, .ground = key >> placeBits == groundClass});
        }
        ++m_clusters.back().count;
        m_members[member].item = item;
        m_seats[item] = {member, static_cast<std::uint32_t>(m_clusters.size() - 1)};
    }
    for (std::size_t item = 0; item < items; ++item) {
        measure(scene, item);
    }
}

bool ItemClusters::measure(const Scene& scene, std::size_t item)
{
    constexpr double floatError = 2e-7;
    const Box& bounds = scene.items()[item].bounds;
    const Vec3 centre = bounds.centre() - m_origin;
    const Vec3f half(bounds.size() / 2.0 + (glm::abs(centre) + bounds.size()) * floatError);
    Member& member = m_members[m_seats[item].member];
    const bool changed = member.centre != Vec3f(centre) || member.half != half;
    member.centre = centre;
    member.half = half;
    return changed;
}

void ItemClusters::refit(Cluster& cluster) const
{
    Box box;
    float largest = 0;
    for (const Member& member : members(cluster)) {
        box.add(Box{Vec3(member.centre) - Vec3(member.half), Vec3(member.centre) + Vec3(member.half)});
        largest = std::max(largest, glm::dot(member.half, member.half));
    }
    cluster.bounds = {box.min + m_origin, box.max + m_origin};
    cluster.largestMetres = 2 * std::sqrt(largest);
}

DepthSpan ItemClusters::depthsIn(const Frustum& frustum) const
{
    DepthSpan span{farthestCoordinateMetres, -farthestCoordinateMetres};
    const Vec3& forward = frustum.axes()[2];
    for (const Cluster& cluster : m_clusters) {
        if (const SeenBox box = frustum.seen(cluster.bounds); frustum.sees(box)) {
            span.nearest = std::min(span.nearest, frustum.leastDepth(box));
            span.farthest =
                std::max(span.farthest, glm::dot(box.centre, forward) + glm::dot(box.half, glm::abs(forward)));
        }
    }
    return {span.nearest, std::max(span.farthest, span.nearest + 1)};
}

} // namespace gantry
