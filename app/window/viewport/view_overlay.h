#pragma once

#include "app/window/shell/workspace.h"

#include <QWidget>

namespace gantry {

/// What is written over the picture: the date and the legend. As a widget of its own, it can
/// change without the scene being drawn again.
class ViewOverlay : public QWidget {
    Q_OBJECT

public:
    ViewOverlay(const Workspace& workspace, QWidget& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& m_workspace;
};

} // namespace gantry
