#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/timeline/time_scale.h"

#include <QWidget>

namespace gantry {

/// The whole schedule as a track with dates on it. Dragging sets the date.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Workspace& workspace);

    QSize minimumSizeHint() const override;

signals:
    void grabbed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    TimeScale scale() const;

    Workspace& m_workspace;
};

} // namespace gantry
