#include "app/window/tasks/axis_tiers.h"

#include "app/window/shell/text.h"

#include <QFontMetrics>
#include <QLocale>

namespace gantry {
namespace {

using namespace std::chrono;

/// A row of dates that lie some hours or some months apart.
struct Tier {
    int hoursApart = 0;
    int monthsApart = 0;
    QString format; ///< As QLocale reads it, with %1 for the quarter.

    seconds length() const { return hours(hoursApart) + months(monthsApart); }

    /// Weeks start on Monday, which 5 January 1970 was.
    SiteTime atOrBefore(SiteTime time) const
    {
        if (monthsApart == 0) {
            const SiteTime monday = siteTime(1970, 1, 5);
            return time - ((time - monday) % length() + length()) % length();
        }
        const year_month_day date(floor<days>(time));
        const int month =
            12 * static_cast<int>(date.year()) + static_cast<int>(static_cast<unsigned>(date.month())) - 1;
        return local_days((year(0) / January + months(month / monthsApart * monthsApart)) / 1);
    }

    QString labelOf(SiteTime time) const
    {
        const QDateTime when = toQt(time);
        return format.contains("%1") ? format.arg((when.date().month() + 2) / 3) : QLocale().toString(when, format);
    }

    std::vector<AxisMark> marksAlong(const TimeScale& scale) const
    {
        // The scale stops a little short of the chart's edges.
        const seconds beyond = (scale.period.finish - scale.period.start) / 10;
        std::vector<AxisMark> marks;
        for (SiteTime time = atOrBefore(scale.period.start - beyond);; time = atOrBefore(time + length() * 3 / 2)) {
            marks.push_back({scale.xOf(time), labelOf(time)});
            if (time > scale.period.finish + beyond) {
                return marks;
            }
        }
    }
};

} // namespace

AxisTiers AxisTiers::along(const TimeScale& scale, const QFontMetrics& metrics)
{
    constexpr int day = 24;
    constexpr int year = 12;
    const Tier dates{day, 0, tr("ddd d MMM yyyy")};
    const Tier monthNames{0, 1, tr("MMM yyyy")};
    const Tier yearNumbers{0, year, tr("yyyy")};
    const auto yearsApart = [&](int count) { return Tier{0, count * year, yearNumbers.format}; };
    const auto unnamed = [](int count) { return Tier{0, count * year, "' '"}; };
    const std::vector<std::pair<Tier, Tier>> choices{{dates, {1, 0, "HH:mm"}},
                                                     {dates, {1, 0, "HH"}},
                                                     {dates, {3, 0, "HH"}},
                                                     {dates, {6, 0, "HH"}},
                                                     {monthNames, {day, 0, tr("ddd d")}},
                                                     {monthNames, {day, 0, "d"}},
                                                     {monthNames, {7 * day, 0, tr("d MMM")}},
                                                     {monthNames, {7 * day, 0, "d"}},
                                                     {yearNumbers, {0, 1, tr("MMM")}},
                                                     {yearNumbers, {0, 3, tr("Q%1")}},
                                                     {unnamed(10), yearsApart(1)},
                                                     {unnamed(10), yearsApart(5)},
                                                     {unnamed(100), yearsApart(20)},
                                                     {unnamed(1000), yearsApart(100)},
                                                     {unnamed(1000), yearsApart(1000)}};
    const SiteTime wideDate = siteTime(2028, 11, 22, hours(20));
    const auto fits = [&](const std::pair<Tier, Tier>& choice) {
        const Tier& tier = choice.second;
        return scale.xOf(scale.period.start + tier.length()) - scale.left >=
               metrics.horizontalAdvance(tier.labelOf(wideDate)) + metrics.height() * 0.6;
    };
    const auto& [upperTier, lowerTier] = *std::find_if(choices.begin(), choices.end() - 1, fits);
    AxisTiers tiers;
    tiers.upper = upperTier.marksAlong(scale);
    tiers.lower = lowerTier.marksAlong(scale);
    return tiers;
}

} // namespace gantry
