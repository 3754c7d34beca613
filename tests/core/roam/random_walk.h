#pragma once

#include "core/collision/capsule_triangle.h"
#include "tests/core/roam/live_site.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace gantry {

/// For each site. GANTRY_WALK_STEPS asks for a longer run.
inline int randomWalkSteps()
{
    const char* asked = std::getenv("GANTRY_WALK_STEPS");
    return asked == nullptr ? 40'000 : std::stoi(asked);
}

/// Fails the test if a walker ever overlaps a surface, is buried in a solid, crosses a surface, falls down a shaft, or
/// cannot back away from what stopped it.
class RandomWalk {
public:
    RandomWalk(const Project& project, const Box& starts, std::uint64_t seed)
        : m_site(project), m_walker(m_site.walker), m_starts(starts), m_dice(seed)
    {
    }

    /// Short outings from random places, in each mode and with each response. Where there are elevators, every third
    /// starts in a car and presses its buttons at random.
    void run(int steps)
    {
        for (int outing = 0; m_steps < steps && !testing::Test::HasFailure(); ++outing) {
            m_walker = Walker(m_site.solids, {.response = static_cast<Response>(std::max(0, outing % 5 - 2))},
                              outing % 4 == 3 ? RoamMode::Fly : RoamMode::Walk);
            Vec3 start = m_dice.pointIn(m_starts);
            if (m_site.elevators.count() > 0 && outing % 3 == 0 && m_walker.mode() == RoamMode::Walk) {
                const ElevatorCar& car = m_site.elevators.car(m_dice.below(m_site.elevators.count()));
                start = car.footprint().centre() + upward * car.stops()[m_dice.below(car.stops().size())];
                m_site.elevators.bringCarTo(start);
            }
            m_walker.placeAt(start);
            for (int leg = 0; leg < 12 && !testing::Test::HasFailure(); ++leg) {
                takeLeg();
            }
        }
        EXPECT_GT(m_blockedLegs, steps / 2000) << "too little in the way to prove anything";
        EXPECT_GT(m_crouchedSteps, steps / 20);
        EXPECT_GE(m_riddenSteps, m_site.elevators.count() > 0 ? steps / 50 : 0);
        testing::Test::RecordProperty("blocked_legs", m_blockedLegs);
        testing::Test::RecordProperty("crouched_steps", m_crouchedSteps);
        testing::Test::RecordProperty("ridden_steps", m_riddenSteps);
    }

private:
    Capsule shape() const
    {
        const Vec3& at = m_walker.position();
        return m_walker.mode() == RoamMode::Fly
                   ? Capsule::sphere(at, 0.3)
                   : Capsule{at + upward * 0.3, at + upward * (m_walker.height() - 0.3), 0.3};
    }

    double clearance() const
    {
        const Capsule body = shape();
        double least = body.radius;
        m_site.solids.world().forEachTriangle(body.bounds(), {Solids::solidLayer}, [&](std::size_t, const Corners& at) {
            const ClosestPoints closest = closestPoints({body.a, body.b}, at);
            least = std::min(least, glm::distance(closest.onSegment, closest.onTriangle));
        });
        return least;
    }

    std::string where() const
    {
        const Vec3& at = m_walker.position();
        std::string text = testing::PrintToString(std::tuple(m_steps, at.x, at.y, at.z));
        text += m_walker.mode() == RoamMode::Fly ? " flying, " : " walking, ";
        text += wordsFor(Response{}).at(static_cast<std::size_t>(m_walker.settings().response));
        for (std::size_t index = 0; index < m_site.elevators.count(); ++index) {
            text += ", car at " + std::to_string(m_site.elevators.car(index).floorHeight());
        }
        return text;
    }

    bool isRiding() const
    {
        const auto hand = m_site.elevators.carAtHand(m_walker);
        return hand && hand->aboard && !m_site.elevators.car(hand->car).isResting();
    }

    bool isOverAShaft() const
    {
        for (std::size_t index = 0; index < m_site.elevators.count(); ++index) {
            const ElevatorCar& car = m_site.elevators.car(index);
            const Vec3& feet = m_walker.position();
            if (m_walker.mode() == RoamMode::Walk && car.footprint().metresBeyond(feet) < 0 &&
                feet.z < car.stops().back() && std::abs(feet.z - car.floorHeight()) > 1) {
                return true;
            }
        }
        return false;
    }

    void takeLeg()
    {
        const Vec3 heading = m_dice.direction();
        const Wish wish{m_walker.mode() == RoamMode::Fly ? heading : glm::normalize(levelPart(heading)),
                        m_dice.below(2) == 0, m_dice.below(4) == 0};
        if (const auto hand = m_site.elevators.carAtHand(m_walker); hand && m_dice.below(3) == 0) {
            m_site.elevators.send(hand->car, m_dice.below(m_site.elevators.car(hand->car).stops().size()));
        }
        const Vec3 start = m_walker.position();
        bool fell = m_walker.isFalling();
        bool blocked = false;
        for (std::size_t left = 10 + m_dice.below(120); left > 0; --left, ++m_steps) {
            const Vec3 before = m_walker.position();
            const Vec3 centreBefore = shape().centre();
            const bool wasFalling = m_walker.isFalling();
            const bool wasOverAShaft = isOverAShaft();
            m_site.elevators.step(m_walker, wish);
            const Vec3 after = m_walker.position();
            fell = fell || m_walker.isFalling();
            blocked = glm::dot(after - before, wish.direction) < 0.005;
            m_crouchedSteps += m_walker.height() < 1.8 ? 1 : 0;
            m_riddenSteps += isRiding() ? 1 : 0;

            ASSERT_GT(clearance(), 0.3 - 3 * Hull::skinMetres) << where();
            const bool cameBack = wasFalling && after.z > before.z + 1;
            ASSERT_TRUE(cameBack ||
                        !m_site.solids.world().anyHit({centreBefore, shape().centre()}, {Solids::solidLayer}))
                << where();
            ASSERT_TRUE(wasOverAShaft || wasFalling || !isOverAShaft()) << where();
        }
        ASSERT_EQ(m_freePlaces.nearest(m_walker.hull(), m_walker.position()), m_walker.position()) << where();
        m_blockedLegs += blocked ? 1 : 0;
        const Vec3 back = start - m_walker.position();
        const Vec3 way = m_walker.mode() == RoamMode::Fly ? back : levelPart(back);
        if (blocked && !fell && glm::length(way) > 0.5) {
            ASSERT_TRUE(canRetreat(glm::normalize(way), wish.crouch)) << where();
        }
    }

    /// `back` leads to where the leg began. That is not against the wish if it slid, say, up a shaft.
    bool canRetreat(const Vec3& back, bool crouch) const
    {
        for (int turn = 0; turn < 24; ++turn) {
            Walker walker = m_walker;
            for (int step = 0; step < 30; ++step) {
                walker.step({turnAboutZ(glm::radians(15.0 * turn)) * back, false, crouch});
            }
            if (glm::distance(walker.position(), m_walker.position()) > 0.1) {
                return true;
            }
        }
        return false;
    }

    LiveSite m_site;
    Walker& m_walker;
    Box m_starts;
    Dice m_dice;
    FreePlaceFinder m_freePlaces;
    int m_steps = 0;
    int m_blockedLegs = 0;
    int m_crouchedSteps = 0;
    int m_riddenSteps = 0;
};

} // namespace gantry
