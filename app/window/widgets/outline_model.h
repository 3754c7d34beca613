#pragma once

#include <QAbstractItemModel>

class QTreeView;

namespace gantry {

/// A tree held in flat arrays, which is quick to rebuild whole. Nodes are numbered in the order they were added, so
/// each comes after its parent.
class OutlineModel : public QAbstractItemModel {
public:
    static constexpr std::size_t root = 0;

    explicit OutlineModel(QObject* parent);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

    std::size_t nodeCount() const { return m_nodes.size(); }
    static std::size_t nodeAt(const QModelIndex& index) { return index.isValid() ? index.internalId() : root; }
    QModelIndex indexOf(std::size_t node, int column = 0) const;
    std::size_t parentOf(std::size_t node) const { return m_nodes[node].parent; }
    const std::vector<std::size_t>& childrenOf(std::size_t node) const { return m_nodes[node].children; }

    /// Runs `rebuild`, after which the view is folded and scrolled as it was. New branches open if `openNew`.
    void keepingFolds(QTreeView& view, bool openNew, const std::function<void()>& rebuild) const;

protected:
    void clearNodes();

    /// `key` names the node across rebuilds.
    std::size_t addNode(std::size_t parent, std::int64_t key);

private:
    struct Node {
        std::size_t parent = root;
        int row = 0;
        std::int64_t key = 0;
        std::vector<std::size_t> children;
    };

    std::vector<Node> m_nodes;
};

} // namespace gantry
