#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class PathPlayer;
class Viewport;

/// The camera path that is being worked on, the moment of it that is shown, and the commands that act on them.
class PathSession : public QObject {
    Q_OBJECT

public:
    PathSession(const Shell& shell, Viewport& viewport, QObject* parent);

    /// Null only if the project has none.
    const CameraPath* path() const;
    double seconds() const { return m_seconds; }

    /// The key at that moment, if there is one.
    std::optional<std::size_t> key() const;

    // These move the camera and the date there.
    void choose(CameraPathId path);
    void goTo(double seconds);

    /// Stores it and chooses it, at that moment. Throws at once if it is unusable.
    void save(const CameraPath& path, double seconds = 0);

signals:
    /// The path, or which one is chosen.
    void changed();
    void moved();

private:
    void addMakingCommands();
    void addPathCommands();
    void addKeyCommands();
    void follow();
    void togglePlaying();
    void showPlaying();
    CameraKey keyInView(double seconds) const;

    Shell m_shell;
    Viewport& m_viewport;
    PathPlayer& m_player;
    CameraPathId m_path;
    double m_seconds = 0;
};

} // namespace gantry
