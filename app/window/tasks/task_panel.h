#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QScrollBar;

namespace gantry {

class EmptyHint;
class GanttView;
class TaskCommands;
class TaskTree;

/// The task list. Picking a task selects its objects, and picking objects marks their tasks.
class TaskPanel : public QWidget {
    Q_OBJECT

public:
    explicit TaskPanel(const Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addChartCommands();
    void arrange();
    void followAxis();
    void zoomTo(const Period& period);
    const Project& listed() const;
    void followProject();
    void rebuild();
    void showSelection();
    void showCurrentWork();
    void goToTask(TaskId id);
    void offerMenu(const QPoint& position);

    Shell m_shell;
    TaskCommands* m_commands;
    TaskTree* m_model;
    GanttView* m_view;
    EmptyHint* m_hint;
    QScrollBar* m_dateScroller;
    SiteTime m_shownTime = endOfTime;
    TaskId m_revealed;
    bool m_syncing = false;
};

} // namespace gantry
