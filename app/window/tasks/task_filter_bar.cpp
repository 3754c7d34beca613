#include "app/window/tasks/task_filter_bar.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/task_tree.h"
#include "app/window/widgets/search_box.h"
#include "core/project/filter_syntax.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace gantry {
namespace {

enum Switch { UnderWay, Late, Critical, Unlinked, Milestones };

} // namespace

TaskFilterBar::TaskFilterBar(const Shell& shell, const TaskTree& tasks)
    : m_shell(shell), m_tasks(tasks), m_codes(new QMenu(tr("By Activity C&ode"), this)),
      m_count(plainLabel({}, TextRole::Hint))
{
    setObjectName("task-filters");
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    setStyleSheet("QToolBar { padding: 1px 2px; spacing: 3px; }"
                  "QToolBar > QToolButton { padding: 1px 0; border: 1px solid palette(mid); }"
                  "QToolBar > QToolButton:checked { border-color: palette(highlight); }");

    auto* search = new SearchBox("task-search", tr("Search tasks"));
    search->setToolTip(tr("Words from an ID, a name or a code, or a filter such as Area=North and name=Pour*"));
    search->setMinimumWidth(fontMetrics().height() * 8);
    connect(search, &QLineEdit::textChanged, this, &TaskFilterBar::changed);
    connect(search, &QLineEdit::returnPressed, this, &TaskFilterBar::finished);
    connect(search, &SearchBox::left, this, &TaskFilterBar::finished);
    m_search = search;
    addWidget(search);

    addCommands();
    for (const Switch shown : {UnderWay, Late, Critical, Unlinked}) {
        addAction(m_switches.at(shown));
    }
    m_codes->setObjectName("task-codes");
    connect(m_codes, &QMenu::aboutToShow, this, &TaskFilterBar::listCodes);
    m_codes->menuAction()->setIconText(tr("Code…"));
    m_codes->menuAction()->setToolTip(tr("List only the tasks with an activity code"));
    addAction(m_codes->menuAction());
    auto* codes = static_cast<QToolButton*>(widgetForAction(m_codes->menuAction()));
    codes->setPopupMode(QToolButton::InstantPopup);
    codes->setStyleSheet("::menu-indicator { image: none; }");

    m_count->setObjectName("task-count");
    m_count->setWordWrap(false);
    m_count->setContentsMargins(4, 0, 4, 0);
    addWidget(m_count);
}

void TaskFilterBar::addCommands()
{
    Commands& commands = m_shell.commands;
    auto* menu = new QMenu(this);
    menu->addAction(&commands.add({.name = "chart-search",
                                   .text = tr("&Search Tasks"),
                                   .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                                   .enabled = m_shell.withSchedule(),
                                   .run = [this] {
                                       emit wanted();
                                       m_search->setFocus(Qt::ShortcutFocusReason);
                                   }}));
    menu->addSeparator();
    const auto addSwitch = [&](const QString& name, const QString& text, const QString& shortText, const QString& tip) {
        QAction& action = commands.add({.name = name,
                                        .text = text,
                                        .shortText = shortText,
                                        .tip = tip,
                                        .enabled = m_shell.withSchedule(),
                                        .run = [this] { emit changed(); }});
        action.setCheckable(true);
        m_switches.push_back(&action);
        menu->addAction(&action);
    };
    addSwitch("chart-only-active", tr("Only &Active Tasks"), tr("Active"),
              tr("List only the tasks that are under way on the date shown"));
    addSwitch("chart-only-late", tr("Only &Late Tasks"), tr("Late"),
              tr("List only the tasks that finish after their baseline, or were overdue at the data date"));
    addSwitch("chart-only-critical", tr("Only &Critical Tasks"), tr("Critical"),
              tr("List only the unfinished tasks that have no float"));
    addSwitch("chart-only-unlinked", tr("Only &Unlinked Tasks"), tr("Unlinked"),
              tr("List only the tasks that have no objects"));
    addSwitch("chart-only-milestones", tr("Only &Milestones"), {}, {});
    menu->addMenu(m_codes);
    menu->addSeparator();
    menu->addAction(
        &commands.add({.name = "chart-all", .text = tr("All &Tasks"), .enabled = m_shell.withSchedule(), .run = [this] {
                           clearFilter();
                           emit changed();
                       }}));
    commands.add({.name = "task-filter", .text = tr("&List"), .enabled = m_shell.withSchedule(), .run = [] {}})
        .setMenu(menu);
}

TaskFilter TaskFilterBar::filter() const
{
    const auto isOn = [this](Switch which) { return m_switches.at(which)->isChecked(); };
    return {.text = m_search->text().trimmed().toStdString(),
            .underWayAt = isOn(UnderWay) ? std::optional(m_shell.workspace.time()) : std::nullopt,
            .late = isOn(Late),
            .critical = isOn(Critical),
            .unlinked = isOn(Unlinked),
            .milestones = isOn(Milestones)};
}

void TaskFilterBar::clearFilter()
{
    const QSignalBlocker quiet(this);
    m_search->clear();
    for (QAction* action : m_switches) {
        action->setChecked(false);
    }
}

void TaskFilterBar::showCount(std::optional<std::size_t> matches)
{
    m_count->setText(matches ? Wording::tasks(*matches) : QString());
}

void TaskFilterBar::listCodes()
{
    qDeleteAll(m_codes->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_codes->clear();
    for (const TaskFacts::Code& code : m_tasks.facts().codes()) {
        QMenu* values = m_codes->addMenu(plainMenuText(toQt(code.key)));
        for (const std::string& value : code.values) {
            values->addAction(plainMenuText(toQt(value)), this,
                              [this, key = code.key, value] { requireCode(key, value); });
        }
    }
    if (m_codes->isEmpty()) {
        m_codes->addAction(tr("The schedule has no activity codes"))->setEnabled(false);
    }
}

/// Writes it in the search box, where it can be read and changed, with the other codes that were chosen so.
void TaskFilterBar::requireCode(const std::string& key, const std::string& value)
{
    const auto written = [this] {
        QStringList conditions;
        for (const auto& [code, wanted] : m_chosenCodes) {
            conditions << toQt(filterOperand(code) + '=' + filterOperand(wanted));
        }
        return conditions.join(" and ");
    };
    if (m_search->text() != written()) {
        m_chosenCodes.clear();
    }
    m_chosenCodes[key] = value;
    m_search->setText(written());
    m_search->setCursorPosition(0);
}

} // namespace gantry
