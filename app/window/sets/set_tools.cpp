#include "app/window/sets/set_tools.h"

#include "app/actions/set_edits.h"
#include "app/window/sets/set_form.h"
#include "app/window/sets/set_list.h"
#include "app/window/shell/docks.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/panel_parts.h"

#include <QBoxLayout>
#include <QToolBar>

namespace gantry {
namespace {

class SetTools {
    Q_DECLARE_TR_FUNCTIONS(SetTools)

public:
    static void addCommands(const Shell& shell, const SetList* list, const Docks* docks)
    {
        Commands& commands = shell.commands;
        commands.add({.name = "sets-save",
                      .text = tr("&Save Selection as Set…"),
                      .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                      .enabled = shell.withSelection(),
                      .run = [shell, docks] {
                          docks->bringUp("sets");
                          askSet(shell, {.objects = shell.workspace.selection()}, false);
                      }});
        commands.add({.name = "sets-search",
                      .text = tr("New Searc&h Set…"),
                      .enabled = shell.withObjects(),
                      .run = [shell, docks] {
                          docks->bringUp("sets");
                          askSet(shell, {}, true);
                      }});
        commands.add({.name = "sets-add",
                      .text = tr("Add Se&lection to Set…"),
                      .enabled = shell.withSelection(),
                      .run = [shell] { askWhichSet(shell, true); }});
        commands.add({.name = "sets-remove",
                      .text = tr("Remo&ve Selection from Set…"),
                      .enabled = shell.withSelection(),
                      .run = [shell] { askWhichSet(shell, false); }});
        commands.add({.name = "sets-edit",
                      .text = tr("Rename or Ed&it Set…"),
                      .enabled = [list] { return list->pickedSet() != nullptr; },
                      .run = [shell, list] { askSet(shell, *list->pickedSet(), !list->pickedSet()->filter.empty()); }});
        commands.add({.name = "sets-delete",
                      .text = tr("Dele&te Set"),
                      .tip = tr("Delete the picked sets. Their objects stay."),
                      .enabled = [list] { return !list->picked().empty(); },
                      .run =
                          [shell, list] {
                              shell.commit([sets = list->picked()](const Project& project) {
                                  return deleteSetsChange(project, sets);
                              });
                          }});
        commands.require(Role::Planner,
                         {"sets-save", "sets-search", "sets-add", "sets-remove", "sets-edit", "sets-delete"});
    }
};

} // namespace

void addSetTools(const Shell& shell, Docks& docks)
{
    auto* list = new SetList(shell);
    SetTools::addCommands(shell, list, &docks);

    auto* tools = new QToolBar;
    tools->setIconSize({20, 20});
    shell.commands.addTo(*tools, {"sets-*"});
    auto* panel = new QWidget;
    QVBoxLayout* layout = tightColumn(*panel);
    layout->addWidget(tools);
    layout->addWidget(list, 1);
    panel->setFocusProxy(list);
    docks.add({"sets", SetTools::tr("Sets"), Qt::LeftDockWidgetArea}, panel);
}

} // namespace gantry
