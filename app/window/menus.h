#pragma once

#include "app/window/shell/shell.h"

#include <QCoreApplication>

class QMainWindow;
class QToolBar;

namespace gantry {

class Docks;
class ProjectCommands;

/// Which commands go where.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static std::vector<QToolBar*> addToolbars(QMainWindow& window, const Commands& commands);

    static void addMenus(QMainWindow& window, const Commands& commands, const Docks& docks,
                         const std::vector<QToolBar*>& toolbars, ProjectCommands& projects);
};

} // namespace gantry
