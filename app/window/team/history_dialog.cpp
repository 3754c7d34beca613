#include "app/window/team/history_dialog.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "db/store.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace gantry {
namespace {

enum Column { NumberColumn, WhenColumn, WhoColumn, WhatColumn, NameColumn };
enum Scope { WholeProject, Selection };

constexpr std::size_t mostOfAKind = 100;

QString namesOf(const Revision& revision)
{
    QStringList names;
    for (const std::string& name : revision.names) {
        names << toQt(name);
    }
    return names.join(", ");
}

} // namespace

HistoryDialog::HistoryDialog(const Shell& shell)
    : QDialog(&shell.window), m_shell(shell), m_scope(new QComboBox), m_list(new QTreeWidget),
      m_details(new QPlainTextEdit)
{
    setWindowTitle(tr("History"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_scope->setObjectName("history-scope");
    m_scope->setAccessibleName(tr("Whose history to list"));
    m_scope->addItems({tr("The whole project"), tr("The selected object or task")});
    m_list->setObjectName("revisions");
    m_list->setAccessibleName(tr("Revisions"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHeaderLabels({tr("Revision"), tr("When"), tr("Who"), tr("What"), tr("Name")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(WhatColumn, QHeaderView::Stretch);
    m_details->setObjectName("differences");
    m_details->setAccessibleName(tr("Differences"));
    m_details->setReadOnly(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_name = buttons->addButton(tr("&Name…"), QDialogButtonBox::ActionRole);
    m_name->setObjectName("name-revision");
    m_revert = buttons->addButton(tr("&Revert to This…"), QDialogButtonBox::ActionRole);
    m_revert->setObjectName("revert");
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_list);
    halves->addWidget(m_details);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_scope, 0, Qt::AlignLeft);
    layout->addWidget(halves, 1);
    layout->addWidget(buttons);
    resize(fontMetrics().height() * 52, fontMetrics().height() * 33);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QPushButton::clicked, this, &HistoryDialog::askName);
    connect(m_revert, &QPushButton::clicked, this, &HistoryDialog::askRevert);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &HistoryDialog::reload);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &HistoryDialog::showChosen);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &QDialog::reject);
    connect(&shell.workspace, &Workspace::projectChanged, this, &HistoryDialog::reload);
    connect(&shell.workspace, &Workspace::selectionChanged, this, [this] {
        if (m_scope->currentIndex() == Selection) {
            reload();
        }
    });
    reload();
}

std::optional<HistoryDialog::Subject> HistoryDialog::subject() const
{
    const Workspace& workspace = m_shell.workspace;
    if (workspace.selectedTask()) {
        return workspace.selectedTask();
    }
    return workspace.selection().size() == 1 ? std::optional<Subject>(workspace.selection().front()) : std::nullopt;
}

void HistoryDialog::reload()
{
    const bool whole = m_scope->currentIndex() == WholeProject;
    if (!m_shell.workspace.document()) {
        return;
    }
    m_shell.jobs.runQuietly([dialog = QPointer(this), document = m_shell.workspace.document(), whole,
                             one = subject()](const Progress&) -> Jobs::Finish {
        std::vector<HistoryEntry> entries;
        document->use([&](Store& store) {
            if (whole) {
                for (Revision& revision : revisionsOf(store)) {
                    entries.push_back({std::move(revision)});
                }
            } else if (one) {
                entries = historyOf(store, *one);
            }
        });
        return [dialog, entries = std::move(entries)] {
            if (dialog) {
                dialog->list(entries);
            }
        };
    });
}

void HistoryDialog::list(std::vector<HistoryEntry> entries)
{
    std::vector<std::int64_t> kept;
    std::ranges::transform(chosen(), std::back_inserter(kept),
                           [](const HistoryEntry* entry) { return entry->revision.number; });
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_entries = std::move(entries);
        std::ranges::reverse(m_entries);
        for (const auto& [revision, differences] : m_entries) {
            auto* row =
                new QTreeWidgetItem(m_list, {QString::number(revision.number), Wording::dateAndTime(revision.time),
                                             toQt(revision.author), toQt(revision.summary), namesOf(revision)});
            row->setSelected(std::ranges::count(kept, revision.number) > 0);
            for (int column = 0; !revision.restorable && column <= NameColumn; ++column) {
                row->setForeground(column, palette().placeholderText());
            }
        }
    }
    showChosen();
}

