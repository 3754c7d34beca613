#include "app/window/tasks/task_panel.h"

#include "app/window/shell/failure.h"
#include "app/window/tasks/chart_commands.h"
#include "app/window/tasks/gantt_view.h"
#include "app/window/tasks/task_commands.h"
#include "app/window/tasks/task_filter_bar.h"
#include "app/window/tasks/task_menus.h"
#include "app/window/tasks/time_axis.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/latest_work.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace gantry {
namespace {

/// The positions of the scroll bar for dates. Seconds would overflow it.
constexpr int scrollSteps = 1'000'000;

/// A schedule and its links within these take a few milliseconds to work out.
constexpr std::size_t mostTasksAtOnce = 5000;
constexpr std::size_t mostLinksAtOnce = 100'000;

bool isUnderWay(const Task& task, SiteTime time)
{
    return !task.summary && task.period().contains(time);
}

} // namespace

TaskPanel::TaskPanel(const Shell& shell)
    : m_shell(shell), m_commands(new TaskCommands(shell)), m_model(new TaskTree(this)),
      m_view(new GanttView(shell.workspace, *m_model)), m_filters(new TaskFilterBar(shell, *m_model)),
      m_hint(new EmptyHint(*m_view)), m_dateScroller(new QScrollBar(Qt::Horizontal)),
      m_analysis(new LatestWork(shell.jobs, this)), m_facts(std::make_shared<const TaskFacts>())
{
    new ChartCommands(shell, *m_view);
    new TaskMenus(shell, *m_view, *m_model);
    arrange();
    connect(m_view, &GanttView::barDropped, m_commands, &TaskCommands::commit);
    connect(m_view, &GanttView::barDoubleClicked, this,
            [this](TaskId task) { attempt(m_shell.window, [&] { m_commands->askEdit(task); }); });
    connect(m_view, &GanttView::removalAsked, &shell.commands["task-remove"], &QAction::trigger);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!m_syncing && !rows.isEmpty()) {
            m_shell.workspace.selectTask(m_model->rowAt(rows.first().topLeft()).id);
        }
    });

    m_view->axis().setCorner(m_filters);
    connect(m_filters, &TaskFilterBar::changed, this, [this] { list(false); });
    connect(m_filters, &TaskFilterBar::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_filters, &TaskFilterBar::wanted, this, [this] {
        parentWidget()->show();
        parentWidget()->raise();
    });

    const Workspace* workspace = &shell.workspace;
    connect(workspace, &Workspace::projectReplaced, this, [this] {
        m_filters->clearFilter();
        m_model->setAccessBars({});
        m_facts = std::make_shared<const TaskFacts>();
        list(false);
        m_shownTime = endOfTime;
        analyse();
    });
    connect(workspace, &Workspace::projectChanged, this, [this] {
        if (Change({}, m_analysed, listed()).touches<Task, Link, Dependency, Calendar, Schedule, Route>()) {
            analyse();
        }
    });
    connect(workspace, &Workspace::timeChanged, this, &TaskPanel::followTime);
    connect(workspace, &Workspace::selectionChanged, this, &TaskPanel::showSelection);
    analyse();
}

void TaskPanel::setAccessBars(std::vector<AccessBar> bars)
{
    m_model->setAccessBars(std::move(bars));
    m_view->viewport()->update();
}

void TaskPanel::arrange()
{
    // At the side, since the panel has few rows to spare.
    auto* tools = new QToolBar;
    tools->setOrientation(Qt::Vertical);
    tools->setIconSize({16, 16});
    tools->setStyleSheet(
        "QToolBar { padding: 2px; border-left: 1px solid palette(mid); } QToolButton { padding: 2px; }");
    m_shell.commands.addTo(*tools,
                           {"task-add", "task-edit", "task-what-if", "task-zoom-in", "task-zoom-out", "task-zoom-all"});
    auto* underChart = new QHBoxLayout;
    // Unlike a margin, it can shrink, so it does not widen a small window.
    auto* underColumns = new QSpacerItem(0, 0);
    underChart->addItem(underColumns);
    underChart->addWidget(m_dateScroller, 1);
    auto* list = new QVBoxLayout;
    list->addWidget(m_view);
    list->addLayout(underChart);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(list);
    layout->addWidget(tools);
    setFocusProxy(m_view);

    TimeAxis* axis = &m_view->axis();
    const auto align = [axis, underChart, underColumns] {
        underColumns->changeSize(axis->sectionPosition(TaskTree::Bar), 0, QSizePolicy::Preferred, QSizePolicy::Fixed);
        underChart->invalidate();
    };
    align();
    connect(axis, &QHeaderView::sectionResized, this, align);
    connect(axis, &TimeAxis::viewChanged, this, &TaskPanel::followAxis);
    connect(m_dateScroller, &QScrollBar::valueChanged, this, [axis](int step) {
        const SiteTime start = axis->whole().start + (axis->whole().finish - axis->whole().start) * step / scrollSteps;
        axis->setInView({start, start + (axis->inView().finish - axis->inView().start)});
    });
}

