#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/tasks/task_tree.h"

#include <QTreeView>

#include <unordered_set>

namespace gantry {

class TimeAxis;

/// Draws the task list with a bar beside each task, and the playhead over them.
class GanttView : public QTreeView {
public:
    GanttView(Workspace& workspace, TaskTree& tasks);

    /// Tints their rows.
    void setMarked(std::unordered_set<TaskId> tasks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void drawBar(QPainter& painter, const QRect& area, const TaskTree::Row& row) const;

    Workspace& m_workspace;
    const TaskTree& m_tasks;
    TimeAxis* m_axis;
    std::unordered_set<TaskId> m_marked;
    std::vector<int> m_gridLines;
};

} // namespace gantry
