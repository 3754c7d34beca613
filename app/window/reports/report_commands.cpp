#include "app/window/reports/report_commands.h"

#include "app/actions/export_report.h"
#include "app/actions/import_bcf.h"
#include "app/window/commands/export_files.h"
#include "app/window/reports/report_dialog.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/message_box.h"

namespace gantry {
namespace {

constexpr qsizetype mostWarningsShown = 8;

QStringList notesOf(const std::vector<std::string>& warnings)
{
    QStringList notes;
    for (const std::string& warning : warnings) {
        notes << ReportCommands::tr("Note: %1.").arg(toQt(warning));
    }
    if (const qsizetype more = notes.size() - mostWarningsShown; more > 0) {
        notes.resize(mostWarningsShown);
        notes << ReportCommands::tr("Further notes: %1").arg(more);
    }
    return notes;
}

void showImported(QWidget& window, const BcfImport& result)
{
    QStringList lines{ReportCommands::tr("Topics read: %1\nFindings updated: %2\nNew comments: %3")
                          .arg(Wording::count(result.topics), Wording::count(result.changedFindings),
                               Wording::count(result.comments))};
    for (const std::string& test : result.savedTests) {
        lines << ReportCommands::tr("The findings that were sent are saved in the test “%1”.").arg(toQt(test));
    }
    lines << notesOf(result.warnings);
    messageBox(window, "bcf-imported", ReportCommands::tr("BCF Imported"), lines.join("\n\n"))->open();
}

} // namespace

ReportCommands::ReportCommands(const Shell& shell, const Viewport& viewport)
    : QObject(&shell.window), m_shell(shell), m_viewport(viewport)
{
    shell.commands.add({.name = "report",
                        .text = tr("Export Repor&t…"),
                        .shortText = tr("Report"),
                        .tip = tr("Export a report of the sequence, the weeks ahead, progress, clashes or a rehearsal"),
                        .keys = {QKeySequence::Print},
                        .enabled = [shell] { return shell.withSchedule()() || shell.withObjects()(); },
                        .run = [this] { ask(m_lastKind, ReportFormat::Pdf); }});
    shell.commands.add(
        {.name = "report-bcf",
         .text = tr("Export &BCF…"),
         .tip = tr("Send findings to the designers' own tools"),
         .enabled = shell.withObjects(),
         .run = [this] { ask(isOfFindings(m_lastKind) ? m_lastKind : ReportKind::Clashes, ReportFormat::Bcf); }});
    shell.commands.add({.name = "report-replies",
                        .text = tr("Import BC&F Replies…"),
                        .tip = tr("Update findings from a designer's BCF file"),
                        .enabled = shell.withProject(),
                        .run = [this] { askReplies(); }});
    shell.commands.require(Role::Planner, {"report-replies"});
}

ReportCommands& ReportCommands::in(const Shell& shell)
{
    return *shell.window.findChild<ReportCommands*>();
}

void ReportCommands::ask(ReportKind kind, ReportFormat format, const std::string& test)
{
    auto* dialog = new ReportDialog(m_shell, {.kind = kind, .camera = m_viewport.camera(), .test = test}, format);
    connect(dialog, &ReportDialog::saveWanted, this,
            [this, dialog] { askFile(*dialog, dialog->options(), dialog->format()); });
    dialog->open();
}

void ReportCommands::askFile(QWidget& dialog, const ReportOptions& options, ReportFormat format)
{
    const std::array filters{tr("PDF files (*.pdf)"), tr("Web pages (*.html)"), tr("Excel workbooks (*.xlsx)"),
                             tr("CSV files (*.csv)"), tr("BCF files (*.bcf)")};
    const FileChoice choice{
        FileChoice::Purpose::Save,
        tr("Export Report"),
        {filters.at(static_cast<std::size_t>(format))},
        QString("%1 %2.%3").arg(exportStem(m_shell.workspace), toQt(wordFor(options.kind)), toQt(wordFor(format)))};
    m_lastKind = options.kind;
    chooseFiles(dialog, choice, [this, &dialog, options](const QStringList& files) {
        const Workspace& workspace = m_shell.workspace;
        const std::filesystem::path file = toPath(files.first());
        const bool asBcf = reportFormatOf(file) == ReportFormat::Bcf;
        const auto work = [=, this, document = workspace.document(),
                           project = projectToReport(workspace, options)](const Progress& progress) -> Jobs::Finish {
            ReportOptions keyed = options;
            keyed.origin.projectKey = asBcf ? projectKeyOf(*document) : "";
            const ReportResult result = exportReport(project, file, keyed, progress);
            return [this, files, result] { showSaved(m_shell, files.first(), notesOf(result.warnings)); };
        };
        dialog.close();
        m_shell.jobs.run(tr("Writing the report"), work);
    });
}

void ReportCommands::askReplies()
{
    chooseFiles(m_shell.window,
                {FileChoice::Purpose::OpenMany,
                 tr("Import BCF Replies"),
                 {tr("BCF files (*.bcf *.bcfzip)"), tr("All files (*)")}},
                [this](const QStringList& files) { importReplies(files); });
}

void ReportCommands::importReplies(const QStringList& files)
{
    if (!m_shell.workspace.document()) {
        refuse(tr("Open the project that the BCF file is about, and then import it."));
    }
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(files, std::back_inserter(paths), toPath);
    m_shell.jobs.run(tr("Importing BCF"),
                     [this, paths, document = m_shell.workspace.document()](const Progress& progress) -> Jobs::Finish {
                         return [this, result = importBcf(*document, paths, false, progress)] {
                             showImported(m_shell.window, result);
                         };
                     });
}

} // namespace gantry
