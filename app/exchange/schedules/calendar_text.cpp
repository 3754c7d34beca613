#include "app/exchange/schedules/calendar_text.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"
#include "app/exchange/time_parser.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::array<std::string_view, 7> dayNames{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};

std::string shiftsAsText(const WorkingDay& day)
{
    std::string text = day.empty() ? " off" : "";
    for (const Shift& shift : day) {
        text += fmt::format(" {:02}:{:02}-{:02}:{:02}", shift.from / 60, shift.from % 60, shift.until / 60,
                            shift.until % 60);
    }
    return text;
}

/// One text with no separator gives both ends.
std::pair<std::string_view, std::string_view> endsOf(std::string_view range, std::string_view separator)
{
    const std::size_t at = range.find(separator);
    return {range.substr(0, at), at == std::string_view::npos ? range : range.substr(at + separator.size())};
}

std::size_t dayCalled(std::string_view name)
{
    const auto found = std::ranges::find(dayNames, foldCase(name), foldCase);
    if (found == dayNames.end()) {
        throw Error(
            {.cause = quotedValue(name) + " is not a day; write hours like Mon-Fri 08:00-17:00; 2027-12-25 off"});
    }
    return static_cast<std::size_t>(found - dayNames.begin());
}

} // namespace

std::string calendarAsText(const Calendar& calendar)
{
    std::string text;
    const auto add = [&](const std::string& days, const WorkingDay& shifts) {
        text += (text.empty() ? "" : "; ") + days + shiftsAsText(shifts);
    };
    const std::size_t count = std::min(calendar.week.size(), dayNames.size());
    for (std::size_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && calendar.week[last + 1] == calendar.week[first]) {
            ++last;
        }
        add(first == last ? std::string(dayNames[first]) : fmt::format("{}-{}", dayNames[first], dayNames[last]),
            calendar.week[first]);
    }
    for (const CalendarException& exception : calendar.exceptions) {
        const bool isOneDay = exception.firstDay == exception.lastDay;
        add(formatDate(exception.firstDay) + (isOneDay ? "" : ".." + formatDate(exception.lastDay)), exception.shifts);
    }
    return text;
}

CalendarDraft readCalendarText(std::string_view text)
{
    CalendarDraft draft;
    draft.week.fill(WorkingDay());
    for (const std::string_view entry : listEntries(text, ";\n")) {
        const std::vector<std::string_view> words = listEntries(entry, " ,");
        if (words.size() < 2) {
            throw Error({.cause = quotedValue(entry) + " has no hours; write them like 08:00-17:00, or write off"});
        }
        WorkingDay shifts;
        for (std::size_t at = 1; at < words.size() && foldCase(words[at]) != "off"; ++at) {
            const auto [from, until] = endsOf(words[at], "-");
            shifts.push_back({minuteOfDay(from), minuteOfDay(from == words[at] ? "" : until)});
        }
        if (words[0][0] >= '0' && words[0][0] <= '9') {
            const auto [first, last] = endsOf(words[0], "..");
            draft.exceptions.push_back({parseTime(first, {}), parseTime(last, {}), shifts});
            continue;
        }
        const auto [first, last] = endsOf(words[0], "-");
        const std::size_t lastDay = dayCalled(last);
        draft.week[lastDay] = shifts;
        for (std::size_t day = dayCalled(first); day != lastDay; day = (day + 1) % dayNames.size()) {
            draft.week[day] = shifts;
        }
    }
    return draft;
}

} // namespace gantry
