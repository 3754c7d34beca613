#include "app/window/links/links_panel.h"

#include "app/actions/link_edits.h"
#include "app/window/links/rule_form.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/task_chooser.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/form_dialog.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace gantry {

using enum LinkLists::Kind;
using List = LinkLists::List;

LinksPanel::LinksPanel(const Shell& shell)
    : m_shell(shell), m_kinds(new QTreeWidget), m_advice(plainLabel({}, TextRole::Hint)), m_table(new RowTable),
      m_hint(new EmptyHint(*m_table))
{
    m_kinds->setObjectName("link-lists");
    m_kinds->setColumnCount(2);
    m_kinds->setHeaderHidden(true);
    m_kinds->setRootIsDecorated(false);
    m_kinds->setFrameShape(QFrame::NoFrame);
    m_kinds->setFixedWidth(fontMetrics().height() * 18);
    m_kinds->header()->setStretchLastSection(false);
    m_kinds->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_kinds->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (int row = 0; row < KindCount; ++row) {
        (new QTreeWidgetItem(m_kinds))->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_kinds->setCurrentItem(m_kinds->topLevelItem(Unlinked));
    m_table->setObjectName("link-rows");
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 4, 6, 4);
    top->setSpacing(6);
    top->addWidget(m_advice, 1);
    addButtons(*top);
    auto* right = new QVBoxLayout;
    right->addLayout(top);
    right->addWidget(m_table, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_kinds);
    layout->addLayout(right, 1);

    shell.commands.add({.name = "link-rules", .text = tr("&Show Rules"), .enabled = shell.withProject(), .run = [this] {
                            bringUp(Rules);
                        }});
    shell.commands.add({.name = "link-audit",
                        .text = tr("&Audit"),
                        .tip = tr("List objects with no task and tasks with no objects"),
                        .enabled = shell.withProject(),
                        .run = [this] { bringUp(Unlinked); }});

    connect(m_kinds, &QTreeWidget::currentItemChanged, this, &LinksPanel::showRows);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LinksPanel::followRows);
    connect(m_table, &QTreeView::doubleClicked, this, [this] { attempt(m_shell.window, [this] { openRow(); }); });
    connect(&shell.workspace, &Workspace::selectionChanged, this, &LinksPanel::updateButtons);
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        showLists(std::make_shared<const LinkLists>(Project()));
        m_stale = true;
        refresh();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        m_stale = m_stale || change.touches<Object, Model, Task, Link, LinkRule, ObjectSet, Route, Crane>();
        refresh();
    });
    showLists(std::make_shared<const LinkLists>(Project()));
}

template <typename Item>
std::vector<Item> LinksPanel::picked(std::vector<Item> List::* items) const
{
    const std::vector<Item>& all = (*m_lists)[kind()].*items;
    std::vector<Item> chosen;
    for (const std::size_t row : m_table->selectedRows()) {
        // The lists lag behind the project while they are being made again.
        if (row < all.size() && m_shell.workspace.project().find(all[row]) != nullptr) {
            chosen.push_back(all[row]);
        }
    }
    return chosen;
}

void LinksPanel::addButtons(QBoxLayout& row)
{
    const auto add = [&](const char* name, const QString& text, std::vector<LinkLists::Kind> lists,
                         std::function<bool()> enabled, std::function<void()> run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] { attempt(m_shell.window, run); });
        row.addWidget(button);
        m_buttons.push_back({button, std::move(lists), std::move(enabled)});
    };
    const auto command = [this](const char* name) { return [this, name] { m_shell.commands[name].trigger(); }; };
    const auto selected = m_shell.withSelection();
    const auto scheduled = m_shell.withSchedule();
    const auto oneTask = [this] { return picked(&List::tasks).size() == 1; };

    add(
        "audit-all", tr("Select All"), {Unlinked, Equipment, Existing},
        [this] { return (*m_lists)[kind()].size() > 0; }, [this] { m_table->selectAll(); });
    add(
        "audit-link", tr("Link to Task…"), {Unlinked, Equipment}, [=] { return selected() && scheduled(); },
        command("link"));
    add("audit-existing", tr("Mark as Existing"), {Unlinked, Equipment}, selected, command("link-existing"));
    add("audit-not-existing", tr("Mark as Not Existing"), {Existing}, selected, command("link-not-existing"));
    add(
        "audit-link-here", tr("Link Selection to This Task"), {EmptyTasks}, [=] { return selected() && oneTask(); },
        [this] {
            m_shell.commit([objects = m_shell.workspace.selection(), task = picked(&List::tasks).at(0)](
                               const Project& project) { return linkChange(project, objects, task, {}); });
        });
    add("audit-hand-over", tr("Hand Over to Another Task…"), {DroppedTasks}, oneTask,
        [this] { askHandOver(picked(&List::tasks).at(0)); });
    add(
        "rule-new", tr("New Rule…"), {Unlinked, Rules},
        [=, objects = m_shell.withObjects()] { return scheduled() && objects(); }, command("link-rule"));
    add(
        "rule-edit", tr("Edit…"), {IdleRules, Rules}, [this] { return picked(&List::rules).size() == 1; },
        [this] { openRow(); });
    add(
        "rule-remove", tr("Remove"), {IdleRules, Rules}, [this] { return !picked(&List::rules).empty(); },
        [this] {
            m_shell.commit(
                [rules = picked(&List::rules)](const Project& project) { return removeRulesChange(project, rules); });
        });
}

