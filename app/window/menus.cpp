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
    const auto add = [&](const QString& name, const QString& title, Qt::ToolBarArea area, const QStringList& names) {
        auto* bar = new QToolBar(title);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        commands.addTo(*bar, names);
        window.addToolBar(area, bar);
        return bar;
    };
    QToolBar* main = add("tools", tr("Main Toolbar"), Qt::TopToolBarArea,
                         {"open", "import", "-", "undo", "redo", "-", "orbit", "walk", "fly", "-", "fit-all",
                          "fit-selection", "-", "link", "unlink", "move", "-", "picture", "report"});
    main->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const char* name : {"undo", "redo"}) {
        commands[name].setPriority(QAction::LowPriority);
    }
    return {main};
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
    commands.addTo(file, {"connect", "demo", "-", "import", "model-*", "-", "picture", "picture-*", "film-*", "report",
                          "report-*", "export-*", "-", "refresh", "close", "quit"});

    add(bar, tr("&Edit"),
        {"undo", "redo", "-", "move", "set-property", "delete", "-", "find", "select-all", "select-none", "-",
         "sets-*"});
    add(bar, tr("&View"),
        {"orbit", "walk", "fly", "-", "fit-all", "fit-selection", "-", "view-*", "-", "show-*", "-", "section-*", "-",
         "measure-*", "note-*"});
    add(bar, tr("Sce&ne"), {"edit-*", "-", "add-*"});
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

    add(bar, tr("&Help"), {"find-command", "keys", "-", "about"});
}

} // namespace gantry
