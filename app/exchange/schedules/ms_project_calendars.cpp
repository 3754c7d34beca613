#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/xml_schedule.h"
#include "core/base/error.h"

namespace gantry {
namespace {

using std::chrono::days;
using std::chrono::local_days;

struct DayRange {
    local_days first;
    local_days last;
};

std::optional<DayRange> rangeIn(const XmlRecord& holder)
{
    const XmlRecord period = holder.child("TimePeriod");
    const auto first = period.time("FromDate");
    const auto last = period.time("ToDate");
    if (!first || !last || *last < *first) {
        return std::nullopt;
    }
    return DayRange{std::chrono::floor<days>(*first), std::chrono::floor<days>(*last)};
}

/// None if it says nothing. A working day with no times has the usual ones.
std::optional<WorkingDay> shiftsIn(const XmlRecord& day)
{
    WorkingDay shifts;
    if (day.flag("DayWorking") == false) {
        return shifts;
    }
    day.child("WorkingTimes").forEach("WorkingTime", [&](const XmlRecord& shift) {
        if (!shift["FromTime"].empty() || !shift["ToTime"].empty()) {
            shifts.push_back({shift.minuteOfDay("FromTime"), shift.minuteOfDay("ToTime")});
        }
    });
    if (shifts.empty() && day.flag("DayWorking") == true) {
        return usualWorkingDay();
    }
    return shifts.empty() ? std::nullopt : std::optional(shifts);
}

int wholeNumberIn(const XmlRecord& record, std::string_view field, int most)
{
    return static_cast<int>(record.number(field, 0, most).value_or(0));
}

/// Which days of its period an <Exception> falls on.
class Recurrence {
public:
    Recurrence(const XmlRecord& exception, local_days first)
        : m_first(first), m_type(static_cast<Type>(wholeNumberIn(exception, "Type", 9))),
          m_every(std::max(1, wholeNumberIn(exception, "Period", 9999))),
          m_weekdays(static_cast<unsigned>(wholeNumberIn(exception, "DaysOfWeek", 127))),
          m_item(wholeNumberIn(exception, "MonthItem", 9)), m_position(wholeNumberIn(exception, "MonthPosition", 4)),
          m_month(wholeNumberIn(exception, "Month", 11)), m_monthDay(wholeNumberIn(exception, "MonthDay", 31))
    {
    }

    bool isEveryDay() const { return m_type == Type::Unstated || m_type == Type::Daily || m_type == Type::None; }

    bool fallsOn(local_days day) const
    {
        const std::chrono::year_month_day date(day);
        const std::chrono::year_month_day start(m_first);
        const bool isItsMonth = date.month() == std::chrono::January + std::chrono::months(m_month);
        const bool isNthMonth = (date.year() / date.month() - start.year() / start.month()).count() % m_every == 0;
        const unsigned lastOfMonth(unsigned{(date.year() / date.month() / std::chrono::last).day()});
        const bool isItsDay = unsigned{date.day()} == std::min(static_cast<unsigned>(m_monthDay), lastOfMonth);
        const auto sinceSunday = [](local_days any) { return std::chrono::weekday(any).c_encoding(); };
        switch (m_type) {
        case Type::YearlyByDay:
            return isItsMonth && isItsDay;
        case Type::YearlyByPosition:
            return isItsMonth && isAtPosition(day, date, lastOfMonth);
        case Type::MonthlyByDay:
            return isNthMonth && isItsDay;
        case Type::MonthlyByPosition:
            return isNthMonth && isAtPosition(day, date, lastOfMonth);
        case Type::Weekly:
            return ((m_weekdays >> sinceSunday(day)) & 1U) != 0 &&
                   ((day - m_first).count() + sinceSunday(m_first)) / 7 % m_every == 0;
        case Type::EveryWeekday:
            return sinceSunday(day) % 6 != 0;
        default:
            return (day - m_first).count() % m_every == 0;
        }
    }

private:
    enum class Type {
        Unstated,
        Daily,
        YearlyByDay,
        YearlyByPosition,
        MonthlyByDay,
        MonthlyByPosition,
        Weekly,
        EveryFewDays,
        EveryWeekday,
        None
    };

    /// The item is 0 for any day, 1 for a weekday, 2 for a weekend day, and 3 to 9 for Sunday to Saturday.
    bool isItem(local_days day) const
    {
        const auto weekday = static_cast<int>(std::chrono::weekday(day).c_encoding());
        return m_item == 0 || (m_item >= 3 ? weekday == m_item - 3 : (weekday % 6 == 0) == (m_item == 2));
    }

