#pragma once

#include "app/render/frustum.h"
#include "core/scene/scene.h"

namespace gantry {

/// A scene's items in small groups of like size and place, so that a frame can pass over a whole group at once.
class ItemClusters {
public:
    /// An item's box about origin(), rounded outward.
    struct Member {
        Vec3f centre{0};
        Vec3f half{0};
        std::uint32_t item = 0;
    };

    struct Cluster {
        Box bounds;
        double largestMetres = 0; ///< The longest diagonal of a member's box.
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        bool ground = false;
    };

    void follow(const Scene& scene);

    const Vec3& origin() const { return m_origin; }
    std::span<const Cluster> clusters() const { return m_clusters; }
    std::span<const Member> members(const Cluster& of) const
    {
        return std::span(m_members).subspan(of.first, of.count);
    }

    /// The depths between which all that the frustum sees must lie.
    DepthSpan depthsIn(const Frustum& frustum) const;

private:
    struct Seat {
        std::uint32_t member = 0;
        std::uint32_t cluster = 0;
    };

    void regroup(const Scene& scene);
    bool measure(const Scene& scene, std::size_t item); ///< True if its box has changed.
    void refit(Cluster& cluster) const;

    std::uint64_t m_itemsVersion = 0;
    std::uint64_t m_version = 0;
    Vec3 m_origin{0};
    std::vector<Member> m_members;
    std::vector<Cluster> m_clusters;
    std::vector<Seat> m_seats; ///< Of each item.
};

} // namespace gantry
