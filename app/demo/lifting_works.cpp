#include "app/demo/layout.h"
#include "app/demo/parts.h"

// The temporary works and work zones that go with the lifts. The cranes and routes are in lifts.cpp.

namespace gantry::demo {
namespace {

/// From the hatch platform to the operating floor, high enough to pass the hatch where it is wide.
Shape skidTrack()
{
    constexpr double underside = skidTop - 0.5;
    Shape shape(Finish::Steel);
    for (const double y : {-1.35, 1.05}) {
        shape.box({9, y, underside}, {32.4, y + 0.3, skidTop});
        for (const double x : {9.0, 13.6, 18.2, 23.0, 27.5, 32.1}) {
            shape.box({x, y, operatingFloor}, {x + 0.3, y + 0.3, underside});
        }
    }
    return shape;
}

Shape ventilationDuct()
{
    constexpr double y = 2.2;
    constexpr double z = 19.4;
    return Shape(Finish::Cladding)
        .box({24.2, y - 0.6, operatingFloor}, {25.6, y + 0.8, operatingFloor + 1.4})
        .pipe({{24.9, y, operatingFloor + 1.4}, {24.9, y, z}, {17.5, y, z}}, 0.4, 8, 0.7);
}

/// On the east half of the polar rail. They meet over the middle of its bounds, where the hook will be.
Shape railSlings()
{
    const Arc& arc = polarRailHalf;
    Box bounds;
    for (int corner = arc.first; corner <= arc.first + arc.count; ++corner) {
        bounds.add(arc.corner(corner, polarRailRadius + 0.2, polarRailTop + 9));
    }
    Shape shape(Finish::DarkSteel);
    for (const int face : {arc.first + 2, arc.first + 9, arc.first + 14, arc.first + 21}) {
        const Pose lug = turned(face * 360.0 / arc.sides) * placed({polarRailRadius, 0, polarRailTop});
        shape.add(Shape(Finish::DarkSteel).box({-0.15, -0.15, 0}, {0.15, 0.15, 0.4}), lug)
            .strut(lug.toWorld({0, 0, 0.3}), bounds.centre(), 0.16);
    }
    return shape;
}

} // namespace

void addLiftingWorks(const Group& model)
{
    const Group gear = model.group("Lifting gear");
    gear.add("Hatch skid track", skidTrack());
    gear.add("Polar rail east slings", railSlings());
    gear.add("Polar rail west slings", railSlings(), turned(180));
    model.add("Hatch ventilation duct", ventilationDuct());

    constexpr double headroom = 2.5;
    const Group zones = model.group("Work zones");
    zones.add("Work zone for tying cages", Shape(Finish::Blue).box({20, -28, 0}, {32, -16, headroom}));
    zones.add("Work zone round the dome", Shape(Finish::Blue).vessel({{23, 0}, {23, headroom}}, 24),
              placed({domeYard.x, domeYard.y, 0}));
}

} // namespace gantry::demo
