#include "app/window/tasks/what_if_dialog.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/task_wording.h"
#include "core/schedule/schedule_effects.h"
#include "core/schedule/task_queries.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace gantry {
namespace {

enum Tab { FindingsTab, MovesTab };

/// Nobody reads further, and a list of widget items is slow to fill.
constexpr std::size_t mostRows = 2000;

/// After the last change to the question.
constexpr std::chrono::milliseconds pause{200};

} // namespace

WhatIfDialog::WhatIfDialog(const Shell& shell, TaskId task)
    : QDialog(&shell.window), m_shell(shell), m_task(task), m_how(new QComboBox), m_amount(new QSpinBox),
      m_unit(new QComboBox), m_pushes(new QCheckBox(tr("&Push its successors"))), m_effects(plainLabel({})),
      m_verdict(plainLabel({}, TextRole::Heading)), m_tabs(new QTabWidget), m_findings(new QListWidget),
      m_moves(new QTreeWidget)
{
    Workspace& workspace = shell.workspace;
    setObjectName("what-if");
    setWindowTitle(tr("What If This Slips?"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_effects->setObjectName("what-if-effects");
    m_verdict->setObjectName("what-if-verdict");

    auto* buttons = new QDialogButtonBox;
    m_commit = buttons->addButton(tr("&Commit the Slip"), QDialogButtonBox::AcceptRole);
    m_commit->setObjectName("what-if-commit");
    m_commit->setAutoDefault(false);
    buttons->addButton(tr("&Discard"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A button box makes its first button the default, and Enter in the number must not commit.
    QTimer::singleShot(0, this, [this] { m_commit->setDefault(false); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    layout->addWidget(plainLabel(Wording::task(workspace.stored().at(task)), TextRole::Heading));
    layout->addLayout(arrangeQuestion(workspace.stored().at(task)));
    layout->addWidget(m_effects);
    layout->addWidget(m_verdict);
    layout->addWidget(arrangeLists(), 1);
    layout->addWidget(buttons);
    resize(fontMetrics().height() * 33, fontMetrics().height() * 25);
    move(shell.window.geometry().topRight() + QPoint(-width() - 12, fontMetrics().height() * 3));
    m_amount->setFocus();

    m_pause.setSingleShot(true);
    m_pause.setInterval(pause);
    connect(&m_pause, &QTimer::timeout, this, &WhatIfDialog::preview);
    connect(&m_checker, &DraftChecker::checked, this, &WhatIfDialog::showFindings);
    connect(&m_checker, &DraftChecker::failed, this, &WhatIfDialog::showNote);
    connect(&workspace, &Workspace::projectReplaced, this, &QDialog::reject);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (!m_shell.workspace.showsPreview() && m_commit->isEnabled() && !m_isOver) {
            m_pause.start();
        }
    });
    workspace.setDates(Dates::Current);
    preview();
}

QLayout* WhatIfDialog::arrangeQuestion(const Task& task)
{
    m_how->setObjectName("what-if-how");
    m_how->addItems({tr("Slips by"), tr("Takes longer by")});
    if (task.milestone || (hasStarted(task) && !task.summary)) {
        m_how->setCurrentIndex(task.milestone ? 0 : 1);
        m_how->setEnabled(false);
    }
    m_amount->setObjectName("what-if-amount");
    m_amount->setRange(-999, 999);
    m_amount->setValue(2);
    m_amount->setToolTip(tr("A negative number brings it forward"));
    m_unit->setObjectName("what-if-unit");
    m_unit->addItems({tr("working hours"), tr("working days"), tr("weeks")});
    m_unit->setCurrentIndex(static_cast<int>(SpanUnit::Weeks));
    m_pushes->setObjectName("what-if-pushes");
    m_pushes->setChecked(true);

    const auto ask = [this] {
        m_checker.cancel();
        showNote(tr("Checking…"));
        m_pause.start();
    };
    connect(m_how, &QComboBox::currentIndexChanged, this, ask);
    connect(m_amount, &QSpinBox::valueChanged, this, ask);
    connect(m_unit, &QComboBox::currentIndexChanged, this, ask);
    connect(m_pushes, &QCheckBox::toggled, this, ask);
    auto* row = new QHBoxLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{m_how, m_amount, m_unit, m_pushes}) {
        row->addWidget(field);
    }
    row->addStretch();
    return row;
}

QWidget* WhatIfDialog::arrangeLists()
{
    m_findings->setObjectName("what-if-findings");
    m_findings->setFrameShape(QFrame::NoFrame);
    m_findings->setWordWrap(true);
    m_findings->setSpacing(2);
    m_findings->setResizeMode(QListView::Adjust);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_moves->setObjectName("what-if-moves");
    m_moves->setFrameShape(QFrame::NoFrame);
    m_moves->setHeaderLabels({tr("Task"), tr("Start"), tr("Finish"), tr("By")});
    m_moves->setRootIsDecorated(false);
    m_moves->header()->setStretchLastSection(false);
    m_moves->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_moves->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_moves->setUniformRowHeights(true);
    m_tabs->insertTab(FindingsTab, m_findings, tr("Findings"));
    m_tabs->insertTab(MovesTab, m_moves, {});
    connect(m_findings, &QListWidget::currentRowChanged, this, &WhatIfDialog::goToFinding);
    connect(m_moves, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        const TaskId id{row != nullptr ? row->data(0, Qt::UserRole).toLongLong() : 0};
        if (const Task* task = m_shell.workspace.project().find(id)) {
            m_shell.workspace.setTime(task->start + (task->finish - task->start) / 2);
            m_shell.workspace.selectTask(id);
        }
    });
    return m_tabs;
}

Edit WhatIfDialog::edit() const
{
    const Slip slip{{static_cast<double>(m_amount->value()), static_cast<SpanUnit>(m_unit->currentIndex())},
                    m_how->currentIndex() == 1,
                    m_pushes->isChecked() ? Successors::Push : Successors::Stay};
    return [slip, task = m_task](const Project& project) { return slipTaskChange(project, task, slip); };
}

void WhatIfDialog::preview()
{
    Workspace& workspace = m_shell.workspace;
    m_draft = workspace.stored();
    const std::optional<QString> failure = failureOf([&] { edit()(workspace.stored()).applyTo(m_draft); });
    m_commit->setEnabled(!failure);
    m_effects->setText(failure.value_or(TaskWording::effects(workspace.stored(), m_draft, m_task)));
    showMoves();
    showNote(failure ? QString() : tr("Checking…"));
    workspace.setPreview(failure ? std::nullopt : std::optional(m_draft));
    if (failure) {
        m_checker.cancel();
    } else {
        m_checker.check(workspace.stored(), m_draft, workspace.solids());
    }
}

void WhatIfDialog::showMoves()
{
    const std::vector<TaskMove> moves = movedTasks(m_shell.workspace.stored(), m_draft);
    const WorkingTimes calendars(m_draft);
    const QSignalBlocker quiet(m_moves);
    m_moves->clear();
    for (const TaskMove& move : std::span(moves).first(std::min(moves.size(), mostRows))) {
        const Task& task = m_draft.at(move.task);
        const Worked by = calendars.of(task).between(move.before.finish, move.after.finish);
        auto* row =
            new QTreeWidgetItem(m_moves, {Wording::task(task), Wording::date(task.start), Wording::date(task.finish),
                                          (by > Worked(0) ? "+" : "") + toQt(shortWorkText(by, calendars.of(task)))});
        row->setData(0, Qt::UserRole, static_cast<qlonglong>(task.id.value));
        row->setToolTip(0, plainToolTip(Wording::task(task) + '\n' + tr("Was %1").arg(Wording::period(move.before))));
    }
    m_tabs->setTabText(MovesTab, tr("Dates (%1)").arg(Wording::tasks(moves.size())));
}

void WhatIfDialog::showNote(const QString& text)
{
    const QSignalBlocker quiet(m_findings);
    m_findings->clear();
    m_listed.clear();
    m_verdict->setText(text);
}

void WhatIfDialog::showFindings(const FindingChanges& changes)
{
    const auto tally = [](std::size_t count) {
        return count == 0 ? tr("no findings")
                          : (count == 1 ? tr("1 finding") : tr("%1 findings").arg(Wording::count(count)));
    };
    showNote(tr("It adds %1 and clears %2.")
                 .arg(tally(changes.added.size()),
                      changes.cleared.empty() ? tr("none") : Wording::count(changes.cleared.size())));
    for (const std::vector<Finding>* findings : {&changes.added, &changes.cleared}) {
        const bool isAdded = findings == &changes.added;
        for (const Finding& finding : std::span(*findings).first(std::min(findings->size(), mostRows))) {
            const std::optional<SiteTime> time = findingTime(finding);
            const QString verb = isAdded ? tr("Adds") : tr("Clears");
            const QString lead = time ? tr("%1, on %2").arg(verb, Wording::date(*time)) : verb;
            new QListWidgetItem(icon(isAdded ? "warning" : "done"), lead + ": " + toQt(findingSentence(finding)),
                                m_findings);
            m_listed.push_back(finding);
        }
    }
}

void WhatIfDialog::goToFinding(int row)
{
    if (row < 0) {
        return;
    }
    const Finding finding = m_listed.at(static_cast<std::size_t>(row));
    Workspace& workspace = m_shell.workspace;
    workspace.setTime(findingTime(finding).value_or(workspace.time()));
    std::vector<ObjectId> objects{finding.a, finding.b};
    std::erase_if(objects, [&](ObjectId object) { return !workspace.scene().itemOf(object); });
    if (!objects.empty()) {
        workspace.select(objects);
    } else if (workspace.project().find(finding.task) != nullptr) {
        workspace.selectTask(finding.task);
    }
    m_shell.commands["fit-selection"].trigger();
}

void WhatIfDialog::done(int result)
{
    if (!std::exchange(m_isOver, true)) {
        m_pause.stop();
        m_checker.cancel();
        m_shell.workspace.setPreview(std::nullopt);
        if (result == Accepted) {
            emit committed(edit(), m_task);
        }
    }
    QDialog::done(result);
}

} // namespace gantry
