#include "app/window/team/team_commands.h"

#include "app/window/commands/export_files.h"
#include "app/window/commands/project_commands.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/team/connect_dialog.h"
#include "app/window/team/history_dialog.h"
#include "app/window/team/users_dialog.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"
#include "db/maintenance.h"
#include "db/store.h"

#include <QDate>
#include <QLabel>
#include <QLineEdit>

namespace gantry {

TeamCommands::TeamCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    Commands& commands = shell.commands;
    commands.add({.name = "history",
                  .text = tr("&History…"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                  .enabled = shell.withProject(),
                  .run = [this] { showHistory(); }});
    commands.add({.name = "users",
                  .text = tr("&Users…"),
                  .enabled = [this] { return m_shell.withProject()() && m_shell.workspace.document()->isOnServer(); },
                  .run = [this] { (new UsersDialog(m_shell))->open(); }});
    commands.add(
        {.name = "copy-to-file", .text = tr("Copy to a &File…"), .enabled = shell.withProject(), .run = [this] {
             askCopyToFile();
         }});
    commands.add(
        {.name = "copy-to-server", .text = tr("Copy to a &Server…"), .enabled = shell.withProject(), .run = [this] {
             askForServer(m_shell, ServerPurpose::CopyTo, {}, [this](const std::string& url, bool) { copyTo(url); });
         }});
    commands.add(
        {.name = "verify", .text = tr("&Verify"), .enabled = shell.withProject(), .run = [this] { verify(); }});
    commands.add(
        {.name = "compact", .text = tr("&Compact…"), .enabled = shell.withProject(), .run = [this] { askCompact(); }});
}

void TeamCommands::showHistory()
{
    auto* dialog = m_shell.window.findChild<HistoryDialog*>();
    dialog = dialog != nullptr && dialog->isVisible() ? dialog : new HistoryDialog(m_shell);
    dialog->show();
    dialog->raise();
}

void TeamCommands::askCopyToFile()
{
    const QString name =
        tr("%1 %2.gantry").arg(exportStem(m_shell.workspace), QDate::currentDate().toString(Qt::ISODate));
    chooseFiles(m_shell.window, {FileChoice::Purpose::Create, tr("Copy to a File"), {projectFilter()}, name},
                [this](const QStringList& files) { copyTo(files.first().toStdString()); });
}

void TeamCommands::copyTo(const std::string& location)
{
    m_shell.jobs.run(
        tr("Copying the project"),
        [shell = m_shell, document = m_shell.workspace.document(), location](const Progress& progress) -> Jobs::Finish {
            document->use([&](Store& store) { copyProject(store, location, progress); });
            return [shell, shown = toQt(connectionTo(location)->displayName())] {
                emit shell.jobs.notice(tr("Copied to %1. You are still working in the original.").arg(shown));
            };
        });
}

void TeamCommands::verify()
{
    m_shell.jobs.run(
        tr("Verifying the project"),
        [shell = m_shell, document = m_shell.workspace.document()](const Progress& progress) -> Jobs::Finish {
            QStringList problems;
            document->use([&](Store& store) {
                for (const std::string& problem : verifyProject(store, progress)) {
                    problems << toQt(problem);
                }
            });
            return [shell, problems] {
                constexpr qsizetype mostShown = 12;
                if (problems.isEmpty()) {
                    emit shell.jobs.notice(tr("The project is sound"));
                } else {
                    showFailure(shell.window,
                                tr("The project is not sound:\n\n%1").arg(problems.mid(0, mostShown).join('\n')));
                }
            };
        });
}

void TeamCommands::askCompact()
{
    auto* form = new FormDialog(m_shell.window, tr("Compact"),
                                tr("Removes the meshes that no object uses, and gives the room back. Most of the "
                                   "room is usually in the history."),
                                tr("Compact"));
    const QLineEdit* before =
        &form->addText("before", tr("&Remove history before"), tr("A revision's number or name. Empty keeps it all"));
    form->addNote(tr("Earlier states cannot be restored afterwards. Copy the project first if you may need them."));
    form->ask([=, shell = m_shell] {
        shell.jobs.run(tr("Compacting the project"),
                       [shell, document = shell.workspace.document(),
                        text = before->text().trimmed().toStdString()](const Progress& progress) -> Jobs::Finish {
                           Compacted done;
                           document->use([&](Store& store) {
                               done = compactProject(
                                   store,
                                   text.empty() ? std::nullopt
                                                : std::optional(revisionCalled(revisionsOf(store), text).number),
                                   progress);
                           });
                           return [shell, done] {
                               emit shell.jobs.notice(
                                   tr("Compacted. Unused records removed: %1. Rows of history removed: %2.")
                                       .arg(Wording::count(done.unusedRecords), Wording::count(done.historyRows)));
                           };
                       });
    });
}

} // namespace gantry
