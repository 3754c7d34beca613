#include "app/exchange/ifc/reader/ifc_calendar.h"

#include "app/exchange/ifc/reader/ifc_times.h"

#include <algorithm>

namespace gantry {
namespace {

using std::chrono::days;
using std::chrono::local_days;

constexpr std::int64_t minutesInADay = 1440;

std::vector<int> wholeNumbersOf(const StepValue& list)
{
    std::vector<int> numbers;
    for (const StepValue& item : list.items()) {
        numbers.push_back(static_cast<int>(std::clamp(item.number(), -999.0, 999.0)));
    }
    return numbers;
}

int countOf(const StepValue& value, int absent)
{
    return static_cast<int>(std::clamp(value.numberOr(absent), -1e6, 1e6));
}

std::optional<local_days> dayOf(const StepEntity& owner, const StepValue& value)
{
    const std::optional<SiteTime> time = timeOf(owner, value, {});
    return time ? std::optional(std::chrono::floor<days>(*time)) : std::nullopt;
}

/// An IfcWorkTime: some days, and the shifts of each.
class WorkTime {
public:
    WorkTime(const StepEntity& time, const WorkingDay& usualShifts)
        : m_first(dayOf(time, time[4])), m_last(dayOf(time, time[5])), m_shifts(usualShifts)
    {
        if (!time[3]) {
            return;
        }
        const StepEntity pattern = time[3].entity();
        m_type = pattern[0].word();
        m_monthDays = wholeNumbersOf(pattern[1]);
        m_weekdays = wholeNumbersOf(pattern[2]);
        m_months = wholeNumbersOf(pattern[3]);
        m_position = countOf(pattern[4], 0);
        m_interval = std::max(1, countOf(pattern[5], 1));
        m_occurrences = countOf(pattern[6], 0);
        m_shifts = pattern[7].items().empty() ? usualShifts : WorkingDay();
        for (const StepValue& item : pattern[7].items()) {
            const StepEntity period = item.entity();
            const std::int64_t from = clockOf(period, period[0]).count() / 60;
            const std::int64_t until = clockOf(period, period[1]).count() / 60;
            // A night shift is counted within the day on which it starts.
            m_shifts.push_back({from, until > from ? until : minutesInADay});
            if (until <= from && until > 0) {
                m_shifts.push_back({0, until});
            }
        }
    }

    const WorkingDay& shifts() const { return m_shifts; }
    bool isInForceOn(local_days day) const { return m_first.value_or(day) <= day && day <= m_last.value_or(day); }

    bool fallsEveryWeekOn(int weekday) const
    {
        return m_monthDays.empty() && m_months.empty() && m_position == 0 && m_interval == 1 &&
               allows(m_weekdays, weekday);
    }

    bool fallsOn(local_days day) const
    {
        const std::chrono::year_month_day date(day);
        const auto dayOfMonth = static_cast<int>(unsigned{date.day()});
        const auto daysInMonth = static_cast<int>(unsigned{(date.year() / date.month() / std::chrono::last).day()});
        const int position = m_position < 0 ? -1 - (daysInMonth - dayOfMonth) / 7 : 1 + (dayOfMonth - 1) / 7;
        const std::int64_t round = roundOf(day);
        return isInForceOn(day) && allows(m_monthDays, dayOfMonth) &&
               allows(m_weekdays, static_cast<int>(std::chrono::weekday(day).iso_encoding())) &&
               allows(m_months, static_cast<int>(unsigned{date.month()})) &&
               (m_position == 0 || m_position == position) && round % m_interval == 0 &&
               (m_occurrences <= 0 || round / m_interval < m_occurrences);
    }

private:
    static bool allows(const std::vector<int>& list, int value)
    {
        return list.empty() || std::ranges::find(list, value) != list.end();
    }

    /// Whole days, weeks, months or years since the first.
    std::int64_t roundOf(local_days day) const
    {
        const local_days first = m_first.value_or(day);
        const std::chrono::year_month_day from(first);
        const std::chrono::year_month_day to(day);
        if (m_type.starts_with("YEARLY")) {
            return (to.year() - from.year()).count();
        }
        if (m_type.starts_with("MONTHLY")) {
            return (to.year() / to.month() - from.year() / from.month()).count();
        }
        const days intoWeek = std::chrono::weekday(first) - std::chrono::Monday;
        return m_type == "WEEKLY" ? (day - first + intoWeek).count() / 7 : (day - first).count();
    }

    std::optional<local_days> m_first;
    std::optional<local_days> m_last;
    WorkingDay m_shifts;
    std::string_view m_type;
    std::vector<int> m_monthDays;
    std::vector<int> m_weekdays;
    std::vector<int> m_months;
    int m_position = 0;
    int m_interval = 1;
    int m_occurrences = 0;
};

std::vector<WorkTime> workTimesOf(const StepValue& list, const WorkingDay& usualShifts)
{
    std::vector<WorkTime> times;
    for (const StepValue& item : list.items()) {
        times.emplace_back(item.entity(), usualShifts);
    }
    return times;
}

/// In order and apart. None if no time applies.
template <typename Applies>
std::optional<WorkingDay> shiftsOf(const std::vector<WorkTime>& times, const Applies& applies)
{
    std::optional<WorkingDay> merged;
    WorkingDay shifts;
    for (const WorkTime& time : times) {
        if (applies(time)) {
            merged.emplace();
            shifts.insert(shifts.end(), time.shifts().begin(), time.shifts().end());
        }
    }
    std::ranges::sort(shifts, {}, &Shift::from);
    for (const Shift& shift : shifts) {
        if (merged->empty() || merged->back().until < shift.from) {
            merged->push_back(shift);
        }
        merged->back().until = std::max(merged->back().until, shift.until);
    }
    return merged;
}

} // namespace

Calendar calendarOf(const StepEntity& calendar, const Period& period)
{
    const WorkingDay usualShifts{{8 * 60L, 12 * 60L}, {13 * 60L, 17 * 60L}};
    const std::vector<WorkTime> working = workTimesOf(calendar[6], usualShifts);
    const std::vector<WorkTime> exceptions = workTimesOf(calendar[7], {});
    const local_days start = std::chrono::floor<days>(period.start);

    Calendar result{.name = calendar[2].text()};
    for (int weekday = 1; weekday <= 7; ++weekday) {
        const auto applies = [&](const WorkTime& time) {
            return time.isInForceOn(start) && time.fallsEveryWeekOn(weekday);
        };
        result.week.push_back(
            shiftsOf(working, applies).value_or(working.empty() && weekday <= 5 ? usualShifts : WorkingDay()));
    }
    for (local_days day = start - days(366); day <= period.finish + days(366); day += days(1)) {
        const WorkingDay& ordinary = result.week[std::chrono::weekday(day).iso_encoding() - 1];
        const auto falls = [&](const WorkTime& time) { return time.fallsOn(day); };
        const bool isDescribed =
            std::ranges::any_of(working, [&](const WorkTime& time) { return time.isInForceOn(day); });
        const WorkingDay shifts =
            shiftsOf(exceptions, falls)
                .value_or(isDescribed ? shiftsOf(working, falls).value_or(WorkingDay()) : ordinary);
        if (shifts == ordinary) {
            continue;
        }
        if (result.exceptions.empty() || result.exceptions.back().lastDay + days(1) != day ||
            result.exceptions.back().shifts != shifts) {
            result.exceptions.push_back({day, day, shifts});
        }
        result.exceptions.back().lastDay = day;
    }
    return result;
}

} // namespace gantry
