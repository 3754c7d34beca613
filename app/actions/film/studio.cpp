#include "app/actions/film/studio.h"

#include "app/actions/film/brief_work.h"
#include "app/actions/project_info_edits.h"
#include "app/render/saved_view.h"
#include "app/render/variance_colours.h"
#include "core/project/colour_key.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

struct StudioWords {
    Q_DECLARE_TR_FUNCTIONS(StudioWords)
};

LegendNotes legendOf(const Shot& shot, const Project& project)
{
    LegendNotes notes{.dates = shot.baselineDates ? StudioWords::tr("baseline") : QString()};
    if (shot.overlays.contains(Overlay::Legend)) {
        notes.lateAndEarly = shot.lateAndEarly;
        const ColourKey key = colourKeyOf(project, shot.appearance.colourBy);
        notes.keyTitle = QString::fromStdString(key.title);
        for (const ColourKeyRow& row : key.rows) {
            notes.key.push_back({QString::fromStdString(row.label), row.colour});
        }
    }
    return notes;
}

QImage logoOf(const Shot& shot, const Project& project)
{
    const StoredPicture logo = shot.logoFile.empty() ? project.info().logo : readLogo(shot.logoFile);
    return logo.bytes ? QImage::fromData(*logo.bytes) : QImage();
}

} // namespace

Studio::Studio(Project project)
    : m_stored(std::move(project)), m_scene(m_stored),
      m_elevators(m_scene,
                  [this](std::span<const ObjectId> car, const Pose& shift) { m_scene.setOverride(car, shift); })
{
}

void Studio::prepare(const Shot& shot, std::optional<PixelSize> box)
{
    RenderOptions options = shot.options;
    if (shot.lateAndEarly) {
        requireBaseline(m_stored);
        options.colours.merge(lateAndEarlyColours(m_stored));
    }
    m_options = withAppearance(std::move(options), m_stored, shot.appearance);
    m_captions = {.title = QString::fromStdString(shot.title), .legend = legendOf(shot, m_stored)};
    if (shot.showsLogo) {
        m_captions.logo = logoOf(shot, m_stored);
    }

    m_elevators.park();
    if (shot.baselineDates || !m_hasStoredDates) {
        m_scene.setProject(shot.baselineDates ? atBaseline(m_stored) : m_stored);
        m_hasStoredDates = !shot.baselineDates;
    }
    m_scene.setTime(endOfTime);
    m_schedule = ScheduleCaptions(m_scene.project(), shot.baselineDates);

    QSize size(shot.size.width, shot.size.height);
    if (box && (size.width() > box->width || size.height() > box->height)) {
        size = size.scaled(box->width, box->height, Qt::KeepAspectRatio).expandedTo({1, 1});
    }
    m_drawnSize = {size.width(), size.height()};
    m_shot = shot;
    m_lastFrame.reset();
}

void Studio::prepareFilm(std::vector<SiteTime> frameDates)
{
    Project shown = withBriefWorkShown(m_scene, std::move(frameDates));
    if (shown.links().size() != m_scene.project().links().size()) {
        m_scene.setProject(std::move(shown));
        m_hasStoredDates = false;
    }
    m_captions.steady = true;
    m_lastFrame.emplace();
}

void Studio::ride(const Vec3& eye, SiteTime time)
{
    constexpr WalkerSettings rider;
    constexpr double levelMetres = 0.03;
    m_scene.setTime(time);
    m_elevators.bringCarTo(eye - Vec3(0, 0, rider.heightMetres - rider.widthMetres / 4), levelMetres);
}

QImage Studio::draw(const Camera& camera, const Period& shown, const Progress& progress)
{
    m_scene.setTime(shown.start);
    QImage image;
    if (m_lastFrame && m_lastFrame->camera == camera && m_lastFrame->sceneVersion == m_scene.version()) {
        image = m_lastFrame->image;
    } else {
        image = m_renderer.draw(m_scene, camera, m_options, m_drawnSize, progress);
        if (m_lastFrame) {
            m_lastFrame = {camera, m_scene.version(), image};
        }
    }
    Captions captions = m_captions;
    m_schedule.fillIn(captions, m_shot.overlays, shown);
    paintCaptions(image, captions, {m_shot.size.width, m_shot.size.height});
    return image;
}

} // namespace gantry
