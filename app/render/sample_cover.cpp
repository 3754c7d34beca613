#include "app/render/sample_cover.h"

#include <algorithm>

// Highway compiles this file once for each instruction set. Spans are too short to fill vectors of more than eight.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/render/sample_cover.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, SampleGrid::padding>;
using Ints = hn::RebindToSigned<Floats>;
using Unsigneds = hn::RebindToUnsigned<Floats>;

/// A triangle within these many pixels is tested sample by sample, in products that fit 32 bits.
constexpr int narrowWidth = 16;
constexpr int narrowHeight = 256;

/// Through the corners as they were before rounding.
struct DepthPlane {
    double acrossPixel;
    double upPixel;
};

HWY_INLINE DepthPlane depthPlaneOf(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c)
{
    const std::array<double, 3> first{double(b.x) - a.x, double(b.y) - a.y, double(b.depth) - a.depth};
    const std::array<double, 3> second{double(c.x) - a.x, double(c.y) - a.y, double(c.depth) - a.depth};
    const double area = first[0] * second[1] - first[1] * second[0];
    const double scale = area != 0 ? 1 / area : 0;
    return {(first[2] * second[1] - first[1] * second[2]) * scale,
            (first[0] * second[2] - first[2] * second[0]) * scale};
}

/// Returns which of the covered samples, from `at` on, pass.
template <Sifting How>
HWY_INLINE hn::Mask<Floats> visit(float* depths, std::uint32_t* owners, std::size_t at, hn::Mask<Floats> covered,
                                  hn::Vec<Floats> depth, std::uint32_t number)
{
    if constexpr (How == Sifting::Anywhere) {
        return covered;
    }
    const hn::Vec<Floats> before = hn::LoadU(Floats(), depths + at);
    const hn::Mask<Floats> nearer = hn::And(covered, hn::Ge(depth, before));
    if constexpr (How == Sifting::Hiding) {
        hn::StoreU(hn::IfThenElse(nearer, depth, before), Floats(), depths + at);
        hn::StoreU(hn::IfThenElse(hn::RebindMask(Unsigneds(), nearer), hn::Set(Unsigneds(), number),
                                  hn::LoadU(Unsigneds(), owners + at)),
                   Unsigneds(), owners + at);
    }
    return nearer;
}

/// Pineda's edge functions, over the triangle's box.
template <Sifting How>
HWY_INLINE bool coverNarrow(const SampleGrid grid, const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c,
                            std::uint32_t number)
{
    const int left = std::min({a.column, b.column, c.column}) >> grid.sampleBits;
    const int right = ((std::max({a.column, b.column, c.column}) - 1) >> grid.sampleBits) + 1;
    const int bottom = std::min({a.row, b.row, c.row});
    const int top = std::max({a.row, b.row, c.row});
    const int rowSteps = stepsPerPixel >> grid.sampleBits;
    const int originX = left * stepsPerPixel;
    const int originY = bottom * rowSteps + rowSteps / 2;

    // Each is positive on the inner side of a side, and starts at the origin.
    const auto atOrigin = [&](const ScreenCorner& from, const ScreenCorner& to) {
        return (to.stepsX - from.stepsX) * (originY - from.stepsY) -
               (to.stepsY - from.stepsY) * (originX - from.stepsX) - (to.stepsY > from.stepsY ? 1 : 0);
    };
    const Ints ints;
    auto alongAb = hn::Set(ints, atOrigin(a, b));
    auto alongBc = hn::Set(ints, atOrigin(b, c));
    auto alongCa = hn::Set(ints, atOrigin(c, a));
    const auto acrossAb = hn::Set(ints, a.stepsY - b.stepsY);
    const auto acrossBc = hn::Set(ints, b.stepsY - c.stepsY);
    const auto acrossCa = hn::Set(ints, c.stepsY - a.stepsY);
    const auto upAb = hn::Set(ints, (b.stepsX - a.stepsX) * rowSteps);
    const auto upBc = hn::Set(ints, (c.stepsX - b.stepsX) * rowSteps);
    const auto upCa = hn::Set(ints, (a.stepsX - c.stepsX) * rowSteps);

    constexpr double toPixels = 1.0 / stepsPerPixel;
    const DepthPlane plane = depthPlaneOf(a, b, c);
    double rowDepth = a.depth + (left - double(a.x)) * plane.acrossPixel + (originY * toPixels - a.y) * plane.upPixel;
    const auto depthPerStep = hn::Set(Floats(), static_cast<float>(plane.acrossPixel * toPixels));
    const auto laneSteps = hn::Mul(hn::Iota(ints, 0), hn::Set(ints, stepsPerPixel));
    auto passed = hn::FirstN(Floats(), 0);
    for (int row = bottom; row < top; ++row) {
        for (int x = left; x < right; x += static_cast<int>(hn::Lanes(ints))) {
            const auto steps = hn::Add(laneSteps, hn::Set(ints, (x - left) * stepsPerPixel + grid.offsets[row & 3]));
            const auto signs =
                hn::Or(hn::Or(hn::Add(alongAb, hn::Mul(acrossAb, steps)), hn::Add(alongBc, hn::Mul(acrossBc, steps))),
                       hn::Add(alongCa, hn::Mul(acrossCa, steps)));
            const auto depth = hn::Add(hn::Set(Floats(), static_cast<float>(rowDepth)),
                                       hn::Mul(hn::ConvertTo(Floats(), steps), depthPerStep));
            passed =
                hn::Or(passed, visit<How>(grid.depths, grid.owners, grid.startOf(row) + x,
                                          hn::RebindMask(Floats(), hn::Gt(signs, hn::Set(ints, -1))), depth, number));
        }
        alongAb = hn::Add(alongAb, upAb);
        alongBc = hn::Add(alongBc, upBc);
        alongCa = hn::Add(alongCa, upCa);
        rowDepth += plane.upPixel * toPixels * rowSteps;
    }
    return !hn::AllFalse(Floats(), passed);
}

