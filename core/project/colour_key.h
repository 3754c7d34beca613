#pragma once

#include "core/project/project.h"

namespace gantry {

struct ColourKeyRow {
    enum class Kind {
        Value,  ///< One value, or a range of numbers.
        Others, ///< The rarer values, for which the colours ran out.
        None,
    };

    Kind kind = Kind::Value;
    std::string label; ///< For the last two kinds, in English.
    Colour colour;
    std::vector<ObjectId> objects; ///< In order of id, and never empty.
};

/// What the colours mean when objects are coloured by a property. Each object but a group is in one row.
struct ColourKey {
    std::string title;
    std::vector<ColourKeyRow> rows;
};

inline constexpr std::size_t mostColouredValues = 18;

/// Besides what a filter sees as a property, these colour by the names of an object's model, parent group and first
/// material, and by the id of the task that starts work on it.
inline constexpr std::array<std::string_view, 4> builtInColourKeys{"model", "group", "material", "task"};

/// Values that differ only in letter case are one. Numbers run from pale to dark, and if there are many, in ranges
/// that hold about as many different ones each. A blank property gives no rows.
ColourKey colourKeyOf(const Project& project, std::string_view property);

/// The keys of all objects' properties, once each and in order.
std::vector<std::string> propertiesInUse(const Project& project);

} // namespace gantry
