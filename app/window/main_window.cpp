#include "app/window/main_window.h"

#include "app/window/access/access_tools.h"
#include "app/window/clashes/clash_panel.h"
#include "app/window/clashes/clash_spotlight.h"
#include "app/window/commands/edit_commands.h"
#include "app/window/commands/export_commands.h"
#include "app/window/commands/help_commands.h"
#include "app/window/commands/import_commands.h"
#include "app/window/commands/link_commands.h"
#include "app/window/commands/project_commands.h"
#include "app/window/commands/window_commands.h"
#include "app/window/cranes/crane_commands.h"
#include "app/window/editing/editing_tools.h"
#include "app/window/egress/egress_tools.h"
#include "app/window/film/film_tools.h"
#include "app/window/links/links_panel.h"
#include "app/window/links/viewport_drag.h"
#include "app/window/menus.h"
#include "app/window/properties/properties_panel.h"
#include "app/window/reports/report_commands.h"
#include "app/window/routes/route_panel.h"
#include "app/window/sets/set_tools.h"
#include "app/window/shell/docks.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/status_line.h"
#include "app/window/start/start_page.h"
#include "app/window/tasks/task_panel.h"
#include "app/window/team/connection_badge.h"
#include "app/window/team/permissions.h"
#include "app/window/team/team_commands.h"
#include "app/window/timeline/playback.h"
#include "app/window/timeline/timeline_bar.h"
#include "app/window/tree/tree_panel.h"
#include "app/window/viewing/viewing_tools.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/panel_parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace gantry {
namespace {

/// Raise it when panels are added or removed, so that older saved layouts are dropped.
constexpr int layoutVersion = 4;
constexpr QSize usualSize(1600, 900);
constexpr QSize roomForFrame(20, 60);

enum Page { StartIndex, WorkIndex };

QStringList filesIn(const QMimeData& dropped)
{
    QStringList files;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_shell{*this, workspace, *new Jobs(*this), *new Commands(*this, workspace)},
      m_projects(new ProjectCommands(m_shell)), m_imports(new ImportCommands(m_shell)),
      m_viewport(new Viewport(m_shell)), m_timeline(new TimelineBar(m_shell)), m_pages(new QStackedWidget),
      m_docks(new Docks(*this))
{
    // Made before the view's overlays, so that their handles see a press first.
    new ViewportDrag(m_shell, *m_viewport);
    const auto* edits = new EditCommands(m_shell);
    new LinkCommands(m_shell);
    new ExportCommands(m_shell);
    new CraneCommands(m_shell);
    new TeamCommands(m_shell);
    noteFormBases(workspace, *this);
    new HelpCommands(m_shell);
    m_shell.commands.add(
        {.name = "quit", .text = tr("&Quit"), .keys = {Qt::CTRL | Qt::Key_Q}, .run = [this] { close(); }});

    arrangePages();
    arrangePanels(edits->session());
    requireRoles(m_shell.commands);
    connect(new WindowCommands(m_shell, *m_docks, *m_viewport), &WindowCommands::languageChosen, this,
            &MainWindow::languageChosen);
    m_toolbars = Menus::addToolbars(*this, m_shell.commands);
    Menus::addMenus(*this, m_shell.commands, *m_docks, m_toolbars, *m_projects);
    setStatusBar(new StatusLine(m_shell));
    statusBar()->addPermanentWidget(new ConnectionBadge(m_shell));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(screen()->availableSize().boundedTo(usualSize));
        const QSize spare = screen()->availableSize() - usualSize - roomForFrame;
        setWindowState(spare.isValid() ? Qt::WindowNoState : Qt::WindowMaximized);
    }

    connect(&workspace, &Workspace::projectReplaced, this, &MainWindow::showProject);
    connect(&workspace, &Workspace::projectChanged, this, &MainWindow::showTitle);
    connect(&workspace, &Workspace::selectionChanged, &m_shell.commands, &Commands::update);
    showProject();
}

void MainWindow::open(const QString& location)
{
    m_projects->open(location);
}

void MainWindow::resume(const std::shared_ptr<Document>& document, SiteTime time, const Camera& camera)
{
    m_shell.jobs.run(tr("Opening the project"), [=, this](const Progress&) -> Jobs::Finish {
        const auto opened = std::make_shared<OpenedProject>(document);
        return [=, this] {
            m_shell.workspace.open(std::move(*opened));
            m_shell.workspace.setTime(time);
            m_viewport->setCamera(camera);
        };
    });
}

void MainWindow::arrangePages()
{
    auto* start = new StartPage(m_shell.commands);
    connect(start, &StartPage::recentChosen, m_projects, &ProjectCommands::openRecent);
    auto* work = new QWidget;
    QVBoxLayout* layout = tightColumn(*work);
    layout->addWidget(m_viewport, 1);
    layout->addWidget(m_timeline);
    work->setFocusProxy(m_viewport);
    m_pages->insertWidget(StartIndex, start);
    m_pages->insertWidget(WorkIndex, work);
    // A stack is otherwise as large as the start page, which would squeeze the panels.
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setMinimumSize(work->minimumSizeHint().expandedTo({fontMetrics().height() * 36, 0}));
    setCentralWidget(m_pages);
}

void MainWindow::arrangePanels(TransformSession& transforms)
{
    QDockWidget* tree = &m_docks->add({"tree", tr("Models"), Qt::LeftDockWidgetArea}, nullptr);
    m_docks->add({"properties", tr("Properties"), Qt::RightDockWidgetArea}, new PropertiesPanel(m_shell));
    auto* tasks = new TaskPanel(m_shell);
    m_docks->add({"tasks", tr("Tasks")}, tasks);
    m_docks->add({"links", tr("Links")}, new LinksPanel(m_shell));
    arrangeChecks();
    addSetTools(m_shell, *m_docks);
    addViewingTools(m_shell, *m_viewport, *m_docks);
    addEditingTools(m_shell, *m_viewport, transforms);
    addAccessTools(m_shell, *m_docks, *tasks);
    addEgressTools(m_shell, *m_viewport, *m_docks);
    addFilmTools(m_shell, *m_viewport, *m_docks);
    new ReportCommands(m_shell, *m_viewport);
    // Last, since its right-click menu offers the others' commands.
    tree->setWidget(new TreePanel(m_shell));

    m_shell.commands.add({.name = "find",
                          .text = tr("&Find Objects"),
                          .keys = {QKeySequence::Find},
                          .enabled = m_shell.withObjects(),
                          .run = [tree] {
                              tree->show();
                              tree->raise();
                              tree->widget()->setFocus(Qt::ShortcutFocusReason);
                          }});
}

/// The panels that find things, and what they tell the timeline and each other.
void MainWindow::arrangeChecks()
{
    const auto addTab = [this]<typename Panel>(const QString& name, const QString& title, Panel* panel) {
        QDockWidget* dock = &m_docks->add({name, title}, panel);
        connect(panel, &Panel::wanted, dock, [dock] {
            dock->show();
            dock->raise();
        });
        return dock;
    };
    auto* routes = new RoutePanel(m_shell, *m_viewport);
    auto* spotlight = new ClashSpotlight(m_shell, *m_viewport);
    auto* clashes = new ClashPanel(m_shell, *spotlight, false);
    auto* rehearsal = new ClashPanel(m_shell, *spotlight, true);
    addTab("clashes", tr("Clashes"), clashes);
    connect(addTab("routes", tr("Routes"), routes), &QDockWidget::visibilityChanged, routes, [=](bool inSight) {
        routes->setInSight(inSight);
        if (inSight) {
            spotlight->leaveAtThisDate();
        }
    });
    addTab("rehearsal", tr("Rehearsal"), rehearsal);

    for (ClashPanel* panel : {clashes, rehearsal}) {
        connect(m_timeline, &TimelineBar::markChosen, panel, &ClashPanel::pick);
        connect(panel, &ClashPanel::findingsChanged, routes, [=, this] {
            std::vector<TimeMark> marks = rehearsal->marks();
            std::ranges::move(clashes->marks(), std::back_inserter(marks));
            m_timeline->setMarks(std::move(marks));
            routes->setGaps(rehearsal->gaps());
        });
    }
    connect(&m_timeline->playback(), &Playback::aboutToPlay, spotlight, &ClashSpotlight::leaveAtThisDate);
    connect(routes, &RoutePanel::playWanted, &m_timeline->playback(), &Playback::playThrough);
    connect(routes, &RoutePanel::gapWanted, spotlight, &ClashSpotlight::goTo);
}

bool MainWindow::showsProject() const
{
    return m_pages->currentIndex() == WorkIndex;
}

void MainWindow::saveLayout()
{
    if (showsProject()) {
        QSettings().setValue("window/layout", saveState(layoutVersion));
    }
}

void MainWindow::showTitle()
{
    // Qt reads [*] in a title as a marker, and two of them as the text.
    setWindowTitle(m_shell.workspace.document()
                       ? tr("%1 – Gantry").arg(projectName(m_shell.workspace).replace("[*]", "[*][*]"))
                       : tr("Gantry"));
}

void MainWindow::showProject()
{
    const bool hasProject = m_shell.workspace.document() != nullptr;
    showTitle();
    // An open form holds ids that mean something else in the next project.
    for (FormDialog* form : findChildren<FormDialog*>()) {
        form->close();
    }
    if (!hasProject) {
        saveLayout();
    } else if (!showsProject() && !restoreState(QSettings().value("window/layout").toByteArray(), layoutVersion)) {
        m_docks->reset();
        std::ranges::for_each(m_toolbars, &QWidget::show);
    }
    for (QDockWidget* dock : m_docks->all()) {
        dock->toggleViewAction()->setEnabled(hasProject);
        dock->setHidden(!hasProject || dock->isHidden());
    }
    for (QToolBar* toolbar : m_toolbars) {
        toolbar->toggleViewAction()->setEnabled(hasProject);
        toolbar->setHidden(!hasProject || toolbar->isHidden());
    }
    statusBar()->setVisible(hasProject);
    m_pages->setCurrentIndex(hasProject ? WorkIndex : StartIndex);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // An edit on its way to the store gets there first. Asking again closes regardless.
    if (m_shell.jobs.busy() && !std::exchange(m_closing, true)) {
        event->ignore();
        m_shell.jobs.runQuietly([this](const Progress&) -> Jobs::Finish { return [this] { closeIfAllIsWell(); }; });
        return;
    }
    saveLayout();
    QSettings().setValue("window/geometry", saveGeometry());
}

void MainWindow::closeIfAllIsWell()
{
    if (QApplication::activeModalWidget() == nullptr) {
        close();
    }
    m_closing = false;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_shell.workspace.may(Role::Planner) && !filesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList files = filesIn(*event->mimeData());
    if (files.size() == 1 && files.first().endsWith(".gantry", Qt::CaseInsensitive)) {
        open(files.first());
    } else if (!files.isEmpty()) {
        attempt(*this, [&] { m_imports->offer(files); });
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace gantry
