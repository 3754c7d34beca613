#pragma once

#include "app/render/legend.h"
#include "app/window/shell/workspace.h"

#include <QCoreApplication>

namespace gantry {

/// How the window words changes to a schedule.
class TaskWording {
    Q_DECLARE_TR_FUNCTIONS(TaskWording)

public:
    /// How many tasks besides `edited` move, and what becomes of the finish.
    static QString effects(const Project& before, const Project& after, TaskId edited);

    /// For the view's legend: that it shows a draft or the baseline, or has late and early colours.
    static LegendNotes legendNotes(const Workspace& workspace);
};

} // namespace gantry
