#include "app/window/reports/report_commands.h"

#include "app/actions/export_model.h"
#include "app/actions/export_picture.h"
#include "app/actions/export_report.h"
#include "app/window/commands/export_files.h"
#include "app/window/commands/project_commands.h"
#include "app/window/shell/text.h"
#include "app/window/tasks/task_wording.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/number_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QUrl>

namespace gantry {

ReportCommands::ReportCommands(const Shell& shell, const Viewport& viewport)
    : QObject(&shell.window), m_shell(shell), m_viewport(viewport)
{
    shell.commands.add({.name = "report",
                        .text = tr("Export Sequence Repor&t…"),
                        .shortText = tr("Report"),
                        .tip = tr("Export the build as a PDF, with a picture for each phase"),
                        .keys = {QKeySequence::Print},
                        .enabled = shell.withSchedule(),
                        .run = [this] { askReport(); }});
}

void ReportCommands::askReport()
{
    auto* form =
        new FormDialog(m_shell.window, tr("Export Sequence Report"),
                       tr("Saves the build as a PDF, with a picture and the tasks of each phase."), tr("Save As…"));
    const QComboBox* view =
        &form->addChoice("view", tr("&Pictures"), {tr("Framed on each phase's work"), tr("All from this view")});
    form->ask([this, view] { saveReport(view->currentIndex() == 1); });
}

void ReportCommands::saveReport(bool fromThisView)
{
    const FileChoice choice{FileChoice::Purpose::Save,
                            tr("Export Sequence Report"),
                            {tr("PDF files (*.pdf)")},
                            tr("%1 sequence.pdf").arg(exportStem(m_shell.workspace))};
    chooseFiles(m_shell.window, choice, [this, fromThisView](const QStringList& files) {
        const Workspace& workspace = m_shell.workspace;
        const ReportRequest request{.file = toPath(files.first()),
                                    .untitledName = projectName(workspace).toStdString(),
                                    .revision = workspace.document()->revision(),
                                    .camera = fromThisView ? std::optional(m_viewport.camera()) : std::nullopt,
                                    .time = workspace.time()};
        const auto work = [=, this, project = workspace.project()](const Progress& progress) -> Jobs::Finish {
            exportReport(project, request, progress);
            return [this, files] { showSaved(m_shell, files.first()); };
        };
        m_shell.jobs.run(tr("Writing the report"), work);
    });
}

} // namespace gantry
