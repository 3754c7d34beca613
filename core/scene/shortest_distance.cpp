#include "core/scene/shortest_distance.h"

#include <algorithm>

namespace gantry {
namespace {

/// The distance between boxes, and an index.
using Ranked = std::pair<double, std::size_t>;

} // namespace

std::vector<ObjectBody> bodiesOf(const Scene& scene, const Solids& solids, std::span<const ObjectId> objects)
{
    std::vector<ObjectBody> bodies;
    for (const ObjectId object : objects) {
        if (const std::optional<std::size_t> item = scene.itemOf(object)) {
            bodies.push_back({object, solids.world().bodies()[*item]});
        }
    }
    return bodies;
}

std::optional<ObjectGap> shortestDistance(std::span<const ObjectBody> a, std::span<const ObjectBody> b,
                                          const Progress& progress)
{
    if (b.empty()) {
        return std::nullopt;
    }
    std::vector<Box> boxes(b.size());
    std::ranges::transform(b, boxes.begin(), [](const ObjectBody& other) { return other.body.bounds; });
    const Octree others(boxes);
    std::vector<Ranked> order;
    order.reserve(a.size());
    for (std::size_t index = 0; index < a.size(); ++index) {
        order.emplace_back(a[index].body.bounds.distanceTo(others.bounds()), index);
    }
    std::ranges::sort(order);

    std::optional<ObjectGap> best;
    double limit = std::numeric_limits<double>::infinity();
    std::vector<Ranked> near;
    for (std::size_t done = 0; done < order.size() && order[done].first < limit; ++done) {
        progress.report("Measuring", static_cast<double>(done) / static_cast<double>(order.size()));
        const ObjectBody& one = a[order[done].second];
        near.clear();
        others.forEachNear(best ? one.body.bounds.grown(limit) : others.bounds(), [&](std::size_t index) {
            if (const double metres = one.body.bounds.distanceTo(boxes[index]);
                metres < limit && b[index].object != one.object) {
                near.emplace_back(metres, index);
            }
        });
        std::ranges::sort(near);
        for (std::size_t next = 0; next < near.size() && near[next].first < limit; ++next) {
            progress.throwIfCancelled();
            const ObjectBody& other = b[near[next].second];
            if (const auto gap =
                    gapBetween(*one.body.shape, one.body.pose, *other.body.shape, other.body.pose, limit)) {
                best = ObjectGap{one.object, other.object, *gap};
                limit = gap->metres;
            }
        }
    }
    return best;
}

} // namespace gantry
