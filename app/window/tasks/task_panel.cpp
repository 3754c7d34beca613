#include "app/window/tasks/task_panel.h"

#include "app/actions/edits.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/gantt_view.h"
#include "app/window/widgets/empty_hint.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>

namespace gantry {
namespace {

bool isUnderWay(const Task& task, SiteTime time)
{
    return !task.summary && task.period().contains(time);
}

} // namespace

TaskPanel::TaskPanel(const Shell& shell)
    : m_shell(shell), m_model(new TaskTree(this)), m_view(new GanttView(shell.workspace, *m_model)),
      m_hint(new EmptyHint(*m_view))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    setFocusProxy(m_view);

    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &TaskPanel::offerMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!m_syncing && !rows.isEmpty()) {
            m_shell.workspace.selectTask(m_model->rowAt(rows.first().topLeft()).task->id);
        }
    });
    connect(m_view, &QTreeView::activated, this,
            [this](const QModelIndex& row) { goToTask(m_model->rowAt(row).task->id); });

    const Workspace* workspace = &shell.workspace;
    connect(workspace, &Workspace::projectReplaced, this, [this] {
        rebuild();
        m_view->expandAll();
        m_shownTime = endOfTime;
    });
    connect(workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<Task, Link>()) {
            m_model->keepingFolds(*m_view, true, [this] { rebuild(); });
        }
    });
    connect(workspace, &Workspace::timeChanged, this, [this] {
        if (std::exchange(m_shownTime, m_shell.workspace.time()) != m_shell.workspace.time()) {
            showCurrentWork();
        }
    });
    connect(workspace, &Workspace::selectionChanged, this, &TaskPanel::showSelection);
    rebuild();
}

void TaskPanel::showEvent(QShowEvent* /*event*/)
{
    QTimer::singleShot(0, this, &TaskPanel::showCurrentWork);
}

void TaskPanel::rebuild()
{
    m_model->rebuild(m_shell.workspace.project());
    if (m_model->rowCount() == 0) {
        m_hint->say(tr("No schedule yet. Import a CSV file with the columns id, name, start and finish."),
                    &m_shell.commands["import"]);
    } else {
        m_hint->hide();
    }
}

void TaskPanel::showSelection()
{
    const QScopedValueRollback syncing(m_syncing, true);
    const Workspace& workspace = m_shell.workspace;
    const QModelIndex picked = m_model->indexOfTask(workspace.selectedTask());
    if (picked.isValid()) {
        m_view->setMarked({});
        if (!m_view->selectionModel()->isSelected(picked)) {
            m_view->setCurrentIndex(picked);
        }
        return;
    }

    m_view->clearSelection();
    std::unordered_set<TaskId> marked;
    TaskId first;
    for (const ObjectId object : workspace.selection()) {
        for (const Work& work : workspace.scene().work(*workspace.scene().itemOf(object))) {
            marked.insert(work.task);
            first = first ? first : work.task;
        }
    }
    m_view->setMarked(std::move(marked));
    m_view->scrollTo(m_model->indexOfTask(first));
}

/// Scrolls to the screenful with the most work under way, unless some is in sight or the user has picked something.
void TaskPanel::showCurrentWork()
{
    const Workspace& workspace = m_shell.workspace;
    if (!isVisible() || m_model->rowCount() == 0 || workspace.selectedTask() || !workspace.selection().empty()) {
        return;
    }
    const auto underWay = [&](const QModelIndex& row) {
        return isUnderWay(*m_model->rowAt(row).task, workspace.time());
    };
    const auto screenful =
        static_cast<std::size_t>(std::max(1, m_view->viewport()->height() / m_view->sizeHintForRow(0)));
    QModelIndex row = m_view->indexAt({0, 0});
    for (std::size_t seen = 0; seen < screenful && row.isValid(); ++seen, row = m_view->indexBelow(row)) {
        if (underWay(row)) {
            return;
        }
    }

    std::deque<std::pair<std::size_t, QModelIndex>> inReach;
    QModelIndex best;
    std::size_t most = 0;
    row = m_model->index(0, 0);
    for (std::size_t number = 0; row.isValid(); ++number, row = m_view->indexBelow(row)) {
        if (underWay(row)) {
            std::erase_if(inReach, [&](const auto& earlier) { return earlier.first + screenful <= number + 1; });
            inReach.emplace_back(number, row);
            if (inReach.size() > most) {
                most = inReach.size();
                best = inReach.front().second;
            }
        }
    }
    const QModelIndex above = m_view->indexAbove(best);
    m_view->scrollTo(above.isValid() ? above : best, QAbstractItemView::PositionAtTop);
}

void TaskPanel::goToTask(TaskId id)
{
    if (const Task* task = m_shell.workspace.project().find(id)) {
        m_shell.workspace.selectTask(id);
        m_shell.workspace.setTime(task->start + (task->finish - task->start) / 2);
    }
}

void TaskPanel::offerMenu(const QPoint& position)
{
    const Task* task = m_model->rowAt(m_view->indexAt(position)).task;
    if (task == nullptr) {
        return;
    }
    const TaskId id = task->id;
    const std::vector<ObjectId> objects = m_shell.workspace.selection();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(plainMenuText(Wording::task(*task)))->setEnabled(false);
    menu->addAction(tr("&Go to Its Date"), this, [this, id] { goToTask(id); });
    menu->addAction(icon("fit-selection"), tr("&Show Its Objects"), this, [this, id] {
        goToTask(id);
        m_shell.commands["fit-selection"].trigger();
    });
    menu->addSeparator();
    for (const LinkKind kind : {LinkKind::Build, LinkKind::Demolish, LinkKind::Temporary}) {
        const auto link = [this, objects, id, kind] {
            m_shell.commit([=](const Project& project) { return linkChange(project, objects, id, kind); });
        };
        menu->addAction(swatch(colourOf(kind)), tr("Link Selection as %1").arg(Wording::kind(kind)), this, link)
            ->setEnabled(!objects.empty());
    }
    const auto unlink = [this, objects, id] {
        m_shell.commit([=](const Project& project) { return unlinkChange(project, objects, id); });
    };
    menu->addAction(icon("unlink"), tr("&Unlink Selection"), this, unlink)->setEnabled(!objects.empty());
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

} // namespace gantry
