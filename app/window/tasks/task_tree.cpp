#include "app/window/tasks/task_tree.h"

#include "app/window/shell/text.h"
#include "core/schedule/task_queries.h"

#include <QFont>

namespace gantry {

TaskTree::TaskTree(QObject* parent) : OutlineModel(parent), m_rows(1) {}

void TaskTree::rebuild(Project project)
{
    beginResetModel();
    clearNodes();
    m_project = std::move(project);
    m_rows.assign(1, {});
    m_nodeOfTask.clear();
    for (const Task* task : tasksInOrder(m_project)) {
        m_nodeOfTask[task->id] = addNode(nodeAt(indexOfTask(task->parent)), task->id.value);
        m_rows.push_back({.task = task, .kind = task->kind});
    }

    std::vector<std::array<std::size_t, wordsFor(LinkKind()).size()>> linksOfKind(nodeCount());
    for (const Link& link : m_project.links()) {
        const std::size_t node = nodeAt(indexOfTask(link.task));
        Row& row = m_rows[node];
        auto& counts = linksOfKind[node];
        ++row.objects;
        if (++counts.at(static_cast<std::size_t>(link.kind)) > counts.at(static_cast<std::size_t>(row.kind))) {
            row.kind = link.kind;
        }
    }
    endResetModel();
}

QModelIndex TaskTree::indexOfTask(TaskId task) const
{
    const auto found = m_nodeOfTask.find(task);
    return found == m_nodeOfTask.end() ? QModelIndex() : indexOf(found->second);
}

int TaskTree::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QString TaskTree::text(const Row& row, int column)
{
    switch (column) {
    case Name:
        return toQt(row.task->name);
    case Code:
        return toQt(row.task->code);
    case Start:
        return Wording::date(row.task->start);
    case Finish:
        return Wording::date(row.task->finish);
    case Objects:
        return row.objects > 0 ? Wording::count(row.objects) : QString();
    default:
        return {};
    }
}

QVariant TaskTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rowAt(index);
    if (role == Qt::DisplayRole) {
        return text(row, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(Wording::task(*row.task) + '\n' + Wording::period(row.task->period()));
    }
    if (role == Qt::FontRole && row.task->summary && index.column() == Name) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
}

QVariant TaskTree::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return ((section >= Start ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Task"), tr("ID"), tr("Start"), tr("Finish"), tr("Objects")}.value(section);
    }
    return {};
}

} // namespace gantry
