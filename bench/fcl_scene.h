#pragma once

#include "bench/scenes.h"

#include <functional>
#include <memory>

namespace gantry {

struct ItemPair {
    std::uint32_t a = 0; ///< The lower.
    std::uint32_t b = 0;
    double metres = 0;

    bool operator<(const ItemPair& other) const { return a != other.a ? a < other.a : b < other.b; }
};

/// A scene in FCL: one shared model for each distinct mesh, under a dynamic tree of boxes.
class FclScene {
public:
    /// FCL measures distances between turned meshes with all but the first.
    enum class Volume : std::uint8_t { Obb, ObbRss, Rss, Kios };

    /// Objects' boxes are Gantry's, which are tighter than FCL's own, and grown by `marginMetres` on every side.
    FclScene(const BenchScene& scene, Volume volume, double marginMetres);
    ~FclScene();

    /// Stops at each pair's first contact.
    std::vector<ItemPair> collidingPairs() const;

    /// The margin must be at least half the distance.
    std::vector<ItemPair> pairsWithin(double metres) const;

    /// With the item at that pose, calls `touched` for each that it touches of those that `wanted` accepts.
    void collide(std::uint32_t item, const Pose& pose, const std::function<bool(std::uint32_t)>& wanted,
                 const std::function<void(std::uint32_t)>& touched) const;

    bool touch(std::uint32_t item, const Pose& pose, std::uint32_t other, const Pose& otherPose) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace gantry
