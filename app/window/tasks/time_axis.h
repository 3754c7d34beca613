#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/timeline/time_scale.h"

#include <QHeaderView>

namespace gantry {

/// The task list's header, with dates over the bars. Dragging along them sets the date.
class TimeAxis : public QHeaderView {
public:
    explicit TimeAxis(Workspace& workspace);

    /// In the pixels of the list's viewport.
    TimeScale scale() const;

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Workspace& m_workspace;
    bool m_scrubbing = false;
};

} // namespace gantry