void TaskPanel::followAxis()
{
    const TimeAxis& axis = m_view->axis();
    m_dateScroller->setVisible(axis.isZoomed());
    if (axis.isZoomed()) {
        const auto stepsIn = [&](std::chrono::seconds time) {
            return static_cast<int>(time * scrollSteps / (axis.whole().finish - axis.whole().start));
        };
        const int page = stepsIn(axis.inView().finish - axis.inView().start);
        const QSignalBlocker quiet(m_dateScroller);
        m_dateScroller->setRange(0, scrollSteps - page);
        m_dateScroller->setPageStep(page);
        m_dateScroller->setSingleStep(page / 10);
        m_dateScroller->setValue(stepsIn(axis.inView().start - axis.whole().start));
    }
}

/// The current dates, even while the baseline is played.
const Project& TaskPanel::listed() const
{
    const Workspace& workspace = m_shell.workspace;
    return workspace.dates() == Dates::Current ? workspace.project() : workspace.stored();
}

void TaskPanel::showEvent(QShowEvent* /*event*/)
{
    QTimer::singleShot(0, this, &TaskPanel::showCurrentWork);
}

void TaskPanel::analyse()
{
    m_analysed = listed();
    if (m_facts->project().tasks().empty()) {
        m_hint->say(tr("Laying out the schedule…"));
    }
    const bool isQuick = m_analysed.tasks().size() <= mostTasksAtOnce && m_analysed.links().size() <= mostLinksAtOnce;
    m_analysis->run(isQuick, [this, project = m_analysed](const Progress&) -> Jobs::Finish {
        return [this, facts = std::make_shared<const TaskFacts>(project)] { showFacts(facts); };
    });
}

void TaskPanel::showFacts(std::shared_ptr<const TaskFacts> facts)
{
    const bool isFirst = std::exchange(m_facts, std::move(facts))->project().tasks().empty();
    list(!isFirst);
    m_view->followFacts();
    const Period extent = m_facts->extent();
    const auto margin = (extent.finish - extent.start) / 50;
    m_view->axis().setWhole({extent.start - margin / 2, extent.finish + margin});
    if (m_facts->project().tasks().empty()) {
        m_hint->say(tr("No schedule yet. Import one from Primavera, Project or a spreadsheet, or add tasks here."),
                    &m_shell.commands["import"]);
    } else {
        m_hint->hide();
    }
    if (isFirst) {
        m_view->axis().setInView(m_view->axis().whole());
        showCurrentWork();
    }
}

void TaskPanel::list(bool keepsFolds)
{
    const TaskFilter filter = m_filters->filter();
    ListedTasks tasks;
    const std::optional<QString> failure = failureOf([&] { tasks = listTasks(*m_facts, filter); });
    m_view->setEmptyText(failure.value_or(tr("No task meets these conditions.")));
    m_filters->showCount(filter == TaskFilter() ? std::nullopt : std::optional(tasks.matches));
    m_model->show(m_facts, std::move(tasks.rows), [&](const std::function<void()>& reset) {
        if (keepsFolds) {
            m_model->keepingFolds(*m_view, true, reset);
        } else {
            reset();
            m_view->expandAll();
        }
        showPickedTask();
    });
    m_view->viewport()->update();
}

void TaskPanel::followTime()
{
    if (std::exchange(m_shownTime, m_shell.workspace.time()) == m_shell.workspace.time()) {
        return;
    }
    if (m_filters->filter().underWayAt) {
        list(false);
    }
    showCurrentWork();
    if (m_shownTime != endOfTime) {
        m_view->axis().reveal({m_shownTime, m_shownTime});
    }
}

bool TaskPanel::showPickedTask()
{
    const QScopedValueRollback syncing(m_syncing, true);
    const TaskId task = m_shell.workspace.selectedTask();
    const QModelIndex picked = m_model->indexOfTask(task);
    if (!picked.isValid()) {
        m_view->clearSelection();
        return false;
    }
    if (!m_view->selectionModel()->isSelected(picked)) {
        m_view->setCurrentIndex(picked);
    }
    if (std::exchange(m_revealed, task) != task) {
        m_view->axis().reveal(m_model->rowAt(picked).task->period());
    }
    return true;
}

void TaskPanel::showSelection()
{
    const Workspace& workspace = m_shell.workspace;
    if (showPickedTask() || workspace.selection().empty()) {
        m_view->setMarked({});
        m_marksFor.clear();
        return;
    }
    const IdSet<Object> selected(workspace.selection());
    IdSet<Task> marked;
    for (const Link& link : workspace.project().links()) {
        if (selected.contains(link.object)) {
            marked.insert(link.task);
        }
    }
    // After an edit the selection is announced again, and the list stays where the user has it.
    if (std::exchange(m_marksFor, workspace.selection()) != workspace.selection()) {
        const auto isMarked = [&](const TaskFacts::Row& row) {
            return marked.contains(row.id) && m_model->indexOfTask(row.id).isValid();
        };
        if (const auto first = std::ranges::find_if(m_facts->rows(), isMarked); first != m_facts->rows().end()) {
            m_view->scrollTo(m_model->indexOfTask(first->id));
        }
    }
    m_view->setMarked(std::move(marked));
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

} // namespace gantry
