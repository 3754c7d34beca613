#include "app/window/roam/roam_controls.h"

#include "app/window/roam/elevator_panel.h"
#include "app/window/roam/roam_forms.h"
#include "app/window/roam/roam_hud.h"
#include "app/window/roam/walker_form.h"
#include "app/window/shell/text.h"

#include <QAction>
#include <QMouseEvent>
#include <QSettings>

namespace gantry {
namespace {

constexpr std::chrono::milliseconds tickInterval{15};
constexpr const char* thirdPersonKey = "walker/third-person";
constexpr const char* showsKeysKey = "walker/shows-keys";

} // namespace

RoamControls::RoamControls(const Shell& shell, Navigator& navigator, QWidget& viewport, Navigate navigate)
    : QObject(&viewport), m_shell(shell), m_navigator(navigator), m_navigate(std::move(navigate)),
      m_hud(new RoamHud(shell.workspace, navigator, viewport)), m_panel(new ElevatorPanel(viewport)),
      m_pointer(viewport), m_recorder(shell, navigator), m_player(shell.workspace, navigator, viewport),
      m_remembered(WalkerForm::remembered()), m_showsKeys(QSettings().value(showsKeysKey, true).toBool())
{
    navigator.setSettings(m_remembered);
    navigator.setThirdPerson(QSettings().value(thirdPersonKey).toBool());
    addSwitches();
    addCommands();
    viewport.installEventFilter(this);

    connect(&m_tick, &QTimer::timeout, this, &RoamControls::tick);
    connect(&shell.workspace, &Workspace::overridesChanged, this, &RoamControls::wake);
    // At once, or a rider would be drawn a frame behind its load.
    connect(&shell.workspace, &Workspace::timeChanged, this, [this] {
        wake();
        tick();
    });
    connect(m_panel, &ElevatorPanel::chosen, this, [this](std::size_t car, std::size_t stop) {
        m_navigate([&] { m_navigator.roamer()->elevators().send(car, stop); });
    });
    connect(&m_recorder, &PathRecorder::changed, this, &RoamControls::showState);
    connect(&m_player, &PathPlayer::moved, this,
            [this] { m_navigate([this] { m_navigator.setCamera(m_player.camera()); }); });
    connect(&m_player, &PathPlayer::stopped, this, &RoamControls::showState);
    showState();
}

void RoamControls::addSwitch(CommandFacts facts)
{
    m_shell.commands.add(std::move(facts)).setCheckable(true);
}

void RoamControls::addSwitches()
{
    const auto roams = [this] { return m_navigator.mode() != Navigation::Orbit; };
    const auto walks = [this] { return m_navigator.mode() == Navigation::Walk; };
    const auto flip = [this](bool WalkerSettings::* setting) {
        return [this, setting] {
            WalkerSettings settings = m_navigator.settings();
            settings.*setting = !(settings.*setting);
            change(settings);
        };
    };
    addSwitch({.name = "roam-mouse-look", .text = tr("&Mouse Look\tM"), .enabled = roams, .run = [this] {
                   capturePointer(!hasPointer());
               }});
    addSwitch({.name = "roam-third-person", .text = tr("&Third Person\tV"), .enabled = walks, .run = [this] {
                   m_navigate([this] { m_navigator.setThirdPerson(!m_navigator.isThirdPerson()); });
                   QSettings().setValue(thirdPersonKey, m_navigator.isThirdPerson());
               }});
    addSwitch(
        {.name = "roam-gravity", .text = tr("&Gravity\tG"), .enabled = walks, .run = flip(&WalkerSettings::gravity)});
    addSwitch({.name = "roam-collision",
               .text = tr("&Collision\tX"),
               .enabled = roams,
               .run = flip(&WalkerSettings::collides)});
    addSwitch({.name = "roam-keys", .text = tr("Show &Keys\tH"), .enabled = roams, .run = [this] {
                   m_showsKeys = !m_showsKeys;
                   QSettings().setValue(showsKeysKey, m_showsKeys);
                   showState();
               }});
}

void RoamControls::addSeparator(const QString& name)
{
    m_shell.commands.add({.name = name, .run = [] {}}).setSeparator(true);
}

void RoamControls::addCommands()
{
    Commands& commands = m_shell.commands;
    commands.add({.name = "roam-settings", .text = tr("Walker &Settings…"), .run = [this] {
                      WalkerForm::ask(m_shell.window, m_navigator.settings(),
                                      [this](const WalkerSettings& chosen) { change(chosen); });
                  }});
    addSeparator("roam-before-doors");
    commands.add({.name = "roam-doors", .text = tr("Mark &Doors…"), .enabled = m_shell.withObjects(), .run = [this] {
                      RoamForms::markDoors(m_shell);
                  }});
    commands.add(
        {.name = "roam-elevator", .text = tr("Make &Elevator…"), .enabled = m_shell.withSelection(), .run = [this] {
             RoamForms::makeElevator(m_shell);
         }});
    commands.add(
        {.name = "roam-list-elevators", .text = tr("Ele&vators…"), .enabled = m_shell.withProject(), .run = [this] {
             RoamForms::listElevators(m_shell);
         }});
    // Last, so that the Camera Paths panel's command follows it in the menu.
    addSeparator("roam-before-paths");
    addSwitch({.name = "roam-record", .text = tr("&Record\tR"), .enabled = m_shell.withObjects(), .run = [this] {
                   if (m_recorder.isOn()) {
                       m_recorder.stop();
                       return;
                   }
                   if (m_navigator.mode() == Navigation::Orbit) {
                       m_shell.commands["walk"].trigger();
                   }
                   if (m_navigator.roamer() != nullptr) {
                       m_recorder.start();
                   }
                   showState();
               }});
}

void RoamControls::change(const WalkerSettings& settings)
{
    m_navigate([&] { m_navigator.setSettings(settings); });
}

void RoamControls::walkAlong(std::vector<Vec3> way, std::optional<double> openGround)
{
    WalkerSettings settings = m_navigator.settings();
    settings.gravity = settings.collides = true;
    change(settings);
    m_shell.commands["walk"].trigger();
    m_navigate([&] {
        if (m_navigator.mode() == Navigation::Walk) {
            m_navigator.roamer()->follow(std::move(way), openGround);
            m_navigator.roam({}, 0);
        }
    });
}

void RoamControls::capturePointer(bool on)
{
    m_pointer.setOn(on);
    showState();
}

void RoamControls::follow()
{
    if (m_player.path() != nullptr && m_navigator.camera() != m_player.camera()) {
        m_player.stop();
    }
    if (std::exchange(m_mode, m_navigator.mode()) != m_navigator.mode()) {
        if (m_mode == Navigation::Orbit) {
            m_pointer.setOn(false);
            m_recorder.stop();
        }
        m_shell.commands.update();
    }
    if (std::exchange(m_remembered, m_navigator.settings()) != m_navigator.settings()) {
        WalkerForm::remember(m_remembered);
    }
    wake();
    showState();
}

bool RoamControls::escape()
{
    if (hasPointer()) {
        capturePointer(false);
    } else if (m_player.path() != nullptr) {
        m_player.stop();
    } else if (m_navigator.mode() != Navigation::Orbit) {
        m_shell.commands["orbit"].trigger();
    } else {
        return false;
    }
    return true;
}

bool RoamControls::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        m_heldKeys.clear();
        if (hasPointer()) {
            capturePointer(false);
        }
    } else if (type == QEvent::MouseMove && hasPointer()) {
        const QPointF travel = m_pointer.travelTo(static_cast<QMouseEvent*>(event)->position());
        m_navigate([&] { m_navigator.turn({travel.x(), travel.y()}); });
        return true;
    } else if (type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.isAutoRepeat()) {
            return false;
        }
        // The time up to now was spent with the keys as they were.
        tick();
        if (type == QEvent::KeyRelease) {
            m_heldKeys.remove(key.key());
        } else if (!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
            press(key.key());
        }
        wake();
    }
    return false;
}

