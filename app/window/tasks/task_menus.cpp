#include "app/window/tasks/task_menus.h"

#include "app/actions/link_edits.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/gantt_view.h"
#include "app/window/tasks/time_axis.h"
#include "app/window/widgets/popup_menu.h"

namespace gantry {

TaskMenus::TaskMenus(const Shell& shell, GanttView& view, const TaskTree& tasks)
    : QObject(&view), m_shell(shell), m_view(view), m_tasks(tasks)
{
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this, &TaskMenus::offerMenu);
    connect(&view, &QTreeView::activated, this, [this](const QModelIndex& row) { goToTask(m_tasks.rowAt(row).id); });
    connect(&view, &GanttView::objectsDropped, this, &TaskMenus::takeDrop);
}

void TaskMenus::goToTask(TaskId id)
{
    if (const Task* task = m_shell.workspace.project().find(id)) {
        m_shell.workspace.selectTask(id);
        m_shell.workspace.setTime(task->start + (task->finish - task->start) / 2);
    }
}

void TaskMenus::link(const std::vector<ObjectId>& objects, TaskId task, std::optional<LinkKind> kind) const
{
    m_shell.commit([=](const Project& project) { return linkChange(project, objects, task, kind); });
}

void TaskMenus::takeDrop(const std::vector<ObjectId>& objects, TaskId task, bool asksKind)
{
    if (asksKind) {
        QMenu& menu = newMenu();
        addLinkKinds(menu, objects, task);
        menu.popup(QCursor::pos());
    } else {
        link(objects, task, {});
    }
}

QMenu& TaskMenus::newMenu()
{
    QMenu* menu = popupMenu(m_view);
    menu->setObjectName("task-menu");
    return *menu;
}

void TaskMenus::addLinkKinds(QMenu& menu, const std::vector<ObjectId>& objects, TaskId task)
{
    for (const LinkKind kind : {LinkKind::Build, LinkKind::Demolish, LinkKind::Temporary}) {
        menu.addAction(swatch(colourOf(kind)), tr("Link Selection as %1").arg(Wording::kind(kind)), this,
                       [=, this] { link(objects, task, kind); })
            ->setEnabled(!objects.empty() && m_shell.workspace.may(Role::Planner));
    }
}

void TaskMenus::offerMenu(const QPoint& position)
{
    const Task* task = m_tasks.rowAt(m_view.indexAt(position)).task;
    if (task == nullptr) {
        return;
    }
    const TaskId id = task->id;
    const bool isPlanner = m_shell.workspace.may(Role::Planner);
    QMenu& menu = newMenu();
    menu.addAction(plainMenuText(Wording::task(*task)))->setEnabled(false);
    menu.addAction(tr("&Go to Its Date"), this, [this, id] { goToTask(id); });
    menu.addAction(icon("fit-selection"), tr("&Show Its Objects"), this, [this, id] {
        goToTask(id);
        m_shell.commands["fit-selection"].trigger();
    });
    menu.addAction(icon("task-zoom-in"), tr("&Zoom to Its Dates"), this, [this, period = task->period()] {
        const auto room = std::max<std::chrono::seconds>(period.finish - period.start, std::chrono::hours(4));
        m_view.axis().setInView({period.start - room, period.finish + 2 * room});
    });
    menu.addSeparator();
    for (const QString name : {"task-edit", "task-add-under", "task-what-if", "task-remove"}) {
        QAction* command = &m_shell.commands[name];
        const auto run = [this, id, command] {
            m_shell.workspace.selectTask(id);
            command->trigger();
        };
        menu.addAction(command->icon(), command->text(), this, run)->setEnabled(isPlanner || name == "task-what-if");
    }
    menu.addSeparator();
    const std::vector<ObjectId>& objects = m_shell.workspace.selection();
    addLinkKinds(menu, objects, id);
    const auto unlink = [this, objects, id] {
        m_shell.commit([=](const Project& project) { return unlinkChange(project, objects, id); });
    };
    menu.addAction(icon("unlink"), tr("&Unlink Selection"), this, unlink)->setEnabled(!objects.empty() && isPlanner);
    menu.popup(m_view.viewport()->mapToGlobal(position));
}

} // namespace gantry
