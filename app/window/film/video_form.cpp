#include "app/window/film/video_form.h"

#include "app/actions/film/video_encoder.h"
#include "app/window/commands/export_files.h"
#include "app/window/film/preview_pane.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/time_field.h"
#include "core/roam/camera_paths.h"
#include "core/roam/path_shaping.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace gantry {
namespace {

/// The first rows of the list of cameras. The project's paths follow.
constexpr std::array orbitDegrees{0.0, 90.0, 360.0};

} // namespace

VideoForm::VideoForm(const Shell& shell, const Viewport& viewport, CameraPathId path)
    : ShotForm(shell, viewport, tr("Export Video"), tr("Films the plant as it is built, for slides or the web."))
{
    addViewField();
    addCameraField();
    if (shell.workspace.period()) {
        addDateFields(*shell.workspace.period());
    }
    addFormatFields();
    addCaptionFields(everyOverlay());
    addPlayer();
    connect(m_camera, &QComboBox::currentIndexChanged, this, &VideoForm::followCamera);
    m_camera->setCurrentIndex(path                       ? m_camera->findData(qlonglong{path.value})
                              : shell.workspace.period() ? 0
                                                         : static_cast<int>(orbitDegrees.size()) - 1);
    followCamera();
    ask([this] { save(); });
}

void VideoForm::addCameraField()
{
    m_camera = choiceField("camera", {tr("Stands still"), tr("Orbits a quarter turn"), tr("Orbits a whole turn")});
    for (const CameraPath& path : project().table<CameraPath>()) {
        m_camera->addItem(tr("Follows “%1”").arg(toQt(path.name)), qlonglong{path.id.value});
    }
    addFields(tr("&Camera"), {m_camera});
}

void VideoForm::addDateFields(const Period& schedule)
{
    m_from = timeField("from");
    m_from->setDateTime(toQt(schedule.start));
    m_until = timeField("until");
    m_until->setAccessibleName(tr("Last date"));
    m_until->setDateTime(toQt(schedule.finish));
    addFields(tr("&Dates"), {m_from, new QLabel(tr("to")), m_until});
    m_followsPath = new QCheckBox(tr("Follow the &path’s dates"));
    m_followsPath->setObjectName("path-dates");
    connect(m_followsPath, &QCheckBox::toggled, m_from, &QWidget::setDisabled);
    connect(m_followsPath, &QCheckBox::toggled, m_until, &QWidget::setDisabled);
    addFields({}, {m_followsPath});
}

void VideoForm::addFormatFields()
{
    const FilmPlan usual = usualFilm(VideoFormat::Mp4);
    m_seconds =
        numberField({.name = "seconds", .least = 1, .most = longestPathSeconds, .decimals = 1, .unit = tr(" s")});
    m_seconds->setValue(usualFilmSeconds);
    m_framesPerSecond = new QSpinBox;
    m_framesPerSecond->setObjectName("fps");
    m_framesPerSecond->setAccessibleName(tr("Frames a second"));
    m_framesPerSecond->setRange(1, static_cast<int>(mostFramesPerSecond));
    m_framesPerSecond->setValue(static_cast<int>(usual.framesPerSecond));
    addFields(tr("L&ength"), {m_seconds, m_framesPerSecond, new QLabel(tr("frames a second"))});

    m_format = choiceField("format", {tr("MP4, for PowerPoint and browsers"), tr("GIF, for a short loop")});
    addFields(tr("&Format"), {m_format});
    addSizeFields({{usual.shot.size, tr("for a slide")},
                   {{1920, 1080}, tr("for a full screen")},
                   {{3840, 2160}, tr("for a large screen")},
                   {usualFilm(VideoFormat::Gif).shot.size, tr("for a message or a web page")}},
                  largestVideoSide);
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        const FilmPlan suited = usualFilm(format());
        chooseSize(suited.shot.size);
        m_framesPerSecond->setValue(static_cast<int>(suited.framesPerSecond));
    });
}

void VideoForm::addPlayer()
{
    m_play = new QToolButton;
    m_play->setObjectName("play-preview");
    m_play->setText(tr("Play the preview"));
    m_play->setToolTip(m_play->text());
    m_play->setIcon(icon("play"));
    m_play->setCheckable(true);
    m_frame = new QSlider(Qt::Horizontal);
    m_frame->setObjectName("frame");
    m_frame->setAccessibleName(tr("Frame"));
    // Half way, since on the first day there is little to see.
    m_frame->setRange(0, 2);
    m_frame->setValue(1);
    m_position = plainLabel({}, TextRole::Hint);
    m_position->setWordWrap(false);
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Frame %1 of %2").arg("0,000", "0,000")));
    auto* player = new QWidget;
    auto* row = new QHBoxLayout(player);
    row->setContentsMargins({});
    row->addWidget(m_play);
    row->addWidget(m_frame, 1);
    row->addWidget(m_position);
    addBelowPreview(player);

    connect(m_frame, &QSlider::valueChanged, this, &VideoForm::showFrame);
    connect(m_frame, &QSlider::sliderPressed, this, [this] { m_play->setChecked(false); });
    connect(m_play, &QToolButton::toggled, this, [this](bool plays) {
        m_play->setIcon(icon(plays ? "pause" : "play"));
        m_sinceFrame.start();
        if (plays && m_frame->value() == m_frame->maximum()) {
            m_frame->setValue(0);
        } else {
            playOn();
        }
    });
    connect(&preview(), &PreviewPane::settled, this, &VideoForm::playOn);
}

