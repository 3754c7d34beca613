#include "app/window/timeline/time_scale.h"

#include "app/window/shell/text.h"

#include <QFontMetrics>
#include <QLocale>
#include <QTimeZone>

#include <cmath>

namespace gantry {
namespace {

struct Spacing {
    int days = 0;
    int months = 0;
};

constexpr std::array<Spacing, 13> spacings{{{1, 0},
                                            {2, 0},
                                            {7, 0},
                                            {0, 1},
                                            {0, 2},
                                            {0, 3},
                                            {0, 6},
                                            {0, 12},
                                            {0, 24},
                                            {0, 60},
                                            {0, 240},
                                            {0, 1200},
                                            {0, 12000}}};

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

std::vector<TimeTick> TimeScale::ticks(const QFontMetrics& metrics) const
{
    const double dayPixels = (right - left) * 86400 / secondsIn(period);
    const auto roomy = [&](const Spacing& each) {
        const int label = metrics.horizontalAdvance(each.days > 0 ? "00 Mmm" : "00000");
        return (each.days + each.months * 30) * dayPixels >= label + 8;
    };
    const Spacing spacing = *std::find_if(spacings.begin(), spacings.end() - 1, roomy);

    QDate date = toQt(period.start).date();
    if (spacing.months > 0) {
        const int years = std::max(1, spacing.months / 12);
        date = QDate(std::max(1, date.year() - date.year() % years), 1, 1);
    } else if (spacing.days == 7) {
        date = date.addDays(Qt::Monday - date.dayOfWeek());
    }

    std::vector<TimeTick> ticks;
    for (; date.isValid(); date = date.addDays(spacing.days).addMonths(spacing.months)) {
        const SiteTime time = toSiteTime(date.startOfDay(QTimeZone::utc()));
        if (time > period.finish) {
            break;
        }
        if (time >= period.start) {
            const bool major = spacing.days > 0 ? date.day() <= spacing.days : date.month() == 1;
            const char* format = spacing.days > 0 ? "d MMM" : major ? "yyyy" : "MMM";
            ticks.push_back({xOf(time), QLocale().toString(date, format), major});
        }
    }
    return ticks;
}

} // namespace gantry
