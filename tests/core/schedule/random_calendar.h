#pragma once

#include "core/project/schedule_records.h"
#include "tests/support/dice.h"

namespace gantry {

/// Its shifts start and end on quarter hours. It may be a day off, or run round the clock.
inline WorkingDay randomDay(Dice& dice)
{
    if (dice.below(8) == 0) {
        return {{0, 1440}};
    }
    WorkingDay day;
    std::int64_t minute = 0;
    for (std::size_t shifts = dice.below(4); shifts > 0; --shifts) {
        const std::int64_t from = minute + 15 * static_cast<std::int64_t>(dice.below(16));
        minute = from + 15 * static_cast<std::int64_t>(1 + dice.below(16));
        day.push_back({from, minute});
    }
    return day;
}

/// With exceptions in the spring of 2027, some of them back to back.
inline Calendar randomCalendar(Dice& dice)
{
    Calendar calendar{.name = "Random"};
    for (int day = 0; day < 7; ++day) {
        calendar.week.push_back(randomDay(dice));
    }
    calendar.week[dice.below(7)] = {{480, 960}};
    SiteTime day = siteTime(2027, 3, 1);
    for (std::size_t exceptions = dice.below(8); exceptions > 0; --exceptions) {
        const SiteTime first = day + std::chrono::days(dice.below(3) * dice.below(5));
        day = first + std::chrono::days(1 + dice.below(9));
        calendar.exceptions.push_back({first, day - std::chrono::days(1), randomDay(dice)});
    }
    return calendar;
}

} // namespace gantry
