#pragma once

#include "app/window/shell/shell.h"

#include <QFrame>

namespace gantry {

class TransformSession;

/// Floats below the viewport's date while a gizmo is on, with its modes and its snapping.
class GizmoStrip : public QFrame {
    Q_OBJECT

public:
    GizmoStrip(const Shell& shell, QWidget& viewport, TransformSession& session);
};

} // namespace gantry
