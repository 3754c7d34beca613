#include "app/actions/film/film.h"

#include "app/actions/film/path_cameras.h"
#include "app/actions/film/studio.h"
#include "core/base/error.h"
#include "core/roam/camera_paths.h"
#include "core/roam/path_shaping.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {

using namespace std::chrono_literals;

int frameCountOf(const FilmPlan& plan)
{
    const bool pathHasLength = plan.path && !plan.path->keys.empty() && plan.path->keys.back().seconds > 0;
    const double seconds = plan.seconds.value_or(pathHasLength ? plan.path->keys.back().seconds : usualFilmSeconds);
    if (!(seconds > 0 && seconds <= longestPathSeconds)) {
        throw Error({.cause = "a film must last more than 0 seconds, and at most 14,400"});
    }
    if (!(plan.framesPerSecond >= 1 && plan.framesPerSecond <= mostFramesPerSecond)) {
        throw Error({.cause = fmt::format("a film must have from 1 to {} frames a second", mostFramesPerSecond)});
    }
    const auto frames = static_cast<int>(std::lround(seconds * plan.framesPerSecond));
    if (frames == 0) {
        throw Error({.cause = fmt::format("{} seconds at {} frames a second is less than one frame", seconds,
                                          plan.framesPerSecond)});
    }
    return frames;
}

Film::Film(Studio& studio, const FilmPlan& plan, std::optional<PixelSize> box)
    : m_studio(studio), m_dates(static_cast<std::size_t>(frameCountOf(plan)), endOfTime), m_rides(plan.path)
{
    studio.prepare(plan.shot, box);
    if (plan.path) {
        m_track.emplace(*plan.path);
    } else if (plan.orbitDegrees != 0) {
        m_track.emplace(orbitFrom(keyFrom(orbitCameraOf(plan.shot, studio.scene())), plan.orbitDegrees, 1));
    } else {
        m_camera = cameraOf(plan.shot, studio.scene());
    }
    findDates(plan);
    studio.prepareFilm(m_dates);
}

double Film::shareAt(int frame) const
{
    return frameCount() > 1 ? static_cast<double>(frame) / (frameCount() - 1) : 1;
}

void Film::findDates(const FilmPlan& plan)
{
    const std::optional<Period> ofPath = plan.path ? datesOf(*plan.path) : std::nullopt;
    const std::optional<Period> usual = ofPath ? ofPath : schedulePeriod(m_studio.scene().project());
    if (!usual) {
        return;
    }
    const bool followsPath = ofPath && !plan.from && !plan.until;
    const Period dates{plan.from.value_or(usual->start), plan.until.value_or(usual->finish)};
    if (!followsPath && dates.finish < dates.start) {
        throw Error({.cause = fmt::format("the film would end on {}, before it starts on {}", formatTime(dates.finish),
                                          formatTime(dates.start))});
    }
    const auto span = static_cast<double>((dates.finish - dates.start).count());
    for (int frame = 0; SiteTime & date : m_dates) {
        const double share = shareAt(frame++);
        date = followsPath ? *m_track->dateAt(share * m_track->seconds())
                           : dates.start + std::chrono::seconds(std::llround(span * share));
    }
    // The last frame of a pause gets a date of its own, on which to show brief work before the next frame's.
    for (std::size_t frame = 1; frame + 1 < m_dates.size(); ++frame) {
        if (m_dates[frame] == m_dates[frame - 1] && m_dates[frame + 1] > m_dates[frame] + 1s) {
            m_dates[frame] += 1s;
        }
    }
}

QImage Film::draw(int frame, const Progress& progress)
{
    const Camera camera = m_track ? cameraOf(m_track->at(shareAt(frame) * m_track->seconds())) : m_camera;
    const SiteTime date = dateOf(frame);
    if (m_rides) {
        m_studio.ride(camera.eye, date);
    }
    return m_studio.draw(camera, {date, std::max(date, dateOf(std::min(frame + 1, frameCount() - 1)))}, progress);
}

} // namespace gantry
