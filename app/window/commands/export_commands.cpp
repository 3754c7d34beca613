#include "app/window/commands/export_commands.h"

#include "app/actions/export_model.h"
#include "app/actions/export_picture.h"
#include "app/actions/export_report.h"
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

ExportCommands::ExportCommands(const Shell& shell, const Viewport& viewport)
    : QObject(&shell.window), m_shell(shell), m_viewport(viewport)
{
    shell.commands.add({.name = "picture",
                        .text = tr("Export &Picture…"),
                        .shortText = tr("Picture"),
                        .tip = tr("Export this view, on this date, as a picture"),
                        .keys = {Qt::CTRL | Qt::Key_E},
                        .enabled = shell.withObjects(),
                        .run = [this] { askPicture(); }});
    shell.commands.add({.name = "report",
                        .text = tr("Export Sequence Repor&t…"),
                        .shortText = tr("Report"),
                        .tip = tr("Export the build as a PDF, with a picture for each phase"),
                        .keys = {QKeySequence::Print},
                        .enabled = shell.withSchedule(),
                        .run = [this] { askReport(); }});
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

QString ExportCommands::fileStem() const
{
    QString stem = projectName(m_shell.workspace);
    for (QChar& letter : stem) {
        letter = letter.isPrint() && !QStringView(u"/\\:*?\"<>|").contains(letter) ? letter : QChar('-');
    }
    return stem;
}

void ExportCommands::askPicture()
{
    const auto shapedAsView = [this](int longSide) {
        const QSize size = m_viewport.size().scaled(longSide, longSide, Qt::KeepAspectRatio);
        return PixelSize{size.width(), size.height()};
    };
    const std::array<PixelSize, 4> sizes{shapedAsView(1920), shapedAsView(3840), {1920, 1080}, {3840, 2160}};
    QStringList choices{tr("%1 × %2, shaped as the view"), tr("%1 × %2, shaped as the view, for print"),
                        tr("%1 × %2, for a slide"), tr("%1 × %2, for a large screen")};
    for (std::size_t index = 0; QString & choice : choices) {
        choice = choice.arg(sizes.at(index).width).arg(sizes.at(index).height);
        ++index;
    }

    const bool dated = m_shell.workspace.period().has_value();
    const PictureRequest view{.time = dated ? std::optional(m_shell.workspace.time()) : std::nullopt,
                              .camera = m_viewport.camera()};
    auto* form = new FormDialog(m_shell.window, tr("Export Picture"),
                                dated ? tr("Saves this view as it stands on %1.").arg(Wording::date(*view.time))
                                      : tr("Saves this view."),
                                tr("Save As…"));
    const QComboBox* size = &form->addChoice("size", tr("&Size"), choices);
    auto* legend = new QCheckBox(tr("Show the &date and the legend"));
    legend->setChecked(dated);
    legend->setEnabled(dated);
    form->addRow({}, legend);
    auto* highlight = new QCheckBox(tr("&Highlight the selection"));
    highlight->setEnabled(!m_shell.workspace.selection().empty());
    form->addRow({}, highlight);
    form->ask([=, this] {
        PictureRequest request = view;
        request.size = sizes.at(static_cast<std::size_t>(size->currentIndex()));
        request.legend = legend->isChecked();
        if (highlight->isChecked()) {
            request.options.selected = m_shell.workspace.selection();
        }
        savePicture(request);
    });
}

void ExportCommands::savePicture(const PictureRequest& request)
{
    const QString name = fileStem() + (request.time ? " " + toQt(formatDate(*request.time)) : "") + ".png";
    const FileChoice choice{
        FileChoice::Purpose::Save, tr("Export Picture"), {tr("Pictures (*.png *.jpg *.jpeg)")}, name};
    chooseFiles(m_shell.window, choice, [this, request](const QStringList& files) {
        PictureRequest whole = request;
        whole.file = toPath(files.first());
        const Workspace& workspace = m_shell.workspace;
        whole.baselineDates = workspace.dates() == Dates::Baseline;
        whole.lateAndEarly = TaskWording::legendNotes(workspace).lateAndEarly;
        const auto work = [=, this, project = workspace.stored()](const Progress& progress) -> Jobs::Finish {
            exportPicture(project, whole, progress);
            return [this, files] { showSaved(files.first()); };
        };
        m_shell.jobs.run(tr("Drawing the picture"), work);
    });
}

void ExportCommands::askReport()
{
    auto* form =
        new FormDialog(m_shell.window, tr("Export Sequence Report"),
                       tr("Saves the build as a PDF, with a picture and the tasks of each phase."), tr("Save As…"));
    const QComboBox* view =
        &form->addChoice("view", tr("&Pictures"), {tr("Framed on each phase's work"), tr("All from this view")});
    form->ask([this, view] { saveReport(view->currentIndex() == 1); });
}

void ExportCommands::saveReport(bool fromThisView)
{
    const FileChoice choice{FileChoice::Purpose::Save,
                            tr("Export Sequence Report"),
                            {tr("PDF files (*.pdf)")},
                            tr("%1 sequence.pdf").arg(fileStem())};
    chooseFiles(m_shell.window, choice, [this, fromThisView](const QStringList& files) {
        const Workspace& workspace = m_shell.workspace;
        const ReportRequest request{.file = toPath(files.first()),
                                    .untitledName = projectName(workspace).toStdString(),
                                    .revision = workspace.document()->revision(),
                                    .camera = fromThisView ? std::optional(m_viewport.camera()) : std::nullopt,
                                    .time = workspace.time()};
        const auto work = [=, this, project = workspace.project()](const Progress& progress) -> Jobs::Finish {
            exportReport(project, request, progress);
            return [this, files] { showSaved(files.first()); };
        };
        m_shell.jobs.run(tr("Writing the report"), work);
    });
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
        scopes.prepend(tr("The selection: %1").arg(toQt(counted(selection.size(), "object"))));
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
    const QString name = fileStem() + (request.time ? " " + toQt(formatDate(*request.time)) : "") + suffix;
    const FileChoice choice{FileChoice::Purpose::Save, tr("Export Model"), {filter}, name};
    chooseFiles(m_shell.window, choice, [this, request](const QStringList& files) {
        ModelExportRequest whole = request;
        whole.file = toPath(files.first());
        const auto work = [=, this, project = m_shell.workspace.project()](const Progress& progress) -> Jobs::Finish {
            const ModelExportResult result = exportModel(project, whole, progress);
            QStringList notes{tr("%1, %2.").arg(toQt(counted(result.objects, "object")),
                                                toQt(counted(result.triangles, "triangle")))};
            if (result.filesBeside > 0) {
                notes << tr("Keep it with the %1 saved beside it.").arg(toQt(counted(result.filesBeside, "file")));
            }
            for (const std::string& warning : result.warnings) {
                notes << tr("Note: %1.").arg(toQt(warning));
            }
            return [this, files, notes] { showSaved(files.first(), notes); };
        };
        m_shell.jobs.run(tr("Writing the model"), work);
    });
}

void ExportCommands::saveSchedule()
{
    const FileChoice choice{FileChoice::Purpose::Save,
                            tr("Export Schedule"),
                            {tr("CSV files (*.csv)")},
                            tr("%1 schedule.csv").arg(fileStem())};
    chooseFiles(m_shell.window, choice, [this](const QStringList& files) {
        const auto work = [=, this, project = m_shell.workspace.project()](const Progress&) -> Jobs::Finish {
            const QString note = toQt(counted(exportSchedule(project, toPath(files.first())), "task")) + '.';
            return [this, files, note] { showSaved(files.first(), {note}); };
        };
        m_shell.jobs.run(tr("Writing the schedule"), work);
    });
}

void ExportCommands::showSaved(const QString& file, const QStringList& notes)
{
    auto* box = new QMessageBox(QMessageBox::Information, tr("Export Finished"),
                                (QStringList(tr("Saved %1").arg(QDir::toNativeSeparators(file))) + notes).join("\n\n"),
                                QMessageBox::Open | QMessageBox::Close, &m_shell.window);
    box->setObjectName("saved");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->button(QMessageBox::Open), &QAbstractButton::clicked, this, [this, file] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file))) {
            emit m_shell.jobs.notice(tr("No program is set up to open that kind of file"));
        }
    });
    box->open();
}

} // namespace gantry
