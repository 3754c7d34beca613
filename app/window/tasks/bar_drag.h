#pragma once

#include "core/schedule/task_edits.h"

#include <QCoreApplication>

namespace gantry {

/// A task's bar on its way to new dates.
class BarDrag {
    Q_DECLARE_TR_FUNCTIONS(BarDrag)

public:
    enum class Grip { Whole, Start, Finish };

    /// None where actual dates hold that part of the bar. A summary and a milestone have no ends to pull.
    static std::optional<Grip> gripFor(const Task& task, Grip wanted);

    /// It snaps to weeks, days or hours: the finest that is a few pixels wide.
    BarDrag(Project project, TaskId task, Grip grip, double secondsPerPixel);

    void moveTo(double pixelsFromPress, Successors successors);

    TaskId task() const { return m_task.id; }

    /// Empty while it is where it began.
    const Edit& edit() const { return m_edit; }

    /// With the edit made or, in a large schedule, with just this task moved.
    const Project& draft() const { return m_draft; }

    /// The new dates and what they lead to.
    const QString& label() const { return m_label; }

private:
    Worked workIn(std::int64_t steps) const;
    Edit editFor(std::int64_t steps, Successors successors) const;
    QString labelFor() const;

    Project m_project;
    Task m_task;
    WorkingTime m_calendar;
    Grip m_grip;
    double m_secondsPerPixel;
    SpanUnit m_unit;
    std::optional<std::pair<std::int64_t, Successors>> m_place;
    Edit m_edit;
    Project m_draft;
    QString m_label;
};

} // namespace gantry
