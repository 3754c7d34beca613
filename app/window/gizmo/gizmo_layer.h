#pragma once

#include "app/window/viewport/view_layer.h"

class QMouseEvent;

namespace gantry {

/// A layer with handles that the left button drags. It lies over the legend and the cube, and is painted again with
/// each frame.
class GizmoLayer : public ViewLayer {
public:
    explicit GizmoLayer(Viewport& viewport);

protected:
    /// Passes it to one of the three below. Like them, true if the viewport is not to see it.
    bool filterMouse(const QMouseEvent& mouse, bool isDragging);

    virtual bool press(const QPointF& pointer) = 0;
    virtual bool move(const QPointF& pointer, bool snaps) = 0;
    virtual bool release() = 0;
};

} // namespace gantry
