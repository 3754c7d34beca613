#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gantry {

/// The finite number that the whole text spells, with a decimal point whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// "1,167"
std::string formatCount(std::size_t count);

/// "1 object", "1,167 objects". Give `plural` where adding an s is wrong.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

} // namespace gantry
