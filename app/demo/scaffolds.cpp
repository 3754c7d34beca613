#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"
#include "core/scene/shapes/site_shapes.h"

#include <fmt/format.h>

namespace gantry::demo {
namespace {

constexpr double tube = 0.18;

/// Hangs on a wall that faces east from x = 0, with its deck near the top of the ring.
Shape climbingPlatform()
{
    constexpr double half = 2.7;
    constexpr double width = 1.45;
    constexpr double deck = ringHeight - 1;
    return Shape(Finish::Steel)
        .prism({{0, -half, deck - 1}, {width, -half, deck}, {0, -half, deck}}, {0, 2 * half, 0})
        .paint(Finish::Timber)
        .box({width - 0.06, -half, deck}, {width, half, deck + 1.2});
}

void addClimbingPlatforms(const Group& group)
{
    const auto section = [](double middleRadius) {
        Shape shape(Finish::Steel);
        for (const double degrees : {-15.0, 0.0, 15.0}) {
            shape.add(climbingPlatform(), turned(degrees) * placed({degrees == 0 ? middleRadius : wallOutside, 0, 0}));
        }
        return shape;
    };
    const Shape onWall = section(wallOutside);
    const Shape overButtress = section(buttressOutside);
    for (int ring = 1; ring <= wallRings; ++ring) {
        for (int index = 0; index < 8; ++index) {
            group.addNext(fmt::format("Climbing platform ring {:02} section", ring),
                          index % 2 == 0 ? onWall : overButtress, placed({0, 0, ringBottom(ring)}, 45 * index));
        }
    }
}

void addAccessTower(const Group& group)
{
    constexpr double distance = 25.2;
    constexpr double half = 1.7;
    const auto lift = [](double height) {
        Shape shape = lattice(height, 2, 2 * half, 2 * half, tube, Finish::Steel);
        return shape.paint(Finish::Timber).box({-half, -half, height - 0.1}, {0, half, height});
    };
    const Pose foot = turned(-75) * placed({distance, 0, 0});
    group.addNext("Access scaffold stage 1 lift", lift(basematTop), foot);
    for (int ring = 1; ring <= wallRings; ++ring) {
        Shape shape = lift(ringHeight);
        if (ring % 2 == 1) {
            // A tie to the wall, below the climbing platform.
            shape.strut({-half, -half, 0.3}, {-half, half, 0.3}, tube)
                .strut({wallOutside - distance, 0, 0.3}, {-half, 0, 0.3}, tube);
        }
        group.addNext(fmt::format("Access scaffold stage {} lift", (ring + 1) / 2), shape,
                      foot * placed({0, 0, ringBottom(ring)}));
    }
}

/// `start` is the facade's right-hand end as seen from inside, facing out.
void addFacadeScaffold(const Group& group, const std::string& name, const Pose& start, int bays, int levels)
{
    constexpr double clearance = 0.6;
    const Shape lift = scaffoldLift(bayWidth, 1.3, storeyHeight, tube);
    for (int level = 1; level <= levels; ++level) {
        for (int bay = 0; bay < bays; ++bay) {
            group.addNext(fmt::format("{} scaffold lift {} bay", name, level), lift,
                          start * placed({clearance, (bay + 0.5) * bayWidth, (level - 1) * storeyHeight}));
        }
    }
}

} // namespace

void addScaffolds(const Group& model)
{
    addClimbingPlatforms(model.group("Climbing platforms"));
    addAccessTower(model.group("Access scaffold"));
    model.add("Alignment scaffold beside the shaft", scaffoldTower(), placed({-98, -7, turbineDeck}));
    addFacadeScaffold(model.group("Auxiliary scaffold"), "Auxiliary", placed(auxiliaryCorner, -90), 4, auxiliaryLevels);
    addFacadeScaffold(model.group("Fuel scaffold"), "Fuel", placed(fuelCorner + Vec3(4 * bayWidth, 0, 0)), 3,
                      fuelLevels);
}

} // namespace gantry::demo
