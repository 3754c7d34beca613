#include "app/window/tasks/task_commands.h"

#include "app/render/variance_colours.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/tasks/task_chooser.h"
#include "app/window/tasks/task_form.h"
#include "app/window/tasks/task_wording.h"
#include "app/window/tasks/what_if_dialog.h"
#include "app/window/widgets/latest_work.h"
#include "core/schedule/schedule_effects.h"
#include "core/schedule/task_queries.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>

namespace gantry {

TaskCommands::TaskCommands(const Shell& shell)
    : QObject(&shell.window), m_shell(shell), m_tinting(new LatestWork(shell.jobs, this))
{
    addEdits();
    addPlayback();
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_shell.commands["task-late-early"].setChecked(false);
        followProject();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, &TaskCommands::followProject);
    followProject();
}

void TaskCommands::addEdits()
{
    Commands& commands = m_shell.commands;
    const Workspace* workspace = &m_shell.workspace;
    const auto withTask = [workspace] { return workspace->stored().find(workspace->selectedTask()) != nullptr; };
    const auto separate = [&](const QString& name) { commands.add({.name = name}).setSeparator(true); };
    commands.add({.name = "task-add",
                  .text = tr("&Add Task…"),
                  .tip = tr("Add a task beside the picked one"),
                  .keys = {Qt::CTRL | Qt::Key_T},
                  .enabled = m_shell.withProject(),
                  .run = [this, workspace] {
                      const Task* picked = workspace->stored().find(workspace->selectedTask());
                      askAdd(picked != nullptr ? picked->parent : TaskId());
                  }});
    commands.add({.name = "task-add-under",
                  .text = tr("Add &Sub-task…"),
                  .tip = tr("Add a sub-task, which moves with the picked task"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                  .enabled = withTask,
                  .run = [this, workspace] { askAdd(workspace->selectedTask()); }});
    commands.add({.name = "task-edit",
                  .text = tr("&Edit Task…"),
                  .tip = tr("Edit the picked task and its predecessors"),
                  .keys = {Qt::ALT | Qt::Key_Return},
                  .enabled = withTask,
                  .run = [this, workspace] { askEdit(workspace->selectedTask()); }});
    commands.add({.name = "task-remove", .text = tr("&Delete Task…"), .enabled = withTask, .run = [this, workspace] {
                      askRemove(workspace->selectedTask());
                  }});
    commands.add({.name = "task-find", .text = tr("&Find Task…"), .enabled = m_shell.withSchedule(), .run = [this] {
                      chooseTask(tr("Find Task"), tr("Go to It"), [this](TaskId id) {
                          const Period period = m_shell.workspace.project().at(id).period();
                          m_shell.workspace.setTime(period.start + (period.finish - period.start) / 2);
                          m_shell.workspace.selectTask(id);
                      });
                  }});
    separate("task-gap-1");
    commands.add({.name = "task-what-if",
                  .text = tr("&What If This Slips…"),
                  .tip = tr("What if this slips? See what moves, and which findings come and go"),
                  .enabled = m_shell.withSchedule(),
                  .run = [this, workspace, withTask] {
                      if (withTask()) {
                          askWhatIf(workspace->selectedTask());
                      } else {
                          chooseTask(tr("What If This Slips?"), tr("Next"), [this](TaskId id) { askWhatIf(id); });
                      }
                  }});
    commands.add(
        {.name = "task-reschedule", .text = tr("&Reschedule…"), .enabled = m_shell.withSchedule(), .run = [this] {
             askReschedule();
         }});
    QAction& push = commands.add({.name = "task-push",
                                  .text = tr("&Push Successors"),
                                  .tip = tr("A task that moves later pushes those that wait for it"),
                                  .run = [] {}});
    push.setCheckable(true);
    push.setChecked(true);
    separate("task-gap-2");
}

void TaskCommands::addPlayback()
{
    Commands& commands = m_shell.commands;
    const auto withBaseline = [this] { return m_hasBaseline; };
    commands
        .add({.name = "task-baseline-dates",
              .text = tr("Play by &Baseline Dates"),
              .enabled = withBaseline,
              .run =
                  [this] {
                      const bool isOn = m_shell.commands["task-baseline-dates"].isChecked();
                      m_shell.workspace.setDates(isOn ? Dates::Baseline : Dates::Current);
                  }})
        .setCheckable(true);
    commands
        .add({.name = "task-late-early",
              .text = tr("Colour Late and Earl&y Work"),
              .enabled = withBaseline,
              .run = [this] { followProject(); }})
        .setCheckable(true);
    commands.add({.name = "task-gap-3"}).setSeparator(true);
}

void TaskCommands::followProject()
{
    Workspace& workspace = m_shell.workspace;
    m_hasBaseline = std::ranges::any_of(workspace.stored().tasks(), hasBaseline);
    m_shell.commands["task-baseline-dates"].setChecked(workspace.dates() == Dates::Baseline);
    if (m_shell.commands["task-late-early"].isChecked()) {
        const Project& current = workspace.dates() == Dates::Current ? workspace.project() : workspace.stored();
        m_tinting->run([&workspace, current](const Progress&) -> Jobs::Finish {
            const auto tints = std::make_shared<std::map<ObjectId, Colour>>(lateAndEarlyColours(current));
            return [&workspace, tints] { workspace.setTints(std::move(*tints)); };
        });
        m_hasTinted = true;
    } else if (std::exchange(m_hasTinted, false)) {
        m_tinting->cancel();
        workspace.setTints({});
    }
}

bool TaskCommands::pushes() const
{
    return m_shell.commands["task-push"].isChecked();
}

void TaskCommands::commit(const Edit& edit, TaskId edited) const
{
    const auto work = [=, shell = m_shell, basis = openFormsBasis(),
                       document = m_shell.workspace.document()](const Progress& progress) -> Jobs::Finish {
        Project before;
        const Change change =
            document->commit([&](const Project& project) { return edit(before = project); }, progress, basis);
        Project after = before;
        change.applyTo(after);
        QString text = change.empty() ? tr("That changed nothing") : toQt(change.summary()) + '.';
        if (!movedTasks(before, after).empty()) {
            text += ' ' + TaskWording::effects(before, after, edited);
        }
        for (const std::string& warning : scheduleWarnings(before, after)) {
            text += ' ' + tr("Note: %1.").arg(toQt(warning));
        }
        const TaskId added =
            after.tasks().lastId() > before.tasks().lastId() ? TaskId{after.tasks().lastId()} : TaskId();
        return [shell, text, added] {
            if (shell.workspace.project().find(added) != nullptr) {
                shell.workspace.selectTask(added);
            }
            emit shell.jobs.notice(text);
        };
    };
    m_shell.jobs.run(tr("Saving the change"), work);
}

void TaskCommands::askAdd(TaskId parent)
{
    const Workspace& workspace = m_shell.workspace;
    const Project& project = workspace.stored();
    Task task{.parent = parent, .origin = TaskOrigin::Local};
    SiteTime start = workspace.period() ? workspace.time() : toSiteTime(QDateTime::currentDateTime());
    if (const Task* above = project.find(parent)) {
        task.schedule = above->schedule;
        task.kind = above->kind;
        task.calendar = above->calendar;
        start = above->period().contains(start) ? start : above->start;
    }
    const WorkingTime calendar = WorkingTimes(project).of(task);
    const Worked morning = calendar.workedBy(std::chrono::floor<std::chrono::days>(start));
    task.start = calendar.startAt(morning);
    task.finish = calendar.finishAt(morning + calendar.dayLength());

    auto* form = new TaskForm(m_shell.window, project, task, pushes());
    form->ask([this, form, parent] {
        const Edit edit = [parent, fields = form->edit()](const Project& latest) {
            return addTaskChange(latest, parent, fields);
        };
        edit(m_shell.workspace.stored());
        commit(edit, {});
    });
}

void TaskCommands::askEdit(TaskId id)
{
    const Project& project = m_shell.workspace.stored();
    auto* form = new TaskForm(m_shell.window, project, project.at(id), pushes());
    form->ask([this, form, id] {
        const Edit edit = [id, fields = form->edit()](const Project& latest) {
            return editTaskChange(latest, id, fields);
        };
        edit(m_shell.workspace.stored());
        commit(edit, id);
    });
}

void TaskCommands::askRemove(TaskId id)
{
    const auto work = [this, id, document = m_shell.workspace.document(),
                       project = m_shell.workspace.stored()](const Progress&) -> Jobs::Finish {
        return [this, document, task = project.at(id), change = removeTaskChange(project, id)] {
            if (document == m_shell.workspace.document()) {
                confirmRemove(task, change);
            }
        };
    };
    m_shell.jobs.run(tr("Finding what goes with the task"), work);
}

void TaskCommands::confirmRemove(const Task& task, const Change& change)
{
    const auto removed = [](const auto& records) {
        return static_cast<std::size_t>(std::ranges::count_if(records, [](const auto& one) { return !one.after; }));
    };
    QStringList sentences{tr("Delete %1?").arg(Wording::task(task))};
    if (const std::size_t tasks = removed(change.of<Task>()); tasks > 1) {
        sentences << tr("That takes with it %1 under it.").arg(Wording::tasks(tasks - 1));
    }
    if (const std::size_t links = removed(change.of<Link>()); links > 0) {
        sentences << tr("It unlinks %1.").arg(Wording::objects(links));
    }
    if (removed(change.of<Route>()) > 0) {
        sentences << tr("Its routes go too.");
    }
    if (task.origin == TaskOrigin::Imported) {
        sentences << tr("The next import brings it back, unless it has left the schedule's file.");
    }
    auto* form = new FormDialog(m_shell.window, tr("Delete Task"), sentences.join(' '), tr("Delete"));
    form->ask(
        [this, id = task.id] { commit([id](const Project& latest) { return removeTaskChange(latest, id); }, id); });
}

void TaskCommands::askWhatIf(TaskId id)
{
    if (m_whatIf) {
        m_whatIf->reject();
    }
    auto* dialog = new WhatIfDialog(m_shell, id);
    connect(dialog, &WhatIfDialog::committed, this, &TaskCommands::commit);
    m_whatIf = dialog;
    dialog->show();
}

void TaskCommands::askReschedule()
{
    auto* form =
        new FormDialog(m_shell.window, tr("Reschedule"),
                       tr("Moves tasks throughout the schedule. Actual dates stay as they are."), tr("Reschedule"));
    const QComboBox* how = &form->addChoice("how", tr("&Move"),
                                            {tr("Later, until every dependency is kept"),
                                             tr("Later or earlier, to as early as dependencies allow"),
                                             tr("Back to the dates that were imported")});
    QLabel* note = &form->addNote({});
    const auto chosenEdit = [how]() -> Edit {
        return [choice = how->currentIndex()](const Project& project) {
            return choice == 2 ? restoreDatesChange(project) : rescheduleChange(project, choice == 1);
        };
    };
    const auto foretell = [this, note, chosenEdit, trial = new LatestWork(m_shell.jobs, form)] {
        note->setText(tr("Working out what would move…"));
        trial->run([note, edit = chosenEdit(), project = m_shell.workspace.stored()](const Progress&) -> Jobs::Finish {
            Project draft = project;
            const std::optional<QString> failure = failureOf([&] { edit(project).applyTo(draft); });
            return [note, text = failure.value_or(TaskWording::effects(project, draft, {}))] { note->setText(text); };
        });
    };
    foretell();
    connect(how, &QComboBox::currentIndexChanged, form, foretell);
    form->ask([this, chosenEdit] { commit(chosenEdit(), {}); });
}

void TaskCommands::chooseTask(const QString& title, const QString& verb, const std::function<void(TaskId)>& chosen)
{
    auto* form = new FormDialog(m_shell.window, title, tr("Which task?"), verb);
    auto* chooser = new TaskChooser(m_shell.workspace.stored());
    form->addRow(tr("&Task"), chooser);
    form->ask([chooser, chosen] {
        if (!chooser->task()) {
            refuse(tr("Choose a task."));
        }
        chosen(chooser->task());
    });
}

} // namespace gantry
