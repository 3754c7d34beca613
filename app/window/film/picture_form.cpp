#include "app/window/film/picture_form.h"

#include "app/actions/export_picture.h"
#include "app/actions/film/studio.h"
#include "app/window/commands/export_files.h"
#include "app/window/film/preview_pane.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/time_field.h"
#include "core/base/path_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace gantry {
namespace {

enum Repeat { Once, Weekly, Monthly };

} // namespace

PictureForm::PictureForm(const Shell& shell, const Viewport& viewport)
    : ShotForm(shell, viewport, tr("Export Picture"), tr("Saves a view as a PNG or JPEG picture of any size.")),
      m_transparent(new QCheckBox(tr("Transparent &background"))), m_copy(new QPushButton(tr("&Copy"))),
      m_note(plainLabel({}, TextRole::Hint))
{
    addViewField();
    if (shell.workspace.period()) {
        addDateFields(*shell.workspace.period());
    }
    addSizeFields({{shapedAs(viewport, 1920), tr("shaped as the view")},
                   {shapedAs(viewport, 3840), tr("shaped as the view, for print")},
                   {{1920, 1080}, tr("for a slide")},
                   {{3840, 2160}, tr("for a large screen")},
                   {{9933, 7016}, tr("A1 at 300 dots an inch")}},
                  largestPictureSide);
    addCaptionFields(Shot().overlays);
    m_transparent->setObjectName("transparent");
    addFields({}, {m_transparent});
    m_note->setObjectName("export-note");
    addBelowPreview(m_note);

    m_copy->setObjectName("copy-picture");
    m_copy->setToolTip(tr("Put the picture on the clipboard instead"));
    m_copy->setAutoDefault(false);
    findChild<QDialogButtonBox*>()->addButton(m_copy, QDialogButtonBox::ActionRole);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        copy(this->shell(), pictureShot(), time());
        reject();
    });
    ask([this] { save(); });
}

void PictureForm::addDateFields(const Period& schedule)
{
    m_repeat = choiceField("repeat", {tr("One picture"), tr("A picture each week"), tr("A picture each month")});
    m_from = timeField("from");
    m_from->setAccessibleName(tr("Date"));
    m_from->setDateTime(toQt(shell().workspace.time()));
    m_until = timeField("until");
    m_until->setAccessibleName(tr("Last date"));
    m_until->setDateTime(toQt(schedule.finish));
    auto* to = new QLabel(tr("to"));
    addFields(tr("&Dates"), {m_repeat});
    addFields({}, {m_from, to, m_until});
    const auto enable = [this, to] {
        const bool isOne = m_repeat->currentIndex() == Once;
        to->setEnabled(!isOne);
        m_until->setEnabled(!isOne);
        m_copy->setEnabled(isOne);
    };
    connect(m_repeat, &QComboBox::currentIndexChanged, this, enable);
    enable();
    connect(findChild<QComboBox*>("view"), &QComboBox::currentIndexChanged, this, [this] {
        const SavedView* view = savedView();
        m_from->setDateTime(toQt(view != nullptr && view->date ? *view->date : shell().workspace.time()));
    });
}

Shot PictureForm::pictureShot() const
{
    Shot picture = shot();
    picture.options.backdrop = m_transparent->isChecked() ? Backdrop::Transparent : Backdrop::Day;
    return picture;
}

SiteTime PictureForm::time() const
{
    return m_from != nullptr ? toSiteTime(m_from->dateTime()) : endOfTime;
}

std::optional<PictureSeries> PictureForm::series() const
{
    if (m_repeat == nullptr || m_repeat->currentIndex() == Once) {
        return std::nullopt;
    }
    return PictureSeries{m_repeat->currentIndex() == Weekly ? SeriesStep::Week : SeriesStep::Month, time(),
                         toSiteTime(m_until->dateTime())};
}

void PictureForm::showPreview()
{
    preview().request([shot = pictureShot(), time = time()](Studio& studio, PixelSize box, const Progress& progress) {
        studio.prepare(shot, box);
        return studio.draw(cameraOf(shot, studio.scene()), {time, time}, progress);
    });
    QString note;
    const auto failure = failureOf([&] {
        if (series()) {
            note = tr("Pictures in the series: %1. This is the first. Each has its date in its name.")
                       .arg(Wording::count(seriesDates(shell().workspace.period(), *series()).size()));
        }
    });
    m_note->setText(failure.value_or(note));
}

void PictureForm::copy(const Shell& shell, const Shot& shot, SiteTime time)
{
    shell.jobs.run(tr("Drawing the picture"), [=, project = shell.workspace.stored()](const Progress& progress) {
        return Jobs::Finish([shell, image = drawPicture(project, shot, time, progress)] {
            QGuiApplication::clipboard()->setImage(image);
            emit shell.jobs.notice(tr("Copied a picture of %1 × %2 pixels").arg(image.width()).arg(image.height()));
        });
    });
}

void PictureForm::save() const
{
    const Shot shot = pictureShot();
    const std::optional<PictureSeries> many = series();
    checkPictureSize(shot.size);
    if (many) {
        seriesDates(shell().workspace.period(), *many);
    }
    const QString date = many || time() == endOfTime ? QString() : ' ' + toQt(formatDate(time()));
    const FileChoice choice{
        FileChoice::Purpose::Save,
        tr("Export Picture"),
        {m_transparent->isChecked() ? tr("PNG pictures (*.png)") : tr("Pictures (*.png *.jpg *.jpeg)")},
        exportStem(shell().workspace) + date + ".png"};
    const auto saveAs = [shell = shell(), project = project(), shot, many, time = time()](const QStringList& names) {
        const std::filesystem::path file = toPath(names.first());
        shell.jobs.run(many ? tr("Drawing the pictures") : tr("Drawing the picture"), [=](const Progress& progress) {
            if (!many) {
                exportPicture(project, file, shot, time, progress);
                return Jobs::Finish([=] { showSaved(shell, names.first()); });
            }
            return Jobs::Finish([shell, files = exportPictureSeries(project, file, shot, *many, progress)] {
                showSaved(shell, toQt(pathText(files.front())),
                          {tr("That is the first of %1 pictures in its folder.").arg(Wording::count(files.size()))});
            });
        });
    };
    chooseFiles(shell().window, choice, saveAs);
}

} // namespace gantry
