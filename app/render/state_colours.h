#pragma once

#include "core/scene/object_history.h"

namespace gantry {

/// How a state is shown wherever it appears: in pictures, legends and bars.
struct StateStyle {
    ObjectState state;
    Colour colour;
    std::string_view label;
};

/// The green leans to blue, and the three differ in lightness, so that red-green colour blindness keeps them apart.
inline constexpr std::array<StateStyle, 3> stateStyles{{
    {ObjectState::Building, {32, 184, 128}, "Work in progress"},
    {ObjectState::Temporary, {255, 190, 36}, "Temporary works"},
    {ObjectState::Removing, {200, 36, 30}, "Demolition"},
}};

inline constexpr Colour selectionColour{36, 112, 255};

/// None where an object keeps its own materials.
constexpr std::optional<Colour> stateColour(ObjectState state)
{
    for (const StateStyle& style : stateStyles) {
        if (style.state == state) {
            return style.colour;
        }
    }
    return std::nullopt;
}

/// The colour that objects have while work of that kind is under way.
constexpr Colour workColour(LinkKind kind)
{
    return *stateColour(kind == LinkKind::Build      ? ObjectState::Building
                        : kind == LinkKind::Demolish ? ObjectState::Removing
                                                     : ObjectState::Temporary);
}

} // namespace gantry
