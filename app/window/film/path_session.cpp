#include "app/window/film/path_session.h"

#include "app/actions/film/path_cameras.h"
#include "app/window/film/path_forms.h"
#include "app/window/film/video_form.h"
#include "app/window/roam/roam_controls.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/viewport.h"
#include "core/roam/camera_paths.h"
#include "core/roam/path_shaping.h"

#include <QAction>

namespace gantry {

PathSession::PathSession(const Shell& shell, Viewport& viewport, QObject* parent)
    : QObject(parent), m_shell(shell), m_viewport(viewport), m_player(viewport.roaming().player())
{
    addMakingCommands();
    addPathCommands();
    addKeyCommands();
    shell.commands.require(Role::Planner, {"path-new", "path-views", "path-orbit", "path-settings", "path-slow",
                                           "path-delete", "path-add-key", "path-set-key", "path-remove-key"});
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_path = {};
        follow();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<CameraPath>()) {
            m_player.stop();
            follow();
        }
    });
    connect(&m_player, &PathPlayer::moved, this, [this] {
        m_seconds = m_player.seconds();
        emit moved();
    });
    connect(&m_player, &PathPlayer::stopped, this, &PathSession::showPlaying);
}

void PathSession::addMakingCommands()
{
    Commands& commands = m_shell.commands;
    const PathForms::Save add = [this](const CameraPath& path) { save(path); };
    commands.add({.name = "path-new",
                  .text = tr("New"),
                  .tip = tr("Start a path at this view and date, and add its keys one by one"),
                  .enabled = m_shell.withObjects(),
                  .run = [this] { save({.keys = {keyInView(0)}, .smooth = true}); }});
    commands.add({.name = "path-views",
                  .text = tr("From Views…"),
                  .tip = tr("Add a path through saved views. Save two or more first"),
                  .enabled = [this] { return m_shell.workspace.stored().table<SavedView>().size() > 1; },
                  .run = [this, add] { PathForms::throughViews(m_shell, add); }});
    commands.add({.name = "path-orbit",
                  .text = tr("Orbit…"),
                  .tip = tr("Add a path that circles what the camera looks at"),
                  .enabled = m_shell.withObjects(),
                  .run = [this, add] { PathForms::orbit(m_shell, m_viewport.camera(), add); }});
}

void PathSession::addPathCommands()
{
    Commands& commands = m_shell.commands;
    const auto hasPath = [this] { return path() != nullptr; };
    const PathForms::Save change = [this](const CameraPath& path) { save(path, m_seconds); };
    commands.add({.name = "path-play",
                  .text = tr("Play"),
                  .tip = tr("Play the path in the 3D view, or pause it"),
                  .enabled = hasPath,
                  .run = [this] { togglePlaying(); }});
    commands["path-play"].setIcon(icon("play"));
    commands.add({.name = "path-slow",
                  .text = tr("Slow Down…"),
                  .tip = tr("Give a lift some seconds of its own"),
                  .enabled = [this] { return path() != nullptr && m_shell.workspace.period(); },
                  .run = [this, change] { PathForms::slowDown(m_shell, *path(), m_viewport.camera(), change); }});
    commands.add({.name = "path-settings",
                  .text = tr("Settings…"),
                  .tip = tr("Change the path’s name, length, motion or dates"),
                  .enabled = hasPath,
                  .run = [this, change] { PathForms::settings(m_shell, *path(), change); }});
    commands.add(
        {.name = "path-delete", .text = tr("Delete"), .tip = tr("Delete the path"), .enabled = hasPath, .run = [this] {
             m_shell.commit([id = m_path](const Project& project) { return removeCameraPathChange(project, id); });
         }});
    commands.add({.name = "path-film",
                  .text = tr("Video…"),
                  .tip = tr("Export a video along the path"),
                  .enabled = hasPath,
                  .run = [this] {
                      m_player.stop();
                      new VideoForm(m_shell, m_viewport, m_path);
                  }});
    commands["path-film"].setIcon(icon("film-video"));
}

