#pragma once

#include "app/window/shell/shell.h"

#include <QMouseEvent>

namespace gantry {

class Viewport;

/// Lets the selection be dragged out of the 3D view: by a press on it that is held still for a moment, or with Alt.
/// Any other press is handed on to the view as soon as it proves to be a click or an orbit.
class ViewportDrag : public QObject {
    Q_OBJECT

public:
    ViewportDrag(const Shell& shell, Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOnSelection(const QMouseEvent& press) const;
    void takeHold();
    std::unique_ptr<QMouseEvent> letGo();
    bool followMove(const QMouseEvent& move);

    Shell m_shell;
    Viewport& m_viewport;
    std::unique_ptr<QMouseEvent> m_press; ///< Kept from the view.
    QTimer m_patience;
    bool m_hasHold = false;
};

} // namespace gantry
