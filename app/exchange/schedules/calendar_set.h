#pragma once

#include "app/exchange/schedules/repeated_warning.h"
#include "core/schedule/source_schedule.h"

#include <functional>
#include <map>
#include <set>

namespace gantry {

/// A calendar as a file gives it.
struct CalendarDraft {
    std::string name;
    std::string base; ///< The key of the calendar from which it takes what it does not say itself.

    /// From Monday. Shifts may come in any order, overlap, or run past midnight.
    std::array<std::optional<WorkingDay>, 7> week;
    std::vector<CalendarException> exceptions; ///< Where two overlap, the later entry counts.
};

/// The calendars that tasks use, each complete in itself. Files hold many more, for resources and other projects.
class CalendarSet {
public:
    /// Gives nothing for an unknown key, and throws if the calendar cannot be read.
    using Reader = std::function<std::optional<CalendarDraft>(const std::string& key)>;

    explicit CalendarSet(Reader reader) : m_reader(std::move(reader)) {}

    /// Its index, or none for the ordinary week, which also stands in, with a warning, for one that cannot be read.
    /// Throws past the limits.
    std::optional<std::size_t> use(std::string_view key);

    const Calendar& at(std::size_t index) const { return m_calendars[index]; }

    void moveInto(SourceSchedule& schedule);

private:
    const CalendarDraft* draft(const std::string& key);
    std::optional<std::size_t> flatten(const std::string& key);

    Reader m_reader;
    std::map<std::string, std::optional<CalendarDraft>, std::less<>> m_drafts;
    std::map<std::string, std::optional<std::size_t>, std::less<>> m_indices;
    std::set<std::string> m_names; ///< By foldCase().
    std::vector<Calendar> m_calendars;
    std::size_t m_size = 0; ///< Exceptions and shifts handled so far.
    RepeatedWarning m_unusable;
};

/// "08:00", "8:00 AM" or "08:00:00" as minutes after midnight. Throws, with a cause alone, if it is no time of day.
std::int64_t minuteOfDay(std::string_view clock);

/// The index in a week from Monday of a day that Primavera and Microsoft number from 1 for Sunday.
constexpr std::size_t dayFromSunday(std::size_t number)
{
    return (number + 5) % 7;
}

} // namespace gantry
