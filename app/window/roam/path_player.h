#pragma once

#include "app/render/camera.h"
#include "app/window/shell/workspace.h"
#include "core/roam/elevators.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gantry {

/// Plays a camera path: moves the camera and the date, and any elevator that the camera rides.
class PathPlayer : public QObject {
    Q_OBJECT

public:
    explicit PathPlayer(Workspace& workspace);

    /// Null unless one is playing.
    const CameraPath* path() const { return m_tick.isActive() ? &m_path : nullptr; }
    const Camera& camera() const { return m_camera; }
    double seconds() const { return m_seconds; }

    /// `eyeMetres` is the height of a rider's eye above a car's floor.
    void play(CameraPath path, double eyeMetres);
    void stop();

signals:
    void moved();
    void stopped();

private:
    void advance();

    Workspace& m_workspace;
    Elevators m_elevators;
    CameraPath m_path;
    double m_eyeMetres = 0;
    double m_seconds = 0;
    Camera m_camera;
    std::optional<SiteTime> m_date; ///< The last that it set.
    QTimer m_tick;
    QElapsedTimer m_clock;
};

} // namespace gantry
