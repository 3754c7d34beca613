#include "core/collision/bvh_split.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/bvh_split.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/traversal-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE {
namespace {

/// A cut is chosen from one triangle in so many. Long runs are few and matter most, so they get the larger sample.
/// It is odd, since meshes repeat in pairs of triangles.
HWY_INLINE std::size_t strideFor(std::size_t count)
{
    return (count > 256 ? count / 64 : count / 12) | 1U;
}

constexpr std::size_t cutCount = 16;
using PerCut = std::array<float, cutCount>;

/// How far along the spread of the centres each cut lies: seven on the longest axis, five on the next, four on the
/// last.
alignas(32) constexpr PerCut cutFractions{0.05F, 0.25F, 0.4F, 0.5F,  0.6F,  0.75F, 0.95F, 0.05F,
                                          0.3F,  0.5F,  0.7F, 0.95F, 0.05F, 0.37F, 0.63F, 0.95F};
alignas(32) constexpr PerCut cutRanks{0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2};

/// Added to a side, it keeps that side out of a minimum. Its square still fits a float.
constexpr float beyond = 1e18F;

struct Cut {
    std::size_t axis;
    float doubledPlace;
};

/// Each lane tries one cut, and gathers the bounds of what lies before it and after it.
HWY_INLINE Cut cheapestCut(const BoxRun& run)
{
    const FloatTag tag;
    const Vec3f least = run.doubledCentres.least();
    const Vec3f spread = run.doubledCentres.greatest() - least;
    const int xRank = static_cast<int>(spread.y > spread.x) + static_cast<int>(spread.z > spread.x);
    const int yRank = static_cast<int>(spread.x >= spread.y) + static_cast<int>(spread.z > spread.y);
    const std::size_t stride = strideFor(run.boxes.size());

    alignas(32) PerCut places;
    alignas(32) PerCut costs;
    for (std::size_t lane = 0; lane < cutCount; lane += hn::Lanes(tag)) {
        const auto isX = hn::Eq(hn::Load(tag, &cutRanks[lane]), all(static_cast<float>(xRank)));
        const auto isY = hn::Eq(hn::Load(tag, &cutRanks[lane]), all(static_cast<float>(yRank)));
        const auto onAxis = [&](float x, float y, float z) {
            return hn::IfThenElse(isX, all(x), hn::IfThenElse(isY, all(y), all(z)));
        };
        const Floats place = hn::Add(onAxis(least.x, least.y, least.z),
                                     hn::Mul(onAxis(spread.x, spread.y, spread.z), hn::Load(tag, &cutFractions[lane])));
        Floats b0 = all(beyond), b1 = b0, b2 = b0, b4 = b0, b5 = b0, b6 = b0;
        Floats a0 = b0, a1 = b0, a2 = b0, a4 = b0, a5 = b0, a6 = b0;
        Floats before = hn::Zero(tag);
        int sampled = 0;
        for (std::size_t index = 0; index < run.boxes.size(); index += stride, ++sampled) {
            const TriangleBox& box = run.boxes[index];
            const auto isBefore =
                hn::Lt(onAxis(box.doubledCentre(0), box.doubledCentre(1), box.doubledCentre(2)), place);
            const Floats notBefore = hn::IfThenZeroElse(isBefore, all(beyond));
            const Floats notAfter = hn::IfThenElseZero(isBefore, all(beyond));
            const auto gather = [&](std::size_t side, Floats& leastBefore, Floats& leastAfter) {
                leastBefore = hn::Min(leastBefore, hn::Add(all(box.sides[side]), notBefore));
                leastAfter = hn::Min(leastAfter, hn::Add(all(box.sides[side]), notAfter));
            };
            gather(0, b0, a0);
            gather(1, b1, a1);
            gather(2, b2, a2);
            gather(4, b4, a4);
            gather(5, b5, a5);
            gather(6, b6, a6);
            before = hn::Add(before, hn::IfThenElseZero(isBefore, all(1)));
        }
        // A leaf is tested eight triangles at a time, so nine cost as much as sixteen. An empty side's area is vast.
        const auto costOf = [&](Floats x, Floats y, Floats z, Floats count) {
            const Floats leaves = hn::Ceil(hn::Mul(count, all(static_cast<float>(stride) / WideNode::width)));
            return hn::Mul(hn::Add(hn::Mul(x, y), hn::Mul(z, hn::Add(x, y))), hn::Max(leaves, all(1)));
        };
        const Floats after = hn::Sub(all(static_cast<float>(sampled)), before);
        hn::Store(place, tag, &places[lane]);
        hn::Store(hn::Add(costOf(hn::Add(b0, b4), hn::Add(b1, b5), hn::Add(b2, b6), before),
                          costOf(hn::Add(a0, a4), hn::Add(a1, a5), hn::Add(a2, a6), after)),
                  tag, &costs[lane]);
    }
    // Floats that are not negative sort as their bits do, so the lowest bits can carry the cut's number.
    std::uint32_t cheapest = ~0U;
    for (std::uint32_t cut = 0; cut < cutCount; ++cut) {
        cheapest = std::min(cheapest, (std::bit_cast<std::uint32_t>(costs[cut]) & 0x7FFFFFF0U) | cut);
    }
    const std::size_t cut = cheapest % cutCount;
    const auto rank = static_cast<int>(cutRanks[cut]);
    return {static_cast<std::size_t>(rank != xRank) + static_cast<std::size_t>(rank != xRank && rank != yRank),
            places[cut]};
}

} // namespace

