#include "core/schedule/work_span.h"

#include "tests/core/schedule/random_calendar.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// March 2027 starts on a Monday.
SiteTime march(unsigned day, std::chrono::seconds time)
{
    return siteTime(2027, 3, day, time);
}

bool worksInMinute(const Calendar& calendar, SiteTime time)
{
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    WorkingDay shifts = calendar.week.at(std::chrono::weekday(midnight).iso_encoding() - 1);
    for (const CalendarException& exception : calendar.exceptions) {
        shifts = exception.firstDay <= midnight && midnight <= exception.lastDay ? exception.shifts : shifts;
    }
    const std::int64_t minute = (time - midnight) / 1min;
    return std::ranges::any_of(shifts,
                               [&](const Shift& shift) { return shift.from <= minute && minute < shift.until; });
}

TEST(WorkingTime, WithNoCalendarAWeekIsFiveDaysOfEightHours)
{
    const WorkingTime time;

    EXPECT_EQ(time.between(march(1, 0h), march(8, 0h)), 40h);
    EXPECT_EQ(time.between(march(1, 11h), march(1, 14h)), 2h);
    EXPECT_EQ(time.finishAt(time.workedBy(march(6, 10h))), march(5, 17h));
    EXPECT_EQ(time.startAt(time.workedBy(march(6, 10h))), march(8, 8h));
    EXPECT_EQ(time.between(siteTime(1901, 1, 7), siteTime(1901, 1, 14)), 40h);
    EXPECT_EQ(time.dayLength(), 8h);
}

TEST(WorkingTime, ACalendarWithNoWorkInItsWeekGetsTheUsualOneAndKeepsItsHolidays)
{
    const WorkingTime time(
        Calendar{.week = std::vector<WorkingDay>(7), .exceptions = {{march(2, 0h), march(3, 0h), {}}}});

    EXPECT_EQ(time.between(march(1, 0h), march(8, 0h)), 24h);
}

TEST(WorkingTime, AgreesWithCountingQuarterHoursOnRandomCalendars)
{
    Dice dice(6);
    for (int round = 0; round < 40; ++round) {
        const Calendar calendar = randomCalendar(dice);
        const WorkingTime time(calendar);
        const SiteTime first = march(1, 0h) - std::chrono::days(9);
        Worked counted{0};
        for (SiteTime at = first; at < first + std::chrono::days(100); at += 15min) {
            ASSERT_EQ(time.between(first, at), counted) << formatTime(at);
            const Worked reading = time.workedBy(at);
            ASSERT_EQ(time.startAt(reading) == at, worksInMinute(calendar, at)) << formatTime(at);
            ASSERT_EQ(time.finishAt(reading) == at, worksInMinute(calendar, at - 1min)) << formatTime(at);
            counted += worksInMinute(calendar, at) ? 15min : 0min;
        }
    }
}

TEST(WorkingTime, ShiftingKeepsTheWorkAndShiftingBackRestoresIt)
{
    Dice dice(7);
    for (int round = 0; round < 2000; ++round) {
        const WorkingTime time(randomCalendar(dice));
        const Worked from = time.workedBy(march(1, 0h)) + dice.below(800) * 15min;
        const Worked work = (1 + dice.below(400)) * 15min;
        const Worked by = dice.below(1600) * 15min - 200h;
        const Period period{time.startAt(from), time.finishAt(from + work)};

        const Period moved = time.shifted(period, by);

        ASSERT_EQ(time.between(period.start, moved.start), by);
        ASSERT_EQ(time.between(moved.start, moved.finish), work);
        ASSERT_EQ(time.shifted(moved, -by), period);
    }
}

TEST(WorkingTime, WorkOutsideTheCalendarKeepsItsHours)
{
    const WorkingTime time;

    EXPECT_EQ(time.shifted({march(1, 22h), march(2, 2h)}, 8h), (Period{march(2, 22h), march(3, 2h)}));
    EXPECT_EQ(time.shifted({march(1, 8h), march(7, 17h)}, 80h), (Period{march(15, 8h), march(21, 17h)}));
    EXPECT_EQ(time.shifted({march(1, 8h), march(7, 17h)}, 8h), (Period{march(2, 8h), march(8, 17h)}));
}

TEST(WorkingTime, AMilestoneStaysAtItsEndOfTheDay)
{
    const WorkingTime time;

    EXPECT_EQ(time.shifted({march(4, 17h), march(4, 17h)}, 8h).start, march(5, 17h));
    EXPECT_EQ(time.shifted({march(5, 8h), march(5, 8h)}, 8h).start, march(8, 8h));
}

TEST(WorkSpan, IsReadAsPlannersWriteIt)
{
    EXPECT_EQ(parseWorkSpan("2w"), (WorkSpan{2, SpanUnit::Weeks}));
    EXPECT_EQ(parseWorkSpan(" -3 Days"), (WorkSpan{-3, SpanUnit::Days}));
    EXPECT_EQ(parseWorkSpan("+4.5h"), (WorkSpan{4.5, SpanUnit::Hours}));
    EXPECT_EQ(parseWorkSpan("0").amount, 0);
    for (const char* text : {"", "2", "w", "2 months", "nan d", "1e9d", "2w3d"}) {
        EXPECT_THAT(errorFrom([&] { parseWorkSpan(text); }), HasSubstr("such as 2w")) << text;
    }
    EXPECT_THAT(errorFrom([] { parseWorkSpan("99999w"); }), HasSubstr("more than a century"));
}

TEST(WorkSpan, ASlipOfAWeekIsSevenDaysEvenOverAHoliday)
{
    const WorkingTime time(Calendar{.exceptions = {{march(3, 0h), march(3, 0h), {}}}});

    EXPECT_EQ(slipIn({1, SpanUnit::Weeks}, time, march(1, 8h)), 32h);
    EXPECT_EQ(workIn({1, SpanUnit::Weeks}, time), 40h);
}

} // namespace
} // namespace gantry
