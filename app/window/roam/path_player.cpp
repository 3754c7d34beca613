#include "app/window/roam/path_player.h"

#include "app/actions/film/path_cameras.h"
#include "app/window/roam/roamer.h"

namespace gantry {

PathPlayer::PathPlayer(Workspace& workspace, const Navigator& navigator, QObject& viewport)
    : QObject(&viewport), m_workspace(workspace), m_navigator(navigator)
{
    m_tick.setInterval(std::chrono::milliseconds(15));
    connect(&m_tick, &QTimer::timeout, this, &PathPlayer::advance);
    connect(&workspace, &Workspace::projectReplaced, this, &PathPlayer::stop);
}

void PathPlayer::play(CameraPath path, double fromSeconds)
{
    CameraTrack track(path);
    stop();
    m_path = std::move(path);
    m_track = std::move(track);
    m_fromSeconds = fromSeconds;
    m_elevators = elevatorsOf(m_workspace);
    m_date.reset();
    m_clock.start();
    m_tick.start();
    advance();
}

void PathPlayer::stop()
{
    if (m_tick.isActive()) {
        m_tick.stop();
        m_elevators.park();
        emit stopped();
    }
}

void PathPlayer::advance()
{
    m_seconds = std::min(m_fromSeconds + static_cast<double>(m_clock.elapsed()) / 1000, m_track->seconds());
    const CameraKey key = m_track->at(m_seconds);
    m_camera = cameraOf(key);
    emit moved();
    // Only a date that changes is set, so the build can be played along a path that was recorded on one day.
    if (key.date && key.date != std::exchange(m_date, key.date)) {
        m_workspace.setTime(*key.date);
    }
    constexpr double levelMetres = 0.03;
    const WalkerSettings& body = m_navigator.settings();
    m_elevators.bringCarTo(key.eye - upward * (body.heightMetres - body.widthMetres / 4), levelMetres);
    if (m_seconds >= m_track->seconds()) {
        stop();
    }
}

} // namespace gantry
