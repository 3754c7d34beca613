#pragma once

#include "app/window/viewport/navigator.h"

#include <QWidget>

namespace gantry {

/// What is written over the picture: the date, the legend and the keys for walking. As a widget of its own, it can
/// change without the scene being drawn again.
class ViewOverlay : public QWidget {
    Q_OBJECT

public:
    ViewOverlay(const Workspace& workspace, const Navigator& navigator, QWidget& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintKeys(QPainter& painter) const;

    const Workspace& m_workspace;
    const Navigator& m_navigator;
};

} // namespace gantry