void PathSession::addKeyCommands()
{
    Commands& commands = m_shell.commands;
    commands.add({.name = "path-add-key",
                  .text = tr("Add Key"),
                  .tip = tr("Add this view and date as a key: at the slider, or after the key that is chosen"),
                  .enabled = [this] { return path() != nullptr; },
                  .run =
                      [this] {
                          const std::vector<CameraKey>& keys = path()->keys;
                          const std::optional<std::size_t> at = key();
                          const double seconds = !at                     ? m_seconds
                                                 : *at + 1 < keys.size() ? (m_seconds + keys[*at + 1].seconds) / 2
                                                                         : m_seconds + usualLegSeconds;
                          save(withKey(*path(), keyInView(seconds)), seconds);
                      }});
    commands["path-add-key"].setIcon(icon("route-add-key"));
    commands.add({.name = "path-set-key",
                  .text = tr("Update Key"),
                  .tip = tr("Give the chosen key this view and date"),
                  .enabled = [this] { return key().has_value(); },
                  .run = [this] { save(withKey(*path(), keyInView(path()->keys[*key()].seconds)), m_seconds); }});
    commands.add({.name = "path-remove-key",
                  .text = tr("Remove Key"),
                  .enabled = [this] { return key() && path()->keys.size() > 1; },
                  .run = [this] { save(withoutKey(*path(), *key()), m_seconds); }});
    commands["path-remove-key"].setIcon(icon("route-remove-key"));
}

const CameraPath* PathSession::path() const
{
    return m_shell.workspace.stored().find(m_path);
}

std::optional<std::size_t> PathSession::key() const
{
    const CameraKey* found = path() != nullptr ? keyNear(*path(), m_seconds) : nullptr;
    return found != nullptr ? std::optional(static_cast<std::size_t>(found - path()->keys.data())) : std::nullopt;
}

/// A date that the path has there anyway is left to run on, so that moving the camera does not pin it.
CameraKey PathSession::keyInView(double seconds) const
{
    CameraKey key = keyFrom(m_viewport.camera(), m_shell.workspace.time());
    key.seconds = seconds;
    if (path() != nullptr && seconds > 0 && seconds < path()->keys.back().seconds) {
        const CameraKey* same = keyNear(*path(), seconds);
        if (key.date == CameraTrack(*path()).dateAt(m_seconds)) {
            key.date = same != nullptr ? same->date : std::nullopt;
        }
    }
    return key;
}

void PathSession::follow()
{
    if (path() == nullptr) {
        const Table<CameraPath>& paths = m_shell.workspace.stored().table<CameraPath>();
        m_path = paths.empty() ? CameraPathId() : paths.begin()->id;
        m_seconds = 0;
    } else if (!path()->keys.empty()) {
        m_seconds = std::min(m_seconds, path()->keys.back().seconds);
    }
    emit changed();
    m_shell.commands.update();
}

void PathSession::choose(CameraPathId path)
{
    m_path = path;
    follow();
    goTo(0);
}

void PathSession::goTo(double seconds)
{
    m_player.stop();
    m_seconds = seconds;
    const auto failure = failureOf([&] {
        const CameraKey key = CameraTrack(m_shell.workspace.stored().at(m_path)).at(seconds);
        m_viewport.setCamera(cameraOf(key));
        if (key.date) {
            m_shell.workspace.setTime(*key.date);
        }
    });
    if (failure) {
        emit m_shell.jobs.notice(*failure);
    }
    emit moved();
    m_shell.commands.update();
}

void PathSession::save(const CameraPath& path, double seconds)
{
    saveCameraPathChange(m_shell.workspace.stored(), path);
    const auto work = [=, this, document = m_shell.workspace.document(),
                       seen = path.id ? m_shell.workspace.stored().at(path.id) : CameraPath(),
                       basis = openFormsBasis()](const Progress& progress) -> Jobs::Finish {
        const auto edit = [&](const Project& project) {
            if (path.id && project.at(path.id) != seen) {
                refuse(
                    tr("“%1” has just been changed. Look at it again, then repeat your change.").arg(toQt(seen.name)));
            }
            return saveCameraPathChange(project, path);
        };
        const Change change = document->commit(edit, progress, basis);
        const CameraPathId id = change.empty() ? path.id : change.of<CameraPath>().front().after->id;
        return [this, id, seconds] {
            m_path = id;
            m_seconds = seconds;
            follow();
        };
    };
    m_shell.jobs.run(tr("Saving the camera path"), work);
}

void PathSession::togglePlaying()
{
    if (m_player.path() != nullptr) {
        m_player.stop();
        return;
    }
    m_player.play(*path(), !path()->keys.empty() && m_seconds < path()->keys.back().seconds ? m_seconds : 0);
    showPlaying();
}

void PathSession::showPlaying()
{
    const bool plays = m_player.path() != nullptr;
    m_shell.commands["path-play"].setText(plays ? tr("Pause") : tr("Play"));
    m_shell.commands["path-play"].setIcon(icon(plays ? "pause" : "play"));
    m_shell.commands.update();
}

} // namespace gantry