LinkLists::Kind LinksPanel::kind() const
{
    return static_cast<LinkLists::Kind>(std::max(m_kinds->currentIndex().row(), 0));
}

void LinksPanel::bringUp(LinkLists::Kind kind)
{
    parentWidget()->show();
    parentWidget()->raise();
    m_kinds->setCurrentItem(m_kinds->topLevelItem(kind));
    m_table->setFocus();
    refresh();
}

void LinksPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    // A dock behind another's tab counts as shown, and is only moved out of sight.
    if (const auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        connect(dock, &QDockWidget::visibilityChanged, this, &LinksPanel::refresh,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::UniqueConnection));
    }
    refresh();
}

void LinksPanel::refresh()
{
    if (!m_stale || m_working || visibleRegion().isEmpty()) {
        return;
    }
    m_stale = false;
    m_working = true;
    m_shell.jobs.runQuietly([this, project = m_shell.workspace.stored()](const Progress&) -> Jobs::Finish {
        std::shared_ptr<const LinkLists> lists;
        const auto failure = failureOf([&] { lists = std::make_shared<const LinkLists>(project); });
        return [this, lists, failure] {
            m_working = false;
            if (failure) {
                m_hint->say(*failure);
            } else if (!m_stale) {
                showLists(lists);
            }
            refresh();
        };
    });
}

void LinksPanel::showLists(std::shared_ptr<const LinkLists> lists)
{
    m_lists = std::move(lists);
    for (int row = 0; row < KindCount; ++row) {
        const List& list = (*m_lists)[static_cast<LinkLists::Kind>(row)];
        QTreeWidgetItem& item = *m_kinds->topLevelItem(row);
        QFont weight = font();
        weight.setBold(list.failsAudit && list.size() > 0);
        item.setText(0, list.title);
        item.setText(1, Wording::count(list.size()));
        item.setFont(0, weight);
        item.setFont(1, weight);
    }
    const int scroll = m_table->verticalScrollBar()->value();
    showRows();
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scroll);
}

void LinksPanel::showRows()
{
    const List& list = (*m_lists)[kind()];
    m_advice->setText(list.advice);
    m_table->setRows(LinkLists::columnsOf(kind()), list.size(),
                     [lists = m_lists, shown = kind()](std::size_t row) { return lists->cellsOf(shown, row); });
    if (list.size() == 0) {
        m_hint->say(m_stale || m_working ? tr("Checking the links…") : tr("There are none."));
    } else {
        m_hint->hide();
    }
    updateButtons();
}

void LinksPanel::updateButtons()
{
    for (const Button& button : m_buttons) {
        const bool offered = std::ranges::find(button.lists, kind()) != button.lists.end();
        button.widget->setVisible(offered);
        button.widget->setEnabled(offered && button.enabled());
    }
}

void LinksPanel::followRows()
{
    Workspace& workspace = m_shell.workspace;
    std::vector<ObjectId> objects = picked(&List::objects);
    const std::vector<LinkRuleId> rules = picked(&List::rules);
    if (!rules.empty()) {
        for (const Link& link : workspace.project().links()) {
            if (link.rule && std::ranges::binary_search(rules, link.rule)) {
                objects.push_back(link.object);
            }
        }
    }
    if (const std::vector<TaskId> tasks = picked(&List::tasks); !tasks.empty()) {
        const Period period = workspace.project().at(tasks.front()).period();
        workspace.setTime(period.start + (period.finish - period.start) / 2);
        // Objects that are waiting to be linked to an empty task stay selected.
        if (kind() == DroppedTasks || workspace.selection().empty()) {
            workspace.selectTask(tasks.front());
        }
    } else if (!objects.empty()) {
        workspace.select(std::move(objects));
    }
    updateButtons();
}

void LinksPanel::openRow()
{
    if (const std::vector<LinkRuleId> rules = picked(&List::rules); !rules.empty()) {
        askRule(m_shell, m_shell.workspace.project().at(rules.front()));
    } else if (kind() != EmptyTasks) {
        m_shell.commands["fit-selection"].trigger();
    }
}

void LinksPanel::askHandOver(TaskId dropped)
{
    const Project& project = m_shell.workspace.project();
    auto* form = new FormDialog(m_shell.window, tr("Hand Over to Another Task"),
                                tr("Gives the objects and routes of %1 to the task that replaces it, and removes it.")
                                    .arg(Wording::task(project.at(dropped))),
                                tr("Hand Over"));
    auto* tasks = new TaskChooser(project);
    form->addRow(tr("&Task"), tasks);
    form->ask([=, this] {
        if (!tasks->task() || tasks->task() == dropped) {
            refuse(tr("Choose another task."));
        }
        m_shell.commit(
            [dropped, heir = tasks->task()](const Project& latest) { return handOverChange(latest, dropped, heir); });
    });
}

} // namespace gantry
