#pragma once

#include "app/window/viewport/navigator.h"
#include "core/roam/camera_track.h"
#include "core/roam/elevators.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gantry {

/// Plays a camera path: moves the camera and the date, and any elevator that the camera rides.
class PathPlayer : public QObject {
    Q_OBJECT

public:
    PathPlayer(Workspace& workspace, const Navigator& navigator, QObject& viewport);

    /// Null unless one is playing.
    const CameraPath* path() const { return m_tick.isActive() ? &m_path : nullptr; }
    const Camera& camera() const { return m_camera; }
    double seconds() const { return m_seconds; }

    /// Throws if its keys are unusable.
    void play(CameraPath path, double fromSeconds = 0);
    void stop();

signals:
    void moved();
    void stopped();

private:
    void advance();

    Workspace& m_workspace;
    const Navigator& m_navigator;
    Elevators m_elevators;
    CameraPath m_path;
    std::optional<CameraTrack> m_track;
    double m_fromSeconds = 0;
    double m_seconds = 0;
    Camera m_camera;
    std::optional<SiteTime> m_date; ///< The last that it set.
    QTimer m_tick;
    QElapsedTimer m_clock;
};

} // namespace gantry
