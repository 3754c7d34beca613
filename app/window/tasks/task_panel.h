#pragma once

#include "app/window/shell/shell.h"
#include "app/window/tasks/access_bar.h"

#include <QWidget>

class QScrollBar;

namespace gantry {

class EmptyHint;
class GanttView;
class LatestWork;
class TaskCommands;
class TaskFacts;
class TaskFilterBar;
class TaskTree;

/// The task list. Picking a task selects its objects, and picking objects marks their tasks.
class TaskPanel : public QWidget {
    Q_OBJECT

public:
    explicit TaskPanel(const Shell& shell);

    /// Draws them on their tasks' rows, in place of any others, until another project is opened.
    void setAccessBars(std::vector<AccessBar> bars);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void followAxis();
    const Project& listed() const;
    void analyse();
    void showFacts(std::shared_ptr<const TaskFacts> facts);
    void list(bool keepsFolds);
    void followTime();
    bool showPickedTask();
    void showSelection();
    void showCurrentWork();

    Shell m_shell;
    TaskCommands* m_commands;
    TaskTree* m_model;
    GanttView* m_view;
    TaskFilterBar* m_filters;
    EmptyHint* m_hint;
    QScrollBar* m_dateScroller;
    LatestWork* m_analysis;
    Project m_analysed; ///< The facts lag behind it while a large schedule is worked out.
    std::shared_ptr<const TaskFacts> m_facts;
    std::vector<ObjectId> m_marksFor;
    SiteTime m_shownTime = endOfTime;
    TaskId m_revealed;
    bool m_syncing = false;
};

} // namespace gantry
