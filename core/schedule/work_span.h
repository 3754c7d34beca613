#pragma once

#include "core/schedule/working_time.h"

namespace gantry {

enum class SpanUnit { Hours, Days, Weeks };

constexpr std::array<std::string_view, 3> wordsFor(SpanUnit)
{
    return {"h", "d", "w"};
}

/// A length of time as a planner gives it, which a calendar turns into working time.
struct WorkSpan {
    double amount = 0;
    SpanUnit unit = SpanUnit::Days;

    bool operator==(const WorkSpan&) const = default;
};

/// Reads "2w", "-3 days" or "4.5h". Throws, with a cause alone, at anything else and at more than a century.
WorkSpan parseWorkSpan(std::string_view text);

/// For a duration or a lag: a week is the work in the calendar's ordinary week.
Worked workIn(const WorkSpan& span, const WorkingTime& calendar);

/// For a slip from that instant: a whole week is seven days, whatever holidays fall in them.
Worked slipIn(const WorkSpan& span, const WorkingTime& calendar, SiteTime from);

/// "2 weeks", without its sign.
std::string spanText(const WorkSpan& span);

/// "3 working days" or, under a day, "4 working hours", without its sign.
std::string workText(Worked work, const WorkingTime& calendar);

/// As parseWorkSpan reads it: "3d" or, unless it is whole or half days, "20h".
std::string shortWorkText(Worked work, const WorkingTime& calendar);

} // namespace gantry
