// Seeded random pairs, against brute force and against answers worked out for boxes.

#include "core/collision/capsule_triangle.h"
#include "core/collision/pair/prism.h"
#include "core/collision/pair/solid_world.h"
#include "tests/core/mesh_pairs/any_pair.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

namespace gantry {
namespace {

constexpr double tolerance = 0.001;
constexpr double exact = 1e-5;

double distanceFrom(const Figure& figure, const Segment& segment)
{
    double least = 1e9;
    for (const Corners& triangle : figure) {
        const ClosestPoints points = closestPoints(segment, triangle);
        least = std::min(least, glm::distance(points.onSegment, points.onTriangle));
    }
    return least;
}

double distanceOfEdges(const Figure& from, const Figure& to)
{
    double least = 1e9;
    for (const auto& [a, b, c] : from) {
        least = std::min({least, distanceFrom(to, {a, b}), distanceFrom(to, {b, c}), distanceFrom(to, {c, a})});
    }
    return least;
}

/// Of the corners and some random points of each triangle.
double deepestSample(const Figure& guest, const Figure& host, Dice& dice)
{
    std::vector<Prism> prisms;
    std::ranges::transform(host, std::back_inserter(prisms), [](const Corners& at) { return *Prism::round(at); });
    double deepest = 0;
    for (const auto& [a, b, c] : guest) {
        for (int sample = 0; sample < 8; ++sample) {
            const double across = dice.between(0, 1);
            const Vec3 point = sample == 0 ? a : glm::mix(a, glm::mix(b, c, across), std::sqrt(dice.between(0, 1)));
            const auto within = [&](const Prism& prism) { return prism.distanceOf(point) <= deepest; };
            if (std::ranges::none_of(prisms, within) && isInside(host, point)) {
                deepest = 1e9;
                for (const Prism& prism : prisms) {
                    deepest = std::min(deepest, prism.distanceOf(point));
                }
            }
        }
    }
    return deepest;
}

TEST(Inside, AgreesWithTheSolidAngle)
{
    Dice dice(1);
    int inside = 0;
    for (int round = 0; round < 100; ++round) {
        const PlacedFigure piece = AnyPair::anyPiece(dice, farSite);
        const Figure figure = piece.triangles();
        for (int sample = 0; sample < 100; ++sample) {
            const Vec3 point = dice.pointIn(boundsOf(piece.mesh, piece.pose));
            ASSERT_EQ(piece.placed().contains(point), isInside(figure, point)) << round;
            inside += static_cast<int>(piece.placed().contains(point));
        }
    }
    EXPECT_GT(inside, 1000);
}

TEST(Inside, HoldsInLineWithEdgesAndVertices)
{
    const PlacedFigure hollow(refined(refined(block(Vec3(-4), Vec3(4)))) +
                              insideOut(refined(block(Vec3(-1.5), Vec3(1.5)))));
    for (int index = 0; index < 7 * 7 * 7; ++index) {
        const Vec3 point = Vec3(glm::ivec3(index % 7, index / 7 % 7, index / 49)) - 3.0;
        EXPECT_EQ(hollow.placed().contains(point), greatestOf(glm::abs(point)) > 1.5) << index;
    }
    EXPECT_FALSE(hollow.placed().contains(Vec3(std::nan(""))));
}

TEST(Prism, MeasuresBetweenHalfOfTheTrueDistanceAndAllOfIt)
{
    Dice dice(2);
    for (int round = 0; round < 20'000; ++round) {
        const Corners triangle{Vec3(0), dice.within(1), dice.within(round % 2 == 0 ? 1 : 0.01)};
        const Vec3 point = dice.within(1.5);
        const double distance = distanceFrom({triangle}, {point, point});
        const double measure = Prism::round(triangle)->distanceOf(point);
        ASSERT_LE(measure, distance + 1e-12);
        ASSERT_GE(measure, distance / 2.001);
    }
}

/// How deep the host is at the point of `part` that is nearest its centre.
double depthIn(const Box& host, const Box& part)
{
    return leastOf(host.size() / 2.0 - glm::abs(glm::clamp(host.centre(), part.min, part.max) - host.centre()));
}

double depthOfBoxIn(const Box& host, const Box& guest)
{
    double depth = depthIn(host, {guest.centre(), guest.centre()});
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {guest.min[axis], guest.max[axis]}) {
            Box face = guest;
            face.min[axis] = face.max[axis] = side;
            depth = std::max(depth, depthIn(host, face));
        }
    }
    return depth;
}

TEST(Overlap, BoxesOnAGridHaveTheDepthsAndDistancesThatArithmeticGives)
{
    Dice dice(3);
    const auto anyBox = [&] {
        const Vec3 corner = glm::floor(dice.pointIn({Vec3(0), Vec3(3)}));
        const Vec3 size = glm::ceil(dice.pointIn({Vec3(0), Vec3(3)}));
        return Box{corner * Vec3(0.7, 0.05, 0.3), (corner + size) * Vec3(0.7, 0.05, 0.3)};
    };
    for (int round = 0; round < 3000 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const Box one = anyBox();
        const Box other = round % 50 == 0 ? one : anyBox();
        const Pose place{round % 2 == 0 ? farSite : Vec3(0), dice.rotation()};
        const PlacedFigure a(block(one.min, one.max), place, round % 3 == 0);
        const PlacedFigure b(refined(block(other.min, other.max)), place, round % 5 == 0);
        const double depth = std::max(depthOfBoxIn(one, other), depthOfBoxIn(other, one));

        const Overlap found = overlapOf(a.placed(), b.placed(), round % 7 == 0 ? 0 : tolerance);

        if (depth > tolerance) {
            EXPECT_EQ(found.kind, one == other ? OverlapKind::Duplicate : OverlapKind::Hard);
            EXPECT_NEAR(found.depthMetres, depth, exact);
        } else {
            EXPECT_EQ(found.kind, OverlapKind::None);
            const Vec3 gaps = glm::max(glm::max(one.min - other.max, other.min - one.max), 0.0);
            EXPECT_NEAR(gapBetween(a, b)->metres, glm::length(gaps), exact);
        }
    }
}

