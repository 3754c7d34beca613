#include "core/base/site_time.h"

#include <array>
#include <cstdio>

namespace gantry {

SiteTime siteTime(int year, unsigned month, unsigned day, std::chrono::seconds timeOfDay)
{
    return std::chrono::local_days(std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)) +
           timeOfDay;
}

std::string formatTime(SiteTime time)
{
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss clock(time - midnight);
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02d", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                  static_cast<int>(clock.hours().count()), static_cast<int>(clock.minutes().count()),
                  static_cast<int>(clock.seconds().count()));
    return text.data();
}

std::string formatClock(SiteTime time)
{
    return formatTime(time).substr(11, 5);
}

std::string formatDate(SiteTime time)
{
    const std::string text = formatTime(time);
    return text.substr(0, text.find('T'));
}

std::string formatDateAndClock(SiteTime time)
{
    return formatDate(time) + ' ' + formatClock(time);
}

} // namespace gantry
