#include "core/schedule/working_time.h"

namespace gantry {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t daysInWeek = 7;
constexpr Worked wholeWeek = std::chrono::weeks(1);
constexpr SiteTime aMonday = std::chrono::local_days(std::chrono::year(1970) / 1 / 5);

std::int64_t flooredQuotient(Worked whole, Worked part)
{
    return whole / part - (whole % part < 0s ? 1 : 0);
}

Worked lengthOf(const WorkingDay& day)
{
    Worked length{0};
    for (const Shift& shift : day) {
        length += std::chrono::minutes(std::max<std::int64_t>(shift.until - shift.from, 0));
    }
    return length;
}

std::vector<WorkingDay> weekOf(const Calendar& calendar)
{
    if (calendar.week.size() == daysInWeek &&
        std::ranges::any_of(calendar.week, [](const WorkingDay& day) { return lengthOf(day) > 0s; })) {
        return calendar.week;
    }
    const WorkingDay day = usualWorkingDay();
    return {day, day, day, day, day, {}, {}};
}

Worked commonestLength(std::span<const WorkingDay> week)
{
    std::pair<std::ptrdiff_t, Worked> best{0, 0s};
    for (const WorkingDay& day : week) {
        if (const Worked length = lengthOf(day); length > 0s) {
            best = std::max(best, std::pair(std::ranges::count(week, length, lengthOf), length));
        }
    }
    return best.second;
}

} // namespace

WorkingTime::Week::Week(std::span<const WorkingDay> days)
{
    Worked midnight{0};
    for (const WorkingDay& day : days) {
        for (const Shift& shift : day) {
            if (shift.until > shift.from) {
                const Worked length = std::chrono::minutes(shift.until - shift.from);
                spans.push_back({midnight + std::chrono::minutes(shift.from), total, length});
                total += length;
            }
        }
        midnight += std::chrono::days(1);
    }
}

Worked WorkingTime::Week::workedBy(SiteTime time) const
{
    const std::int64_t weeks = flooredQuotient(time - aMonday, wholeWeek);
    const Worked into = time - aMonday - weeks * wholeWeek;
    const auto next = std::ranges::upper_bound(spans, into, {}, &Span::from);
    if (next == spans.begin()) {
        return weeks * total;
    }
    const Span& span = *std::prev(next);
    return weeks * total + span.before + std::min(into - span.from, span.length);
}

SiteTime WorkingTime::Week::startAt(Worked reading) const
{
    const std::int64_t weeks = flooredQuotient(reading, total);
    const Worked into = reading - weeks * total;
    const Span& span = *std::prev(std::ranges::upper_bound(spans, into, {}, &Span::before));
    return aMonday + weeks * wholeWeek + span.from + (into - span.before);
}

WorkingTime::WorkingTime() : WorkingTime(Calendar()) {}

WorkingTime::WorkingTime(const Calendar& calendar)
{
    const std::vector<WorkingDay> week = weekOf(calendar);
    m_dayLength = commonestLength(week);
    m_weeks.emplace_back(week);
    m_stretches.push_back({SiteTime::min(), Worked::min(), 0, 0s});
    for (const CalendarException& exception : calendar.exceptions) {
        const SiteTime from = std::max(exception.firstDay, m_stretches.back().from);
        const SiteTime until = exception.lastDay + std::chrono::days(1);
        if (from < until) {
            m_weeks.emplace_back(std::vector(daysInWeek, exception.shifts));
            addStretch(from, m_weeks.size() - 1);
            addStretch(until, 0);
        }
    }
}

void WorkingTime::addStretch(SiteTime from, std::size_t week)
{
    const Worked reading = workedBy(from);
    m_stretches.push_back({from, reading, week, reading - m_weeks[week].workedBy(from)});
}

Worked WorkingTime::workedBy(SiteTime time) const
{
    const Stretch& stretch = *std::prev(std::ranges::upper_bound(m_stretches, time, {}, &Stretch::from));
    return m_weeks[stretch.week].workedBy(time) + stretch.offset;
}

SiteTime WorkingTime::startAt(Worked reading) const
{
    // The last stretch that starts with no more on the clock is one in which the clock goes on.
    const Stretch& stretch = *std::prev(std::ranges::upper_bound(m_stretches, reading, {}, &Stretch::reading));
    return m_weeks[stretch.week].startAt(reading - stretch.offset);
}

SiteTime WorkingTime::finishAt(Worked reading) const
{
    return startAt(reading - 1s) + 1s;
}

bool WorkingTime::isOffHours(SiteTime time) const
{
    return between(time - 1s, time + 1s) == 0s;
}

SiteTime WorkingTime::carried(SiteTime time, Worked by, bool isStart) const
{
    const Worked reading = workedBy(time);
    const SiteTime stopped = finishAt(reading);
    const SiteTime resumed = startAt(reading);
    const SiteTime stops = finishAt(reading + by);
    const SiteTime resumes = startAt(reading + by);
    if (stopped != resumed) {
        if (time == resumed) {
            return resumes;
        }
        if (const SiteTime asLongAfter = stops + (time - stopped); asLongAfter < resumes || time == stopped) {
            return asLongAfter;
        }
    }
    return isStart ? resumes : stops;
}

Period WorkingTime::shifted(const Period& period, Worked by) const
{
    if (by == 0s) {
        return period;
    }
    const SiteTime start = carried(period.start, by, period.start != period.finish);
    if (between(period.start, period.finish) == 0s) {
        return {start, start + (period.finish - period.start)};
    }
    // Work that starts as a shift ends, or ends as one starts, would otherwise reach over a weekend for nothing.
    const bool startsIdle = !isOffHours(period.start) && between(period.start, period.start + 1s) == 0s;
    const bool endsIdle = !isOffHours(period.finish) && between(period.finish - 1s, period.finish) == 0s;
    return {startsIdle ? startAt(workedBy(start)) : start,
            endsIdle ? finishAt(workedBy(period.finish) + by) : carried(period.finish, by, false)};
}

Period WorkingTime::startingAt(const Period& period, SiteTime start) const
{
    if (between(period.start, period.finish) == 0s) {
        return {start, start + (period.finish - period.start)};
    }
    return {start, shifted(period, between(period.start, start)).finish};
}

WorkingTimes::WorkingTimes(const Project& project)
{
    for (const Calendar& calendar : project.table<Calendar>()) {
        m_calendars.emplace(calendar.id, calendar);
    }
}

const WorkingTime& WorkingTimes::of(CalendarId calendar) const
{
    const auto found = m_calendars.find(calendar);
    return found == m_calendars.end() ? m_usual : found->second;
}

} // namespace gantry
