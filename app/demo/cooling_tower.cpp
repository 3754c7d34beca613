#include "app/demo/concrete_building.h"
#include "app/demo/layout.h"
#include "app/demo/parts.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::demo {
namespace {

constexpr int sides = 48;
constexpr double basinRadius = 37.5;
constexpr double basinWallTop = 2.4;
constexpr double columnTop = 8;
constexpr double shellBottom = 9.2;
constexpr double liftHeight = 80.0 / coolingTowerLifts;
constexpr Arc quarter{sides, 0, sides / 4};

/// A point on the hyperboloid, or `out` metres outside it.
Vec2 onShell(double z, double out)
{
    constexpr double throatRadius = 19.5;
    constexpr double throatHeight = 68;
    return {throatRadius * std::hypot(1, (z - throatHeight) / 44) + out, z};
}

void addQuarters(const Group& group, const std::string& stem, const Shape& shape)
{
    for (int index = 0; index < 4; ++index) {
        group.addNext(stem, shape, placed(coolingTowerCentre, 90 * index));
    }
}

/// A pair that stands in a V.
Shape rakingColumns()
{
    const auto end = [](const Vec3& at) {
        constexpr double half = 0.4;
        return Loop{at + Vec3(-half, -half, 0), at + Vec3(half, -half, 0), at + Vec3(half, half, 0),
                    at + Vec3(-half, half, 0)};
    };
    Shape shape(Finish::PaleConcrete);
    for (const double side : {-1.0, 1.0}) {
        shape.loft({end(polar(35.4, side * 0.8, basinFloor)),
                    end(polar(onShell(shellBottom, 0).x + 0.3, side * 6.5, columnTop))});
    }
    return shape;
}

void addTower(const Group& tower)
{
    const Pose centre = placed(coolingTowerCentre);
    const Group basin = tower.group("Cooling tower basin");
    basin.add("Cooling tower basin slab",
              Shape(Finish::DarkConcrete).vessel({{basinRadius, 0}, {basinRadius, basinFloor}}, sides), centre);
    addQuarters(basin, "Cooling tower basin wall",
                Shape(Finish::Concrete).ring({basinRadius - 0.5, basinRadius}, {basinFloor, basinWallTop}, quarter));
    basin.add("Cooling tower fill", Shape(Finish::DarkSteel).vessel({{29, basinFloor}, {29, columnTop + 1}}, 24),
              centre);
    basin.add("Cooling tower water", Shape(Finish::Water).ring({29, 33.8}, {basinFloor, 1.2}, {24}), centre);

    const Group legs = tower.group("Cooling tower columns");
    for (int pair = 0; pair < sides / 2; ++pair) {
        legs.addNext("Cooling tower raking columns", rakingColumns(), placed(coolingTowerCentre, 15 * pair));
    }
    const double foot = onShell(shellBottom, 0).x;
    addQuarters(legs, "Cooling tower lintel",
                Shape(Finish::Concrete).ring({foot - 0.4, foot + 0.9}, {columnTop, shellBottom}, quarter));

    const Group shell = tower.group("Cooling tower shell");
    for (int lift = 1; lift <= coolingTowerLifts; ++lift) {
        const double top = shellBottom + lift * liftHeight;
        const double bottom = top - liftHeight;
        Shape shape(Finish::PaleConcrete);
        shape.sweep({onShell(bottom, 0), onShell(bottom, 0.5), onShell(top, 0.5), onShell(top, 0)}, quarter);
        if (lift == coolingTowerLifts) {
            shape.paint(Finish::Concrete).ring({onShell(top, -0.3).x, onShell(top, 0.9).x}, {top, top + 0.7}, quarter);
        }
        addQuarters(shell, fmt::format("Cooling tower lift {:02} pour", lift), shape);
    }
}

void addCoolingWater(const Group& group)
{
    const Vec3 corner(-50, coolingTowerCentre.y - 1.5 * bayWidth, 0);
    addConcreteBuilding(group, {.name = "Pump house",
                                .corner = corner,

                                .plan = {"mc", "mc", "mc"},
                                .entrances = {{1, 1, 0, 'S'}}});

    constexpr double radius = 0.9;
    const double wall = corner.x + 2 * bayWidth + 0.2;
    const double basin = coolingTowerCentre.x - basinRadius;
    for (const double side : {-1.0, 1.0}) {
        const double y = coolingTowerCentre.y + side * 1.3;
        group.addNext("Cooling water pipe",
                      Shape(Finish::Blue).pipe({{wall, y, radius + 0.4}, {basin, y, radius + 0.4}}, radius, 12));
    }
    // The rest of the way to the condensers is underground.
    for (const int frame : {2, 3, 4}) {
        const double x = hallFrameX(frame) - 4;
        group.addNext("Cooling water pipe",
                      Shape(Finish::Blue).pipe({{x, hallHalfWidth, 3.2}, {x, 24, 3.2}, {x, 24, 0}}, radius, 12, 1.4));
    }
}

} // namespace

void addCoolingTower(const Group& model)
{
    addTower(model.group("Cooling tower"));
    addCoolingWater(model.group("Cooling water"));
}

} // namespace gantry::demo
