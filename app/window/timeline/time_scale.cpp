#include "app/window/timeline/time_scale.h"

#include "app/report/time_ticks.h"
#include "app/window/shell/text.h"

#include <QFontMetrics>
#include <QLocale>

#include <cmath>

namespace gantry {
namespace {

double secondsIn(const Period& period)
{
    return std::max(1.0, static_cast<double>((period.finish - period.start).count()));
}

} // namespace

double TimeScale::xOf(SiteTime time) const
{
    return left + (right - left) * static_cast<double>((time - period.start).count()) / secondsIn(period);
}

SiteTime TimeScale::timeAt(double x) const
{
    const double share = std::clamp((x - left) / std::max(1.0, right - left), 0.0, 1.0);
    return std::min(period.finish, period.start + std::chrono::seconds(std::llround(share * secondsIn(period))));
}

std::vector<AxisMark> TimeScale::marks(const QFontMetrics& metrics) const
{
    const double labelPixels = metrics.horizontalAdvance("May 0000") + 12;
    const std::vector<TimeTick> ticks = timeTicks(period, std::max(1, static_cast<int>((right - left) / labelPixels)));
    const auto allAreFirst = [&](int (QDate::*number)() const) {
        return std::ranges::all_of(ticks,
                                   [&](const TimeTick& tick) { return (toQt(tick.time).date().*number)() == 1; });
    };
    QString format = QCoreApplication::translate("TimeScale", "d MMM");
    if (allAreFirst(&QDate::day)) {
        format = allAreFirst(&QDate::month) ? QCoreApplication::translate("TimeScale", "yyyy")
                                            : QCoreApplication::translate("TimeScale", "MMM yyyy");
    }
    std::vector<AxisMark> marks;
    for (const TimeTick& tick : ticks) {
        const QDate date = toQt(tick.time).date();
        marks.push_back({xOf(tick.time), QLocale().toString(date, format), date.dayOfYear() == 1});
    }
    return marks;
}

} // namespace gantry
