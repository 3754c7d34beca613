#pragma once

#include "core/collision/capsule_triangle.h"
#include "core/roam/walker.h"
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

/// Fails the test if a walker ever overlaps a surface, crosses one, or cannot back away from what stopped it.
class RandomWalk {
public:
    RandomWalk(const Solids& solids, const Box& starts, std::uint64_t seed)
        : m_solids(solids), m_starts(starts), m_dice(seed), m_walker(solids)
    {
    }

    /// Short outings from random places, in each mode and with each response.
    void run(int steps)
    {
        for (int outing = 0; m_steps < steps && !testing::Test::HasFailure(); ++outing) {
            m_walker = Walker(m_solids, {.response = static_cast<Response>(std::max(0, outing % 5 - 2))},
                              outing % 4 == 3 ? RoamMode::Fly : RoamMode::Walk);
            m_walker.placeAt(m_dice.pointIn(m_starts));
            for (int leg = 0; leg < 12; ++leg) {
                takeLeg();
            }
        }
        EXPECT_GT(m_blockedLegs, steps / 2000) << "too little in the way to prove anything";
    }

private:
    Capsule shapeAt(const Vec3& position) const
    {
        return m_walker.mode() == RoamMode::Fly ? Capsule::sphere(position, 0.3)
                                                : Capsule{position + upward * 0.3, position + upward * 1.5, 0.3};
    }

    double clearance() const
    {
        const Capsule shape = shapeAt(m_walker.position());
        double least = shape.radius;
        m_solids.world().forEachTriangle(shape.bounds(), {Solids::solidLayer}, [&](std::size_t, const Corners& at) {
            const ClosestPoints closest = closestPoints({shape.a, shape.b}, at);
            least = std::min(least, glm::distance(closest.onSegment, closest.onTriangle));
        });
        return least;
    }

    std::string where() const
    {
        const Vec3& at = m_walker.position();
        return testing::PrintToString(std::tuple(m_steps, at.x, at.y, at.z));
    }

    void takeLeg()
    {
        const Vec3 heading = m_dice.direction();
        const Wish wish{m_walker.mode() == RoamMode::Fly ? heading : glm::normalize(levelPart(heading)),
                        m_dice.below(2) == 0};
        const Vec3 start = m_walker.position();
        bool fell = m_walker.isFalling();
        bool blocked = false;
        for (std::size_t left = 10 + m_dice.below(120); left > 0; --left, ++m_steps) {
            const Vec3 before = m_walker.position();
            const bool wasFalling = m_walker.isFalling();
            m_walker.step(wish);
            const Vec3 after = m_walker.position();
            fell = fell || m_walker.isFalling();
            blocked = glm::dot(after - before, wish.direction) < 0.01;

            ASSERT_GT(clearance(), 0.3 - 3 * Hull::skinMetres) << where();
            const bool cameBack = wasFalling && after.z > before.z + 1;
            ASSERT_TRUE(cameBack || !m_solids.world().anyHit({shapeAt(before).centre(), shapeAt(after).centre()},
                                                             {Solids::solidLayer}))
                << where();
        }
        m_blockedLegs += blocked ? 1 : 0;
        if (blocked && !fell && glm::distance(start, m_walker.position()) > 0.5) {
            ASSERT_TRUE(canRetreat(glm::normalize(start - m_walker.position()))) << where();
        }
    }

    /// `back` leads to where the leg began. That is not against the wish if it slid, say, up a shaft.
    bool canRetreat(const Vec3& back) const
    {
        for (int turn = 0; turn < 24; ++turn) {
            Walker walker = m_walker;
            for (int step = 0; step < 20; ++step) {
                walker.step({turnAboutZ(glm::radians(15.0 * turn)) * back});
            }
            if (glm::distance(walker.position(), m_walker.position()) > 0.1) {
                return true;
            }
        }
        return false;
    }

    const Solids& m_solids;
    Box m_starts;
    Dice m_dice;
    Walker m_walker;
    int m_steps = 0;
    int m_blockedLegs = 0;
};

} // namespace gantry
