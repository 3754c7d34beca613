#include "app/window/timeline/time_scale.h"

#include "app/report/time_ticks.h"
#include "app/window/shell/text.h"

#include <QFontMetrics>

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
    std::vector<AxisMark> marks;
    for (const TimeTick& tick : timeTicks(period, std::max(1, static_cast<int>((right - left) / labelPixels)))) {
        marks.push_back({xOf(tick.time), toQt(tick.label), toQt(tick.time).date().dayOfYear() == 1});
    }
    return marks;
}

} // namespace gantry
