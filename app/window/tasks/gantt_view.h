#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/tasks/bar_drag.h"
#include "app/window/tasks/gantt_painter.h"

#include <QTreeView>

namespace gantry {

class TimeAxis;

/// The task list with a bar beside each task, which can be dragged, and the playhead over them. Objects can be
/// dropped on a task.
class GanttView : public QTreeView {
    Q_OBJECT

public:
    GanttView(Workspace& workspace, TaskTree& tasks);

    TimeAxis& axis() const { return *m_axis; }

    /// In the viewport.
    QRectF barAt(const QModelIndex& index) const;

    /// Tints their rows.
    void setMarked(IdSet<Task> tasks);
    void setMarks(GanttMarks marks);

    /// Whether a drag pushes successors. Holding Shift does the opposite.
    void setPushes(bool pushes) { m_pushes = pushes; }

    /// Shown in place of the rows while there are none.
    void setEmptyText(const QString& text) { m_emptyText = text; }

    /// Call it when the tasks' facts change.
    void followFacts();

    void reset() override;

signals:
    void barDropped(const gantry::Edit& edit, gantry::TaskId task);
    void barDoubleClicked(gantry::TaskId task);
    void removalAsked();

    /// With `asksKind`, the user wants to choose what the task does to them.
    void objectsDropped(const std::vector<gantry::ObjectId>& objects, gantry::TaskId task, bool asksKind);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QRect chartArea() const;
    QRect rowArea(const QModelIndex& index) const;
    void drawBackground(const GanttPainter& chart, std::span<const QModelIndex> rows) const;
    void drawDropTarget(const GanttPainter& chart) const;
    void drawArrows(const GanttPainter& chart, std::span<const QModelIndex> rows) const;
    void drawBars(const GanttPainter& chart, std::span<const QModelIndex> rows) const;
    bool isOnBar(const QPoint& position) const;
    bool isOnPlayhead(const QPoint& position) const;
    bool mayEdit() const;
    bool isFiltering() const;
    std::function<void()> actionOfKey(const QKeyEvent& key);
    void slipPicked(int days, bool takesLonger);
    void aimDrop(TaskId task, std::size_t objects);
    std::optional<BarDrag::Grip> gripAt(const QPoint& position) const;
    void dragTo(const QMouseEvent& event);
    void endGesture();

    Workspace& m_workspace;
    const TaskTree& m_tasks;
    TimeAxis* m_axis;
    IdSet<Task> m_marked;
    QString m_emptyText;
    GanttMarks m_marks;
    bool m_pushes = true;
    std::size_t m_longestCode = 0;

    std::optional<QPoint> m_press; ///< In the chart. Off a bar, it scrolls the dates.
    QPoint m_pointer;
    SiteTime m_viewStartAtPress;
    std::optional<BarDrag> m_drag;
    bool m_hasMoved = false;
    bool m_scrubbing = false;

    TaskId m_dropTarget;
    std::size_t m_dropCount = 0;
};

} // namespace gantry
