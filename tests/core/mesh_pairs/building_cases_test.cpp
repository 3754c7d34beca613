// The ways in which parts of buildings meet, each in many orientations, at the origin and far from it.

#include "tests/core/mesh_pairs/figures.h"

#include <gtest/gtest.h>

#include <numbers>

namespace gantry {
namespace {

constexpr double millimetre = 0.001;

/// Checks the verdict both ways round. The first orientations are upright, and turned 30 degrees about Z.
void expectEverywhere(const Figure& a, const Figure& b, OverlapKind kind, std::optional<double> depth, double tolerance)
{
    Dice dice(7);
    for (int round = 0; round < 200 && !testing::Test::HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const Quat turn = round < 16 ? turnAboutZ(round < 8 ? 0 : std::numbers::pi / 6) : dice.rotation();
        const Pose place{(round & 1) != 0 ? farSite : Vec3(0), turn};
        const PlacedFigure first(a, place, (round & 2) != 0);
        const PlacedFigure second(b, place, (round & 4) != 0);
        EXPECT_EQ(overlapKind(second.placed(), first.placed(), tolerance), kind);
        const Overlap found = overlapOf(first.placed(), second.placed(), tolerance);
        ASSERT_EQ(found.kind, kind) << "depth " << found.depthMetres;
        if (depth) {
            EXPECT_NEAR(found.depthMetres, *depth, 1e-5);
        }
        for (const PlacedFigure* piece : {&first, &second}) {
            const Box bounds = boundsOf(piece->mesh, piece->pose).grown(2 * tolerance + 1e-5);
            EXPECT_TRUE(kind == OverlapKind::None || bounds.overlaps({found.point, found.point}));
        }
    }
}

void expectHard(const Figure& a, const Figure& b, std::optional<double> depth, double tolerance = millimetre)
{
    expectEverywhere(a, b, OverlapKind::Hard, depth, tolerance);
}

void expectNoClash(const Figure& a, const Figure& b, double tolerance = millimetre)
{
    expectEverywhere(a, b, OverlapKind::None, {}, tolerance);
}

/// No clash even with no tolerance, and no distance.
void expectTouching(const Figure& a, const Figure& b)
{
    expectNoClash(a, b);
    expectNoClash(a, b, 0);
    Dice dice(8);
    for (int round = 0; round < 50; ++round) {
        const Pose place{farSite, dice.rotation()};
        const std::optional<Gap> gap = gapBetween(PlacedFigure(a, place, true), PlacedFigure(b, place), 0);
        ASSERT_TRUE(gap);
        EXPECT_EQ(gap->metres, 0);
    }
}

void expectDuplicate(const Figure& a, const Figure& b, double tolerance = millimetre)
{
    expectEverywhere(a, b, OverlapKind::Duplicate, {}, tolerance);
}

const Figure slab = block({-3, -3, -0.3}, {3, 3, 0});
const Figure cube = block({0, 0, 0}, {1, 1, 1});
const Figure bigCube = block({-2, -2, -2}, {3, 3, 3});

/// With a square hole, 1 m across.
const Figure holedSlab = tube(std::sqrt(0.5), 4, -0.3, 0, 4);

/// Walls 0.2 m thick round a room with its floor at 0.
const Figure hollowShell = block({-2.2, -2.2, -0.2}, {2.2, 2.2, 3.2}) + insideOut(block({-2, -2, 0}, {2, 2, 3}));

Figure columnFrom(double z)
{
    return block({0.3, 0.4, z}, {0.7, 0.8, 3});
}

Figure withSomeFacesFlipped(Figure figure)
{
    for (std::size_t index = 0; index < figure.size(); index += 5) {
        std::swap(figure[index][0], figure[index][1]);
    }
    return figure;
}

/// One triangle is cut in two, and its neighbour is not.
Figure withTJunction(Figure figure)
{
    const auto [a, b, c] = figure[0];
    figure[0] = {a, (a + b) * 0.5, c};
    figure.push_back({(a + b) * 0.5, b, c});
    return figure;
}

Figure withNoise(Figure figure)
{
    Dice dice(9);
    for (Corners& triangle : figure) {
        for (Vec3& corner : triangle) {
            corner += dice.within(2e-6);
        }
    }
    return figure;
}

Figure bottomless(Figure block)
{
    block.erase(block.begin(), block.begin() + 2);
    return block;
}

TEST(Overlap, AColumnStandingOnASlabOnlyTouchesIt)
{
    expectTouching(slab, columnFrom(0));
}

TEST(Overlap, AColumnSunkByTheToleranceOrLessIsNoClash)
{
    expectNoClash(slab, columnFrom(-0.0004));
    expectNoClash(slab, columnFrom(-0.001));
    expectNoClash(slab, columnFrom(-0.02), 0.025);
}

TEST(Overlap, AColumnSunkFartherClashesByThatDepth)
{
    expectHard(slab, columnFrom(-0.02), 0.02);
    expectHard(slab, columnFrom(-0.0011), 0.0011);
    expectHard(slab, columnFrom(-0.0001), 0.0001, 0);
    expectHard(refined(refined(slab)), refined(columnFrom(-0.02)), 0.02);
}

TEST(Overlap, WallsInLineShareVolumeThoughNoTrianglesCross)
{
    expectHard(block({0, 0, 0}, {2, 0.2, 3}), block({1.95, 0, 0}, {3.95, 0.2, 3}), 0.05);
}

TEST(Overlap, DepthAtACornerOfTwoWallsIsThatOfTheSolids)
{
    const Figure wall = block({0, 0, 0}, {4, 0.3, 2.5});
    expectTouching(wall, block({4, 0, 0}, {4.3, 4, 2.5}));
    expectHard(wall, block({3.98, 0, 0}, {4.28, 4, 2.5}), 0.02);
}

TEST(Overlap, EqualBeamsClashWhenLappedAndNotWhenButted)
{
    const Figure beam = block({0, 0, 0}, {4, 0.3, 0.5});
    expectHard(beam, block({3.9, 0, 0}, {7.9, 0.3, 0.5}), 0.1);
    expectTouching(beam, block({4, 0, 0}, {8, 0.3, 0.5}));
}

TEST(Overlap, CoaxialPipesClashWhenLappedAndNotWhenButted)
{
    expectHard(rod(0.2, 0, 3), rod(0.2, 2.9, 6), 0.1);
    expectTouching(rod(0.2, 0, 3), rod(0.2, 3, 6));
    expectHard(tube(0.18, 0.2, 0, 3), tube(0.18, 0.2, 2.9, 6), 0.01 * std::cos(std::numbers::pi / 16));
    expectTouching(tube(0.18, 0.2, 0, 3), tube(0.18, 0.2, 3, 6));
}

TEST(Overlap, EqualBeamsCrossingAtOneLevelClash)
{
    expectHard(block({-2, 0, 0}, {3, 0.3, 0.5}), block({0, -2, 0}, {0.3, 3, 0.5}), 0.15);
}

TEST(Overlap, CubesSharingAnEdgeOrACornerOnlyTouch)
{
    expectTouching(cube, block({1, 1, 0}, {2, 2, 1}));
    expectTouching(cube, block({1, 1, 1}, {2, 2, 2}));
}

TEST(Overlap, APipeThroughAWallClashesWhicheverWayTheWallFaces)
{
    expectHard(slab, rod(0.05, -1, 2), 0.15);
    expectHard(insideOut(slab), rod(0.05, -1, 2), 0.15);
    expectHard(withSomeFacesFlipped(slab), rod(0.05, -1, 2), 0.15);
}

TEST(Overlap, APipeThroughASheetClashesByItsRadius)
{
    expectHard(sheet({-1, -2, 0}, {3, 0, 0}, {0, 3, 0}), rod(0.05, -1, 2), 0.05 * std::cos(std::numbers::pi / 16));
}

TEST(Overlap, APipeInASleeveIsNoClashUnlessItIsTooFat)
{
    const Figure sleeve = tube(0.1, 0.15, 0, 0.3);
    expectNoClash(sleeve, rod(0.08, -1, 2));
    expectTouching(sleeve, rod(0.1, -1, 2));
    expectTouching(sleeve, tube(0.09, 0.1, -1, 2));
    expectNoClash(sleeve, tube(0.09, 0.1008, -1, 2));
    expectHard(sleeve, rod(0.11, -1, 2), 0.01 * std::cos(std::numbers::pi / 16));
}

TEST(Overlap, AnInfillThatExactlyFillsItsHoleOnlyTouches)
{
    expectTouching(holedSlab, block({-0.5, -0.5, -0.3}, {0.5, 0.5, 0}));
    expectNoClash(holedSlab, block({-0.5009, -0.5009, -0.3}, {0.5009, 0.5009, 0}));
    expectHard(holedSlab, block({-0.5, -0.5, -0.3}, {0.503, 0.5, 0}), 0.003);
}

TEST(Overlap, RingsThatNestWithAStepOnlyTouch)
{
    const Figure socket = revolved({{1, 0}, {2, 0}, {2, 2}, {1.5, 2}, {1.5, 1}, {1, 1}}, 8);
    const Figure spigot = revolved({{1, 1}, {1.5, 1}, {1.5, 2}, {2, 2}, {2, 3}, {1, 3}}, 8);
    expectTouching(socket, spigot);
    expectNoClash(socket, moved(spigot, {{0, 0, -0.0004}}));
    expectHard(socket, moved(spigot, {{0, 0, -0.004}}), 0.004);
}

TEST(Overlap, ABuriedBoxClashesInsideOutOrNot)
{
    expectHard(bigCube, cube, {});
    expectHard(insideOut(bigCube), cube, {});
    expectHard(bigCube, insideOut(cube), {});
    expectHard(withSomeFacesFlipped(bigCube), cube, {});
    expectHard(bigCube, sheet({0, 0, 0}, {1, 0, 0}, {0, 1, 0}), 2);
}

TEST(Overlap, ABoxInAHollowShellsRoomIsNoClash)
{
    expectTouching(hollowShell, cube);
    expectTouching(insideOut(hollowShell), cube);
    expectTouching(withSomeFacesFlipped(hollowShell), cube);
    expectTouching(hollowShell, block({-2, -2, 0}, {2, 2, 3}));
    expectNoClash(hollowShell, moved(cube, {{0, 0, 1}}));
    expectHard(hollowShell, moved(cube, {{0, 0, -0.03}}), 0.03);
}

TEST(Overlap, AnOpenShellHasNoInside)
{
    Figure lidless = bigCube;
    lidless.resize(10);
    expectNoClash(lidless, cube);
}

TEST(Overlap, AFlawInEitherSkinOfAHollowShellLeavesItsRoomEmpty)
{
    const Figure outer = block({-2.2, -2.2, -0.2}, {2.2, 2.2, 3.2});
    const Figure inner = insideOut(block({-2, -2, 0}, {2, 2, 3}));
    for (const auto flawed : {withTJunction, withNoise, bottomless}) {
        for (const Figure& hollow : {flawed(outer) + inner, outer + flawed(inner)}) {
            expectNoClash(hollow, cube);
            expectNoClash(insideOut(hollow), cube);
            expectHard(hollow, moved(cube, {{1.03, 0, 1}}), 0.03);
        }
    }
}

TEST(Overlap, APartInAnOpenHousingOfTheSameMeshIsSolid)
{
    const Figure nut = block(Vec3(0.4), Vec3(0.6));
    expectHard(bottomless(bigCube) + cube, nut, {});
    expectHard(insideOut(bottomless(bigCube)) + cube, nut, {});
}

TEST(Overlap, HairlineCracksLeaveASolidSolid)
{
    const Figure wall = block({0, 0, 0}, {2, 0.2, 3});
    for (const auto flawed : {withTJunction, withNoise}) {
        expectHard(flawed(wall), flawed(moved(wall, {{1, 0, 0}})), 0.1);
        expectHard(flawed(bigCube), cube, {});
        expectTouching(flawed(wall), flawed(moved(wall, {{2, 0, 0}})));
        expectTouching(flawed(holedSlab), flawed(block({-0.5, -0.5, -0.3}, {0.5, 0.5, 0})));
    }
    const Figure base = refined(refined({bigCube[0], bigCube[1]}));
    expectHard(withNoise(bottomless(bigCube) + base), cube, {});
    expectNoClash(withNoise(withTJunction(bottomless(bigCube))), cube);
}

TEST(Overlap, ThinWallsInTheSamePlaceClashByHalfTheirThickness)
{
    const auto duct = [](double half, double fromZ, double toZ) {
        return tube((half - millimetre) * std::numbers::sqrt2, half * std::numbers::sqrt2, fromZ, toZ, 4);
    };
    expectHard(duct(0.3, 0, 3), duct(0.3, 1, 4), 0.0005);
    expectTouching(duct(0.3, 0, 3), duct(0.3, 3, 6));
    expectNoClash(duct(0.3, 0, 3), duct(0.3, 2.9991, 6));
    expectTouching(duct(0.3, 0, 3), duct(0.299, 1, 4));
    expectNoClash(duct(0.3, 0, 3), duct(0.2994, 1, 4));

    const Figure plate = block({0, 0, 0}, {2, 2, 0.002});
    expectHard(plate, moved(plate, {{1, 0, 0}}), 0.001);
    expectHard(plate, insideOut(moved(plate, {{1, 0, 0}})), 0.001);
    expectTouching(plate, insideOut(moved(plate, {{1, 0, 0.002}})));
    expectTouching(plate, sheet({1, 0, 0.002}, {2, 0, 0}, {0, 2, 0}));

    const Figure pipe = tube(0.192, 0.2, 0, 3);
    expectHard(pipe, moved(pipe, {{0, 0, 1}}), 0.004 * std::cos(std::numbers::pi / 16), 0.005);
    expectNoClash(pipe, moved(pipe, {{0, 0, 2.996}}), 0.005);
}

TEST(Overlap, WallsWithNoBottomsClashWhenLappedAndNotWhenButted)
{
    const Figure wall = bottomless(block({0, 0, 0}, {2, 0.2, 3}));
    expectHard(wall, moved(wall, {{1, 0, 0}}), 0.1);
    expectHard(wall, insideOut(moved(wall, {{1.95, 0, 0}})), 0.05);
    expectNoClash(wall, moved(wall, {{1.9991, 0, 0}}));
    expectTouching(wall, moved(wall, {{2, 0, 0}}));
    expectTouching(wall, moved(wall, {{1, 0.2, 0}}));
}

TEST(Overlap, WhatFitsSnuglyInAnOpenShellOnlyTouchesIt)
{
    const Figure hood = bottomless(block({0, 0, 0}, {3, 1, 1}));
    expectTouching(hood, cube);
    expectTouching(hood, bottomless(cube));
    expectTouching(hood, bottomless(block({1, 0, -1}, {2, 1, 1})));
    const Figure tray = moved(hood, {{0, 1, 0.5}, glm::angleAxis(std::numbers::pi, Vec3(1, 0, 0))});
    expectTouching(hood, tray);
}

TEST(Overlap, AWiderToleranceChangesNoDepth)
{
    for (const double tolerance : {0.001, 0.006, 0.05}) {
        expectHard(block({-1, -1, 0}, {1, 1, 0.01}), block({0, -0.5, -1}, {0.01, 0.5, 1}), 0.005, tolerance);
    }
}

TEST(Overlap, SheetsClashWhenTheyCrossAndNotWhenTheyMeet)
{
    const Figure floor = sheet({-1, -1, 0}, {2, 0, 0}, {0, 2, 0});
    expectHard(floor, sheet({0.1, -0.5, -0.02}, {0, 1, 0}, {0, 0, 1}), 0.02);
    expectTouching(floor, sheet({0.1, -0.5, 0}, {0, 1, 0}, {0, 0, 1}));
    expectTouching(floor, sheet({0, 0, 0}, {2, 0, 0}, {0, 2, 0}));
}

TEST(Overlap, PlatesThinnerThanTheToleranceClashWhenTheyCross)
{
    expectHard(block({-1, -1, 0}, {1, 1, 0.0005}), block({0, -0.5, -1}, {0.0005, 0.5, 1}), {});
}

TEST(Overlap, DoubledFacesFinsAndEmptyTrianglesLeaveASolidSolid)
{
    const Vec3 corner(-2);
    expectHard(bigCube + bigCube, cube, {});
    expectHard(bigCube + insideOut(bigCube), cube, {});
    expectHard(bigCube + Figure{bigCube[3]}, cube, {});
    expectHard(bigCube + sheet(corner, {5, 0, 0}, {0, -1, -1}), cube, {});
    expectHard(bigCube + Figure{{corner, corner, Vec3(3)}, {corner, Vec3(0), Vec3(3)}}, cube, {});
    expectTouching(hollowShell + hollowShell, cube);
}

TEST(Overlap, ATriangleWithNoAreaClashesWithNothing)
{
    const Vec3 top(0.5, 0.5, 1);
    const Vec3 below(0.5, 0.5, -0.1);
    expectNoClash(slab, cube + Figure{{top, below, below}});
    expectNoClash(slab, cube + Figure{{below, Vec3(0.5, 0.5, 0.5), top}});
}

TEST(Overlap, OverlappingShellsOfOneMeshAreAllSolid)
{
    const Figure cross = block({-3, -1, -1}, {3, 2, 2}) + block({-1, -3, -1.5}, {2, 3, 2.5});
    expectHard(cross, cube, {});
    expectTouching(cross, block({2, 2, 0}, {3, 3, 1}));
    expectHard(cube + moved(cube, {{0, 0, 1}}), block({0.4, 0.4, 0.2}, {0.6, 0.6, 0.4}), {});
}

TEST(Overlap, OnePartOfAnAssemblyInThePlaceOfAnotherObjectClashes)
{
    expectHard(cube + moved(cube, {{3, 0, 0}}), cube, {});
}

TEST(Overlap, TheSameShapeInTheSamePlaceIsADuplicateHoweverItIsMeshed)
{
    expectDuplicate(cube, cube);
    expectDuplicate(cube, cube, 0);
    expectDuplicate(cube, insideOut(refined(cube)));
    expectDuplicate(cube, moved(cube, {{0.0005, 0.0005, 0}}));
    expectDuplicate(holedSlab, moved(holedSlab, {.rotation = turnAboutZ(std::numbers::pi / 2)}));
    expectDuplicate(sheet({0, 0, 0}, {1, 0, 0}, {0, 2, 0}), sheet({1, 0, 0.0005}, {-1, 0, 0}, {0, 2, 0}));
}

TEST(Overlap, AWideToleranceMakesNoDuplicatesOfSmallOrThinNeighbours)
{
    const Figure plate = block({0, 0, 0}, {1, 1, 0.01});
    expectNoClash(plate, moved(plate, {{0, 0, 0.01}}), 0.05);
    expectNoClash(tube(1, 1.01, 0, 1), tube(1.01, 1.02, 0, 1), 0.05);
    const Figure label = sheet({0, 0, 0}, {0.02, 0, 0}, {0, 0.02, 0});
    expectNoClash(label, moved(label, {{0.03, 0, 0}}), 0.05);
    expectNoClash(label, moved(label, {{0, 0, 0.0015}}), 0.05);
    expectNoClash(bottomless(plate), moved(plate, {{0, 0, 0.015}}), 0.05);
    expectDuplicate(bottomless(cube), bottomless(moved(cube, {{0.005, 0, 0}})), 0.01);
    expectDuplicate(plate, moved(plate, {{0.03, 0, 0.001}}), 0.05);
}

TEST(Overlap, PartsRoundedToFloatsAcrossASiteStillOnlyTouch)
{
    const auto stored = [](const Figure& figure) {
        Figure rounded = moved(figure, {{310, 220, 40}, glm::angleAxis(0.7, glm::normalize(Vec3(1, 2, 3)))});
        for (Corners& triangle : rounded) {
            std::ranges::transform(triangle, triangle.begin(), [](const Vec3& at) { return Vec3(Vec3f(at)); });
        }
        return rounded;
    };
    expectTouching(stored(slab), stored(columnFrom(0)));
    expectTouching(stored(holedSlab), stored(block({-0.5, -0.5, -0.3}, {0.5, 0.5, 0})));
}

TEST(Overlap, ANearCopyIsAHardClash)
{
    expectHard(cube, moved(cube, {{0.0015, 0, 0}}), {});
    expectHard(holedSlab, rod(4, -0.3, 0, 4), 0.15);
}

TEST(Distance, CubesFiveMillimetresApartAreSoAtSurveyCoordinates)
{
    const Pose place{{300'000, 6'000'000, 0}};
    const PlacedFigure a(block({0, 0, 0}, {0.1, 0.1, 0.1}), place);
    const PlacedFigure b(block({0.105, 0, 0}, {0.205, 0.1, 0.1}), place);

    EXPECT_EQ(overlapKind(a.placed(), b.placed(), millimetre), OverlapKind::None);
    const Gap gap = gapBetween(a, b, 0.05).value();
    EXPECT_NEAR(gap.metres, 0.005, 1e-7);
    EXPECT_NEAR(gap.onA.x, 300'000.1, 1e-7);
    EXPECT_NEAR(gap.onB.x, 300'000.105, 1e-7);
    EXPECT_FALSE(gapBetween(a, b, 0.005)) << "just the room asked for is enough";
}

} // namespace
} // namespace gantry
