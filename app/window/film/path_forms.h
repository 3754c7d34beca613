#pragma once

#include "app/render/camera.h"
#include "app/window/shell/shell.h"

#include <QCoreApplication>

namespace gantry {

/// The forms that make and change camera paths.
class PathForms {
    Q_DECLARE_TR_FUNCTIONS(PathForms)

public:
    /// Stores the path. If it throws, the form stays open.
    using Save = std::function<void(const CameraPath&)>;

    static void throughViews(const Shell& shell, const Save& save);
    static void orbit(const Shell& shell, const Camera& camera, const Save& save);
    static void slowDown(const Shell& shell, const CameraPath& path, const Camera& camera, const Save& save);
    static void settings(const Shell& shell, const CameraPath& path, const Save& save);
};

} // namespace gantry
