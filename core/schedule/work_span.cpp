#include "core/schedule/work_span.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

constexpr std::array<std::string_view, 3> nouns{"hour", "day", "week"};
constexpr std::array<double, 3> inACentury{876'600, 36'525, 5'218};
constexpr Worked anHour = std::chrono::hours(1);

double ratio(Worked work, Worked unit)
{
    return static_cast<double>(work.count()) / static_cast<double>(unit.count());
}

std::string amountText(double amount, std::string_view noun)
{
    const double rounded = std::round(std::abs(amount) * 100) / 100;
    return fmt::format("{} {}{}", rounded, noun, rounded == 1 ? "" : "s");
}

} // namespace

WorkSpan parseWorkSpan(std::string_view text)
{
    const std::string folded = foldCase(trimmed(text));
    const std::string_view whole = std::string_view(folded).substr(folded.starts_with('+') ? 1 : 0);
    const std::size_t numberEnd = std::min(whole.find_first_not_of("-0123456789."), whole.size());
    const std::optional<double> amount = parseNumber(whole.substr(0, numberEnd));
    const std::string_view word = trimmed(whole.substr(numberEnd));
    for (std::size_t unit = 0; amount && unit < nouns.size(); ++unit) {
        const std::string noun(nouns[unit]);
        if (word == noun.substr(0, 1) || word == noun || word == noun + "s" || (word.empty() && *amount == 0)) {
            if (std::abs(*amount) > inACentury[unit]) {
                throw Error({.cause = fmt::format("'{}' is more than a century", text)});
            }
            return {*amount, static_cast<SpanUnit>(unit)};
        }
    }
    throw Error({.cause = fmt::format("'{}' is not a length of time; write one such as 2w, 3d or 4h", text)});
}

Worked workIn(const WorkSpan& span, const WorkingTime& calendar)
{
    const std::array units{anHour, calendar.dayLength(), calendar.weekLength()};
    return Worked(std::llround(span.amount * static_cast<double>(units[static_cast<std::size_t>(span.unit)].count())));
}

Worked slipIn(const WorkSpan& span, const WorkingTime& calendar, SiteTime from)
{
    if (span.unit == SpanUnit::Weeks && span.amount == std::floor(span.amount)) {
        return calendar.between(from, from + std::chrono::weeks(std::llround(span.amount)));
    }
    return workIn(span, calendar);
}

std::string spanText(const WorkSpan& span)
{
    return amountText(span.amount, nouns[static_cast<std::size_t>(span.unit)]);
}

std::string workText(Worked work, const WorkingTime& calendar)
{
    return std::chrono::abs(work) < calendar.dayLength() ? amountText(ratio(work, anHour), "working hour")
                                                         : amountText(calendar.daysIn(work), "working day");
}

std::string shortWorkText(Worked work, const WorkingTime& calendar)
{
    if ((2 * work) % calendar.dayLength() == Worked(0)) {
        return fmt::format("{}d", calendar.daysIn(work));
    }
    return fmt::format("{}h", std::round(ratio(work, anHour) * 10'000) / 10'000);
}

} // namespace gantry
