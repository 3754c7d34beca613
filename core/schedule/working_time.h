#pragma once

#include "core/project/project.h"

#include <unordered_map>

namespace gantry {

/// Seconds of working time.
using Worked = std::chrono::seconds;

/// A calendar as a clock that runs only in working hours. Every call takes a binary search, however far it looks.
class WorkingTime {
public:
    /// Monday to Friday, 08:00 to 12:00 and 13:00 to 17:00.
    WorkingTime();

    /// One whose ordinary week holds no work gets the week above.
    explicit WorkingTime(const Calendar& calendar);

    /// What the clock reads. Only differences mean anything.
    Worked workedBy(SiteTime time) const;

    /// The first and the last instant at which the clock has that reading: Friday at 17:00, and Monday at 08:00.
    SiteTime finishAt(Worked reading) const;
    SiteTime startAt(Worked reading) const;

    Worked between(SiteTime from, SiteTime to) const { return workedBy(to) - workedBy(from); }

    /// Neither in a shift nor at either end of one.
    bool isOffHours(SiteTime time) const;

    /// The commonest length of a working day, and that of the ordinary week.
    Worked dayLength() const { return m_dayLength; }
    Worked weekLength() const { return m_weeks.front().total; }

    double daysIn(Worked work) const
    {
        return static_cast<double>(work.count()) / static_cast<double>(m_dayLength.count());
    }

    /// The same work, that much later. A night shift stays a night shift where it can, and a milestone at the end of a
    /// day stays at the end of one.
    Period shifted(const Period& period, Worked by) const;

    /// The same work, from exactly that instant.
    Period startingAt(const Period& period, SiteTime start) const;

private:
    struct Span {
        Worked from;   ///< After Monday's midnight.
        Worked before; ///< The work in the week before it.
        Worked length;
    };

    struct Week {
        explicit Week(std::span<const WorkingDay> days);
        Worked workedBy(SiteTime time) const;
        SiteTime startAt(Worked reading) const;

        std::vector<Span> spans;
        Worked total{0};
    };

    /// From its start to the next one's, the clock follows one week's pattern.
    struct Stretch {
        SiteTime from;
        Worked reading;
        std::size_t week = 0;
        Worked offset; ///< From that week's own clock.
    };

    void addStretch(SiteTime from, std::size_t week);
    SiteTime carried(SiteTime time, Worked by, bool isStart) const;

    std::vector<Week> m_weeks;
    std::vector<Stretch> m_stretches;
    Worked m_dayLength{0};
};

/// Those of a project's calendars.
class WorkingTimes {
public:
    explicit WorkingTimes(const Project& project);

    const WorkingTime& of(const Task& task) const { return of(task.calendar); }
    const WorkingTime& of(CalendarId calendar) const;

private:
    WorkingTime m_usual;
    std::unordered_map<CalendarId, WorkingTime> m_calendars;
};

} // namespace gantry
