#pragma once

#include "core/base/site_time.h"

#include <QString>

#include <vector>

class QFontMetrics;

namespace gantry {

struct AxisMark {
    double x = 0;
    QString label;
    bool major = false; ///< It starts a year.
};

/// Lays a period along a run of pixels.
struct TimeScale {
    Period period;
    double left = 0;
    double right = 1;

    double xOf(SiteTime time) const;

    /// Inside the period.
    SiteTime timeAt(double x) const;

    /// At whole days, months or years, as close together as labels in that font allow.
    std::vector<AxisMark> marks(const QFontMetrics& metrics) const;
};

} // namespace gantry
