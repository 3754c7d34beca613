#pragma once

#include "app/window/shell/shell.h"

class QMenu;

namespace gantry {

class GanttView;
class TaskTree;

/// What a task's row does when it is right-clicked or activated, or has objects dropped on it.
class TaskMenus : public QObject {
    Q_OBJECT

public:
    TaskMenus(const Shell& shell, GanttView& view, const TaskTree& tasks);

private:
    void offerMenu(const QPoint& position);
    void takeDrop(const std::vector<ObjectId>& objects, TaskId task, bool asksKind);
    QMenu& newMenu();
    void addLinkKinds(QMenu& menu, const std::vector<ObjectId>& objects, TaskId task);
    void link(const std::vector<ObjectId>& objects, TaskId task, std::optional<LinkKind> kind) const;
    void goToTask(TaskId id);

    Shell m_shell;
    GanttView& m_view;
    const TaskTree& m_tasks;
};

} // namespace gantry
