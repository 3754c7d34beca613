#pragma once

#include <algorithm>
#include <chrono>
#include <string>

namespace gantry {

/// The clock on the site's wall: whole seconds, with no zone and no daylight saving.
using SiteTime = std::chrono::local_seconds;

/// Later than any task, so the plant is finished.
inline constexpr SiteTime endOfTime = SiteTime::max();

/// True for the start of a period that has none, SiteTime::min(), and for the finish of one that has none.
constexpr bool isOpenEnd(SiteTime time)
{
    return time == SiteTime::min() || time == endOfTime;
}

/// What a date means when it comes without a time.
inline constexpr std::chrono::hours startOfWork{8};
inline constexpr std::chrono::hours noon{12};
inline constexpr std::chrono::hours endOfWork{17};

/// From `start` up to, but not including, `finish`.
struct Period {
    SiteTime start;
    SiteTime finish;

    bool contains(SiteTime time) const { return start <= time && time < finish; }
    bool operator==(const Period&) const = default;
};

inline bool isEmpty(const Period& period)
{
    return period.start >= period.finish;
}

/// Empty if they share no time.
inline Period sharedBy(const Period& one, const Period& other)
{
    return {std::max(one.start, other.start), std::min(one.finish, other.finish)};
}

SiteTime siteTime(int year, unsigned month, unsigned day, std::chrono::seconds timeOfDay = {});

/// "2027-03-01T08:00:00"
std::string formatTime(SiteTime time);

/// "2027-03-01"
std::string formatDate(SiteTime time);

/// "08:00"
std::string formatClock(SiteTime time);

/// "2027-03-01 08:00"
std::string formatDateAndClock(SiteTime time);

} // namespace gantry
