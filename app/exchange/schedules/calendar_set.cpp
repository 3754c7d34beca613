#include "app/exchange/schedules/calendar_set.h"

#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/written_time.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::int64_t minutesInDay = 1440;
constexpr std::chrono::days oneDay{1};

/// In order and apart. The part of a shift that lies past midnight counts for the morning of the same day.
WorkingDay inOrder(const WorkingDay& written)
{
    WorkingDay pieces;
    for (const Shift& shift : written) {
        if (shift.until > shift.from) {
            pieces.push_back(shift);
        } else {
            pieces.push_back({shift.from, minutesInDay});
            pieces.push_back({0, shift.until});
        }
    }
    std::erase_if(pieces, [](const Shift& shift) { return shift.from == shift.until; });
    std::ranges::sort(pieces, {}, &Shift::from);
    WorkingDay day;
    for (const Shift& piece : pieces) {
        if (!day.empty() && piece.from <= day.back().until) {
            day.back().until = std::max(day.back().until, piece.until);
        } else {
            day.push_back(piece);
        }
    }
    return day;
}

WorkingDay ordinaryDay(std::size_t fromMonday)
{
    return fromMonday < 5 ? usualWorkingDay() : WorkingDay();
}

/// Runs of days that do not overlap, by their first day.
class ExceptionRuns {
public:
    void overlay(const CalendarException& exception)
    {
        const SiteTime first = std::chrono::floor<std::chrono::days>(exception.firstDay);
        const SiteTime last = std::chrono::floor<std::chrono::days>(exception.lastDay);
        if (last < first) {
            return;
        }
        splitAt(first);
        splitAt(last + oneDay);
        m_runs.erase(m_runs.lower_bound(first), m_runs.upper_bound(last));
        m_runs[first] = {first, last, inOrder(exception.shifts)};
    }

    /// With like neighbours joined.
    std::vector<CalendarException> joined() const
    {
        std::vector<CalendarException> all;
        for (const auto& [first, run] : m_runs) {
            if (!all.empty() && all.back().lastDay + oneDay == first && all.back().shifts == run.shifts) {
                all.back().lastDay = run.lastDay;
            } else {
                all.push_back(run);
            }
        }
        return all;
    }

private:
    void splitAt(SiteTime day)
    {
        const auto after = m_runs.lower_bound(day);
        if (after == m_runs.begin()) {
            return;
        }
        CalendarException& before = std::prev(after)->second;
        if (before.lastDay >= day) {
            m_runs[day] = {day, before.lastDay, before.shifts};
            before.lastDay = day - oneDay;
        }
    }

    std::map<SiteTime, CalendarException> m_runs;
};

} // namespace

std::optional<std::size_t> CalendarSet::use(std::string_view key)
{
    if (key.empty()) {
        return std::nullopt;
    }
    if (const auto known = m_indices.find(key); known != m_indices.end()) {
        return known->second;
    }
    const auto index = flatten(std::string(key));
    m_indices.emplace(key, index);
    if (m_indices.size() > schedule_limits::calendars || m_size > schedule_limits::calendarDays) {
        throw Error({.cause = fmt::format("uses more than {} calendars or {} exceptions in them, which is the limit",
                                          formatCount(schedule_limits::calendars),
                                          formatCount(schedule_limits::calendarDays))});
    }
    return index;
}

const CalendarDraft* CalendarSet::draft(const std::string& key)
{
    const auto [entry, isNew] = m_drafts.try_emplace(key);
    if (isNew && !key.empty()) {
        try {
            entry->second = m_reader(key);
        } catch (const Error& error) {
            m_unusable.add([&] { return fmt::format("{}; this calendar was left out", error.what()); });
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

std::optional<std::size_t> CalendarSet::flatten(const std::string& key)
{
    std::vector<const CalendarDraft*> chain;
    for (const CalendarDraft* next = draft(key);
         next && std::ranges::find(chain, next) == chain.end() && chain.size() <= schedule_limits::nesting;
         next = draft(next->base)) {
        chain.push_back(next);
    }
    if (chain.empty()) {
        return std::nullopt;
    }
    Calendar calendar{.name = chain.front()->name.empty() ? "Calendar" : chain.front()->name};
    std::array<const WorkingDay*, 7> week{};
    ExceptionRuns runs;
    std::ranges::reverse(chain);
    for (const CalendarDraft* link : chain) {
        for (std::size_t day = 0; day < week.size(); ++day) {
            week[day] = link->week[day] ? &*link->week[day] : week[day];
            m_size += week[day] ? week[day]->size() / 4 : 0;
        }
        for (const CalendarException& exception : link->exceptions) {
            m_size += 1 + exception.shifts.size() / 4;
            if (m_size > schedule_limits::calendarDays) {
                return std::nullopt;
            }
            runs.overlay(exception);
        }
    }
    calendar.exceptions = runs.joined();
    for (std::size_t day = 0; day < week.size(); ++day) {
        calendar.week.push_back(week[day] ? inOrder(*week[day]) : ordinaryDay(day));
    }
    const auto isOff = [](const WorkingDay& day) { return day.empty(); };
    if (std::ranges::all_of(calendar.week, isOff) &&
        std::ranges::all_of(calendar.exceptions, isOff, &CalendarException::shifts)) {
        m_unusable.add(
            [&] { return "calendar " + quotedValue(calendar.name) + " has no working time, so it was left out"; });
        return std::nullopt;
    }
    // Primavera lets each project have a calendar of the same name.
    const std::string name = calendar.name;
    for (std::size_t copy = 2; !m_names.insert(foldCase(calendar.name)).second; ++copy) {
        calendar.name = fmt::format("{} ({})", name, copy < 100 ? copy : m_calendars.size() + copy);
    }
    m_calendars.push_back(std::move(calendar));
    return m_calendars.size() - 1;
}

void CalendarSet::moveInto(SourceSchedule& schedule)
{
    schedule.calendars = std::move(m_calendars);
    m_unusable.appendTo(schedule.warnings);
}

std::int64_t minuteOfDay(std::string_view clock)
{
    const auto time = readClock(clock);
    if (!time) {
        throw Error({.cause = quotedValue(clock) + " is not a time of day"});
    }
    return std::chrono::round<std::chrono::minutes>(*time).count();
}

} // namespace gantry
