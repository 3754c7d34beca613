#include "app/demo/concrete_building.h"
#include "app/demo/layout.h"
#include "app/demo/parts.h"

#include <fmt/format.h>

namespace gantry::demo {
namespace {

Shape airHandler()
{
    Shape shape = Shape(Finish::Cladding).box({-2.8, -1.4, 0}, {2.8, 1.4, 2}).paint(Finish::DarkSteel);
    for (const double x : {-1.4, 1.4}) {
        shape.vessel({{1, 2}, {1, 2.3}}, 12, placed({x, 0, 0}));
    }
    return shape;
}

void addAuxiliaryBuilding(const Group& group)
{
    // The east door on the top level leads into the airlock.
    addConcreteBuilding(group,
                        {.name = "Auxiliary",
                         .corner = auxiliaryCorner,
                         .levels = auxiliaryLevels,
                         .plan = {"mmcm", "rrcr", "cccc", "rEcr", "rScm"},
                         .entrances = {{1, 2, 0, 'S'}, {1, 2, 4, 'N'}, {1, 0, 2, 'W'}, {auxiliaryLevels, 3, 2, 'E'}}});
    const double roof = groundFloor + auxiliaryLevels * storeyHeight;
    const Group plant = group.group("Auxiliary plant");
    for (const double x : {-45.0, -37.5, -30.0}) {
        for (const double y : {-12.0, 12.0}) {
            plant.addNext("Auxiliary air handler", airHandler(), placed({x, y, roof}, 90));
        }
        plant.addNext("Main steam support", Shape(Finish::Steel)
                                                .box({x - 0.2, -3.8, roof}, {x + 0.2, 3.8, steamHeight - steamRadius},
                                                     {{{x - 1, -3.4, 0}, {x + 1, 3.4, steamHeight - 0.9}}}));
    }
}

void addFuelBuilding(const Group& group)
{
    addConcreteBuilding(group, {.name = "Fuel",
                                .corner = fuelCorner,
                                .levels = fuelLevels,
                                .plan = {"rrrm", "Sccc", "PPPm"},
                                .entrances = {{1, 3, 1, 'E'}}});
    const Group plant = group.group("Fuel plant");
    for (const double x : {-11.0, -3.5, 4.0}) {
        plant.addNext("Fuel air handler", airHandler(), placed({x, 39, groundFloor + fuelLevels * storeyHeight}, 90));
    }
}

void addVentStack(const Group& group)
{
    const Pose foot = placed({19, 27, 0});
    constexpr double base = 1;
    constexpr double liftHeight = 16;
    const auto at = [](double z) { return Vec2(2.3 - z * 0.015, z); };
    group.add("Vent stack base", Shape(Finish::DarkConcrete).vessel({{3.8, 0}, {3.8, base}}, 8), foot);
    const auto tube = [&](Shape& shape, double from, double to) {
        const Vec2 wall(0.25, 0);
        shape.sweep({at(from) - wall, at(from), at(to), at(to) - wall}, {16});
    };
    for (int lift = 1; lift <= stackLifts; ++lift) {
        const double top = base + lift * liftHeight;
        Shape shape(Finish::White);
        if (lift < stackLifts) {
            tube(shape, top - liftHeight, top);
        } else {
            tube(shape, top - liftHeight, top - 4);
            tube(shape.paint(Finish::Navy), top - 4, top);
        }
        group.add(fmt::format("Vent stack lift {}", lift), shape, foot);
    }
    const double fuelWall = fuelCorner.x + 4 * bayWidth + 0.2;
    group.add("Vent stack duct", Shape(Finish::Stainless).pipe({{fuelWall, 27, 10}, {19 - at(9.2).x, 27, 10}}, 0.8));
}

} // namespace

void addNuclearBuildings(const Group& model)
{
    addAuxiliaryBuilding(model.group("Auxiliary building"));
    addFuelBuilding(model.group("Fuel building"));
    addVentStack(model.group("Vent stack"));
}

} // namespace gantry::demo
