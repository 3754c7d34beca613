#include "core/collision/bvh_split.h"

#include "core/collision/wide_node.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr std::size_t binCount = 8;

/// A longer run's cut is chosen from about this many of its triangles.
constexpr std::size_t sampleSize = 48;

void join(TriangleBox& box, const TriangleBox& other)
{
    TriangleBox joined;
    for (std::size_t side = 0; side < joined.sides.size(); ++side) {
        joined.sides[side] = box.sides[side] < other.sides[side] ? box.sides[side] : other.sides[side];
    }
    box = joined;
}

float areaOf(const TriangleBox& box)
{
    const Vec3f size = box.greatest() - box.least();
    return size.x * size.y + size.z * (size.x + size.y);
}

struct Cut {
    std::size_t axis = 0;
    float doubledPlace = 0;
    float cost = std::numeric_limits<float>::infinity();
};

Cut cheapestCut(std::span<const TriangleBox> boxes)
{
    const std::size_t stride = (boxes.size() / sampleSize) | 1U;
    std::array<float, 4> least;
    std::array<float, 4> greatest;
    least.fill(std::numeric_limits<float>::max());
    greatest.fill(std::numeric_limits<float>::lowest());
    for (std::size_t index = 0; index < boxes.size(); index += stride) {
        for (std::size_t axis = 0; axis < 4; ++axis) {
            const float centre = boxes[index].doubledCentre(axis);
            least[axis] = least[axis] < centre ? least[axis] : centre;
            greatest[axis] = greatest[axis] > centre ? greatest[axis] : centre;
        }
    }

    // A leaf is tested eight triangles at a time, so nine cost as much as sixteen.
    const auto costOf = [&](const TriangleBox& box, std::size_t sampled) {
        const std::size_t leaves = (sampled * stride + WideNode::width - 1) / WideNode::width;
        return areaOf(box) * static_cast<float>(static_cast<int>(leaves));
    };
    Cut best;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float extent = greatest[axis] - least[axis];
        if (extent < 1e-20F) {
            continue;
        }
        const float scale = (binCount - 0.01F) / extent;
        std::array<TriangleBox, binCount> bins;
        std::array<std::size_t, binCount> counts{};
        bins.fill(TriangleBox::empty());
        for (std::size_t index = 0; index < boxes.size(); index += stride) {
            const auto bin = static_cast<unsigned>((boxes[index].doubledCentre(axis) - least[axis]) * scale);
            join(bins[bin], boxes[index]);
            ++counts[bin];
        }
        // The first and last bins are never empty.
        std::array<float, binCount> costFrom;
        TriangleBox side = TriangleBox::empty();
        std::size_t count = 0;
        for (std::size_t bin = binCount - 1; bin > 0; --bin) {
            join(side, bins[bin]);
            count += counts[bin];
            costFrom[bin] = costOf(side, count);
        }
        side = TriangleBox::empty();
        count = 0;
        for (std::size_t bin = 1; bin < binCount; ++bin) {
            join(side, bins[bin - 1]);
            count += counts[bin - 1];
            const float cost = costOf(side, count) + costFrom[bin];
            if (cost < best.cost) {
                best = {axis, least[axis] + static_cast<float>(bin) / scale, cost};
            }
        }
    }
    return best;
}

BoxRun splitAt(BoxRun& run, std::size_t count)
{
    const BoxRun rest = measured(run.boxes.subspan(count));
    run = measured(run.boxes.first(count));
    return rest;
}

} // namespace

BoxRun measured(std::span<TriangleBox> boxes)
{
    TriangleBox bounds = TriangleBox::empty();
    for (const TriangleBox& box : boxes) {
        join(bounds, box);
    }
    return {boxes, bounds, areaOf(bounds)};
}

BoxRun splitByArea(BoxRun& run)
{
    const Cut cut = cheapestCut(run.boxes);
    // Which side a box goes to cannot be predicted, so this partition has no branch.
    std::size_t before = 0;
    for (TriangleBox& box : run.boxes) {
        const bool isBefore = box.doubledCentre(cut.axis) < cut.doubledPlace;
        std::swap(box, run.boxes[before]);
        before += static_cast<std::size_t>(isBefore);
    }
    return before == 0 || before == run.boxes.size() ? splitInHalf(run) : splitAt(run, before);
}

BoxRun splitInHalf(BoxRun& run)
{
    const Vec3f size = run.bounds.greatest() - run.bounds.least();
    const std::size_t axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
    const std::size_t half = run.boxes.size() / 2;
    std::ranges::nth_element(run.boxes, run.boxes.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const TriangleBox& box) { return box.doubledCentre(axis); });
    return splitAt(run, half);
}

} // namespace gantry