/// Latest first.
std::vector<const HistoryEntry*> HistoryDialog::chosen() const
{
    std::vector<const HistoryEntry*> entries;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->isSelected()) {
            entries.push_back(&m_entries.at(static_cast<std::size_t>(row)));
        }
    }
    return entries;
}

void HistoryDialog::showChosen()
{
    const std::vector<const HistoryEntry*> entries = chosen();
    const bool acts =
        entries.size() == 1 && entries.front()->revision.restorable && m_shell.workspace.may(Role::Planner);
    m_name->setEnabled(acts);
    m_revert->setEnabled(acts);
    const int asked = ++m_asked;
    m_details->clear();
    m_details->setPlaceholderText(
        m_entries.empty() ? tr("Select one object or one task in the window.")
                          : tr("Pick a revision to see what it changed, or Ctrl+click two to compare them."));
    if (entries.empty()) {
        return;
    }
    const std::int64_t to = entries.front()->revision.number;
    const std::int64_t from = entries.size() == 1 ? to - 1 : entries.back()->revision.number;
    const QString heading =
        entries.size() == 1 ? tr("In revision %1:").arg(to) : tr("From revision %1 to %2:").arg(from).arg(to);
    if (entries.size() == 1 && !entries.front()->differences.empty()) {
        showDifferences(heading, entries.front()->differences);
        return;
    }
    m_details->setPlaceholderText(tr("Comparing…"));
    m_shell.jobs.runQuietly([=, dialog = QPointer(this),
                             document = m_shell.workspace.document()](const Progress&) -> Jobs::Finish {
        std::vector<RecordDifference> differences;
        const auto failure =
            failureOf([&] { document->use([&](Store& store) { differences = compareRevisions(store, from, to); }); });
        return [=, differences = std::move(differences)] {
            if (dialog && dialog->m_asked == asked) {
                failure ? dialog->m_details->setPlainText(*failure) : dialog->showDifferences(heading, differences);
            }
        };
    });
}

void HistoryDialog::showDifferences(const QString& heading, std::span<const RecordDifference> differences)
{
    QStringList lines{heading};
    for (const std::string& line : describeBriefly(differences, mostOfAKind)) {
        lines << toQt(line);
    }
    if (differences.empty()) {
        lines << tr("No record differs.");
    }
    m_details->setPlainText(lines.join('\n'));
}

void HistoryDialog::askName()
{
    const Revision revision = chosen().at(0)->revision;
    const std::string old = revision.names.empty() ? "" : revision.names.front();
    auto* form = new FormDialog(
        *this, tr("Name a Revision"),
        tr("A name makes revision %1 easy to find, and keeps its history from being removed.").arg(revision.number),
        tr("Save"));
    QLineEdit* name = &form->addText("revision-name", tr("&Name"), tr("Such as Issued for tender"));
    name->setText(toQt(old));
    form->ask([=, this] {
        const auto work = [=, dialog = QPointer(this), document = m_shell.workspace.document(),
                           text = name->text().trimmed().toStdString()](const Progress&) -> Jobs::Finish {
            document->use([&](Store& store) {
                if (!text.empty() && text != old) {
                    nameRevision(store, text, revision.number);
                }
                if (!old.empty() && text != old) {
                    nameRevision(store, old, std::nullopt);
                }
            });
            return [dialog] {
                if (dialog) {
                    dialog->reload();
                }
            };
        };
        m_shell.jobs.run(tr("Naming the revision"), work);
    });
}

void HistoryDialog::askRevert()
{
    const std::int64_t revision = chosen().at(0)->revision.number;
    auto* form = new FormDialog(*this, tr("Revert"),
                                tr("Put the whole project back as revision %1 left it, for everyone? The later "
                                   "revisions stay in the history, and Undo takes this back.")
                                    .arg(revision),
                                tr("Revert"));
    form->ask([=, shell = m_shell] {
        shell.jobs.run(tr("Reverting"),
                       [=, document = shell.workspace.document(),
                        basis = openFormsBasis()](const Progress& progress) -> Jobs::Finish {
                           Edit edit;
                           document->use([&](Store& store) { edit = revertTo(store, revision); });
                           const Change change = document->commit(edit, progress, basis);
                           return [shell, notice = change.empty()
                                                       ? tr("The project is already as that revision left it")
                                                       : toQt(change.summary())] { emit shell.jobs.notice(notice); };
                       });
    });
}

} // namespace gantry
