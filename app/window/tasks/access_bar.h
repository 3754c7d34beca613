#pragma once

#include "core/project/schedule_records.h"

#include <QString>

namespace gantry {

/// When a task's load can get in, to be drawn on the task's row of the chart.
struct AccessBar {
    TaskId task;
    std::vector<Period> open; ///< In order. Open ends are SiteTime::min() and endOfTime.
    bool holdsTask = true;    ///< Whether the lift lies inside one of them.
    QString label;            ///< Short, for beside the bar: "12 days' float".
    QString tip;              ///< Plain text that says what closes it.
};

} // namespace gantry
