#pragma once

#include "app/window/shell/shell.h"

#include <QTreeWidget>

namespace gantry {

class EmptyHint;
class LatestWork;

/// Lists the saved sets. Picking one selects its objects, which can then be dragged; objects dropped on a fixed set
/// join it.
class SetList : public QTreeWidget {
    Q_OBJECT

public:
    explicit SetList(const Shell& shell);

    std::vector<ObjectSetId> picked() const;

    /// Null unless just one is picked.
    const ObjectSet* pickedSet() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const ObjectSet* setOf(const QTreeWidgetItem* row) const;
    void fill();
    void count();
    void selectMembers();

    Shell m_shell;
    EmptyHint* m_hint;
    LatestWork* m_counting;
    std::vector<ObjectId> m_members; ///< Of the picked sets, when they were picked.
    bool m_countsAreStale = false;
};

} // namespace gantry
