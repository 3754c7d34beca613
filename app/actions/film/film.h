#pragma once

#include "app/actions/film/shot.h"
#include "core/base/progress.h"
#include "core/roam/camera_track.h"

class QImage;

namespace gantry {

class Studio;

inline constexpr double usualFilmSeconds = 20;
inline constexpr double mostFramesPerSecond = 120;

struct FilmPlan {
    Shot shot;
    std::optional<CameraPath> path; ///< Otherwise the shot's camera, which stands still or orbits.
    double orbitDegrees = 0;
    std::optional<double> seconds; ///< Otherwise the path's own length, or usualFilmSeconds.
    double framesPerSecond = 25;

    // Either takes the place of the path's dates. What is left open is the path's, or else the schedule's.
    std::optional<SiteTime> from;
    std::optional<SiteTime> until;
};

/// Seconds times frames per second, to the nearest. Throws if either is out of range, or that is no frame.
int frameCountOf(const FilmPlan& plan);

/// A film's frames. The first is at the start of its path and its dates, and the last at their end.
class Film {
public:
    /// Prepares the studio, which must outlive it. For `box`, see Studio::prepare.
    Film(Studio& studio, const FilmPlan& plan, std::optional<PixelSize> box = {});

    int frameCount() const { return static_cast<int>(m_dates.size()); }

    /// endOfTime without a schedule.
    SiteTime dateOf(int frame) const { return m_dates.at(static_cast<std::size_t>(frame)); }

    QImage draw(int frame, const Progress& progress = {});

private:
    double shareAt(int frame) const;
    void findDates(const FilmPlan& plan);

    Studio& m_studio;
    std::vector<SiteTime> m_dates;
    std::optional<CameraTrack> m_track;
    Camera m_camera; ///< Without a track.
    bool m_rides;
};

} // namespace gantry
