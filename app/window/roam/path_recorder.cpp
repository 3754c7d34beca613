#include "app/window/roam/path_recorder.h"

#include "app/window/roam/roamer.h"
#include "app/window/shell/text.h"
#include "core/roam/camera_paths.h"
#include "core/roam/camera_recording.h"

namespace gantry {

PathRecorder::PathRecorder(const Shell& shell, const Navigator& navigator) : m_shell(shell), m_navigator(navigator)
{
    m_tick.setInterval(std::chrono::milliseconds(30));
    connect(&m_tick, &QTimer::timeout, this, &PathRecorder::note);
}

void PathRecorder::start()
{
    m_document = m_shell.workspace.document();
    m_keys.clear();
    m_clock.start();
    m_tick.start();
    note();
    emit changed();
}

void PathRecorder::note()
{
    const Roamer* roamer = m_navigator.roamer();
    if (roamer == nullptr) {
        return;
    }
    const Camera& camera = roamer->firstPerson();
    const double before = seconds();
    m_keys.push_back({.seconds = m_keys.empty() ? 0 : static_cast<double>(m_clock.elapsed()) / 1000,
                      .eye = camera.eye,
                      .target = camera.eye + camera.forward() * sightMetres,
                      .date = m_shell.workspace.period() ? std::optional(m_shell.workspace.time()) : std::nullopt});
    if (static_cast<int>(before) != static_cast<int>(seconds())) {
        emit changed();
    }
}

void PathRecorder::stop()
{
    if (!isOn()) {
        return;
    }
    note();
    m_tick.stop();
    const auto save = [shell = m_shell, document = std::exchange(m_document, nullptr),
                       keys = std::exchange(m_keys, {})](const Progress& progress) -> Jobs::Finish {
        const std::vector<CameraKey> few = thinned(keys);
        const Change change = document->commit(
            [&](const Project& project) { return recordCameraPathChange(project, {}, few); }, progress);
        const QString name = toQt(change.of<CameraPath>().front().after->name);
        return [shell, name] {
            emit shell.jobs.notice(tr("Saved as “%1”. Walk › Camera Paths plays it and films it.").arg(name));
        };
    };
    m_shell.jobs.run(tr("Saving the camera path"), save);
    emit changed();
}

} // namespace gantry
