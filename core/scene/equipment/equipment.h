#pragma once

#include "core/project/source_model.h"

namespace gantry {

enum class EquipmentKind { Box, Cylinder, Scaffold, Fence, Cabin, Truck, WorkZone };

constexpr std::array<std::string_view, 7> wordsFor(EquipmentKind)
{
    return {"box", "cylinder", "scaffold", "fence", "cabin", "truck", "work-zone"};
}

/// Holds the kind of a piece of equipment. Its measures are properties too, under their own words.
inline constexpr std::string_view equipmentProperty = "equipment";

enum class EquipmentMeasure { Length, Width, Diameter, Height };

constexpr std::array<std::string_view, 4> wordsFor(EquipmentMeasure)
{
    return {"length", "width", "diameter", "height"};
}

struct EquipmentRange {
    EquipmentMeasure measure;
    double leastMetres = 0;
    double usualMetres = 0;
    double mostMetres = 0;
};

/// The measures that the kind has.
std::vector<EquipmentRange> rangesOf(EquipmentKind kind);

/// One object, generated from a few numbers. Its measures are those of its bounds.
struct Equipment {
    EquipmentKind kind = EquipmentKind::Box;
    std::array<double, 4> metres{}; ///< For each EquipmentMeasure. Those that the kind lacks are not read.
    Vec3 at{0};                     ///< The middle of its underside.
    double headingDegrees = 0;      ///< Of its length, anticlockwise from X.

    double& operator[](EquipmentMeasure measure) { return metres[static_cast<std::size_t>(measure)]; }
    double operator[](EquipmentMeasure measure) const { return metres[static_cast<std::size_t>(measure)]; }
};

Equipment usualEquipment(EquipmentKind kind);

/// With its length running between the two points, level, and standing as low as the lower.
Equipment spanning(Equipment equipment, const Vec3& from, const Vec3& to);

/// Throws if a measure is out of range, or the place implausible.
void checkEquipment(const Equipment& equipment);

/// One object, centred on the origin, with its length along X.
SourceModel equipmentModel(const Equipment& equipment);

} // namespace gantry
