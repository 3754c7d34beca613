#include "tests/core/roam/random_walk.h"
#include "tests/core/roam/roam_site.h"

namespace gantry {
namespace {

/// Stairs, and blocks and sheets at all angles.
Project obstacleCourse(const Vec3& offset)
{
    Dice dice(20);
    RoamSite site;
    site.addStairs({2, 3, 0}, 12, 0.18, 0.28, true);
    site.addStairs({-9, -4, 0}, 8, 0.25, 0.25, false);
    site.addSpiral({6, -6, 0}, 20);
    for (int index = 0; index < 150; ++index) {
        const Vec3 place = dice.pointIn({{-19, -19, -0.5}, {19, 19, 1.5}});
        if (index % 5 == 0) {
            site.addSheet(place, place + dice.within(3), place + dice.within(3), place + dice.within(3));
        } else {
            const Quat turn = index % 2 == 0 ? dice.rotation() : turnAboutZ(dice.between(0, 3));
            site.addMesh("Block", boxMesh(dice.pointIn({Vec3(0.05), {5, 3, 1.5}})), {place, turn});
        }
    }
    Project moved = site.project();
    for (Object object : site.project().objects()) {
        object.pose.position += offset;
        moved.put(object);
    }
    return moved;
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksOnAnObstacleCourse)
{
    for (const Vec3& offset : {Vec3(0), Vec3(500'000.123, 4'500'000.456, 120.789)}) {
        RandomWalk(obstacleCourse(offset), {offset + Vec3(-18, -18, 0), offset + Vec3(18, 18, 3)}, 21)
            .run(randomWalkSteps());
    }
}

TEST(RandomWalker, ComesToNoHarmInAnElevatorWithOrWithoutWalls)
{
    for (const bool walls : {true, false}) {
        RoamSite site;
        site.addElevator({0, 3, 7.5}, walls);
        RandomWalk(site.project(), {{-3, -3, 0}, {5, 3, 9}}, 24).run(randomWalkSteps());
    }
}

} // namespace
} // namespace gantry
