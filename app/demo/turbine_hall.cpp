#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

#include <fmt/format.h>

#include <cmath>

// One side is modelled, the north, about its frame or the middle of its bay. The south side is that turned half round.

namespace gantry::demo {
namespace {

constexpr double halfBay = 4;
constexpr double halfColumn = 0.3;
constexpr double columnInside = 17.1;
constexpr double columnOutside = 17.9;
constexpr double columnTop = 28;
constexpr double eaves = 29.5;
constexpr double sheet = hallHalfWidth - columnOutside;
constexpr double runwayTop = 25;

struct Band {
    double bottom;
    double top;
    Finish finish;
};

constexpr std::array<Band, 4> bands{{{groundFloor, 5.6, Finish::Concrete},
                                     {5.6, 17.4, Finish::Cladding},
                                     {17.4, 20.6, Finish::Glass},
                                     {20.6, eaves, Finish::Cladding}}};

/// A point on the underside of the roof, or `above` it.
Vec3 onRoof(double x, double y, double above = 0)
{
    return {x, y, eaves + (hallHalfWidth - std::abs(y)) * 0.14 + above};
}

/// Follows the slope between two distances from the ridge.
Loop roofSection(double x, double from, double to, double below, double above)
{
    return {onRoof(x, from, -below), onRoof(x, to, -below), onRoof(x, to, above), onRoof(x, from, above)};
}

void addToBothSides(const Group& group, const std::string& stem, const Shape& shape, double x)
{
    group.addNext(stem, shape, placed({x, 0, 0}));
    group.addNext(stem, shape, placed({x, 0, 0}, 180));
}

Shape truss()
{
    constexpr int panels = 6;
    constexpr double chord = 0.4;
    Shape shape(Finish::Steel);
    shape.box({-chord / 2, -columnOutside, columnTop}, {chord / 2, columnOutside, columnTop + chord});
    for (const double side : {-1.0, 1.0}) {
        shape.prism(roofSection(-chord / 2, 0, side * columnOutside, chord, 0), {chord, 0, 0});
        const auto node = [&](int index) {
            const double y = side * (columnOutside - 0.3) * index / panels;
            return index % 2 == 0 ? onRoof(0, y, -0.3) : Vec3(0, y, columnTop + 0.3);
        };
        for (int panel = 0; panel < panels; ++panel) {
            shape.strut(node(panel), node(panel + 1), 0.25);
        }
        shape.box({-0.15, side * (columnOutside - 0.4), columnTop + chord}, {0.15, side * columnOutside, eaves - 0.3});
    }
    return shape;
}

Shape crossBracing(double bottom, double top)
{
    constexpr double x = halfBay - halfColumn;
    constexpr double depth = 0.4;
    Shape shape(Finish::Steel);
    for (const double side : {-1.0, 1.0}) {
        shape.prism({{-side * x, columnInside, bottom},
                     {side * x, columnInside, top - depth},
                     {side * x, columnInside, top},
                     {-side * x, columnInside, bottom + depth}},
                    {0, 0.2, 0});
    }
    return shape;
}

void addFrame(const Group& group, const std::string& stem, int frame)
{
    const double x = hallFrameX(frame);
    const auto column = [](double inside, double outside) {
        return Shape(Finish::Steel).box({-halfColumn, inside, groundFloor}, {halfColumn, outside, columnTop});
    };
    addToBothSides(group, stem + " column", column(columnInside, columnOutside), x);
    if (frame == 0 || frame == hallBays) {
        addToBothSides(group, stem + " column", column(5.7, 6.3), x);
    }
    group.addNext(stem + " truss", truss(), placed({x, 0, 0}));
}

void addBaySteel(const Group& group, const std::string& stem, int bay)
{
    const double x = hallFrameX(bay) - halfBay;
    constexpr double reach = halfBay - halfColumn;
    Shape rails(Finish::Steel);
    for (const double top : {11.0, 20.6, columnTop}) {
        rails.box({-reach, columnInside + 0.3, top - 0.5}, {reach, columnOutside, top});
    }
    addToBothSides(group, stem + " beam", rails, x);
    addToBothSides(
        group, stem + " beam",
        Shape(Finish::Steel).box({-halfBay, columnInside - 0.6, runwayTop - 0.9}, {halfBay, columnInside, runwayTop}),
        x);
    if (bay % 3 == 1) {
        addToBothSides(group, stem + " bracing", crossBracing(groundFloor, 10.5).add(crossBracing(11, 20.1)), x);
    }
    Shape purlins(Finish::Steel);
    for (const double y : {1.5, 6.8, 12.1, 17.4}) {
        purlins.prism(roofSection(0.2 - halfBay, y, y + 0.25, 0.35, 0), {2 * halfBay - 0.4, 0, 0});
    }
    addToBothSides(group, stem + " purlin", purlins, x);
}

void addBayEnvelope(const Group& group, const std::string& stem, int bay)
{
    const double x = hallFrameX(bay) - halfBay;
    const Vec3 along(2 * halfBay, 0, 0);
    for (const Band& band : bands) {
        addToBothSides(
            group, stem + " cladding",
            Shape(band.finish).box({-halfBay, columnOutside, band.bottom}, {halfBay, hallHalfWidth, band.top}), x);
    }
    Shape roof(Finish::Navy);
    roof.prism(roofSection(-halfBay, 0, 1.6, 0, 1.2), along);
    roof.paint(Finish::Cladding).prism(roofSection(-halfBay, 1.6, 7, 0, sheet), along);
    roof.prism(roofSection(-halfBay, 9.4, hallHalfWidth + 0.3, 0, sheet), along);
    roof.paint(Finish::Glass).prism(roofSection(-halfBay, 7, 9.4, 0, sheet), along);
    addToBothSides(group, stem + " roof", roof, x);
}

/// Modelled facing east, about its frame.
void addGable(const Group& group, const std::string& stem, const Pose& pose, const std::vector<Box>& openings)
{
    constexpr double inside = halfColumn;
    constexpr double outside = halfColumn + sheet;
    for (const Band& band : bands) {
        std::vector<Box> holes = openings;
        std::erase_if(holes, [&](const Box& hole) { return hole.min.z >= band.top || hole.max.z <= band.bottom; });
        group.addNext(stem, Shape(band.finish).box({inside, -6, band.bottom}, {outside, 6, band.top}, holes), pose);
        for (const double side : {-1.0, 1.0}) {
            const Box behindCorner{{-1, -columnOutside, 0}, {inside, columnOutside, eaves}};
            group.addNext(
                stem,
                Shape(band.finish)
                    .box({0, side * 6, band.bottom}, {outside, side * hallHalfWidth, band.top}, {behindCorner}),
                pose);
        }
    }
    Shape peak(Finish::Cladding);
    peak.prism({onRoof(inside, -hallHalfWidth), onRoof(inside, hallHalfWidth), onRoof(inside, 0)}, {sheet, 0, 0});
    for (const double side : {-1.0, 1.0}) {
        peak.paint(Finish::Navy).prism(roofSection(0, 0, side * (hallHalfWidth + 0.3), 0, 0.45), {outside + 0.2, 0, 0});
    }
    group.addNext(stem, peak, pose);
}

void addGables(const Group& group)
{
    const Box doorway{{-1, -2.5, groundFloor}, {1, 2.5, 5.2}};
    std::vector<Box> eastOpenings{doorway};
    for (const double lane : steamLanes) {
        const Vec3 middle(halfColumn, lane, steamHeight);
        eastOpenings.push_back(Box{middle, middle}.grown(steamRadius));
    }
    const Pose east = placed({hallFrameX(0), 0, 0});
    const Pose west = placed({hallFrameX(hallBays), 0, 0}, 180);
    addGable(group, "Turbine hall gable east", east, eastOpenings);
    addGable(group, "Turbine hall gable west", west, {doorway});
    const Shape door =
        Shape(Finish::Navy).box({0.35, doorway.min.y, groundFloor}, {0.45, doorway.max.y, doorway.max.z});
    group.addNext("Turbine hall gable door", door, east);
    group.addNext("Turbine hall gable door", door, west);
}

void addOverheadCrane(const Group& group)
{
    Shape bridge(Finish::Blue);
    for (const double side : {-1.0, 1.0}) {
        bridge.box({side * 1.2, -16.5, runwayTop + 0.2}, {side * 2, 16.5, runwayTop + 1.8});
        bridge.box({-2.8, side * 16.5, runwayTop}, {2.8, side * 17, runwayTop + 1.2});
    }
    const Pose parked = placed({hallFrameX(8), 0, 0});
    group.add("Turbine hall crane bridge", bridge, parked);
    group.add("Turbine hall crane trolley",
              Shape(Finish::Navy).box({-2, 4, runwayTop + 1.8}, {2, 7.5, runwayTop + 2.7}), parked);
}

} // namespace

void addTurbineHall(const Group& model)
{
    const Group hall = model.group("Turbine hall");
    const Group floor = hall.group("Turbine hall floor");
    for (int bay = 0; bay < hallBays; ++bay) {
        const double east = hallFrameX(bay) + (bay == 0 ? 0.5 : 0);
        const double west = hallFrameX(bay + 1) - (bay + 1 == hallBays ? 0.5 : 0);
        floor.addNext("Turbine hall slab",
                      Shape(Finish::Concrete).box({west, -hallHalfWidth, 0}, {east, hallHalfWidth, groundFloor}));
    }

    constexpr int baysPerZone = hallBays / hallZones;
    for (int zone = 1; zone <= hallZones; ++zone) {
        const std::string stem = fmt::format("Turbine hall zone {}", zone);
        const Group steel = hall.group(stem + " steel");
        const Group envelope = hall.group(stem + " envelope");
        if (zone == 1) {
            addFrame(steel, stem, 0);
        }
        for (int bay = (zone - 1) * baysPerZone; bay < zone * baysPerZone; ++bay) {
            addFrame(steel, stem, bay + 1);
            addBaySteel(steel, stem, bay);
            addBayEnvelope(envelope, stem, bay);
        }
    }
    addGables(hall.group("Turbine hall gables"));
    addOverheadCrane(hall.group("Turbine hall crane"));
}

} // namespace gantry::demo
