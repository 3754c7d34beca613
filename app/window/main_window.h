#pragma once

#include "app/window/shell/shell.h"

#include <QMainWindow>

class QStackedWidget;

namespace gantry {

struct Camera;
class Docks;
class ImportCommands;
class ProjectCommands;
class TimelineBar;
class TransformSession;
class Viewport;

/// Arranges the view and the panels. `workspace` must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    /// A file or a postgresql:// URL, in the background.
    void open(const QString& location);

    const Shell& shell() const { return m_shell; }
    Viewport& viewport() const { return *m_viewport; }

    /// Takes over the project, the date and the view of a window that has just been closed.
    void resume(const std::shared_ptr<Document>& document, SiteTime time, const Camera& camera);

signals:
    /// Its words are set when it is made, so it is for the program to make it again.
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void arrangePages();
    void arrangePanels(TransformSession& transforms);
    void arrangeChecks();
    void showProject();
    void showTitle();
    void saveLayout();
    void closeIfAllIsWell();
    bool showsProject() const;

    Shell m_shell;
    ProjectCommands* m_projects;
    ImportCommands* m_imports;
    Viewport* m_viewport;
    TimelineBar* m_timeline;
    QStackedWidget* m_pages;
    Docks* m_docks;
    std::vector<QToolBar*> m_toolbars;
    bool m_closing = false;
};

} // namespace gantry
