#pragma once

#include <cstdint>
#include <string_view>

namespace gantry {

struct Utf8Character {
    std::int32_t code = 0;  ///< Negative for a byte that is not part of any character.
    std::string_view bytes; ///< One at least.
};

/// The text must not be empty.
Utf8Character firstCharacter(std::string_view text);

} // namespace gantry
