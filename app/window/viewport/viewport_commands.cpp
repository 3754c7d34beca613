#include "app/window/viewport/viewport.h"

#include "app/render/view_framing.h"
#include "app/window/roam/roam_controls.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/view_cube.h"
#include "core/base/enum_words.h"

#include <QActionGroup>
#include <QMenu>

namespace gantry {

QString Viewport::commandOf(Navigation mode)
{
    constexpr std::array names{"orbit", "walk", "fly"};
    return names.at(static_cast<std::size_t>(mode));
}

void Viewport::addCommands()
{
    const auto usable = [this] { return isUsable(); };
    auto* modes = new QActionGroup(this);
    const auto addMode = [&](Navigation mode, const QString& text, const QString& tip, Qt::Key key) {
        const auto run = [this, mode] {
            m_roaming->stopPlaying();
            navigate([this, mode] { m_navigator.setMode(mode); });
            setFocus();
        };
        QAction& action = m_shell.commands.add({.name = commandOf(mode),
                                                .text = text,
                                                .tip = tip,
                                                .keys = {Qt::CTRL | key},
                                                .enabled = usable,
                                                .run = run});
        action.setCheckable(true);
        modes->addAction(&action);
    };
    addMode(Navigation::Orbit, tr("&Orbit"), tr("Drag to orbit, right-drag to pan, roll the wheel to zoom"), Qt::Key_1);
    addMode(Navigation::Walk, tr("&Walk"), tr("Walk through what stands on this date"), Qt::Key_2);
    addMode(Navigation::Fly, tr("F&ly"), tr("Fly through what stands on this date"), Qt::Key_3);

    m_shell.commands.add(
        {.name = "fit-all", .text = tr("Fit &All"), .keys = {Qt::SHIFT | Qt::Key_F}, .enabled = usable, .run = [this] {
             navigate([this] { m_navigator.fitAll(); });
         }});
    m_shell.commands.add({.name = "fit-selection",
                          .text = tr("&Fit Selection"),
                          .keys = {Qt::Key_F},
                          .enabled = m_shell.withSelection(),
                          .run = [this] { navigate([this] { m_navigator.fitSelection(); }); }});
    m_shell.commands.add({.name = "select-none",
                          .text = tr("Select &None"),
                          .keys = {Qt::Key_Escape},
                          .enabled = m_shell.withProject(),
                          .run = [this] {
                              if (!escape() && !m_roaming->escape()) {
                                  m_shell.workspace.select({});
                              }
                          }});
}

void Viewport::addToolCommand(CommandFacts start)
{
    start.run = [this, name = start.name, run = std::move(start.run)] { toolName() == name ? endTool() : run(); };
    QAction& action = m_shell.commands.add(std::move(start));
    action.setCheckable(true);
    const auto check = [this, &action] { action.setChecked(toolName() == action.objectName()); };
    connect(this, &Viewport::toolChanged, &action, check);
    connect(&action, &QAction::triggered, this, check);
}

void Viewport::addViewCommands()
{
    Commands& commands = m_shell.commands;
    const auto usable = [this] { return isUsable(); };

    const ViewTool boxTool{.name = "view-select-box",
                           .prompt = tr("Drag rightward for what is wholly inside, leftward for all that is touched. "
                                        "Ctrl adds and Shift takes away.")};
    addToolCommand({.name = boxTool.name,
                    .text = tr("Select by &Box"),
                    .tip = tr("Select by dragging a box. Ctrl+drag does so at any time"),
                    .keys = {Qt::CTRL | Qt::Key_4},
                    .enabled = usable,
                    .run = [this, boxTool] { startTool(boxTool); }});

    commands
        .add({.name = "view-orthographic",
              .text = tr("Or&thographic"),
              .tip = tr("Draw without perspective, as in a plan or an elevation"),
              .keys = {Qt::CTRL | Qt::Key_5},
              .enabled = usable,
              .run = [this] { navigate([this] { m_navigator.setOrthographic(!camera().orthographic); }); }})
        .setCheckable(true);

    const std::array texts{tr("&Home"),         tr("&Top"),         tr("Botto&m"),      tr("&Front (South)"),
                           tr("&Back (North)"), tr("&Left (West)"), tr("&Right (East)")};
    auto* sides = new QMenu(this);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const auto side = static_cast<ViewSide>(index);
        const auto run = [this, side] {
            side == ViewSide::Home ? fly(m_navigator.allSeenFrom(directionOf(side)), true) : turnTo(directionOf(side));
        };
        sides->addAction(&commands.add({.name = "look-" + toQt(wordFor(side)),
                                        .text = texts.at(index),
                                        .keys = {Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + index)},
                                        .enabled = usable,
                                        .run = run}));
    }
    commands.add({.name = "view-sides", .text = tr("&Standard Views"), .run = [] {}}).setMenu(sides);
}

void Viewport::addCube()
{
    connect(this, &Viewport::cameraChanged, m_cube, [this] { m_cube->follow(camera()); });
    connect(m_cube, &ViewCube::chosen, this, [this](const Vec3& direction) { turnTo(direction); });
    connect(m_cube, &ViewCube::homeChosen, &m_shell.commands["look-home"], &QAction::trigger);
    connect(m_cube, &ViewCube::grabbed, this, [this] { m_navigator.grab(m_navigator.middle()); });
    connect(m_cube, &ViewCube::dragged, this,
            [this](const QPointF& drag) { navigate([&] { m_navigator.turn({drag.x(), drag.y()}); }); });
}

} // namespace gantry
