#include "core/base/number_text.h"

#include <charconv>
#include <cmath>
#include <memory>

namespace gantry {

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, fault] = std::from_chars(std::to_address(text.begin()), end, value);
    if (fault != std::errc() || stop != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string formatCount(std::size_t count)
{
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural)
{
    std::string text = formatCount(count) + ' ';
    if (count == 1) {
        return text.append(noun);
    }
    return plural.empty() ? text.append(noun).append("s") : text.append(plural);
}

} // namespace gantry
