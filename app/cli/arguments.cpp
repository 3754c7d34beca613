#include "app/cli/arguments.h"

#include "app/exchange/time_parser.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {

std::optional<std::vector<double>> numbersIn(std::string_view text, std::string_view separators)
{
    std::vector<double> numbers;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        const std::optional<double> number = parseNumber(text.substr(start, end - start));
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
        start = text.find_first_not_of(separators, end);
    }
    return numbers;
}

std::vector<std::string> Arguments::texts(const std::string& option) const
{
    return has(option) ? m_values.at(option) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& option) const
{
    return has(option) ? m_values.at(option).back() : std::string();
}

std::optional<double> Arguments::number(const std::string& option) const
{
    const std::optional<double> value = parseNumber(text(option));
    if (has(option) && !value) {
        throw UsageError(option, fmt::format("'{}' is not a number", text(option)));
    }
    return value;
}

std::optional<std::int64_t> Arguments::wholeNumber(const std::string& option, std::int64_t least,
                                                   std::int64_t most) const
{
    const std::optional<double> value = number(option);
    if (!value) {
        return std::nullopt;
    }
    if (*value != std::floor(*value) || *value < static_cast<double>(least) || *value > static_cast<double>(most)) {
        throw UsageError(option, fmt::format("'{}' is not a whole number from {} to {}", text(option), least, most));
    }
    return static_cast<std::int64_t>(*value);
}

std::optional<Vec3> Arguments::point(const std::string& option) const
{
    return has(option) ? std::optional(points(option).back()) : std::nullopt;
}

std::vector<Vec3> Arguments::points(const std::string& option) const
{
    std::vector<Vec3> all;
    for (const std::string& given : texts(option)) {
        const std::optional<std::vector<double>> numbers = numbersIn(given, ", ");
        if (!numbers || numbers->size() != 3 || std::ranges::count(given, ',') > 2) {
            throw UsageError(option,
                             fmt::format("'{}' is not a point; write X,Y,Z in metres, such as 12,-4.5,0", given));
        }
        if (!isPlausible(all.emplace_back((*numbers)[0], (*numbers)[1], (*numbers)[2]))) {
            throw UsageError(option, fmt::format("'{}' is more than 100,000 km from the origin", given));
        }
    }
    return all;
}

std::optional<SiteTime> Arguments::time(const std::string& option) const
{
    try {
        return has(option) ? std::optional(parseTime(text(option), noon)) : std::nullopt;
    } catch (const Error&) {
        throw UsageError(
            option, fmt::format("'{}' is not a date, or could be read two ways; write 2027-03-01 or 2027-03-01T14:30",
                                text(option)));
    }
}

std::vector<std::pair<std::string, std::string>> Arguments::assignments(const std::string& option) const
{
    std::vector<std::pair<std::string, std::string>> all;
    for (const std::string& given : texts(option)) {
        const std::size_t sign = given.find('=');
        if (sign == std::string::npos || sign == 0) {
            throw UsageError(option, fmt::format("'{}' needs a name, an equals sign and a value", given));
        }
        all.emplace_back(given.substr(0, sign), given.substr(sign + 1));
    }
    return all;
}

} // namespace gantry
