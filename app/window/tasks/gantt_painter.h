#pragma once

#include "app/window/tasks/task_tree.h"
#include "app/window/timeline/time_scale.h"

#include <QPalette>

class QPainter;

namespace gantry {

/// Which of the chart's marks are drawn.
struct GanttMarks {
    bool criticalPath = true;
    bool arrows = true;
    bool baselines = true;
    bool actuals = true;
};

/// Draws the chart's bars and arrows, each in the row that it is given.
struct GanttPainter {
    enum class Arrow { Plain, Critical, Picked, Broken };

    /// The part of a bar before `now` is solid, and the rest faded.
    void drawBar(const QRect& area, const TaskTree::Row& row, const Period& period, SiteTime now) const;

    /// Thin bars beside the task's own: below it the baseline, and above it the work done by `dataDate`.
    void drawBaseline(const QRect& area, const Task& task) const;
    void drawActual(const QRect& area, const Task& task, std::optional<SiteTime> dataDate) const;

    /// The windows lie behind the bars. The float that they leave is a line from the task's finish, with its label.
    void drawAccessWindows(const QRect& area, const AccessBar& access) const;
    void drawAccessFloat(const QRect& area, const Task& task, const AccessBar& access) const;

    /// Where a bar was, before a drag or a preview.
    void drawOutline(const QRect& area, const Task& task) const;

    void drawArrow(const Dependency& dependency, const Task& from, const QRect& fromRow, const Task& to,
                   const QRect& toRow, Arrow kind) const;

    /// Shades the hours in which the calendar has no work or, from further off, its days off.
    void drawTimeOff(const QRect& area, const WorkingTime& calendar) const;

    /// To the left of `near`, as far as the area allows.
    void drawLabel(const QRect& area, const QPoint& near, const QString& text) const;

    QPainter& painter;
    TimeScale scale;
    const QPalette& palette;
    GanttMarks marks;
};

/// The bar of a task with those dates, or the box round its diamond. An end that is far out of view is brought nearer.
QRectF barOf(const Task& task, const Period& period, const QRect& row, const TimeScale& scale);

} // namespace gantry
