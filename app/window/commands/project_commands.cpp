#include "app/window/commands/project_commands.h"

#include "app/actions/new_project.h"
#include "app/window/shell/text.h"
#include "app/window/start/recent_projects.h"
#include "app/window/team/connect_dialog.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"

#include <QDir>
#include <QMenu>
#include <QStandardPaths>

namespace gantry {

ProjectCommands::ProjectCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    Commands& commands = shell.commands;
    commands.add(
        {.name = "new", .text = tr("&New Project…"), .keys = {QKeySequence::New}, .run = [this] { askNew(); }});
    commands.add({.name = "open",
                  .text = tr("&Open…"),
                  .shortText = tr("Open"),
                  .tip = tr("Open a project file"),
                  .keys = {QKeySequence::Open},
                  .run = [this] { askOpen(); }});
    commands.add({.name = "connect", .text = tr("Connect to a &Server…"), .run = [this] { askServer({}); }});
    commands.add({.name = "demo", .text = tr("Open the &Demo Plant"), .run = [this] { openDemo(); }});
    commands.add({.name = "refresh",
                  .text = tr("Re&fresh"),
                  .keys = {QKeySequence::Refresh},
                  .enabled = shell.withProject(),
                  .run = [this] { refresh(); }});
    commands.add({.name = "close",
                  .text = tr("&Close Project"),
                  .keys = {Qt::CTRL | Qt::Key_W},
                  .enabled = shell.withProject(),
                  .run = [this] { m_shell.workspace.close(); }});
    connect(&shell.workspace, &Workspace::projectReplaced, this, &ProjectCommands::remember);
}

void ProjectCommands::openWith(const QString& title, Opener opener)
{
    m_shell.jobs.run(title, [shell = m_shell, opener = std::move(opener)](const Progress& progress) -> Jobs::Finish {
        const auto opened = std::make_shared<OpenedProject>(opener(progress));
        return [shell, opened] { shell.workspace.open(std::move(*opened)); };
    });
}

void ProjectCommands::open(const QString& location)
{
    openWith(tr("Opening the project"),
             [location](const Progress& progress) { return Document::open(location.toStdString(), progress); });
}

void ProjectCommands::openDemo()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    if (!folder.mkpath(".")) {
        refuse(tr("%1: cannot make the folder for the demo").arg(QDir::toNativeSeparators(folder.path())));
    }
    const std::string file = folder.filePath("demo.gantry").toStdString();
    openWith(tr("Opening the demo plant"), [file](const Progress& progress) {
        return Document::exists(file) ? Document::open(file, progress) : newDemoProject(file, 1, progress);
    });
}

void ProjectCommands::askNew()
{
    const FileChoice choice{FileChoice::Purpose::Create, tr("New Project"), {projectFilter()}, tr("plant.gantry")};
    chooseFiles(m_shell.window, choice, [this](const QStringList& files) {
        openWith(tr("Making the project"),
                 [files](const Progress&) { return newProject(files.first().toStdString()); });
    });
}

void ProjectCommands::askOpen()
{
    const FileChoice choice{FileChoice::Purpose::OpenOne, tr("Open Project"), {projectFilter(), tr("All files (*)")}};
    chooseFiles(m_shell.window, choice, [this](const QStringList& files) { open(files.first()); });
}

void ProjectCommands::askServer(const QString& url)
{
    askForServer(m_shell, ServerPurpose::Open, url, [this](const std::string& location, bool create) {
        openWith(tr("Connecting"), [location, create](const Progress& progress) {
            return create && !Document::exists(location) ? newProject(location) : Document::open(location, progress);
        });
    });
}

void ProjectCommands::openRecent(const QString& location)
{
    if (isServerLocation(location)) {
        askServer(location);
    } else {
        open(location);
    }
}

void ProjectCommands::listRecent(QMenu& menu)
{
    menu.clear();
    for (const RecentProject& project : recentProjects()) {
        menu.addAction(plainMenuText(project.location), this, [this, project] { openRecent(project.location); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
}

void ProjectCommands::remember()
{
    if (const auto& document = m_shell.workspace.document()) {
        const QString location = toQt(document->displayLocation());
        rememberProject({projectName(m_shell.workspace),
                         isServerLocation(location) ? location : QFileInfo(location).absoluteFilePath()});
    }
}

void ProjectCommands::refresh()
{
    if (m_shell.workspace.document() && !m_shell.jobs.busy()) {
        m_shell.jobs.runQuietly([document = m_shell.workspace.document()](const Progress&) {
            document->refresh();
            return Jobs::Finish();
        });
    }
}

QString projectName(const Workspace& workspace)
{
    const QString name = toQt(workspace.project().info().name);
    return name.isEmpty() ? QFileInfo(toQt(workspace.document()->displayLocation())).completeBaseName() : name;
}

QString projectFilter()
{
    return ProjectCommands::tr("Gantry projects (*.gantry)");
}

} // namespace gantry
