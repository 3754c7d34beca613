#pragma once

#include "app/window/roam/path_player.h"
#include "app/window/roam/path_recorder.h"
#include "app/window/roam/pointer_capture.h"
#include "app/window/roam/roamer.h"

#include <QSet>

namespace gantry {

class ElevatorPanel;
class RoamHud;

/// Drives a walk from the keys and the clock, and adds the Walk menu's commands.
class RoamControls : public QObject {
    Q_OBJECT

public:
    /// Runs a change of the camera or the mode, and shows it.
    using Navigate = std::function<void(const std::function<void()>&)>;

    RoamControls(const Shell& shell, Navigator& navigator, QWidget& viewport, Navigate navigate);

    /// Call it after every change of the camera, the mode or the view's size.
    void follow();

    /// Frees the pointer, or else stops a path or leaves the walk. False if there was nothing to end.
    bool escape();

    /// Before a walk begins, since both would move the elevators.
    void stopPlaying() { m_player.stop(); }

    /// Starts a walk along the way, with gravity and collision on.
    void walkAlong(std::vector<Vec3> way, std::optional<double> openGround);

    const WalkerSettings& settings() const { return m_navigator.settings(); }

    PathPlayer& player() { return m_player; }
    bool hasPointer() const { return m_pointer.isOn(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSwitches();
    void addCommands();
    void addSwitch(CommandFacts facts);
    void addSeparator(const QString& name);
    void change(const WalkerSettings& settings);
    void capturePointer(bool on);
    void press(int key);
    Steering steering() const;
    void wake();
    void tick();
    void showState();
    QString news() const;

    Shell m_shell;
    Navigator& m_navigator;
    Navigate m_navigate;
    RoamHud* m_hud;
    ElevatorPanel* m_panel;
    PointerCapture m_pointer;
    PathRecorder m_recorder;
    PathPlayer m_player;

    Navigation m_mode = Navigation::Orbit;
    WalkerSettings m_remembered;
    bool m_showsKeys;
    QSet<int> m_heldKeys;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
};

} // namespace gantry
