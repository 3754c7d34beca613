#include "app/window/menus.h"

#include "app/window/commands/project_commands.h"
#include "app/window/shell/docks.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace gantry {

std::vector<QToolBar*> Menus::addToolbars(QMainWindow& window, const Commands& commands)
{
    const auto add = [&](const QString& name, const QString& title, const QStringList& names) {
        auto* bar = new QToolBar(title);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        commands.addTo(*bar, names);
        window.addToolBar(bar);
        return bar;
    };
    // Only the main jobs carry their names, so that one row fits a small screen.
    const QStringList named{"import", "orbit", "walk", "fly", "link", "picture", "film-video", "report"};
    const std::vector bars{
        add("tools", tr("Main Toolbar"), {"open", "import", "-", "undo", "redo", "-", "link", "unlink", "edit-move"}),
        add("view-tools", tr("Viewing Toolbar"),
            {"-",
             "orbit",
             "walk",
             "fly",
             "-",
             "fit-all",
             "fit-selection",
             "view-orthographic",
             "view-select-box",
             "-",
             "show-hide",
             "show-isolate",
             "show-ghost",
             "show-all",
             "-",
             "cut-plane",
             "cut-box",
             "measure-points",
             "measure-gap",
             "show-colours",
             "view-save",
             "note-add"}),
        add("output-tools", tr("Output Toolbar"), {"-", "picture", "film-video", "report"})};
    for (QToolBar* bar : bars) {
        for (QAction* action : bar->actions()) {
            action->setPriority(named.contains(action->objectName()) ? QAction::NormalPriority : QAction::LowPriority);
        }
    }
    return bars;
}

void Menus::addMenus(QMainWindow& window, const Commands& commands, const Docks& docks,
                     const std::vector<QToolBar*>& toolbars, ProjectCommands& projects)
{
    const auto add = [&](auto& holder, const QString& title, const QStringList& names) -> QMenu& {
        QMenu* menu = holder.addMenu(title);
        commands.addTo(*menu, names);
        return *menu;
    };
    QMenuBar& bar = *window.menuBar();

    QMenu& file = add(bar, tr("&File"), {"new", "open"});
    QMenu& recent = add(file, tr("Open &Recent"), {});
    QObject::connect(&recent, &QMenu::aboutToShow, &projects, [&] { projects.listRecent(recent); });
    commands.addTo(file, {"connect", "demo", "-", "import", "model-*", "-", "picture", "picture-*", "film-*"});
    add(file, tr("C&amera Paths"), {"roam-paths", "-", "path-*"});
    commands.addTo(file, {"-", "report", "report-*", "-", "export-*", "-", "refresh", "close", "quit"});

    add(bar, tr("&Edit"),
        {"undo", "redo", "-", "move", "set-property", "delete", "-", "find", "select-all", "select-none", "-",
         "sets-*"});
    QMenu& view = add(bar, tr("&View"),
                      {"orbit", "walk", "fly", "-", "fit-all", "fit-selection", "view-*", "-", "show-*", "-",
                       "section-*", "measure-*", "-"});
    add(view, tr("Saved Vi&ews"), {"view-save", "views-*"});
    add(view, tr("&Notes"), {"note-*", "notes-*"});
    view.removeAction(&commands["view-save"]);
    QMenu& scene = add(bar, tr("Sce&ne"), {});
    add(scene, tr("&Add"), {"add-*"});
    commands.addTo(scene, {"-",
                           "edit-move",
                           "edit-rotate",
                           "edit-scale",
                           "edit-snap",
                           "edit-drop",
                           "edit-model",
                           "-",
                           "edit-duplicate",
                           "edit-array",
                           "-",
                           "edit-group",
                           "edit-ungroup",
                           "-",
                           "edit-rename",
                           "edit-colour",
                           "edit-reset-colour",
                           "edit-equipment",
                           "-",
                           "edit-project"});
    add(bar, tr("Wal&k"), {"walk", "fly", "-", "roam-*", "-", "egress-*"});
    add(bar, tr("&Schedule"), {"task-*"});
    add(bar, tr("&Timeline"), {"play", "step-back", "step-forward", "to-start", "to-end", "-", "pause-at-findings"});
    add(bar, tr("&Links"), {"link", "unlink", "-", "link-*"});
    add(bar, tr("&Clashes"),
        {"clash-run", "clash-cancel", "-", "clash-new", "clash-edit", "clash-delete", "clash-save"});
    add(bar, tr("&Rehearse"), {"rehearse-*", "-", "route-*", "-", "access-*", "-", "crane-*"});
    add(bar, tr("Te&am"), {"history", "users", "-", "copy-to-file", "copy-to-server", "-", "verify", "compact"});

    QMenu& layout = add(bar, tr("&Window"), {});
    for (const QDockWidget* dock : docks.all()) {
        layout.addAction(dock->toggleViewAction());
    }
    layout.addSeparator();
    for (const QToolBar* toolbar : toolbars) {
        layout.addAction(toolbar->toggleViewAction());
    }
    commands.addTo(layout, {"-", "next-panel", "previous-panel", "reset-layout", "full-screen", "-"});
    add(layout, tr("&Theme"), {"theme-*"});
    add(layout, tr("&Language"), {"language-*"});

    add(bar, tr("&Help"), {"tutorial", "manual", "keys", "find-command", "-", "about"});
}

} // namespace gantry
