#pragma once

#include "app/window/timeline/time_scale.h"

#include <QCoreApplication>

namespace gantry {

/// The chart's two rows of dates, such as months over weeks. Each starts before the scale does and ends after it.
struct AxisTiers {
    Q_DECLARE_TR_FUNCTIONS(AxisTiers)

public:
    /// The finest whose labels fit in that font.
    static AxisTiers along(const TimeScale& scale, const QFontMetrics& metrics);

    std::vector<AxisMark> upper;
    std::vector<AxisMark> lower;
};

} // namespace gantry
