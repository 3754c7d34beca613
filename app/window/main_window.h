#pragma once

#include "app/window/shell/shell.h"

#include <QMainWindow>

class QStackedWidget;

namespace gantry {

class Docks;
class ImportCommands;
class ProjectCommands;
class TimelineBar;
class Viewport;

/// Arranges the panels, menus and toolbar. `workspace` must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    /// A file or a postgresql:// URL, in the background.
    void open(const QString& location);

    const Shell& shell() const { return m_shell; }
    Viewport& viewport() const { return *m_viewport; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void arrangePages();
    void arrangePanels();
    void arrangeChecks();
    void arrangeMenus();
    void arrangeToolbar();
    void showProject();
    void saveLayout();
    void closeIfAllIsWell();
    bool showsProject() const;

    Shell m_shell;
    ProjectCommands* m_projects;
    ImportCommands* m_imports;
    Viewport* m_viewport;
    TimelineBar* m_timeline;
    QStackedWidget* m_pages;
    QToolBar* m_toolbar = nullptr;
    Docks* m_docks;
    bool m_closing = false;
};

} // namespace gantry
