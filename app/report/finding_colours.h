#pragma once

#include "core/project/finding_records.h"

namespace gantry {

/// Magenta and cyan, as far as can be from the colours of work, temporary works, demolition and the selection.
inline constexpr std::array<Colour, 2> pairColours{{{226, 56, 190}, {30, 208, 244}}};

constexpr Colour statusColour(FindingStatus status)
{
    constexpr std::array<Colour, 5> colours{
        {{217, 45, 32}, {240, 140, 26}, {75, 155, 232}, {47, 158, 91}, {169, 178, 189}}};
    return colours.at(static_cast<std::size_t>(status));
}

} // namespace gantry