    /// The position is 0 to 3 for the first to the fourth in the month, and 4 for the last.
    bool isAtPosition(local_days day, std::chrono::year_month_day date, unsigned lastOfMonth) const
    {
        const bool isLast = m_position == 4;
        const unsigned beside = isLast ? lastOfMonth - unsigned{date.day()} : unsigned{date.day()} - 1;
        int others = 0;
        for (int step = 1; isItem(day) && step <= static_cast<int>(beside); ++step) {
            others += isItem(day + days(isLast ? step : -step)) ? 1 : 0;
        }
        return isItem(day) && others == (isLast ? 0 : m_position);
    }

    local_days m_first;
    Type m_type;
    int m_every;
    unsigned m_weekdays; ///< A bit for each, from Sunday.
    int m_item;
    int m_position;
    int m_month; ///< From 0.
    int m_monthDay;
};

class CalendarReader {
public:
    CalendarDraft read(const XmlRecord& calendar)
    {
        CalendarDraft draft{.name = calendar.text("Name"), .base = std::string(calendar["BaseCalendarUID"])};
        if (calendar.flag("IsBaseCalendar") == true) {
            draft.base.clear();
        }
        addWorkWeeks(calendar, draft);
        const XmlRecord exceptions = calendar.child("Exceptions");
        const bool hasExceptions = exceptions.count("Exception") > 0;
        calendar.child("WeekDays").forEach("WeekDay", [&](const XmlRecord& day) {
            // Day 0 is how Project 2003 wrote an exception. Later versions write each both ways.
            if (const int type = wholeNumberIn(day, "DayType", 7); type > 0) {
                draft.week[dayFromSunday(static_cast<std::size_t>(type))] = shiftsIn(day);
            } else if (const auto range = rangeIn(day); range && !hasExceptions) {
                draft.exceptions.push_back({range->first, range->last, shiftsIn(day).value_or(WorkingDay())});
            }
        });
        // A single exception overrules a recurring one.
        for (const bool isSingle : {false, true}) {
            exceptions.forEach("Exception", [&](const XmlRecord& exception) { add(exception, isSingle, draft); });
        }
        return draft;
    }

private:
    template <typename ShiftsOn>
    void addDays(const DayRange& range, CalendarDraft& draft, const ShiftsOn& shiftsOn)
    {
        for (local_days day = range.first; day <= range.last; ++day) {
            const WorkingDay* shifts = shiftsOn(day);
            m_daysSpanned += 1 + (shifts ? shifts->size() / 4 : 0);
            if (m_daysSpanned > schedule_limits::calendarDays) {
                throw Error({.cause = "recurring exceptions and work weeks span more than " +
                                      counted(schedule_limits::calendarDays, "day") + ", which is the limit"});
            }
            if (shifts) {
                draft.exceptions.push_back({day, day, *shifts});
            }
        }
    }

    /// Periods with a week of their own, such as the double shifts of an outage.
    void addWorkWeeks(const XmlRecord& calendar, CalendarDraft& draft)
    {
        calendar.child("WorkWeeks").forEach("WorkWeek", [&](const XmlRecord& workWeek) {
            std::array<std::optional<WorkingDay>, 7> fromSunday;
            const auto addDay = [&](const XmlRecord& day) {
                if (const int type = wholeNumberIn(day, "DayType", 7); type > 0) {
                    fromSunday[static_cast<std::size_t>(type - 1)] = shiftsIn(day);
                }
            };
            workWeek.forEach("WeekDay", addDay);
            workWeek.child("WeekDays").forEach("WeekDay", addDay);
            if (const auto range = rangeIn(workWeek)) {
                addDays(*range, draft, [&](local_days day) {
                    const auto& shifts = fromSunday[std::chrono::weekday(day).c_encoding()];
                    return shifts ? &*shifts : nullptr;
                });
            }
        });
    }

    void add(const XmlRecord& exception, bool isSingle, CalendarDraft& draft)
    {
        const auto range = rangeIn(exception);
        if (!range) {
            return;
        }
        const Recurrence recurrence(exception, range->first);
        const WorkingDay shifts = shiftsIn(exception).value_or(WorkingDay());
        if (isSingle && recurrence.isEveryDay()) {
            draft.exceptions.push_back({range->first, range->last, shifts});
        } else if (!isSingle && !recurrence.isEveryDay()) {
            addDays(*range, draft, [&](local_days day) { return recurrence.fallsOn(day) ? &shifts : nullptr; });
        }
    }

    std::size_t m_daysSpanned = 0;
};

} // namespace

CalendarSet msProjectCalendars(const XmlFile& file, const XmlRecord& calendars)
{
    std::map<std::string_view, pugi::xml_node> elements;
    calendars.forEach("Calendar", [&](const XmlRecord& calendar) { elements[calendar["UID"]] = calendar.element(); });
    return CalendarSet(
        [&file, elements = std::move(elements), reader = CalendarReader()](const std::string& key) mutable {
            const auto found = elements.find(key);
            return found == elements.end() ? std::nullopt : std::optional(reader.read(XmlRecord(file, found->second)));
        });
}

} // namespace gantry
