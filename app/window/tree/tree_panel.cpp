#include "app/window/tree/tree_panel.h"

#include "app/window/sets/set_form.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/latest_work.h"
#include "app/window/widgets/panel_parts.h"
#include "app/window/widgets/popup_menu.h"
#include "app/window/widgets/search_box.h"
#include "core/project/object_search.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace gantry {
namespace {

/// A search reads this many objects afresh in a few milliseconds.
constexpr std::size_t mostUnindexed = 10'000;

} // namespace

TreePanel::TreePanel(const Shell& shell)
    : m_shell(shell), m_search(new SearchBox("search", tr("Search objects"))), m_results(new QWidget),
      m_found(plainLabel({}, TextRole::Hint)), m_save(new QToolButton), m_view(new ObjectView(shell.workspace)),
      m_hint(new EmptyHint(*m_view)), m_indexing(new LatestWork(shell.jobs, this))
{
    m_search->setToolTip(tr("Words from names, groups and properties, a pattern such as Wall*, or a filter such as "
                            "model=site and level>2"));
    arrange();

    connect(m_search, &QLineEdit::textChanged, this, &TreePanel::followText);
    connect(m_search, &QLineEdit::returnPressed, this, &TreePanel::selectMatches);
    connect(m_search, &SearchBox::left, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_save, &QToolButton::clicked, this, [this] {
        const std::string typed = m_search->text().trimmed().toStdString();
        const bool isWords = !isFilterText(typed) && typed.find_first_of("*?\"") == std::string::npos;
        askSet(m_shell, {.name = isWords ? typed : "", .filter = filterForSearch(typed)}, true);
    });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& row) {
        if (!m_view->tree().hasChildren(row)) {
            m_shell.commands["fit-selection"].trigger();
        }
    });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        QMenu* menu = popupMenu(*this);
        m_shell.commands.addTo(*menu, selectionMenu());
        menu->popup(m_view->viewport()->mapToGlobal(position));
    });
    connect(&shell.workspace, &Workspace::projectReplaced, this, &TreePanel::followNewProject);
    connect(&shell.workspace, &Workspace::projectChanged, this, &TreePanel::followChange);
    followNewProject();
}

void TreePanel::arrange()
{
    auto* select = new QToolButton;
    select->setObjectName("select-found");
    select->setText(tr("Select"));
    select->setToolTip(tr("Select all that was found (Enter)"));
    connect(select, &QToolButton::clicked, this, &TreePanel::selectMatches);
    m_save->setObjectName("save-search");
    m_save->setText(tr("Save…"));
    m_save->setToolTip(tr("Save this search as a set"));
    m_found->setObjectName("found");
    m_found->setWordWrap(false);
    m_found->setMinimumWidth(1);

    auto* results = new QHBoxLayout(m_results);
    results->setContentsMargins({});
    results->setSpacing(4);
    results->addWidget(m_found, 1);
    results->addWidget(select);
    results->addWidget(m_save);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(6, 6, 6, 4);
    top->setSpacing(4);
    top->addWidget(m_search);
    top->addWidget(m_results);
    QVBoxLayout* layout = tightColumn(*this);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_search);
}

void TreePanel::followNewProject()
{
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    m_foldsBeforeSearch.reset();
    m_indexing->cancel();
    m_index = std::make_shared<const ObjectIndex>();
    m_unindexed = 0;
    reindexAfter(m_shell.workspace.project().objects().size());
    m_whole = std::make_shared<const ObjectOutline>(m_shell.workspace.project());
    m_view->showOutline(search(), {}, 1);
}

void TreePanel::followChange(const Change& change)
{
    reindexAfter(change.of<Object>().size());
    const bool isUpset = ObjectOutline::isUpsetBy(change);
    if (isUpset) {
        m_whole = std::make_shared<const ObjectOutline>(m_shell.workspace.project());
    }
    m_view->tree().followProject();
    if (!isUpset && !(m_foldsBeforeSearch && change.touches<Object, Model, Material, Link, Task, ObjectSet>())) {
        return;
    }
    ObjectView::Folds folds = m_view->folds();
    for (const RecordChange<Model>& model : change.of<Model>()) {
        if (!model.before) {
            folds.insert({-model.id().value, 0});
        }
    }
    const int scroll = m_view->verticalScrollBar()->value();
    m_view->showOutline(search(), folds);
    m_view->verticalScrollBar()->setValue(scroll);
}

void TreePanel::reindexAfter(std::size_t changedObjects)
{
    m_unindexed += changedObjects;
    if (m_unindexed > mostUnindexed) {
        m_unindexed = 0;
        m_indexing->run([this, project = m_shell.workspace.project()](const Progress& progress) -> Jobs::Finish {
            return [this, index = std::make_shared<const ObjectIndex>(project, progress)] { m_index = index; };
        });
    }
}

void TreePanel::followText()
{
    if (!m_search->text().trimmed().isEmpty()) {
        if (!m_foldsBeforeSearch) {
            m_foldsBeforeSearch = m_view->folds();
        }
        m_view->showOutline(search(), {}, std::numeric_limits<int>::max());
        m_view->scrollToTop();
    } else if (m_foldsBeforeSearch) {
        m_view->showOutline(search(), std::exchange(m_foldsBeforeSearch, std::nullopt));
        m_view->revealSelection();
    }
}

/// Gives what the tree is to list, and says how much that is.
std::shared_ptr<const ObjectOutline> TreePanel::search()
{
    const Project& project = m_shell.workspace.project();
    const std::string text = m_search->text().trimmed().toStdString();
    std::vector<ObjectId> matches;
    std::optional<QString> failure;
    if (!text.empty()) {
        failure = failureOf([&] { matches = m_index->search(project, text); });
    }
    m_found->setText(Wording::objects(matches.size()));
    m_results->setVisible(!matches.empty());
    m_save->setEnabled(m_shell.workspace.may(Role::Planner));
    if (project.models().empty()) {
        m_hint->say(tr("No models yet."), &m_shell.commands["import"]);
    } else if (!text.empty() && matches.empty()) {
        m_hint->say(failure.value_or(tr("No object matches. Try fewer or shorter words.")));
    } else {
        m_hint->hide();
    }
    return text.empty() ? m_whole : std::make_shared<const ObjectOutline>(*m_whole, matches);
}

void TreePanel::selectMatches()
{
    if (m_foldsBeforeSearch) {
        m_shell.workspace.select(m_view->tree().outline().objects());
        m_view->setFocus(); // So that Ctrl+Z undoes the next edit, and not the typing.
    }
}

} // namespace gantry
