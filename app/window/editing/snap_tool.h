#pragma once

#include "app/render/camera.h"
#include "app/window/shell/shell.h"

namespace gantry {

class TransformSession;
class Viewport;

/// Moves the selection so that one clicked point comes to lie on another. It deletes itself when done.
class SnapTool : public QObject {
    Q_OBJECT

public:
    SnapTool(const Shell& shell, Viewport& viewport, TransformSession& session);

private:
    std::optional<Vec3> pointAt(const Pixel& pixel) const;
    void hover(const Pixel& pixel);
    void click(const Pixel& pixel);

    Shell m_shell;
    Viewport& m_viewport;
    TransformSession& m_session;
    std::optional<Vec3> m_from;
};

} // namespace gantry
