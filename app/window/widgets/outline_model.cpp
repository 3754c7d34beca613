#include "app/window/widgets/outline_model.h"

#include <QScrollBar>
#include <QTreeView>

#include <unordered_map>

namespace gantry {

OutlineModel::OutlineModel(QObject* parent) : QAbstractItemModel(parent), m_nodes(1) {}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, childrenOf(nodeAt(parent))[static_cast<std::size_t>(row)]);
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return indexOf(parentOf(nodeAt(child)));
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(nodeAt(parent)).size());
}

QModelIndex OutlineModel::indexOf(std::size_t node, int column) const
{
    return node == root ? QModelIndex() : createIndex(m_nodes[node].row, column, node);
}

void OutlineModel::keepingFolds(QTreeView& view, bool openNew, const std::function<void()>& rebuild) const
{
    std::unordered_map<std::int64_t, bool> wasOpen;
    for (std::size_t node = 1; node < nodeCount(); ++node) {
        if (!childrenOf(node).empty()) {
            wasOpen[m_nodes[node].key] = view.isExpanded(indexOf(node));
        }
    }
    const int scroll = view.verticalScrollBar()->value();

    rebuild();

    for (std::size_t node = 1; node < nodeCount(); ++node) {
        if (!childrenOf(node).empty() && wasOpen.try_emplace(m_nodes[node].key, openNew).first->second) {
            view.expand(indexOf(node));
        }
    }
    view.doItemsLayout();
    view.verticalScrollBar()->setValue(scroll);
}

void OutlineModel::clearNodes()
{
    m_nodes.assign(1, {});
}

std::size_t OutlineModel::addNode(std::size_t parent, std::int64_t key)
{
    const std::size_t node = m_nodes.size();
    m_nodes.push_back({parent, static_cast<int>(m_nodes[parent].children.size()), key, {}});
    m_nodes[parent].children.push_back(node);
    return node;
}

} // namespace gantry
