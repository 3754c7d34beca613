#include "app/window/viewing/visibility_commands.h"

#include "app/window/shell/text.h"
#include "app/window/viewport/view_card.h"
#include "core/scene/shown_scene.h"

#include <QAction>
#include <QPushButton>

namespace gantry {
namespace {

std::vector<ObjectId> without(const std::vector<ObjectId>& objects, const std::vector<ObjectId>& others)
{
    std::vector<ObjectId> rest;
    std::ranges::set_difference(objects, others, std::back_inserter(rest));
    return rest;
}

std::vector<ObjectId> together(const std::vector<ObjectId>& objects, const std::vector<ObjectId>& others)
{
    std::vector<ObjectId> all;
    std::ranges::set_union(objects, others, std::back_inserter(all));
    return all;
}

} // namespace

VisibilityCommands::VisibilityCommands(const Shell& shell, QWidget& viewport)
    : QObject(&viewport), m_shell(shell), m_card(new ViewCard(viewport, "left-out", Qt::AlignLeft | Qt::AlignTop)),
      m_showAll(&m_card->addButton(tr("Show All"), [this] { m_shell.commands["show-all"].trigger(); })),
      m_uncut(&m_card->addButton(tr("Remove Section"), [this] { m_shell.commands["cut-clear"].trigger(); }))
{
    const Appearance& now = shell.workspace.appearance();
    const auto mayIsolate = [this, &now] { return !m_shell.workspace.selection().empty() || !now.isolated.empty(); };
    Commands& commands = shell.commands;
    commands.add({.name = "show-hide",
                  .text = tr("&Hide or Unhide"),
                  .shortText = tr("Hide"),
                  .tip = tr("Hide the selection or, if it is hidden, show it"),
                  .keys = {Qt::CTRL | Qt::Key_H},
                  .enabled = shell.withSelection(),
                  .run = [this] { hideSelection(); }});
    commands
        .add({.name = "show-isolate",
              .text = tr("&Isolate"),
              .tip = tr("Hide all but the selection"),
              .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
              .enabled = mayIsolate,
              .run = [this] { isolate(false); }})
        .setCheckable(true);
    commands
        .add({.name = "show-ghost",
              .text = tr("&Ghost the Rest"),
              .shortText = tr("Ghost"),
              .tip = tr("Fade all but the selection"),
              .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
              .enabled = mayIsolate,
              .run = [this] { isolate(true); }})
        .setCheckable(true);
    commands.add(
        {.name = "show-all",
         .text = tr("Show All"),
         .tip = tr("Show all that is hidden or ghosted"),
         .keys = {Qt::CTRL | Qt::Key_U},
         .enabled = [&now] { return !now.hidden.empty() || !now.isolated.empty(); },
         .run = [this,
                 &now] { m_shell.workspace.setAppearance({.sections = now.sections, .colourBy = now.colourBy}); }});
    connect(&shell.workspace, &Workspace::appearanceChanged, this, &VisibilityCommands::showState);
}

void VisibilityCommands::hideSelection()
{
    const std::vector<ObjectId>& selection = m_shell.workspace.selection();
    Appearance next = m_shell.workspace.appearance();
    if (std::ranges::any_of(selection, [&](ObjectId object) { return showsInFull(next, object); })) {
        next.hidden = together(next.hidden, selection);
    } else {
        next.hidden = without(next.hidden, selection);
        if (!next.isolated.empty()) {
            next.isolated = together(next.isolated, selection);
        }
    }
    m_shell.workspace.setAppearance(std::move(next));
}

/// With nothing selected, it swaps between hiding and ghosting the rest, or ends the one that is on.
void VisibilityCommands::isolate(bool ghostOthers)
{
    Workspace& workspace = m_shell.workspace;
    Appearance next = workspace.appearance();
    if (!workspace.selection().empty()) {
        next.isolated = workspace.selection();
        next.hidden = without(next.hidden, next.isolated);
        workspace.select({}); // Its colour would cover all that is left.
    } else if (next.ghostOthers == ghostOthers) {
        next.isolated.clear();
    }
    next.ghostOthers = ghostOthers && !next.isolated.empty();
    workspace.setAppearance(std::move(next));
    showState();
}

void VisibilityCommands::showState()
{
    const Appearance& now = m_shell.workspace.appearance();
    m_shell.commands["show-isolate"].setChecked(!now.isolated.empty() && !now.ghostOthers);
    m_shell.commands["show-ghost"].setChecked(!now.isolated.empty() && now.ghostOthers);
    QStringList facts;
    if (!now.isolated.empty()) {
        facts << tr("%1 isolated").arg(Wording::count(now.isolated.size()));
    }
    if (!now.hidden.empty()) {
        facts << tr("%1 hidden").arg(Wording::count(now.hidden.size()));
    }
    m_showAll->setHidden(facts.isEmpty());
    m_uncut->setHidden(now.sections.empty());
    if (!now.sections.empty()) {
        facts << tr("Cut open");
    }
    m_card->say(facts.join("  ·  "));
}

} // namespace gantry
