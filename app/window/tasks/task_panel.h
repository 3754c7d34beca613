#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

namespace gantry {

class EmptyHint;
class GanttView;
class TaskTree;

/// The task list. Picking a task selects its objects, and picking objects marks their tasks.
class TaskPanel : public QWidget {
    Q_OBJECT

public:
    explicit TaskPanel(const Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rebuild();
    void showSelection();
    void showCurrentWork();
    void goToTask(TaskId id);
    void offerMenu(const QPoint& position);

    Shell m_shell;
    TaskTree* m_model;
    GanttView* m_view;
    EmptyHint* m_hint;
    SiteTime m_shownTime = endOfTime;
    bool m_syncing = false;
};

} // namespace gantry
