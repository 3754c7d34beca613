#include "core/scene/equipment/equipment.h"

#include "core/base/enum_words.h"
#include "core/base/error.h"
#include "core/scene/shapes/model_builder.h"
#include "core/scene/shapes/site_shapes.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

using enum EquipmentMeasure;
using shapes::Finish;
using shapes::Shape;

/// How many equal pieces, each near the usual size, make up the whole.
int piecesIn(double whole, double usual)
{
    return std::max(1, static_cast<int>(std::lround(whole / usual)));
}

Shape scaffold(const Vec3& size)
{
    constexpr double tube = 0.09;
    const int bays = piecesIn(size.x, 4.5);
    const int lifts = piecesIn(size.z, 2);
    const Shape lift = shapes::scaffoldLift(size.x / bays, size.y, size.z / lifts, tube);
    Shape shape(Finish::Steel);
    for (int level = 0; level < lifts; ++level) {
        for (int bay = 0; bay < bays; ++bay) {
            shape.add(lift, shapes::placed({(bay + 0.5) * size.x / bays, 0, level * size.z / lifts}, -90));
        }
    }
    return shape;
}

Shape fence(double length, double height)
{
    constexpr double post = 0.1;
    const double run = length - post;
    const int panels = piecesIn(run, 3);
    const Shape panel = shapes::fencePanel(run / panels, height * 0.95, post, height);
    Shape shape(Finish::Steel);
    for (int index = 0; index < panels; ++index) {
        shape.add(panel, {{index * run / panels, 0, 0}});
    }
    return shape.box({run, -post / 2, 0}, {length, post / 2, height});
}

Shape truck(const Vec3& size)
{
    const double half = (size.x - 0.03) / 2;
    return shapes::truckChassis({2 * half, size.y, std::min(size.z, 3.0)})
        .paint(Finish::White)
        .box({-half, -size.y / 2, 1.2}, {half - 2.1, size.y / 2, size.z});
}

Shape shapeOf(const Equipment& equipment)
{
    const Vec3 size(equipment[Length], equipment[Width], equipment[Height]);
    switch (equipment.kind) {
    case EquipmentKind::Cylinder:
        return Shape(Finish::Stainless).vessel({{equipment[Diameter] / 2, 0}, {equipment[Diameter] / 2, size.z}}, 32);
    case EquipmentKind::Scaffold:
        return scaffold(size);
    case EquipmentKind::Fence:
        return fence(size.x, size.z);
    case EquipmentKind::Cabin:
        return shapes::cabin(size).paint(Finish::Blue).box({size.x / 2 - 0.06, -0.45, 0.1}, {size.x / 2, 0.45, 2.1});
    case EquipmentKind::Truck:
        return truck(size);
    case EquipmentKind::WorkZone:
        return Shape(Finish::Blue).box(Vec3(0), size);
    case EquipmentKind::Box:
        break;
    }
    return Shape(Finish::Concrete).box(Vec3(0), size);
}

} // namespace

std::vector<EquipmentRange> rangesOf(EquipmentKind kind)
{
    switch (kind) {
    case EquipmentKind::Cylinder:
        return {{Diameter, 0.01, 2, 1000}, {Height, 0.01, 4, 1000}};
    case EquipmentKind::Scaffold:
        return {{Length, 1, 9, 200}, {Width, 0.5, 1.3, 10}, {Height, 1.5, 6, 100}};
    case EquipmentKind::Fence:
        return {{Length, 0.5, 12, 2000}, {Height, 0.5, 2.2, 10}};
    case EquipmentKind::Cabin:
        return {{Length, 2, 6.1, 30}, {Width, 1.5, 2.5, 15}, {Height, 2.4, 2.8, 5}};
    case EquipmentKind::Truck:
        return {{Length, 5, 9, 30}, {Width, 1.8, 2.5, 6}, {Height, 2.4, 3.6, 6}};
    case EquipmentKind::WorkZone:
        return {{Length, 0.1, 10, 2000}, {Width, 0.1, 10, 2000}, {Height, 0.1, 4, 1000}};
    case EquipmentKind::Box:
        break;
    }
    return {{Length, 0.01, 2, 2000}, {Width, 0.01, 2, 2000}, {Height, 0.01, 2, 1000}};
}

Equipment usualEquipment(EquipmentKind kind)
{
    Equipment equipment{.kind = kind};
    for (const EquipmentRange& range : rangesOf(kind)) {
        equipment[range.measure] = range.usualMetres;
    }
    return equipment;
}

Equipment spanning(Equipment equipment, const Vec3& from, const Vec3& to)
{
    const Vec3 way = to - from;
    equipment[equipment.kind == EquipmentKind::Cylinder ? Diameter : Length] = std::hypot(way.x, way.y);
    equipment.headingDegrees = glm::degrees(std::atan2(way.y, way.x));
    equipment.at = {from.x + way.x / 2, from.y + way.y / 2, std::min(from.z, to.z)};
    return equipment;
}

void checkEquipment(const Equipment& equipment)
{
    for (const auto& [measure, least, usual, most] : rangesOf(equipment.kind)) {
        if (const double metres = equipment[measure]; !(metres >= least && metres <= most)) {
            throw Error({.cause = fmt::format("the {} is {:.6g} m, and for a {} must be from {} to {} m",
                                              wordFor(measure), metres, wordFor(equipment.kind), least, most)});
        }
    }
    if (!isPlausible(equipment.at)) {
        throw Error({.cause = "equipment must stand within 100,000 km of the origin"});
    }
    if (!std::isfinite(equipment.headingDegrees)) {
        throw Error({.cause = "the angle is not a number"});
    }
}

SourceModel equipmentModel(const Equipment& equipment)
{
    checkEquipment(equipment);
    shapes::ModelBuilder builder;
    builder.root().add({}, shapeOf(equipment));
    SourceModel model = builder.model();
    model.objects.front().pose = {};
    return model;
}

} // namespace gantry
