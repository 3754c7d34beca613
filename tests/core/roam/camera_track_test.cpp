#include "core/roam/camera_paths.h"
#include "core/roam/camera_track.h"
#include "core/roam/path_shaping.h"

#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

const CameraKey south{.eye = {0, -100, 30}, .target = {0, 0, 10}, .fovDegrees = 35};
const CameraKey north{.eye = {0, 100, 30}, .target = {0, 0, 10}, .fovDegrees = 35};

TEST(CameraTrack, AWholeOrbitIsATrueCircleAtOneSpeedEvenAtSurveyCoordinates)
{
    const Vec3 far(500'000, 5'000'000, 0);
    const CameraTrack track(orbitFrom({.eye = south.eye + far, .target = south.target + far}, 360, 36));
    for (int tenth = 0; tenth <= 360; ++tenth) {
        const double angle = glm::radians(tenth - 90.0);
        const Vec3 expected = far + Vec3(100 * std::cos(angle), 100 * std::sin(angle), 30);
        ASSERT_LT(glm::distance(track.at(tenth / 10.0).eye, expected), 1e-4) << tenth;
    }
}

TEST(CameraTrack, GoesRoundWhatTwoViewsLookAtAndTurnsOnTheSpotBetweenTwoWithOneEye)
{
    const CameraKey lookingEast{.eye = north.eye, .target = north.eye + Vec3(5, 0, 0)};
    const CameraTrack track(pathThrough({south, north, lookingEast}, 8));
    for (int tenth = 0; tenth <= 40; ++tenth) {
        const CameraKey swinging = track.at(tenth / 10.0);
        ASSERT_NEAR(std::hypot(swinging.eye.x, swinging.eye.y), 100, 1e-6);
        const CameraKey turning = track.at(4 + tenth / 10.0);
        ASSERT_LT(glm::distance(turning.eye, north.eye), 1e-6);
        ASSERT_GT(turning.target.x, -1e-6) << "a quarter turn, not three";
    }
}

TEST(CameraTrack, PassesThroughAnyKeysWithoutAJerkAndItsDatesNeverGoBack)
{
    std::mt19937 dice(2027);
    const auto within = [&](double least, double most) { return std::uniform_real_distribution(least, most)(dice); };
    for (int trial = 0; trial < 200; ++trial) {
        CameraPath path{.smooth = true};
        CameraKey key{.date = day(1)};
        for (int count = 0; count < 6; ++count) {
            key.eye = count > 0 && dice() % 4 == 0 ? key.eye : Vec3(within(-50, 50), within(-50, 50), within(1, 50));
            key.target = dice() % 4 == 0 ? key.target : Vec3(within(-50, 50), within(-50, 50), within(0, 20));
            path.keys.push_back(key);
            path.keys.back().date = dice() % 3 == 0 && count > 0 ? std::nullopt : key.date;
            key.seconds += within(0.5, 6);
            *key.date += std::chrono::seconds(std::llround(std::pow(10, within(0, 7.5))));
        }
        const CameraTrack track(path);
        for (const CameraKey& one : path.keys) {
            constexpr double instant = 1e-5;
            const CameraKey early = track.at(one.seconds - instant);
            const CameraKey late = track.at(one.seconds + instant);
            ASSERT_LT(glm::distance(track.at(one.seconds).eye, one.eye), 1e-9);
            ASSERT_LT(glm::distance(one.eye - early.eye, late.eye - one.eye) / instant, 0.1);
            ASSERT_LT(glm::distance(one.target - early.target, late.target - one.target) / instant, 0.1);
            ASSERT_TRUE(!one.date || track.dateAt(one.seconds) == one.date);
        }
        for (int step = 0; step < 300; ++step) {
            ASSERT_LE(track.dateAt(track.seconds() * step / 300), track.dateAt(track.seconds() * (step + 1) / 300));
        }
    }
}

TEST(PathShaping, SlowingDownGivesALiftItsSecondsAtOnePaceAndKeepsTheRest)
{
    const CameraPath usual = runningThrough(orbitFrom(south, 180, 20), {day(1), day(1001)});
    const Period lift{day(301), day(301) + 6h};
    const CameraKey close{.eye = {20, -20, 40}, .target = {0, 0, 30}};

    const CameraPath slowed = slowedFor(usual, lift, 6, close);

    const CameraTrack track(slowed);
    EXPECT_NEAR(track.seconds(), 28, 0.01);
    for (int hour = 0; hour <= 6; ++hour) {
        EXPECT_LE(std::chrono::abs(*track.dateAt(7 + hour) - (lift.start + hour * 1h)), 1s) << hour;
        EXPECT_LT(glm::distance(track.at(7 + hour).eye, close.eye), 1e-6) << hour;
    }
    EXPECT_EQ(datesOf(slowed), datesOf(usual));
    EXPECT_EQ(slowed.keys.back().eye, usual.keys.back().eye);

    const CameraPath again = slowedFor(slowed, lift, 3);
    EXPECT_EQ(again.keys.size(), slowed.keys.size());
    EXPECT_NEAR(again.keys.back().seconds, 25, 0.01);
    EXPECT_THAT(errorFrom([&] { slowedFor(usual, {day(1000), day(1002)}, 5); }), HasSubstr("does not show all of"));
    EXPECT_THAT(errorFrom([&] { slowedFor(usual, {day(20), day(10)}, 5); }), HasSubstr("ends before it starts"));
}

TEST(PathShaping, SlowingDownForAnyPeriodsLeavesAUsablePathWithTheSameEnds)
{
    std::mt19937 dice(2027);
    for (int trial = 0; trial < 300; ++trial) {
        CameraPath path = runningThrough(orbitFrom(south, 135, 10), {day(1), day(9)});
        for (int count = 0; count < 3; ++count) {
            const auto [first, last] = std::minmax({1 + int(dice() % 9), 1 + int(dice() % 9)});
            path = slowedFor(path, {day(first), day(last)}, 2, dice() % 2 == 0 ? std::optional(north) : std::nullopt);
            ASSERT_NO_THROW(checkKeys(path)) << trial;
            ASSERT_EQ(datesOf(path), (Period{day(1), day(9)})) << trial;
        }
    }
}

TEST(PathShaping, KeysStayInOrderAndABadOneIsNamed)
{
    CameraPath path = pathThrough({south, north}, 4);
    path.name = "Tour";
    path = withKey(withKey(path, {.seconds = 1, .eye = Vec3(1)}), {.seconds = 1.001, .eye = Vec3(2)});
    ASSERT_EQ(path.keys.size(), 3U);
    EXPECT_EQ(path.keys[1].eye, Vec3(2));
    EXPECT_EQ(lasting(withoutKey(path, 1), 4), lasting(withoutKey(lasting(path, 9), 1), 4));

    path.keys[1].target = path.keys[1].eye;
    EXPECT_THAT(errorFrom([&] { saveCameraPathChange({}, path); }), HasSubstr("'Tour', key 2: its eye and its target"));
    EXPECT_THAT(errorFrom([&] { withoutKey(path, 3); }), HasSubstr("no key 4"));
}

} // namespace
} // namespace gantry
