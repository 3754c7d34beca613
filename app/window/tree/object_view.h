#pragma once

#include "app/window/tree/object_tree.h"

#include <QTreeView>

#include <set>

namespace gantry {

/// The model tree's view, whose selection is the workspace's. Only rows that are unfolded are marked, since Qt slows
/// with the number of ranges that it holds.
class ObjectView : public QTreeView {
public:
    using Folds = std::set<std::pair<std::int64_t, int>>; ///< The keys of the open branches.

    explicit ObjectView(Workspace& workspace);

    ObjectTree& tree() const { return *m_tree; }
    Folds folds() const;

    /// With no folds, it opens branches from the top, `levels` deep, until the list is long.
    void showOutline(std::shared_ptr<const ObjectOutline> outline, const std::optional<Folds>& folds, int levels = 0);

    /// Opens the way to the first selected object, and scrolls to it.
    void revealSelection();

protected:
    void startDrag(Qt::DropActions actions) override;

private:
    class Selection;
    using Node = ObjectOutline::Node;

    /// From the top, going below a branch only if `visit` returns true for it.
    void walkBranches(const std::function<bool(Node, int depth)>& visit) const;
    void markSelection();
    IdSet<Object> markedObjects() const;
    void takeSelection(const IdSet<Object>& wereMarked, bool replaces);

    Workspace& m_workspace;
    ObjectTree* m_tree;
    std::vector<ObjectId> m_revealed;
    bool m_syncing = false;
};

} // namespace gantry
