#pragma once

#include "app/window/main_window.h"

namespace gantry {

/// The main window in the chosen language. When another is chosen, it makes the window again, on the same project.
class Workbench : public QObject {
public:
    Workbench();

    MainWindow& window() const { return *m_window; }

private:
    void makeWindow();
    void remakeWindow();

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace gantry
