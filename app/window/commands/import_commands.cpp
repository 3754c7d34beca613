#include "app/window/commands/import_commands.h"

#include "app/exchange/source_file.h"
#include "app/report/bcf/bcf_reader.h"
#include "app/window/import/import_flow.h"
#include "app/window/import/models_dialog.h"
#include "app/window/reports/report_commands.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"

namespace gantry {
namespace {

QString patternsOf(const std::vector<std::string>& extensions)
{
    QStringList patterns;
    for (const std::string& extension : extensions) {
        patterns << "*." + toQt(extension);
    }
    return patterns.join(' ');
}

} // namespace

ImportCommands::ImportCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    shell.commands.add({.name = "import",
                        .text = tr("&Import…"),
                        .shortText = tr("Import"),
                        .tip = tr("Add or refresh models and schedules"),
                        .keys = {Qt::CTRL | Qt::Key_I},
                        .run = [this] { askFiles(m_shell.window); }});
    shell.commands.add({.name = "model-list",
                        .text = tr("&Models…"),
                        .tip = tr("Place, rename or remove models"),
                        .enabled = shell.withObjects(),
                        .run = [this] { showModels(); }});
}

void ImportCommands::askFiles(QWidget& parent)
{
    const QString models = patternsOf(modelExtensions());
    const QString schedules = patternsOf(scheduleExtensions());
    const QStringList filters{tr("Models and schedules (%1 %2)").arg(models, schedules), tr("Models (%1)").arg(models),
                              tr("Schedules (%1)").arg(schedules), tr("BCF files (*.bcf *.bcfzip)"),
                              tr("All files (*)")};
    chooseFiles(parent, {FileChoice::Purpose::OpenMany, tr("Import Models and Schedules"), filters},
                [this](const QStringList& files) { offer(files); });
}

void ImportCommands::askRefresh(const QString& model)
{
    const QStringList filters{tr("Models (%1)").arg(patternsOf(modelExtensions())), tr("All files (*)")};
    chooseFiles(*m_models, {FileChoice::Purpose::OpenOne, tr("Refresh “%1”").arg(model), filters},
                [this, model](const QStringList& files) { offer(files, model); });
}

void ImportCommands::offer(const QStringList& files, const QString& model)
{
    const auto isBcf = [](const QString& file) { return isBcfFile(toPath(file)); };
    if (std::ranges::any_of(files, isBcf)) {
        if (!std::ranges::all_of(files, isBcf)) {
            refuse(tr("Import BCF files by themselves, after the models that they are about."));
        }
        ReportCommands::in(m_shell).importReplies(files);
        return;
    }
    if (m_models) {
        m_models->close();
    }
    if (m_flow && !m_flow->hasEnded()) {
        m_flow->add(files);
        return;
    }
    m_flow = new ImportFlow(m_shell, files, model);
    connect(m_flow, &ImportFlow::filesWanted, this, &ImportCommands::askFiles);
}

void ImportCommands::showModels()
{
    if (!m_models) {
        auto* dialog = new ModelsDialog(m_shell);
        connect(dialog, &ModelsDialog::refreshWanted, this, &ImportCommands::askRefresh);
        m_models = dialog;
    }
    m_models->show();
    m_models->activateWindow();
}

} // namespace gantry
