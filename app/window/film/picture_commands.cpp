#include "app/window/film/picture_commands.h"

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

PictureCommands::PictureCommands(const Shell& shell, const Viewport& viewport)
    : QObject(&shell.window), m_shell(shell), m_viewport(viewport)
{
    shell.commands.add({.name = "picture",
                        .text = tr("Export &Picture…"),
                        .shortText = tr("Picture"),
                        .tip = tr("Export this view, on this date, as a picture"),
                        .keys = {Qt::CTRL | Qt::Key_E},
                        .enabled = shell.withObjects(),
                        .run = [this] { askPicture(); }});
}

void PictureCommands::askPicture()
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

void PictureCommands::savePicture(const PictureRequest& request)
{
    const QString name =
        exportStem(m_shell.workspace) + (request.time ? " " + toQt(formatDate(*request.time)) : "") + ".png";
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
            return [this, files] { showSaved(m_shell, files.first()); };
        };
        m_shell.jobs.run(tr("Drawing the picture"), work);
    });
}

} // namespace gantry
