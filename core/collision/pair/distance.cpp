#include "core/collision/pair/distance.h"

#include "core/collision/pair/solid.h"
#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"

#include <cmath>

namespace gantry {

std::optional<Gap> gapBetween(const MeshBvh& a, const Pose& poseA, const MeshBvh& b, const Pose& poseB,
                              double limitMetres)
{
    const FrameChange aToB = FrameChange::between(poseA, poseB);
    const double rounding = roundingBetween(a, b);
    const double contact = std::max(contactMetres, rounding);
    double metres = std::max(limitMetres - contact, contact);
    if (faceGap(aToB(OrientedBox::of(a.bounds())), OrientedBox::of(b.bounds())) > metres) {
        return std::nullopt;
    }
    std::optional<NearestPoints> best;
    double searchLimit = metres + pairSearchRounding(a, b);
    searchPairs(a, b, aToB, searchLimit, [&](TriangleRef ofA, TriangleRef ofB) {
        const NearestPoints points = nearestPoints(aToB(ofA.cornersIn(a)), ofB.cornersIn(b), contact);
        if (points.squaredDistance >= metres * metres) {
            return false;
        }
        best = points;
        metres = std::sqrt(points.squaredDistance);
        // Parallel faces offer any number of pairs that are no nearer but for rounding.
        searchLimit = metres - rounding / 2;
        return metres <= contact;
    });
    if (!best) {
        return std::nullopt;
    }
    return Gap{metres <= contact ? 0 : metres, poseB.toWorld(best->onA), poseB.toWorld(best->onB)};
}

} // namespace gantry