/// Row by row, between the two sides that cross it.
template <Sifting How>
HWY_NOINLINE bool coverWide(const SampleGrid grid, const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c,
                            std::uint32_t number)
{
    const int aAboveB = a.stepsY > b.stepsY ? 1 : 0;
    const int aAboveC = a.stepsY > c.stepsY ? 1 : 0;
    const int bAboveC = b.stepsY > c.stepsY ? 1 : 0;
    std::array<ScreenCorner, 3> rising;
    rising[aAboveB + aAboveC] = a;
    rising[1 - aAboveB + bAboveC] = b;
    rising[2 - aAboveC - bAboveC] = c;
    const bool middleIsRight = (aAboveB ^ aAboveC ^ bAboveC) == 0;

    const auto slopeOf = [](const ScreenCorner& from, const ScreenCorner& to) {
        return static_cast<double>(to.stepsX - from.stepsX) / (to.stepsY - from.stepsY);
    };
    constexpr double toPixels = 1.0 / stepsPerPixel;
    const ScreenCorner& low = rising[0];
    const double longSlope = slopeOf(low, rising[2]);
    const DepthPlane plane = depthPlaneOf(a, b, c);
    const Floats floats;
    const auto depthPerPixel = hn::Set(floats, static_cast<float>(plane.acrossPixel));
    const auto lanes = static_cast<int>(hn::Lanes(floats));
    const int rowSteps = stepsPerPixel >> grid.sampleBits;
    auto passed = hn::FirstN(floats, 0);
    for (std::size_t half = 0; half < 2; ++half) {
        const ScreenCorner& from = rising[half];
        const ScreenCorner& to = rising[half + 1];
        const double shortSlope = from.row < to.row ? slopeOf(from, to) : 0;
        for (int row = from.row; row < to.row; ++row) {
            const double y = (row + 0.5) * rowSteps;
            const int offset = grid.offsets[row & 3];
            const int onLong =
                ceilingWithin((low.stepsX - offset + (y - low.stepsY) * longSlope) * toPixels, grid.width);
            const int onShort =
                ceilingWithin((from.stepsX - offset + (y - from.stepsY) * shortSlope) * toPixels, grid.width);
            const int start = middleIsRight ? onLong : onShort;
            const int count = (middleIsRight ? onShort : onLong) - start;
            const auto startDepth =
                hn::Set(floats, static_cast<float>(low.depth + (start + offset * toPixels - low.x) * plane.acrossPixel +
                                                   (y * toPixels - low.y) * plane.upPixel));
            const auto end = hn::Set(floats, static_cast<float>(count));
            auto across = hn::Iota(floats, 0);
            for (int x = 0; x < count; x += lanes) {
                passed = hn::Or(passed,
                                visit<How>(grid.depths, grid.owners, grid.startOf(row) + start + x, hn::Lt(across, end),
                                           hn::Add(startDepth, hn::Mul(across, depthPerPixel)), number));
                across = hn::Add(across, hn::Set(floats, static_cast<float>(lanes)));
            }
            if (How != Sifting::Hiding && !hn::AllFalse(floats, passed)) {
                return true;
            }
        }
    }
    return !hn::AllFalse(floats, passed);
}

template <Sifting How>
bool cover(const SampleGrid& grid, const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c,
           std::uint32_t number)
{
    const int width = std::max({a.stepsX, b.stepsX, c.stepsX}) - std::min({a.stepsX, b.stepsX, c.stepsX});
    const int height = std::max({a.stepsY, b.stepsY, c.stepsY}) - std::min({a.stepsY, b.stepsY, c.stepsY});
    return width <= narrowWidth * stepsPerPixel && height <= narrowHeight * stepsPerPixel
               ? coverNarrow<How>(grid, a, b, c, number)
               : coverWide<How>(grid, a, b, c, number);
}

} // namespace

CoverFunction coverFor(Sifting sifting)
{
    return sifting == Sifting::Hiding    ? &cover<Sifting::Hiding>
           : sifting == Sifting::Showing ? &cover<Sifting::Showing>
                                         : &cover<Sifting::Anywhere>;
}

} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gantry {

HWY_EXPORT(coverFor);

CoverFunction coverFunction(Sifting sifting)
{
    return HWY_DYNAMIC_DISPATCH(coverFor)(sifting);
}

} // namespace gantry
#endif
