#include "tests/core/mesh_pairs/any_pair.h"
#include "tests/core/mesh_pairs/fcl_oracle.h"

#include <gtest/gtest.h>

namespace gantry {
namespace {

TEST(MeshPairs, AgreeWithFclOnDistancesAndOnSurfacesThatCross)
{
    Dice dice(7);
    for (int round = 0; round < 500 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const AnyPair pair(dice, round);
        const Figure one = pair.a.triangles(pair.origin);
        const Figure other = pair.b.triangles(pair.origin);
        const FclAnswers theirs = askFcl(one, other);

        EXPECT_NEAR(gapBetween(pair.a, pair.b)->metres, theirs.distanceMetres, 1e-5);
        // FCL sees only surfaces, so it misses a shell that is buried whole.
        const bool isBuried = isInside(one, other[0][0]) || isInside(other, one[0][0]) ||
                              isInside(one, other.back()[0]) || isInside(other, one.back()[0]);
        EXPECT_EQ(overlapKind(pair.a.placed(), pair.b.placed(), 0) == OverlapKind::Hard, theirs.collides || isBuried);
    }
}

} // namespace
} // namespace gantry
