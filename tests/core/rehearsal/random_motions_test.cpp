// The oracle is the static test, at many instants.

#include "tests/core/rehearsal/travellers.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace gantry {
namespace {

constexpr double tolerance = 0.001;

/// GANTRY_MOTIONS asks for a longer run.
std::uint64_t caseCount(std::uint64_t usual)
{
    const char* asked = std::getenv("GANTRY_MOTIONS");
    return asked != nullptr ? std::stoull(asked) : usual;
}

Figure anyFigure(Dice& dice)
{
    const Vec3 size = dice.pointIn({Vec3(0.1), Vec3(1.2)});
    switch (dice.below(7)) {
    case 0:
        return potato(dice, size.x, 5);
    case 1:
        return rod(0.01, -1.5, 1.5, 8);
    case 2:
        return block({-size.x, -size.y, 0}, {size.x, size.y, 0.005});
    case 3:
        return sheet({-size.x, -size.y, 0}, {2 * size.x, 0, 0}, {0, 2 * size.y, 0});
    case 4:
        return tube(size.x, size.x + 0.05, -size.z, size.z, 10);
    case 5:
        return insideOut(block(-size, size));
    default:
        return block(-size, size);
    }
}

/// With no turns, with yaw, or with all three.
std::vector<RouteKey> anyKeys(Dice& dice)
{
    const std::size_t turns = dice.below(3);
    const std::size_t count = 2 + dice.below(3);
    std::vector<RouteKey> keys;
    for (std::size_t index = 0; index < count; ++index) {
        const double jitter = index == 0 || index + 1 == count ? 0 : dice.between(-0.4, 0.4);
        keys.push_back({(static_cast<double>(index) + jitter) / static_cast<double>(count - 1),
                        index == 0 ? dice.direction() * 3.0 : dice.within(2), turns > 0 ? dice.between(-200, 200) : 0,
                        turns > 1 ? dice.between(-90, 90) : 0, turns > 1 ? dice.between(-90, 90) : 0});
    }
    return keys;
}

struct Case {
    Traveller a;
    Traveller b;

    bool clashesAt(double at, double toleranceMetres = tolerance) const
    {
        return overlapKind({*a.piece.solid, a.ride.poseAt(secondsAt(at))},
                           {*b.piece.solid, b.ride.poseAt(secondsAt(at))}, toleranceMetres) != OverlapKind::None;
    }

    double gapAt(double at) const
    {
        return gapBetween(a.piece.solid->mesh(), a.ride.poseAt(secondsAt(at)), b.piece.solid->mesh(),
                          b.ride.poseAt(secondsAt(at)))
            ->metres;
    }

    std::optional<double> firstSampledClash(int samples) const
    {
        for (int sample = 0; sample <= samples; ++sample) {
            if (const double at = sample / static_cast<double>(samples); clashesAt(at)) {
                return at;
            }
        }
        return std::nullopt;
    }
};

Case anyCase(std::uint64_t seed)
{
    Dice dice(seed);
    const Setting setting{{seed % 2 == 0 ? farSite : Vec3(0), turnAboutZ(dice.between(0, 6.28))}, seed % 3 == 0};
    const Figure load = moved(anyFigure(dice), {Vec3(0), dice.rotation()});
    const Figure obstacle = moved(anyFigure(dice), {Vec3(0), dice.rotation()});
    const std::vector<RouteKey> keys = anyKeys(dice);
    return {{load, keys, setting}, {obstacle, dice.below(3) == 0 ? anyKeys(dice) : std::vector<RouteKey>(), setting}};
}

/// Blocks on a grid, moved from one grid point to the next: faces are flush and edges are in line all the time.
Case gridCase(std::uint64_t seed)
{
    Dice dice(seed);
    const auto point = [&](double reach) { return glm::round(dice.within(reach)) * 0.5; };
    const auto blocks = [&](const Vec3& corner) {
        const Vec3 size = glm::abs(point(2.4)) + 0.5;
        const Figure one = block(corner, corner + size);
        return dice.below(2) == 0 ? refined(one) : one + block(corner - Vec3(0, 0, 0.5), corner + Vec3(0.5, 0.5, 0));
    };
    const Figure load = blocks(point(3.4));
    const Figure obstacle = blocks(point(1.4));
    std::vector<RouteKey> keys{{0}};
    for (const double at : {0.25, 0.5, 0.75, 1.0}) {
        RouteKey key = keys.back();
        key.at = at;
        key.offset[static_cast<int>(dice.below(3))] += point(3.4).x;
        key.yawDegrees += dice.below(8) == 0 ? 90 : 0;
        keys.push_back(key);
    }
    const Setting setting = settings(12)[seed % 12];
    return {{load, keys, setting}, {obstacle, {}, setting}};
}

/// Nothing is missed or late; and what is found is real, for at that instant the two clash at half the tolerance.
void checkContacts(Case (*make)(std::uint64_t), std::uint64_t count)
{
    std::uint64_t contacts = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const Case pair = make(seed);

        const std::optional<double> found = contactOf(pair.a, pair.b);

        if (const std::optional<double> sampled = pair.firstSampledClash(2000)) {
            ASSERT_TRUE(found) << *sampled;
            EXPECT_LE(*found, *sampled + 1e-9);
        }
        if (found) {
            ++contacts;
            EXPECT_TRUE(pair.clashesAt(*found, tolerance / 2)) << *found;
            for (const double secondsBefore : {0.5, 0.1, 0.03}) {
                const double at = *found - secondsBefore / routeSeconds;
                EXPECT_FALSE(at > 0 && pair.clashesAt(at, tolerance + contactMetres)) << *found;
            }
        }
        EXPECT_NEAR(contactOf(pair.b, pair.a).value_or(-1), found.value_or(-1), 1 / routeSeconds);
    }
    EXPECT_GT(contacts, count / 5);
    EXPECT_LT(contacts, count * 4 / 5);
}

TEST(RandomMotions, NoContactIsMissedLateOrFalse)
{
    checkContacts(anyCase, caseCount(600));
}

TEST(RandomMotions, NorWhereEveryFaceIsFlush)
{
    checkContacts(gridCase, caseCount(400));
}

TEST(RandomMotions, NoSampleIsNearerThanTheLeastGap)
{
    for (std::uint64_t seed = 0; seed < caseCount(200); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const Case pair = anyCase(seed);

        const std::optional<Approach> gap = leastGap(pair.a.moving(), pair.b.moving(), secondsAt(0), secondsAt(1));

        ASSERT_TRUE(gap);
        EXPECT_NEAR(pair.gapAt((gap->seconds - startSeconds) / routeSeconds), gap->metres, 1e-4);
        constexpr int samples = 400;
        for (int sample = 0; sample <= samples && gap->metres > 0; ++sample) {
            ASSERT_GE(pair.gapAt(sample / static_cast<double>(samples)), gap->metres - gapPrecisionMetres - 1e-5);
        }
    }
}

} // namespace
} // namespace gantry
