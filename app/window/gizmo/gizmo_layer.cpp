#include "app/window/gizmo/gizmo_layer.h"

#include "app/window/viewport/scene_canvas.h"
#include "app/window/viewport/viewport.h"

#include <QMouseEvent>

namespace gantry {

GizmoLayer::GizmoLayer(Viewport& viewport) : ViewLayer(viewport)
{
    raise();
    if (viewport.canvas() != nullptr) {
        connect(viewport.canvas(), &SceneCanvas::drew, this, [this] { update(); });
    }
}

bool GizmoLayer::filterMouse(const QMouseEvent& mouse, bool isDragging)
{
    if (mouse.type() == QEvent::MouseMove) {
        return (isDragging || mouse.buttons() == Qt::NoButton) &&
               move(mouse.position(), !mouse.modifiers().testFlag(Qt::ControlModifier));
    }
    if (mouse.button() != Qt::LeftButton) {
        return isDragging;
    }
    return mouse.type() == QEvent::MouseButtonRelease ? release() : press(mouse.position());
}

} // namespace gantry