/// Skips the frames that there was no time to draw, so the preview takes as long as the film.
void VideoForm::playOn()
{
    if (m_frame->value() == m_frame->maximum()) {
        m_play->setChecked(false);
    }
    if (!m_play->isChecked()) {
        return;
    }
    const qint64 frames = m_sinceFrame.elapsed() * m_framesPerSecond->value() / 1000;
    if (frames == 0) {
        QTimer::singleShot(std::chrono::milliseconds(5), this, &VideoForm::playOn);
        return;
    }
    m_sinceFrame.start();
    m_frame->setValue(m_frame->value() + static_cast<int>(frames));
}

void VideoForm::followCamera()
{
    const CameraPath* chosen = path();
    if (chosen != nullptr && !chosen->keys.empty() && chosen->keys.back().seconds > 0) {
        m_seconds->setValue(chosen->keys.back().seconds);
    }
    if (m_followsPath != nullptr) {
        const std::optional<Period> dates = chosen != nullptr ? datesOf(*chosen) : std::nullopt;
        m_followsPath->setEnabled(dates.has_value());
        m_followsPath->setChecked(dates.has_value());
        if (dates) {
            m_from->setDateTime(toQt(dates->start));
            m_until->setDateTime(toQt(dates->finish));
        }
    }
}

const CameraPath* VideoForm::path() const
{
    return m_camera->currentData().isValid() ? project().find(CameraPathId{m_camera->currentData().toLongLong()})
                                             : nullptr;
}

VideoFormat VideoForm::format() const
{
    return m_format->currentIndex() == 0 ? VideoFormat::Mp4 : VideoFormat::Gif;
}

FilmPlan VideoForm::plan() const
{
    FilmPlan plan{.shot = shot(),
                  .seconds = m_seconds->value(),
                  .framesPerSecond = static_cast<double>(m_framesPerSecond->value())};
    if (path() != nullptr) {
        plan.path = *path();
    } else {
        plan.orbitDegrees = orbitDegrees.at(static_cast<std::size_t>(std::max(0, m_camera->currentIndex())));
    }
    if (m_followsPath != nullptr && !m_followsPath->isChecked()) {
        plan.from = toSiteTime(m_from->dateTime());
        plan.until = toSiteTime(m_until->dateTime());
    }
    return plan;
}

void VideoForm::showPreview()
{
    m_film = std::make_shared<std::optional<Film>>();
    const double share = static_cast<double>(m_frame->value()) / std::max(1, m_frame->maximum());
    const QSignalBlocker blocker(m_frame);
    m_frame->setMaximum(frameCountOf(plan()) - 1);
    m_frame->setPageStep(m_framesPerSecond->value());
    m_frame->setValue(qRound(share * m_frame->maximum()));
    showFrame();
}

void VideoForm::showFrame()
{
    const int frame = m_frame->value();
    m_position->setText(tr("Frame %1 of %2")
                            .arg(Wording::count(static_cast<std::size_t>(frame) + 1),
                                 Wording::count(static_cast<std::size_t>(m_frame->maximum()) + 1)));
    if (!m_film) {
        return;
    }
    preview().request([film = m_film, plan = plan(), frame](Studio& studio, PixelSize box, const Progress& progress) {
        if (!*film) {
            film->emplace(studio, plan, box);
        }
        return (*film)->draw(std::min(frame, (*film)->frameCount() - 1), progress);
    });
}

void VideoForm::save() const
{
    const FilmPlan film = plan();
    checkFilm(film, format());
    findFfmpeg();
    const bool isGif = format() == VideoFormat::Gif;
    const FileChoice choice{FileChoice::Purpose::Save,
                            tr("Export Video"),
                            {isGif ? tr("GIF animations (*.gif)") : tr("MP4 videos (*.mp4)")},
                            exportStem(shell().workspace) + (isGif ? ".gif" : ".mp4")};
    chooseFiles(shell().window, choice, [shell = shell(), project = project(), film](const QStringList& files) {
        shell.jobs.run(tr("Making the video"), [=](const Progress& progress) -> Jobs::Finish {
            const PixelSize size = exportVideo(project, toPath(files.first()), film, progress).size;
            QStringList notes;
            if (size != film.shot.size) {
                notes
                    << tr("Players need an MP4’s sides to be even, so it is %1 × %2.").arg(size.width).arg(size.height);
            }
            return [=] { showSaved(shell, files.first(), notes); };
        });
    });
}

} // namespace gantry