HWY_FLATTEN void measure(BoxRun& run)
{
    const hn::CappedTag<float, 4> tag;
    for (std::size_t lane = 0; lane < 4; lane += hn::Lanes(tag)) {
        auto least = hn::Set(tag, beyond);
        auto negatedGreatest = least;
        auto leastCentre = least;
        auto greatestCentre = hn::Neg(least);
        for (const TriangleBox& box : run.boxes) {
            const auto low = hn::Load(tag, &box.sides[lane]);
            const auto negatedHigh = hn::Load(tag, &box.sides[lane + 4]);
            least = hn::Min(least, low);
            negatedGreatest = hn::Min(negatedGreatest, negatedHigh);
            leastCentre = hn::Min(leastCentre, hn::Sub(low, negatedHigh));
            greatestCentre = hn::Max(greatestCentre, hn::Sub(low, negatedHigh));
        }
        hn::Store(least, tag, &run.bounds.sides[lane]);
        hn::Store(negatedGreatest, tag, &run.bounds.sides[lane + 4]);
        hn::Store(leastCentre, tag, &run.doubledCentres.sides[lane]);
        hn::Store(hn::Neg(greatestCentre), tag, &run.doubledCentres.sides[lane + 4]);
    }
    const Vec3f size = run.bounds.greatest() - run.bounds.least();
    run.area = size.x * size.y + size.z * (size.x + size.y);
}

/// Returns how many boxes it put first.
HWY_FLATTEN std::size_t partition(const BoxRun& run)
{
    const FloatTag tag;
    const Cut cut = cheapestCut(run);
    // Which side a box goes to cannot be predicted, so this has no branch.
    TriangleBox* next = run.boxes.data();
    for (TriangleBox& box : run.boxes) {
        const bool isBefore = box.doubledCentre(cut.axis) < cut.doubledPlace;
        for (std::size_t lane = 0; lane < box.sides.size(); lane += hn::Lanes(tag)) {
            const Floats own = hn::LoadU(tag, &box.sides[lane]);
            hn::StoreU(hn::LoadU(tag, &next->sides[lane]), tag, &box.sides[lane]);
            hn::StoreU(own, tag, &next->sides[lane]);
        }
        next += static_cast<std::ptrdiff_t>(isBefore);
    }
    return static_cast<std::size_t>(next - run.boxes.data());
}

} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gantry {

HWY_EXPORT(measure);
HWY_EXPORT(partition);

namespace {

BoxRun splitAt(BoxRun& run, std::size_t count)
{
    const BoxRun rest = measured(run.boxes.subspan(count));
    run.boxes = run.boxes.first(count);
    HWY_DYNAMIC_DISPATCH(measure)(run);
    return rest;
}

} // namespace

BoxRun measured(std::span<TriangleBox> boxes)
{
    BoxRun run;
    run.boxes = boxes;
    HWY_DYNAMIC_DISPATCH(measure)(run);
    return run;
}

BoxRun splitByArea(BoxRun& run)
{
    const std::size_t before = HWY_DYNAMIC_DISPATCH(partition)(run);
    return before == 0 || before == run.boxes.size() ? splitInHalf(run) : splitAt(run, before);
}

BoxRun splitInHalf(BoxRun& run)
{
    const Vec3f size = run.doubledCentres.greatest() - run.doubledCentres.least();
    const std::size_t axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
    const std::size_t half = run.boxes.size() / 2;
    std::ranges::nth_element(run.boxes, run.boxes.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const TriangleBox& box) { return box.doubledCentre(axis); });
    return splitAt(run, half);
}

} // namespace gantry
#endif