/// A depth is right if its own point bears it out, and no sample is deeper.
bool expectRightDepth(const PlacedFigure& a, const PlacedFigure& b, const Vec3& origin, Dice& dice)
{
    const Figure one = a.triangles(origin);
    const Figure other = b.triangles(origin);
    const Overlap found = overlapOf(a.placed(), b.placed(), tolerance);
    const double sampled = std::max(deepestSample(one, other, dice), deepestSample(other, one, dice));
    EXPECT_LE(sampled, std::max(found.depthMetres, tolerance) + exact);
    EXPECT_EQ(overlapKind(b.placed(), a.placed(), tolerance), found.kind);
    if (found.kind == OverlapKind::Hard) {
        const Vec3 point = found.point - origin;
        const auto isSunkIn = [&](const Figure& host, const Figure& guest) {
            return isInside(host, point) && distanceFrom(host, {point, point}) > found.depthMetres - exact &&
                   (isInside(guest, point) || distanceFrom(guest, {point, point}) < exact);
        };
        const bool isCrossing = distanceFrom(one, {point, point}) + distanceFrom(other, {point, point}) < exact;
        EXPECT_TRUE(isSunkIn(one, other) || isSunkIn(other, one) || (isCrossing && sampled <= tolerance + exact));
        EXPECT_GT(found.depthMetres, tolerance);
    }
    return found.kind == OverlapKind::Hard;
}

TEST(Overlap, DepthAgreesWithBruteForce)
{
    Dice dice(4);
    int hard = 0;
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const AnyPair pair(dice, round);
        hard += static_cast<int>(expectRightDepth(pair.a, pair.b, pair.origin, dice));
    }
    EXPECT_GT(hard, 100);
    EXPECT_LT(hard, 270);
}

TEST(Overlap, ShapesPushedJustIntoEachOtherAgreeWithBruteForce)
{
    Dice dice(5);
    int hard = 0;
    for (int round = 0; round < 600 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        AnyPair pair(dice, round);
        const Gap gap = gapBetween(pair.a, pair.b).value();
        if (gap.metres > 0) {
            const double push = dice.between(0, 3 * tolerance);
            pair.a.pose.position += (gap.onB - gap.onA) * (1 + push / gap.metres);
            hard += static_cast<int>(expectRightDepth(pair.a, pair.b, pair.origin, dice));
            if (push < tolerance / 2 && !pair.b.placed().contains(gap.onA) && !pair.a.placed().contains(gap.onB)) {
                EXPECT_EQ(overlapKind(pair.a.placed(), pair.b.placed(), tolerance), OverlapKind::None);
            }
        }
    }
    EXPECT_GT(hard, 50);
}

TEST(Distance, AgreesWithBruteForce)
{
    Dice dice(6);
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const AnyPair pair(dice, round);
        const Figure one = pair.a.triangles(pair.origin);
        const Figure other = pair.b.triangles(pair.origin);
        const double expected = std::min(distanceOfEdges(one, other), distanceOfEdges(other, one));

        const Gap gap = gapBetween(pair.a, pair.b).value();

        EXPECT_NEAR(gap.metres, expected, exact);
        EXPECT_NEAR(glm::distance(gap.onA, gap.onB), expected, exact);
        EXPECT_LT(distanceFrom(one, {gap.onA - pair.origin, gap.onA - pair.origin}), exact);
        EXPECT_LT(distanceFrom(other, {gap.onB - pair.origin, gap.onB - pair.origin}), exact);
        EXPECT_TRUE(gapBetween(pair.a, pair.b, expected + 2 * contactMetres));
        EXPECT_EQ(gapBetween(pair.a, pair.b, expected).has_value(), gap.metres == 0);
    }
}

TEST(MeshPairs, GiveTheSameBitsOnEveryInstructionSet)
{
    const auto answers = [] {
        Dice dice(8);
        std::vector<Vec3> found;
        for (int round = 0; round < 100; ++round) {
            AnyPair pair(dice, round);
            if (round % 4 == 0) {
                const Pose place{pair.origin, dice.rotation()};
                pair.a = PlacedFigure(tube(1, 2, 0, 1), place);
                pair.b = PlacedFigure(refined(tube(0.5, round % 8 == 0 ? 1 : 1.01, 0.5, 2)), place, true);
            }
            const Overlap overlap = overlapOf(pair.a.placed(), pair.b.placed(), tolerance);
            const Gap gap = gapBetween(pair.a, pair.b).value();
            found.insert(found.end(), {overlap.point, gap.onA, gap.onB, Vec3(overlap.depthMetres, gap.metres, 0)});
        }
        return found;
    };
    const std::vector<Vec3> expected = answers();
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_TRUE(answers() == expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace
} // namespace gantry
