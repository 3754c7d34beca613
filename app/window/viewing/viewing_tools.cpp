#include "app/window/viewing/viewing_tools.h"

#include "app/window/shell/docks.h"
#include "app/window/viewing/colour_key_card.h"
#include "app/window/viewing/measure_tool.h"
#include "app/window/viewing/notes_panel.h"
#include "app/window/viewing/section_handles.h"
#include "app/window/viewing/section_panel.h"
#include "app/window/viewing/section_tool.h"
#include "app/window/viewing/views_panel.h"
#include "app/window/viewing/visibility_commands.h"
#include "app/window/viewport/viewport.h"

namespace gantry {

void addViewingTools(const Shell& shell, Viewport& viewport, Docks& docks)
{
    new VisibilityCommands(shell, viewport);
    new ColourKeyCard(shell, viewport);
    auto* sections = new SectionTool(shell, viewport);
    new SectionHandles(shell, viewport, *sections);
    new MeasureTool(shell, viewport);
    auto* views = new ViewsPanel(shell, viewport);
    auto* notes = new NotesPanel(shell, viewport);

    docks.add({"views", ViewsPanel::tr("Views"), Qt::LeftDockWidgetArea}, views);
    docks.add({"section", SectionPanel::tr("Section"), Qt::RightDockWidgetArea, false},
              new SectionPanel(shell, *sections));
    docks.add({"notes", NotesPanel::tr("Notes"), Qt::RightDockWidgetArea, false}, notes);

    QObject::connect(views, &ViewsPanel::wanted, &docks, [&docks] { docks.bringUp("views"); });
    QObject::connect(notes, &NotesPanel::wanted, &docks, [&docks] { docks.bringUp("notes"); });
    QObject::connect(sections, &SectionTool::wanted, &docks, [&docks] { docks.bringUp("section"); });
    QObject::connect(views, &ViewsPanel::wentToView, sections, [sections] { sections->showHandles(false); });
    QObject::connect(&shell.workspace, &Workspace::appearanceChanged, &shell.commands, &Commands::update);
}

} // namespace gantry
