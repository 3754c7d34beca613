#include "app/window/commands/export_commands.h"

#include "app/actions/export_model.h"
#include "app/actions/export_schedule.h"
#include "app/window/commands/export_files.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"

#include <QComboBox>

namespace gantry {

ExportCommands::ExportCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    shell.commands.add(
        {.name = "export-model",
         .text = tr("Export Mode&l…"),
         .tip = tr("Export the selection or the whole plant, as it stands on this date, as GLB, OBJ or 3DS"),
         .enabled = shell.withObjects(),
         .run = [this] { askModel(); }});
    shell.commands.add({.name = "export-schedule",
                        .text = tr("Export Sc&hedule…"),
                        .tip = tr("Export the tasks as a CSV table"),
                        .enabled = shell.withSchedule(),
                        .run = [this] { saveSchedule(); }});
}

void ExportCommands::askModel()
{
    const Workspace& workspace = m_shell.workspace;
    auto* form =
        new FormDialog(m_shell.window, tr("Export Model"),
                       tr("Saves objects with their names, colours and textures, for other programs."), tr("Save As…"));
    const std::vector<ObjectId> selection = workspace.selection();
    QStringList scopes{tr("All objects")};
    if (!selection.empty()) {
        scopes.prepend(tr("The selection: %1").arg(Wording::objects(selection.size())));
    }
    QComboBox* scope = &form->addChoice("objects", tr("&Objects"), scopes);
    scope->setEnabled(!selection.empty());

    const std::optional<SiteTime> time = workspace.period() ? std::optional(workspace.time()) : std::nullopt;
    QStringList dates{tr("Where installed, whatever the date")};
    if (time) {
        dates.prepend(tr("As they stand on %1").arg(Wording::date(*time)));
    }
    QComboBox* date = &form->addChoice("date", tr("&Date"), dates);
    date->setEnabled(time.has_value());

    const QComboBox* format = &form->addChoice("format", tr("&Format"),
                                               {tr("GLB: one file, with groups and properties"),
                                                tr("OBJ: for almost any program"), tr("3DS: for older programs")});

    const std::optional<Vec3> origin = localOriginFor(workspace.scene().bounds());
    const QComboBox* coordinates = nullptr;
    if (origin) {
        const auto metres = [](double value) { return QString::number(value, 'f', 0); };
        coordinates = &form->addChoice(
            "origin", tr("&Coordinates"),
            {tr("The site's own"),
             tr("Measured from %1, %2, %3").arg(metres(origin->x), metres(origin->y), metres(origin->z))});
        form->addNote(tr("The site is far from its origin. Most other programs distort such a model unless it is "
                         "measured from a point nearby."));
    }
    form->ask([=, this] {
        const std::array<std::pair<QString, QString>, 3> formats{{{".glb", tr("Binary glTF files (*.glb)")},
                                                                  {".obj", tr("OBJ files (*.obj)")},
                                                                  {".3ds", tr("3DS files (*.3ds)")}}};
        const auto& [suffix, filter] = formats.at(static_cast<std::size_t>(format->currentIndex()));
        saveModel(
            {.objects = !selection.empty() && scope->currentIndex() == 0 ? std::optional(selection) : std::nullopt,
             .time = date->currentIndex() == 0 ? time : std::nullopt,
             .origin = coordinates != nullptr && coordinates->currentIndex() == 1 ? origin : std::nullopt},
            suffix, filter);
    });
}

void ExportCommands::saveModel(const ModelExportRequest& request, const QString& suffix, const QString& filter)
{
    const QString name =
        exportStem(m_shell.workspace) + (request.time ? " " + toQt(formatDate(*request.time)) : "") + suffix;
    const FileChoice choice{FileChoice::Purpose::Save, tr("Export Model"), {filter}, name};
    chooseFiles(m_shell.window, choice, [this, request](const QStringList& files) {
        ModelExportRequest whole = request;
        whole.file = toPath(files.first());
        const auto work = [=, this, project = m_shell.workspace.project()](const Progress& progress) -> Jobs::Finish {
            const ModelExportResult result = exportModel(project, whole, progress);
            QStringList notes{
                tr("%1, %2 triangles.").arg(Wording::objects(result.objects), Wording::count(result.triangles))};
            if (result.filesBeside > 0) {
                notes << (result.filesBeside == 1
                              ? tr("Keep it with the file saved beside it.")
                              : tr("Keep it with the %1 files saved beside it.").arg(result.filesBeside));
            }
            for (const std::string& warning : result.warnings) {
                notes << tr("Note: %1.").arg(toQt(warning));
            }
            return [this, files, notes] { showSaved(m_shell, files.first(), notes); };
        };
        m_shell.jobs.run(tr("Writing the model"), work);
    });
}

void ExportCommands::saveSchedule()
{
    const FileChoice choice{FileChoice::Purpose::Save,
                            tr("Export Schedule"),
                            {tr("CSV files (*.csv)")},
                            tr("%1 schedule.csv").arg(exportStem(m_shell.workspace))};
    chooseFiles(m_shell.window, choice, [this](const QStringList& files) {
        const auto work = [=, this, project = m_shell.workspace.project()](const Progress&) -> Jobs::Finish {
            const QString note = tr("%1.").arg(Wording::tasks(exportSchedule(project, toPath(files.first()))));
            return [this, files, note] { showSaved(m_shell, files.first(), {note}); };
        };
        m_shell.jobs.run(tr("Writing the schedule"), work);
    });
}

} // namespace gantry
