#include "app/window/tasks/task_panel.h"

#include "app/actions/edits.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/gantt_view.h"
#include "app/window/tasks/task_commands.h"
#include "app/window/tasks/time_axis.h"
#include "app/window/widgets/empty_hint.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolBar>

namespace gantry {
namespace {

/// The positions of the scroll bar for dates. Seconds would overflow it.
constexpr int scrollSteps = 1'000'000;

bool isUnderWay(const Task& task, SiteTime time)
{
    return !task.summary && task.period().contains(time);
}

} // namespace

TaskPanel::TaskPanel(const Shell& shell)
    : m_shell(shell), m_commands(new TaskCommands(shell)), m_model(new TaskTree(this)),
      m_view(new GanttView(shell.workspace, *m_model)), m_hint(new EmptyHint(*m_view)),
      m_dateScroller(new QScrollBar(Qt::Horizontal))
{
    addChartCommands();
    arrange();
    connect(m_view, &GanttView::barDropped, m_commands, &TaskCommands::commit);
    connect(m_view, &GanttView::barDoubleClicked, this,
            [this](TaskId task) { attempt(m_shell.window, [&] { m_commands->askEdit(task); }); });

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
        m_shell.commands["task-only-critical"].setChecked(false);
        rebuild();
        m_view->expandAll();
        m_view->axis().setInView(m_view->axis().whole());
        m_shownTime = endOfTime;
    });
    connect(workspace, &Workspace::projectChanged, this, &TaskPanel::followProject);
    connect(workspace, &Workspace::timeChanged, this, [this] {
        if (std::exchange(m_shownTime, m_shell.workspace.time()) != m_shell.workspace.time()) {
            showCurrentWork();
            if (m_shownTime != endOfTime) {
                m_view->axis().reveal({m_shownTime, m_shownTime});
            }
        }
    });
    connect(workspace, &Workspace::selectionChanged, this, &TaskPanel::showSelection);
    rebuild();
}

void TaskPanel::addChartCommands()
{
    Commands& commands = m_shell.commands;
    const auto isOn = [this](const char* name) { return m_shell.commands[name].isChecked(); };
    const auto showMarks = [this, isOn] {
        m_view->setMarks({isOn("task-critical"), isOn("task-arrows"), isOn("task-baseline-bars")});
    };
    const auto addSwitch = [&](const QString& name, const QString& text, bool on, std::function<void()> run) {
        QAction& action =
            commands.add({.name = name, .text = text, .enabled = m_shell.withSchedule(), .run = std::move(run)});
        action.setCheckable(true);
        action.setChecked(on);
    };
    addSwitch("task-critical", tr("Mark the &Critical Path"), true, showMarks);
    addSwitch("task-only-critical", tr("List &Only Critical Tasks"), false, [this] {
        rebuild();
        m_view->expandAll();
        showSelection();
    });
    addSwitch("task-arrows", tr("Show Depe&ndencies"), true, showMarks);
    addSwitch("task-baseline-bars", tr("Show Base&line Bars"), true, showMarks);
    connect(&commands["task-push"], &QAction::toggled, m_view, &GanttView::setPushes);

    commands.add({.name = "task-gap-4"}).setSeparator(true);
    TimeAxis* axis = &m_view->axis();
    const auto zoom = [this, axis](double factor) {
        const Period view = axis->inView();
        const Task* picked = listed().find(m_shell.workspace.selectedTask());
        const SiteTime wanted = picked != nullptr ? picked->start : m_shell.workspace.time();
        axis->zoom(factor, view.contains(wanted) ? wanted : view.start + (view.finish - view.start) / 2);
    };
    commands.add({.name = "task-zoom-in",
                  .text = tr("Zoom &In"),
                  .tip = tr("Zoom in on the dates, as Ctrl and the wheel do"),
                  .enabled = m_shell.withSchedule(),
                  .run = [zoom] { zoom(2); }});
    commands.add({.name = "task-zoom-out", .text = tr("Zoom O&ut"), .enabled = m_shell.withSchedule(), .run = [zoom] {
                      zoom(0.5);
                  }});
    commands.add(
        {.name = "task-zoom-all", .text = tr("Show All Da&tes"), .enabled = m_shell.withSchedule(), .run = [axis] {
             axis->setInView(axis->whole());
         }});
}

void TaskPanel::arrange()
{
    // At the side, since the panel has few rows to spare.
    auto* tools = new QToolBar;
    tools->setOrientation(Qt::Vertical);
    tools->setIconSize({16, 16});
    tools->setStyleSheet(
        "QToolBar { padding: 2px; border-left: 1px solid palette(mid); } QToolButton { padding: 2px; }");
    m_shell.commands.addTo(*tools, {"task-add", "task-edit", "task-what-if", "task-only-critical", "task-zoom-in",
                                    "task-zoom-out", "task-zoom-all"});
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

void TaskPanel::zoomTo(const Period& period)
{
    const auto room = std::max<std::chrono::seconds>(period.finish - period.start, std::chrono::days(1));
    m_view->axis().setInView({period.start - room, period.finish + 2 * room});
}

/// The current dates, even while the baseline is played.
const Project& TaskPanel::listed() const
{
    const Workspace& workspace = m_shell.workspace;
    return workspace.dates() == Dates::Current ? workspace.project() : workspace.stored();
}

void TaskPanel::followProject()
{
    if (Change({}, m_model->project(), listed()).touches<Task, Link, Dependency, Calendar, Schedule>()) {
        m_model->keepingFolds(*m_view, true, [this] { rebuild(); });
    }
}

void TaskPanel::showEvent(QShowEvent* /*event*/)
{
    QTimer::singleShot(0, this, &TaskPanel::showCurrentWork);
}

void TaskPanel::rebuild()
{
    m_model->rebuild(listed(), m_shell.commands["task-only-critical"].isChecked());
    const Period extent = m_model->extent();
    const auto margin = (extent.finish - extent.start) / 50;
    m_view->axis().setWhole({extent.start - margin / 2, extent.finish + margin});
    if (listed().tasks().empty()) {
        m_hint->say(tr("No schedule yet. Import one from Primavera, Project or a spreadsheet, or add tasks here."),
                    &m_shell.commands["import"]);
    } else if (m_model->rowCount() == 0) {
        m_hint->say(tr("No unfinished task is critical."));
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
        if (std::exchange(m_revealed, workspace.selectedTask()) != workspace.selectedTask()) {
            m_view->axis().reveal(m_model->rowAt(picked).task->period());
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
    menu->addAction(icon("task-zoom-in"), tr("&Zoom to Its Dates"), this,
                    [this, period = task->period()] { zoomTo(period); });
    menu->addSeparator();
    for (const char* name : {"task-edit", "task-add-under", "task-what-if", "task-remove"}) {
        QAction* command = &m_shell.commands[name];
        menu->addAction(command->icon(), command->text(), this, [this, id, command] {
            m_shell.workspace.selectTask(id);
            command->trigger();
        });
    }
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
