#include "app/window/tree/tree_panel.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tree/object_search.h"
#include "app/window/tree/object_tree.h"
#include "app/window/widgets/empty_hint.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

namespace gantry {

TreePanel::TreePanel(const Shell& shell)
    : m_shell(shell), m_model(new ObjectTree(shell.workspace.scene(), this)), m_search(new QLineEdit),
      m_found(plainLabel({}, TextRole::Hint)), m_view(new QTreeView), m_hint(new EmptyHint(*m_view))
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search objects"));
    m_search->setToolTip(tr("Part of a name, a pattern such as Wall*, or a filter such as model=site"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("find"), QLineEdit::LeadingPosition);

    m_view->setObjectName("objects");
    m_view->setModel(m_model);
    m_view->setHeaderHidden(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(12);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    shell.commands.addTo(*m_view, selectionMenu());

    auto* top = new QVBoxLayout;
    top->setContentsMargins(6, 6, 6, 4);
    top->setSpacing(4);
    top->addWidget(m_search);
    top->addWidget(m_found);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &TreePanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_matches) {
            m_shell.workspace.select(*m_matches);
            m_view->setFocus(); // So that Ctrl+Z undoes the next edit, and not the typing.
        }
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TreePanel::takeSelection);
    // A search can hide the rest of the selection, and then a click changes no row.
    connect(m_view, &QTreeView::clicked, this, [this] {
        if (m_matches) {
            takeSelection();
        }
    });
    connect(m_view, &QTreeView::doubleClicked, this, [this](const QModelIndex& row) {
        if (!m_model->hasChildren(row)) {
            m_shell.commands["fit-selection"].trigger();
        }
    });

    const Workspace* workspace = &shell.workspace;
    connect(workspace, &Workspace::projectReplaced, this, [this] {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
        search();
    });
    connect(workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (m_matches || change.touches<Object, Model>()) {
            m_model->keepingFolds(*m_view, m_matches.has_value(), [this] { rebuild(); });
        }
    });
    connect(workspace, &Workspace::timeChanged, this, [this] { m_view->viewport()->update(); });
    connect(workspace, &Workspace::selectionChanged, this, &TreePanel::showSelection);
    rebuild();
}

void TreePanel::rebuild()
{
    const Project& project = m_shell.workspace.project();
    const std::string text = m_search->text().trimmed().toStdString();
    m_matches.reset();
    std::optional<QString> failure;
    if (!text.empty()) {
        m_matches.emplace();
        failure = failureOf([&] { m_matches = searchObjects(project, text); });
        m_found->setText(tr("%1 found. Enter selects.").arg(Wording::objects(m_matches->size())));
    }
    m_found->setVisible(m_matches && !m_matches->empty());

    const QScopedValueRollback syncing(m_syncing, true);
    m_model->rebuild(m_matches);
    if (project.models().empty()) {
        m_hint->say(tr("No models yet."), &m_shell.commands["import"]);
    } else if (m_model->rowCount() == 0) {
        m_hint->say(failure.value_or(tr("No object matches. Try a shorter part of the name.")));
    } else {
        m_hint->hide();
    }
}

void TreePanel::search()
{
    rebuild();
    if (m_matches) {
        m_view->expandAll();
    } else {
        m_view->expandToDepth(0);
    }
    showSelection();
}

void TreePanel::showSelection()
{
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    const QItemSelection rows = m_model->rowsOf(m_shell.workspace.selection());
    if (rows != m_view->selectionModel()->selection()) {
        // Clearing first spares Qt comparing every old range with every new one.
        m_view->selectionModel()->reset();
        m_view->selectionModel()->select(rows, QItemSelectionModel::Select);
        m_view->viewport()->update();
        if (!rows.isEmpty()) {
            const QModelIndex first = rows.first().topLeft();
            if (!m_view->viewport()->rect().intersects(m_view->visualRect(first))) {
                m_view->scrollTo(first, QAbstractItemView::PositionAtCenter);
            }
            m_view->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
        }
    }
}

void TreePanel::takeSelection()
{
    if (!m_syncing) {
        const QScopedValueRollback syncing(m_syncing, true);
        m_shell.workspace.select(m_model->objectsIn(m_view->selectionModel()->selection()));
    }
}

} // namespace gantry
