#include "app/exchange/schedules/cell_format.h"

#include "core/base/site_time.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// The part for positive numbers, without literal text, colours and locales.
std::string placeholdersIn(std::string_view code)
{
    std::string kept;
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            kept += code[at];
        }
    }
    return foldCase(kept);
}

} // namespace

CellFormat CellFormat::of(unsigned id, std::string_view code)
{
    if (code.empty()) {
        // ECMA-376 part 1, 18.8.30. Those from 27 are the dates of East Asian versions.
        const bool isDate = (id >= 14 && id <= 17) || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
        return {id == 22              ? Shows::DateAndTime
                : isDate              ? Shows::Date
                : id == 9 || id == 10 ? Shows::Percent
                                      : Shows::Number};
    }
    const std::string marks = placeholdersIn(code.substr(0, 255));
    const auto has = [&](std::string_view any) { return marks.find_first_of(any) != std::string::npos; };
    if (has("dy") || marks.find("mmm") != std::string::npos) {
        return {has("h") ? Shows::DateAndTime : Shows::Date};
    }
    const bool isZeros = marks.find_first_not_of('0') == std::string::npos;
    return {has("%") ? Shows::Percent : Shows::Number, isZeros ? marks.size() : 0};
}

std::string CellFormat::textOf(double number, bool countsFrom1904) const
{
    constexpr double lastDay = 2'958'465;
    if (shows == Shows::Percent) {
        return fmt::format("{:.13g}%", number * 100);
    }
    if (shows != Shows::Number && number >= 1 && number <= lastDay) {
        const double days = number + (countsFrom1904 ? daysFrom1900To1904 : 0);
        const SiteTime time = siteTime(1899, 12, 30) + std::chrono::seconds(std::llround(days * 24 * 60 * 60));
        if (shows == Shows::Date && time == std::chrono::floor<std::chrono::days>(time)) {
            return formatDate(time);
        }
        std::string text = formatTime(time);
        std::ranges::replace(text, 'T', ' ');
        return text.ends_with(":00") ? text.substr(0, text.size() - 3) : text;
    }
    // A formula that copies an empty date gives day 0.
    if (shows != Shows::Number && number == 0) {
        return {};
    }
    const std::string text = fmt::format("{:.15g}", number);
    const bool isWhole = text.find_first_not_of("0123456789") == std::string::npos;
    return isWhole && text.size() < leastDigits ? std::string(leastDigits - text.size(), '0') + text : text;
}

} // namespace gantry
