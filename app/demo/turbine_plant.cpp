#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

#include <fmt/format.h>

namespace gantry::demo {
namespace {

constexpr int firstFrame = 1;
constexpr int lastFrame = 7;
constexpr double pedestalEdge = 5.6;
constexpr double pedestalUnderside = turbineDeck - 2;
constexpr double shaftHeight = turbineDeck + 1.4;
constexpr double steamChestX = -62.5;
constexpr double steamChestTop = turbineDeck + 2.4;

double middleOfBay(int bay)
{
    return (hallFrameX(bay) + hallFrameX(bay + 1)) / 2;
}

void addPedestal(const Group& group)
{
    for (int frame = firstFrame; frame <= lastFrame; ++frame) {
        const double x = hallFrameX(frame);
        for (const double side : {-1.0, 1.0}) {
            group.addNext("Pedestal column",
                          Shape(Finish::Concrete)
                              .box({x - 1, side * 3.6, groundFloor}, {x + 1, side * pedestalEdge, pedestalUnderside}));
        }
        if (frame < lastFrame) {
            const double east = x + (frame == firstFrame ? 3.5 : 0);
            const double west = hallFrameX(frame + 1) - (frame + 1 == lastFrame ? 1 : 0);
            group.addNext("Pedestal table",
                          Shape(Finish::Concrete)
                              .box({west, -pedestalEdge, pedestalUnderside}, {east, pedestalEdge, turbineDeck}));
        }
    }
}

void addDeck(const Group& group)
{
    constexpr double edge = 17.1;
    constexpr double underside = turbineDeck - 0.3;
    const double east = hallFrameX(firstFrame) + 0.2;
    const double west = hallFrameX(lastFrame) - 0.2;
    for (const double side : {-1.0, 1.0}) {
        for (int frame = firstFrame; frame <= lastFrame; ++frame) {
            const double x = hallFrameX(frame);
            group.addNext("Turbine deck beam",
                          Shape(Finish::Steel)
                              .box({x - 0.2, side * pedestalEdge, underside - 0.8}, {x + 0.2, side * edge, underside}));
            if (frame < lastFrame) {
                group.addNext(
                    "Turbine deck slab",
                    Shape(Finish::DarkConcrete)
                        .box({frame + 1 == lastFrame ? west : hallFrameX(frame + 1), side * pedestalEdge, underside},
                             {frame == firstFrame ? east : x, side * edge, turbineDeck}));
            }
        }
        const auto rail = [&](double x, double from, double to) {
            group.addNext("Turbine deck railing",
                          railing({{x, side * from, turbineDeck}, {x, side * to, turbineDeck}}));
        };
        rail(east - 0.1, pedestalEdge + 0.1, edge - 0.1);
        rail(west + 0.1, 0.1, side < 0 ? 13.2 : edge - 0.1);
    }
    addStairTower(group, "Turbine deck stair", placed({west - 3, -15, groundFloor}), 3);
}

Shape condenser()
{
    const auto level = [](double x, double y, double z) {
        return Loop{{-x, -y, z}, {x, -y, z}, {x, y, z}, {-x, y, z}};
    };
    Shape shape(Finish::Steel);
    shape.loft({level(2.7, 7, groundFloor), level(2.7, 7, 6.4), level(2.4, 3.2, pedestalUnderside)})
        .paint(Finish::Navy);
    for (const double side : {-1.0, 1.0}) {
        shape.pipe({{0, side * 7, 3.2}, {0, side * 9, 3.2}}, 2.3, 12);
    }
    return shape;
}

/// One machine of the train, about its middle: a casing on a plinth, with its length of shaft.
Shape machine(double length, double radius, Finish finish)
{
    const double half = length / 2;
    const double casing = half - 0.5;
    Shape shape(Finish::DarkSteel);
    shape.box({-casing, -radius - 0.2, turbineDeck}, {casing, radius + 0.2, shaftHeight});
    shape.paint(Finish::Stainless).pipe({{-half, 0, shaftHeight}, {half, 0, shaftHeight}}, 0.4);
    std::vector<Loop> hood;
    for (const Vec2& station : {Vec2(-casing, 0.7), Vec2(0.9 - casing, 1), Vec2(casing - 0.9, 1), Vec2(casing, 0.7)}) {
        Loop& loop = hood.emplace_back();
        for (int step = 0; step <= 8; ++step) {
            const Vec3 point = polar(radius * station.y, step * 22.5);
            loop.emplace_back(station.x, point.x, shaftHeight + point.y);
        }
    }
    return shape.paint(finish).loft(hood);
}

void addMachines(const Group& group)
{
    const auto at = [](double x) { return placed({x, 0, 0}); };
    group.add("Turbine steam chest",
              Shape(Finish::Stainless).box({hallFrameX(1), -3.6, turbineDeck}, {steamChestX + 1, 3.6, steamChestTop}));
    group.add("Turbine high pressure", machine(8, 1.9, Finish::Stainless), at(middleOfBay(1)));
    for (int bay = 2; bay <= 4; ++bay) {
        group.addNext("Turbine low pressure", machine(8, 3.4, Finish::Blue), at(middleOfBay(bay)));
        group.addNext("Condenser", condenser(), at(middleOfBay(bay)));
    }
    group.add("Generator stator", machine(11, 2.4, Finish::Navy), at(hallFrameX(5) - 5.5));
    group.add("Generator exciter", machine(3.6, 1.3, Finish::Navy), at(hallFrameX(5) - 12.8));

    Shape reheater(Finish::Stainless);
    reheater.vessel({{0, -10}, {1.3, -9.5}, {1.9, -8.5}, {1.9, 8.5}, {1.3, 9.5}, {0, 10}}, 12, lyingAt({0, 0, 2.5}));
    for (const double x : {-6.0, 6.0}) {
        reheater.paint(Finish::DarkSteel).box({x - 0.3, -1.4, 0}, {x + 0.3, 1.4, 1.4});
    }
    for (const double y : {-10.0, 10.0}) {
        group.addNext("Turbine reheater", reheater, placed({middleOfBay(3), y, turbineDeck}));
    }
}

void addSteamLines(const Group& group)
{
    int number = 0;
    for (const double lane : steamLanes) {
        group.add(fmt::format("Main steam line {} outside", ++number),
                  Shape(Finish::Stainless)
                      .pipe({{steamLinesLeaveContainmentAt, lane, steamHeight},
                             {steamChestX, lane, steamHeight},
                             {steamChestX, lane, steamChestTop}},
                            steamRadius, 8, 0.8));
    }
}

} // namespace

void addTurbinePlant(const Group& model)
{
    addPedestal(model.group("Pedestal"));
    addDeck(model.group("Turbine deck"));
    addMachines(model.group("Turbine and generator"));
    addSteamLines(model.group("Main steam lines"));
}

} // namespace gantry::demo