/// These letters are no shortcuts of the window's, since outside the view a letter searches a list.
void RoamControls::press(int key)
{
    constexpr std::array switches{std::pair(Qt::Key_M, "roam-mouse-look"), std::pair(Qt::Key_V, "roam-third-person"),
                                  std::pair(Qt::Key_G, "roam-gravity"),    std::pair(Qt::Key_X, "roam-collision"),
                                  std::pair(Qt::Key_H, "roam-keys"),       std::pair(Qt::Key_R, "roam-record")};
    for (const auto& [letter, command] : switches) {
        if (letter == key && m_navigator.mode() != Navigation::Orbit && m_shell.commands[command].isEnabled()) {
            m_shell.commands[command].trigger();
            return;
        }
    }
    if (!m_panel->press(key)) {
        m_heldKeys.insert(key);
    }
}

Steering RoamControls::steering() const
{
    const auto held = [this](Qt::Key key, Qt::Key other = Qt::Key_unknown) {
        return m_heldKeys.contains(key) || (other != Qt::Key_unknown && m_heldKeys.contains(other)) ? 1.0 : 0.0;
    };
    return {.forward = held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down),
            .right = held(Qt::Key_D) - held(Qt::Key_A),
            .up = held(Qt::Key_E, Qt::Key_PageUp) - held(Qt::Key_Q, Qt::Key_PageDown),
            .turnLeft = held(Qt::Key_Left) - held(Qt::Key_Right),
            .run = m_heldKeys.contains(Qt::Key_Shift),
            .crouch = m_heldKeys.contains(Qt::Key_C)};
}

