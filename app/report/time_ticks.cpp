#include "app/report/time_ticks.h"

#include "app/render/legend.h"

namespace gantry {

std::vector<TimeTick> timeTicks(const Period& period, int most)
{
    using namespace std::chrono;
    std::vector<TimeTick> ticks;
    const auto add = [&](SiteTime time, const char* format) {
        if (period.start <= time && time <= period.finish) {
            ticks.push_back({time, formatDate(time, format).toStdString()});
        }
    };
    const seconds leastStep = (period.finish - period.start) / most;
    const local_days firstDay = floor<days>(period.start);

    for (const days step : {days(1), days(2), days(7), days(14)}) {
        if (step > leastStep) {
            const days sinceMonday = step < days(7) ? days(0) : weekday(firstDay) - Monday;
            for (local_days day = firstDay - sinceMonday; day <= period.finish; day += step) {
                add(day, "d MMM");
            }
            return ticks;
        }
    }
    for (const int step : {1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000, 24000}) {
        if (months(step) > leastStep) {
            const int first = 12 * static_cast<int>(year_month_day(firstDay).year()) / step * step;
            for (year_month month = year(0) / January + months(first); local_days(month / 1) <= period.finish;
                 month += months(step)) {
                add(local_days(month / 1), step < 12 ? "MMM yyyy" : "yyyy");
            }
            break;
        }
    }
    return ticks;
}

ChartAxis::ChartAxis(const Period& held, int mostTicks)
    : period{std::chrono::floor<std::chrono::days>(held.start),
             std::chrono::floor<std::chrono::days>(held.finish) + std::chrono::days(1)},
      ticks(timeTicks(period, mostTicks))
{
}

double ChartAxis::shareOf(SiteTime time) const
{
    return std::chrono::duration<double>(std::clamp(time, period.start, period.finish) - period.start) /
           (period.finish - period.start);
}

} // namespace gantry
