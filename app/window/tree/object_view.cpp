#include "app/window/tree/object_view.h"

#include "app/window/links/object_drag.h"

#include <QScopedValueRollback>

#include <ranges>

namespace gantry {

/// Sees every gesture, even one that changes no row: a click on the one marked row drops the rest of the selection.
class ObjectView::Selection : public QItemSelectionModel {
public:
    explicit Selection(ObjectView& view) : QItemSelectionModel(view.model(), &view), m_view(view) {}

    using QItemSelectionModel::select;

    void select(const QItemSelection& rows, SelectionFlags command) override
    {
        if (m_view.m_syncing || command == NoUpdate) {
            QItemSelectionModel::select(rows, command);
            return;
        }
        const IdSet<Object> before = m_view.markedObjects();
        QItemSelectionModel::select(rows, command);
        m_view.takeSelection(before, command.testFlag(Clear));
    }

private:
    ObjectView& m_view;
};

ObjectView::ObjectView(Workspace& workspace) : m_workspace(workspace), m_tree(new ObjectTree(workspace, this))
{
    setObjectName("objects");
    setModel(m_tree);
    setSelectionModel(new Selection(*this));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);

    connect(this, &QTreeView::expanded, this, &ObjectView::markSelection);
    connect(this, &QTreeView::collapsed, this, &ObjectView::markSelection);
    connect(&workspace, &Workspace::timeChanged, this, [this] { viewport()->update(); });
    connect(&workspace, &Workspace::appearanceChanged, this, [this] {
        m_tree->followAppearance();
        viewport()->update();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_tree->followSelection();
        viewport()->update();
        // After an edit the selection is announced again, and the tree stays as the user has it.
        if (std::exchange(m_revealed, m_workspace.selection()) != m_workspace.selection() && !m_syncing) {
            revealSelection();
        }
    });
}

void ObjectView::walkBranches(const std::function<bool(Node, int)>& visit) const
{
    const ObjectOutline& outline = m_tree->outline();
    std::vector<std::pair<Node, int>> waiting{{ObjectOutline::root, -1}};
    while (!waiting.empty()) {
        const auto [node, depth] = waiting.back();
        waiting.pop_back();
        if (node == ObjectOutline::root || visit(node, depth)) {
            const std::span<const Node> children = outline.childrenOf(node);
            for (const auto child : std::views::reverse(children)) {
                if (!outline.childrenOf(child).empty()) {
                    waiting.emplace_back(child, depth + 1);
                }
            }
        }
    }
}

ObjectView::Folds ObjectView::folds() const
{
    Folds open;
    walkBranches([&](Node node, int) {
        return isExpanded(m_tree->indexOf(node)) && open.insert(m_tree->outline().keyOf(node)).second;
    });
    return open;
}

void ObjectView::showOutline(std::shared_ptr<const ObjectOutline> outline, const std::optional<Folds>& folds,
                             int levels)
{
    {
        const QScopedValueRollback syncing(m_syncing, true);
        m_tree->setOutline(std::move(outline));
        std::size_t rows = 0;
        walkBranches([&](Node node, int depth) {
            const bool opens = folds ? folds->contains(m_tree->outline().keyOf(node))
                                     : depth < levels && rows < 2 * ObjectOutline::mostSiblings;
            if (opens) {
                rows += m_tree->outline().childrenOf(node).size();
                expand(m_tree->indexOf(node));
            }
            return opens;
        });
        executeDelayedItemsLayout();
    }
    markSelection();
}

void ObjectView::revealSelection()
{
    const ObjectOutline& outline = m_tree->outline();
    Node first = ObjectOutline::root;
    {
        const QScopedValueRollback syncing(m_syncing, true);
        while (m_tree->holdsSelected(first)) {
            const QModelIndex index = m_tree->indexOf(first);
            const bool standsForAll = outline.total(first) > 1 && !isExpanded(index);
            if (index.isValid() && m_tree->isSelected(first) &&
                (standsForAll || outline.kindOf(first) == ObjectOutline::Kind::Object)) {
                break;
            }
            expand(index);
            first = *std::ranges::find_if(outline.childrenOf(first),
                                          [this](Node child) { return m_tree->holdsSelected(child); });
        }
    }
    markSelection();
    if (const QModelIndex index = m_tree->indexOf(first); index.isValid()) {
        if (!viewport()->rect().intersects(visualRect(index))) {
            scrollTo(index, PositionAtCenter);
        }
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    }
}

void ObjectView::markSelection()
{
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    const ObjectOutline& outline = m_tree->outline();
    const auto isMarked = [&](Node node) {
        return m_tree->isSelected(node) &&
               (outline.kindOf(node) == ObjectOutline::Kind::Object || !isExpanded(m_tree->indexOf(node)));
    };
    QItemSelection rows;
    const auto markChildren = [&](Node branch) {
        const std::span<const Node> children = outline.childrenOf(branch);
        for (auto first = std::ranges::find_if(children, isMarked); first != children.end();) {
            const auto end = std::find_if_not(first, children.end(), isMarked);
            rows.append({m_tree->indexOf(*first), m_tree->indexOf(*(end - 1))});
            first = std::find_if(end, children.end(), isMarked);
        }
        return true;
    };
    markChildren(ObjectOutline::root);
    walkBranches([&](Node node, int) {
        return m_tree->holdsSelected(node) && isExpanded(m_tree->indexOf(node)) && markChildren(node);
    });
    // Clearing first spares Qt comparing every old range with every new one, and the signals finding each row's place.
    const QSignalBlocker quiet(selectionModel());
    selectionModel()->clearSelection();
    selectionModel()->select(rows, QItemSelectionModel::Select);
    viewport()->update();
}

IdSet<Object> ObjectView::markedObjects() const
{
    IdSet<Object> objects;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        const std::span<const Node> siblings = m_tree->outline().childrenOf(ObjectTree::nodeAt(range.parent()));
        for (int row = range.top(); row <= range.bottom(); ++row) {
            m_tree->outline().gather(siblings[static_cast<std::size_t>(row)], objects);
        }
    }
    return objects;
}

/// A gesture that adds or takes away rows keeps the part of the selection that is folded away, or that a search hides.
void ObjectView::takeSelection(const IdSet<Object>& wereMarked, bool replaces)
{
    IdSet<Object> objects = markedObjects();
    for (const ObjectId object : replaces ? std::span<const ObjectId>() : m_workspace.selection()) {
        if (!wereMarked.contains(object)) {
            objects.insert(object);
        }
    }
    const QScopedValueRollback syncing(m_syncing, true);
    if (std::vector<ObjectId> ids = objects.ids(); ids != m_workspace.selection() || m_workspace.selectedTask()) {
        m_workspace.select(std::move(ids));
    }
}

void ObjectView::startDrag(Qt::DropActions /*actions*/)
{
    dragObjects(*this, m_workspace.selection());
}

} // namespace gantry