void RoamControls::wake()
{
    if (m_navigator.mode() != Navigation::Orbit && !m_tick.isActive()) {
        m_sinceTick.start();
        m_tick.start(tickInterval);
    }
}

void RoamControls::tick()
{
    if (!m_tick.isActive()) {
        return;
    }
    const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    bool goesOn = false;
    m_navigate([&] { goesOn = m_navigator.roam(steering(), seconds); });
    if (!goesOn) {
        m_tick.stop();
    }
}

void RoamControls::showState()
{
    const Commands& commands = m_shell.commands;
    commands["roam-mouse-look"].setChecked(hasPointer());
    commands["roam-third-person"].setChecked(m_navigator.isThirdPerson());
    commands["roam-gravity"].setChecked(m_navigator.settings().gravity);
    commands["roam-collision"].setChecked(m_navigator.settings().collides);
    commands["roam-keys"].setChecked(m_showsKeys);
    commands["roam-record"].setChecked(m_recorder.isOn());

    m_hud->show({.showsKeys = m_showsKeys, .hasPointer = hasPointer(), .records = m_recorder.isOn(), .news = news()});
    if (const Roamer* roamer = m_navigator.roamer()) {
        m_panel->follow(&roamer->elevators(), roamer->elevators().carAtHand(roamer->walker()));
    } else {
        m_panel->follow(nullptr, {});
    }
}

QString RoamControls::news() const
{
    if (m_recorder.isOn()) {
        return tr("Recording %1").arg(RoamForms::clock(m_recorder.seconds()));
    }
    if (const CameraPath* path = m_player.path()) {
        return tr("Playing “%1”, %2 of %3. Esc stops.")
            .arg(toQt(path->name), RoamForms::clock(m_player.seconds()), RoamForms::clock(path->keys.back().seconds));
    }
    const Roamer* roamer = m_navigator.roamer();
    if (const Object* object =
            roamer != nullptr && roamer->obstacle() ? m_shell.workspace.project().find(*roamer->obstacle()) : nullptr) {
        return tr("In the way: %1. If it is a door, right-click to mark it.").arg(Wording::name(*object));
    }
    if (const std::optional<double> metres = roamer != nullptr ? roamer->metresLeft() : std::nullopt) {
        return tr("Following the way, %1 m to go. Shift runs, and W takes over.").arg(std::lround(*metres));
    }
    return {};
}

} // namespace gantry
