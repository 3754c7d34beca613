#include "app/demo/concrete_building.h"
#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

namespace gantry::demo {
namespace {

constexpr double padTop = 0.3;

void addTank(const Group& group, const Vec3& centre, double radius, double height)
{
    constexpr int sides = 24;
    const Pose pose = placed(centre);
    group.addNext("Tank base", Shape(Finish::DarkConcrete).vessel({{radius + 0.8, 0}, {radius + 0.8, padTop}}, sides),
                  pose);
    Shape tank(Finish::White);
    tank.vessel({{radius, padTop}, {radius, height - 1}}, sides);
    tank.paint(Finish::Blue).vessel({{radius, height - 1}, {radius, height}}, sides);
    tank.paint(Finish::Cladding).vessel({{radius + 0.1, height}, {0, height + radius * 0.22}}, sides);
    group.addNext("Tank shell", tank, pose);
}

Shape transformer()
{
    Shape shape(Finish::Steel);
    shape.box({-2, -3, padTop}, {2, 3, 4.6});
    for (const double side : {-1.0, 1.0}) {
        shape.paint(Finish::DarkSteel).box({side * 2, -2.4, 1}, {side * 3, 2.4, 4});
    }
    shape.paint(Finish::Steel).box({-0.2, 2, 4.6}, {0.2, 2.4, 5.2}).pipe({{-1.8, 2.2, 5.9}, {1.8, 2.2, 5.9}}, 0.7);
    for (const double x : {-1.2, 0.0, 1.2}) {
        shape.paint(Finish::White).vessel({{0.28, 4.6}, {0.12, 7.4}}, 6, placed({x, -1.5, 0}));
    }
    return shape;
}

void addTransformers(const Group& group)
{
    constexpr double pitch = 11;
    const Vec3 first(-122, -41, 0);
    group.add("Transformer pad",
              Shape(Finish::DarkConcrete).box(first + Vec3(-6, -6, 0), first + Vec3(2 * pitch + 6, 6, padTop)));
    for (int index = 0; index <= 3; ++index) {
        const Pose pose = placed(first + Vec3(index * pitch, 0, 0));
        group.addNext("Transformer fire wall", Shape(Finish::PaleConcrete).box({-5.75, -5, padTop}, {-5.25, 5, 8.5}),
                      pose);
        if (index < 3) {
            group.addNext("Transformer unit", transformer(), pose);
        }
    }
}

Shape lineGantry()
{
    constexpr double height = 15;
    Shape shape(Finish::Steel);
    for (const double x : {-9.0, 9.0}) {
        shape.add(lattice(height, 3, 2, 1, 0.2, Finish::Steel), placed({x, 0, 0}));
    }
    return shape.add(lattice(19, 5, 1, 1, 0.18, Finish::Steel), lyingAt({-9.5, 0, height + 0.5}));
}

Shape circuitBreaker()
{
    Shape shape(Finish::Steel);
    for (const double x : {-4.5, 0.0, 4.5}) {
        shape.paint(Finish::Steel).box({x - 0.4, -0.4, 0}, {x + 0.4, 0.4, 2.6});
        shape.paint(Finish::White).vessel({{0.3, 2.6}, {0.18, 6}}, 4, placed({x, 0, 0}));
    }
    return shape;
}

void addSwitchyard(const Group& group)
{
    group.add("Switchyard pad", Shape(Finish::Gravel).box({-134, 68, 0}, {-68, 134, pavingTop}));
    for (const double x : {-116.0, -86.0}) {
        for (const double y : {78.0, 124.0}) {
            group.addNext("Switchyard gantry", lineGantry(), placed({x, y, pavingTop}));
        }
        for (const double y : {89.0, 101.0, 113.0}) {
            group.addNext("Switchyard breaker", circuitBreaker(), placed({x, y, pavingTop}));
        }
        Shape bars(Finish::Stainless);
        for (const double phase : {-4.5, 0.0, 4.5}) {
            bars.box({phase - 0.1, 84, 6}, {phase + 0.1, 118, 6.2});
        }
        group.addNext("Switchyard busbars", bars, placed({x, 0, pavingTop}));
    }
}

} // namespace

void addYard(const Group& model)
{
    const Group tanks = model.group("Tanks");
    addTank(tanks, {40, 40, 0}, 6, 13);
    addTank(tanks, {57, 40, 0}, 6, 13);
    addTank(tanks, {-66, -43, 0}, 4.6, 9);
    addTank(tanks, {-52, -43, 0}, 4.6, 9);
    addTransformers(model.group("Transformers"));
    addSwitchyard(model.group("Switchyard"));
    addConcreteBuilding(model.group("Gatehouse"), {.name = "Gatehouse",
                                                   .corner = {entranceX - 20, -62, 0},
                                                   .plan = {"rc"},
                                                   .entrances = {{1, 1, 0, 'E'}},
                                                   .windows = true});
}

} // namespace gantry::demo
