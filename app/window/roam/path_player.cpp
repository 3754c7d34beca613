#include "app/window/roam/path_player.h"

#include "app/window/roam/roamer.h"
#include "core/base/error.h"
#include "core/roam/camera_paths.h"

namespace gantry {

PathPlayer::PathPlayer(Workspace& workspace) : m_workspace(workspace)
{
    m_tick.setInterval(std::chrono::milliseconds(15));
    connect(&m_tick, &QTimer::timeout, this, &PathPlayer::advance);
    connect(&workspace, &Workspace::projectReplaced, this, &PathPlayer::stop);
}

void PathPlayer::play(CameraPath path, double eyeMetres)
{
    const auto isUsable = [](const CameraKey& key) { return isPlausible(key.eye) && isPlausible(key.target); };
    if (path.keys.empty() || !std::ranges::all_of(path.keys, isUsable)) {
        throw Error(
            {.place = "camera path '" + path.name + "'", .cause = "it has no keys, or one at no place on Earth"});
    }
    stop();
    m_path = std::move(path);
    m_eyeMetres = eyeMetres;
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
    m_seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    const CameraKey key = cameraKeyAt(m_path.keys, m_seconds);
    if (glm::distance(key.eye, key.target) > 1e-3) {
        m_camera = lookingAt(key.eye, key.target);
    }
    m_camera.eye = key.eye;
    m_camera.fovRadians = walkingFovRadians;
    emit moved();
    // Only a date that changes is set, so the build can be played along a path that was recorded on one day.
    if (key.date && key.date != std::exchange(m_date, key.date)) {
        m_workspace.setTime(*key.date);
    }
    constexpr double levelMetres = 0.03;
    m_elevators.bringCarTo(key.eye - upward * m_eyeMetres, levelMetres);
    if (m_seconds >= m_path.keys.back().seconds) {
        stop();
    }
}

} // namespace gantry
