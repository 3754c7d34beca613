#pragma once

#include "core/base/site_time.h"

#include <QColor>
#include <QString>

namespace gantry {

/// A finding, as the timeline shows it.
struct TimeMark {
    SiteTime time;
    std::string code;
    QString text;
    QColor colour;
};

} // namespace gantry
