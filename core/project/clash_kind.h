#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gantry {

enum class ClashKind : std::uint8_t {
    Hard,      ///< One reaches into the other by more than the tolerance.
    Duplicate, ///< The same shape in the same place.
    Clearance, ///< Nearer than the room asked for.
};

constexpr std::array<std::string_view, 3> wordsFor(ClashKind)
{
    return {"hard", "duplicate", "clearance"};
}

} // namespace gantry
