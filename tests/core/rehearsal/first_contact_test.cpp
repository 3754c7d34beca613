#include "tests/core/rehearsal/travellers.h"

#include <gtest/gtest.h>

#include <numbers>

namespace gantry {
namespace {

using Keys = std::vector<RouteKey>;

constexpr std::size_t settingCount = 8;

Keys straight(const Vec3& to)
{
    return {{0}, {1, to}};
}

/// Both ways round, in every setting. `at` may be off by `slack`.
void expectContact(const Figure& load, const Keys& keys, const Figure& obstacle, std::optional<double> at,
                   double slack = 0, double toleranceMetres = 0.001, const Keys& obstacleKeys = {})
{
    std::size_t index = 0;
    for (const Setting& setting : settings(settingCount)) {
        SCOPED_TRACE(testing::Message() << "setting " << index++);
        const Traveller a(load, keys, setting);
        const Traveller b(obstacle, obstacleKeys, setting);
        for (const std::optional<double> found : {contactOf(a, b, toleranceMetres), contactOf(b, a, toleranceMetres)}) {
            ASSERT_EQ(found.has_value(), at.has_value()) << found.value_or(-1);
            if (at) {
                ASSERT_NEAR(*found, *at, slack);
            }
        }
    }
}

void expectClear(const Figure& load, const Keys& keys, const Figure& obstacle, const Keys& obstacleKeys = {})
{
    expectContact(load, keys, obstacle, std::nullopt, 0, 0.001, obstacleKeys);
}

const Figure crate = block({-1, -1, 0}, {1, 1, 2});
const Figure ground = block({-30, -30, -1}, {30, 30, 0});
const Figure roomInOneMesh = ground + block({-30, 1, 0}, {30, 1.3, 5}) + block({-30, -30, 5}, {30, 30, 5.3});

TEST(FirstContact, ComesWhenALoadHasGoneIntoAWallByTheTolerance)
{
    expectContact(crate, straight({10, 0, 0}), block({5, -4, -1}, {5.3, 4, 4}), 0.4001, 2e-6);
    expectContact(crate, straight({10, 0, 0}), block({5, -4, -1}, {5.3, 4, 4}), 0.405, 2e-6, 0.05);
}

TEST(FirstContact, IsPlacedWhereTheSurfacesMeet)
{
    const Figure spike = revolved({{0, -1}, {0.3, 0}, {0, 0}});
    for (const Setting& setting : settings(settingCount)) {
        const Traveller load(moved(spike, {{3, 4, 5}}), straight({0, 0, -8}), setting);
        const Traveller floor(ground, {}, setting);

        const auto contact = firstContact(load.moving(), floor.moving(), secondsAt(0), secondsAt(1), 0.001);

        ASSERT_TRUE(contact);
        EXPECT_LT(glm::distance(setting.place.toLocal(contact->point), Vec3(3, 4, 0)), 0.001);
    }
}

TEST(FirstContact, AThinRodHauledFarCannotPassThroughAThinPlate)
{
    const Figure plate = block({-1, -1, 300}, {1, 1, 300.005});
    const Figure upright = rod(0.01, -1, 0);
    const Figure broadside = block({-0.5, -0.01, -0.02}, {0.5, 0.01, 0});
    expectContact(upright, straight({0, 0, 500}), plate, 300.001 / 500, 1e-7);
    expectContact(broadside, straight({0, 0, 500}), plate, 300.001 / 500, 1e-7);
    expectClear(moved(upright, {{1.011, 0, 0}}), straight({0, 0, 500}), plate);
}

TEST(FirstContact, AToleranceThickerThanThePlateStillLetsNothingThrough)
{
    const Figure plate = block({-1, -1, 3}, {1, 1, 3.005});
    expectContact(block({-0.5, -0.5, -0.005}, {0.5, 0.5, 0}), straight({0, 0, 10}), plate, 0.305, 1e-6, 0.05);
    expectContact(moved(rod(0.01, -1, 0), {{0.3, 0.1, 0}}), straight({0, 0, 10}), plate, 0.305, 1e-6, 0.05);
}

TEST(FirstContact, ASlenderThingCannotSlipBetweenTheTrianglesOfAPlate)
{
    const Figure plate = block({-1, -1, 3}, {1, 1, 3.005});
    expectContact(rod(0.01, -1, 0), straight({0, 0, 500}), plate, 3.05 / 500, 1e-6, 0.05);
    expectContact(rod(0.01, -1, 0), straight({0, 0, 500}), rod(1, 3, 3.005), 3.01 / 500, 1e-6, 0.01);
    expectContact(rod(0.0004, -1, 0), straight({0, 0, 10}), sheet({-1, -1, 3}, {2, 0, 0}, {0, 2, 0}), 0.3001, 1e-5);
    expectContact(moved(rod(0.01, -1, 0), {{0.97, 0, 0}}), straight({0, 0, 500}), plate, std::nullopt, 0, 0.05);
}

TEST(FirstContact, ASheetCannotPassThroughASheetEvenIfItPausesWithinIt)
{
    const Figure small = sheet({-0.5, -0.5, 0}, {1, 0, 0}, {0, 1, 0});
    const Figure large = sheet({-2, -2, 1}, {4, 0, 0}, {0, 4, 0});
    const Keys pausing{
        {0}, {0.25, {0, 0, 1}}, {0.5, {0.2, 0, 1.0005}}, {0.75, {0.2, 0, 1.0005}}, {1, {0.2, 0, 2.0005}}};
    expectContact(small, straight({0, 0, 2}), large, 0.5005, 1e-5);
    expectContact(small, pausing, large, 0.75 + 0.0005 / 4, 1e-5);
    expectContact(small + block({5, 5, 0}, {6, 6, 3}), pausing, large, 0.75 + 0.0005 / 4, 1e-5);
    expectClear(small, {{0}, {0.5, {0, 0, 1.0005}}, {1}}, large);
}

TEST(FirstContact, AFullTurnFindsTheMastThatItSweeps)
{
    const Figure beam = block({-10, -0.1, 0}, {10, 0.1, 0.4});
    const Figure mast = block({-0.05, 8, -5}, {0.05, 8.1, 5});
    // The beam's side, 0.1 m from its axis, goes a millimetre past the mast's corner.
    const double radians = std::atan2(8, 0.05) - std::asin(0.099 / std::hypot(8, 0.05));
    expectContact(beam, {{0}, {1, {}, 360}}, mast, radians / (2 * std::numbers::pi), 1e-6);
    expectContact(beam, {{0}, {1, {}, 3600}}, mast, radians / (20 * std::numbers::pi), 1e-6);
    expectClear(beam, {{0}, {1, {}, 360}}, moved(mast, {{0, 2.001, 0}}));
}

TEST(FirstContact, PitchAndRollFindTheCeiling)
{
    const Figure ceiling = block({-20, -20, 3}, {20, 20, 3.3});
    const double radians = std::asin(3.001 / std::hypot(5, 0.1)) - std::atan2(0.1, 5);
    const double at = radians / std::numbers::pi;
    expectContact(block({-5, -0.1, -0.1}, {5, 0.1, 0.1}), {{0}, {1, {}, 0, 180}}, ceiling, at, 1e-6);
    expectContact(block({-0.1, -5, -0.1}, {0.1, 5, 0.1}), {{0}, {1, {}, 0, 0, 180}}, ceiling, at, 1e-6);
    expectContact(block({-5, -0.1, -0.1}, {5, 0.1, 0.1}), {{0}, {1, {}, 700, 180}}, ceiling, at, 1e-6);
}

TEST(FirstContact, PathsThatCrossAtDifferentTimesAreClear)
{
    const Keys east{{0, {-10, 0, 0}}, {1, {10, 0, 0}}};
    expectClear(crate, east, crate, {{0, {0, -4, 0}}, {1, {0, 36, 0}}});
    expectContact(crate, east, crate, 0.40005, 1e-6, 0.001, {{0, {0, -10, 0}}, {1, {0, 10, 0}}});
}

TEST(FirstContact, TwoThatTurnAsOneMayTouchThroughout)
{
    const Keys turning{{0}, {1, {9, 3, 0}, 200}};
    expectClear(crate, turning, moved(crate, {{0, 0, 2}}), turning);
}

TEST(FirstContact, SkiddingAndTurningOnTheGroundAreNoCollision)
{
    const Keys wandering{{0}, {0.3, {-9, -5, 0}}, {0.6, {-9, -5, 0}, 360}, {1, {12, -8, 0}, 100}};
    const Figure slabs = block({-30, -30, -1}, {-4, 30, 0}) + block({-4, -30, -1}, {30, 30, 0});
    for (const double sunk : {0.0, 0.0004, 0.0009}) {
        SCOPED_TRACE(sunk);
        expectClear(moved(crate, {{0, 0, -sunk}}), wandering, slabs);
        expectClear(moved(rod(1, 0, 2), {{0, 0, -sunk}}), wandering, sheet({-30, -30, 0}, {60, 0, 0}, {0, 60, 0}));
    }
    expectClear(moved(crate, {{0, 0, -0.0004}}), wandering, roomInOneMesh);
}

TEST(FirstContact, ASkidStopsAtAStepHigherThanTheTolerance)
{
    expectContact(crate, straight({10, 0, 0}), ground + block({5, -9, -0.5}, {9, 9, 0.002}), 0.4001, 1e-5);
    expectClear(crate, straight({10, 0, 0}), ground + block({5, -9, -0.5}, {9, 9, 0.0008}));
}

TEST(FirstContact, SlidingAlongAWallOrThroughASleeveIsNoCollision)
{
    expectClear(crate, {{0, {-20, 0, 0}}, {0.5, {0, 0.0005, 0}}, {1, {20, 0, 3}}}, roomInOneMesh);
    expectClear(rod(0.5, 0, 2), straight({0, 0, 9}), tube(0.5, 0.7, 3, 6));
    expectContact(rod(0.503, 0, 2), straight({0, 0, 10}), tube(0.5, 0.7, 3, 6), 0.1001, 1e-5);
}

TEST(FirstContact, LiftingOffAndSettingDownAreNoCollision)
{
    for (const double sunk : {0.0, 0.0004}) {
        const Keys lift{{0}, {0.3, {0, -2, 2}}, {0.6, {9, -9, 2}, 90}, {1, {9, -9, 0}, 135}};
        expectClear(moved(crate, {{0, 0, -sunk}}), lift, roomInOneMesh);
        expectClear(moved(crate, {{0, 0, -sunk}}), {{0}, {0.5, {}, 0}, {1, {0, 0, 4}, 20, 30, 10}}, ground);
    }
    expectContact(crate, {{0, {0, 0, 9}}, {1, {0, 0, -1}}}, ground, 0.9001, 1e-5);
}

TEST(FirstContact, UpendingOnAnEdgeIsNoCollision)
{
    Keys tipping;
    for (int degrees = 0; degrees <= 90; ++degrees) {
        const double radians = glm::radians(static_cast<double>(degrees));
        const Vec3 centre = Vec3(1, 0, 0) + glm::angleAxis(radians, Vec3(0, 1, 0)) * Vec3(-1, 0, 1);
        tipping.push_back({degrees / 90.0, centre - Vec3(0, 0, 1), 0, static_cast<double>(degrees)});
    }
    expectClear(crate, tipping, ground);
}

TEST(FirstContact, EqualBeamsInLineMayPartButNotPushIntoEachOther)
{
    const Figure beam = block({0, 0, 0}, {4, 0.3, 0.3});
    const Figure next = moved(beam, {{4, 0, 0}});
    expectClear(beam, straight({-1, 0, 0}), next);
    expectClear(beam, straight({0, 1, 0}), next);
    expectContact(beam, straight({1, 0, 0}), next, 0.001, 1e-4);
    expectContact(beam, straight({20, 0, 0}), next, 0.00005, 1e-5);
    expectContact(beam, {{0, {-1, 0, 0}}, {1, {1, 0, 0}}}, next, 0.5005, 1e-5);
    expectContact(tube(0.2, 0.25, 0, 2), straight({0, 0, 1}), tube(0.2, 0.25, 2, 4), 0.001, 1e-4);
}

TEST(FirstContact, ABladeThatEntersAlongAnEdgeOfTheMeshIsFound)
{
    const Figure blade = sheet({-0.1, 0, 0}, {0.2, 0, 0}, {0, 0, 0.2});
    expectContact(blade, straight({0, 0, 10}), refined(block({-1, -1, 3}, {1, 1, 3.1})), 0.2801, 1e-5);
}

TEST(FirstContact, ALoadThatStartsInsideSomethingIsFoundAtOnce)
{
    expectContact(crate, straight({1, 0, 0}), block({-9, -9, -9}, {9, 9, 9}), 0);
    expectContact(crate, straight({100, 0, 0}), insideOut(block({-9, -9, -9}, {9, 9, 9})), 0);
    expectContact(moved(crate, {{0, 0, -0.02}}), straight({0, 0, 5}), ground, 0);
    expectClear(crate, straight({1, 0, 0}), block({-9, -9, -9}, {9, 9, 9}) + insideOut(block({-8, -8, 0}, {8, 8, 8})));
}

TEST(FirstContact, KeysTooCloseForTheClockAreStillSweptBetween)
{
    const Keys dash{{0}, {0.5}, {0.5 + 1e-13, {100, 0, 0}}, {1, {100, 0, 0}}};
    expectContact(crate, dash, block({50, -4, -1}, {50.1, 4, 4}), 0.5, 1e-5);
}

void expectGap(const Figure& load, const Keys& keys, const Figure& obstacle, double metres, double at, double slack)
{
    for (const Setting& setting : settings(settingCount)) {
        const Traveller a(load, keys, setting);
        const Traveller b(obstacle, {}, setting);

        const auto gap = leastGap(a.moving(), b.moving(), secondsAt(0), secondsAt(1));

        ASSERT_TRUE(gap);
        ASSERT_NEAR(gap->metres, metres, gapPrecisionMetres);
        ASSERT_NEAR(glm::distance(gap->onA, gap->onB), gap->metres, 1e-4);
        ASSERT_NEAR(gap->seconds, secondsAt(at), slack * routeSeconds);
        ASSERT_FALSE(leastGap(a.moving(), b.moving(), secondsAt(0), secondsAt(1), metres));
        ASSERT_TRUE(leastGap(a.moving(), b.moving(), secondsAt(0), secondsAt(1), metres + 0.001));
    }
}

TEST(LeastGap, IsFoundWhereACornerPassesACorner)
{
    expectGap(crate, {{0, {-10, 10, 0}}, {1, {10, -10, 0}}}, block({2, 2, 0}, {3, 3, 9}), std::sqrt(2), 0.5, 0.002);
}

TEST(LeastGap, IsFoundInTheMiddleOfATurn)
{
    const double at = (90 - glm::degrees(std::atan2(0.1, 10))) / 90.0;
    expectGap(block({-10, -0.1, 0}, {10, 0.1, 0.4}), {{0}, {1, {}, 90}}, block({-20, 10.3, -5}, {20, 11, 5}),
              10.3 - std::hypot(10, 0.1), at, 0.005);
}

TEST(LeastGap, StaysTheSameOverLevelGround)
{
    expectGap(moved(rod(2, 0, 3), {{0, 0, 0.25}}), {{0}, {1, {9, 9, 0}, 360}}, ground, 0.25, 0.5, 0.5);
}

} // namespace
} // namespace gantry
