#pragma once

#include "app/actions/film/schedule_captions.h"
#include "app/render/offscreen_renderer.h"
#include "core/roam/elevators.h"

namespace gantry {

/// Draws shots of one project, with their captions: pictures, the frames of films, and previews of both.
///
/// It needs a QGuiApplication for its fonts, but no display. It has an OpenGL context of its own, so keep it on one
/// thread that has none current.
class Studio {
public:
    /// Give it the project with its current dates.
    explicit Studio(Project project);

    /// Call it before drawing. With a `box`, pictures are reduced to fit that and otherwise look the same.
    /// Throws if the logo cannot be read, or a baseline is wanted and there is none.
    void prepare(const Shot& shot, std::optional<PixelSize> box = {});

    /// With the dates that the shot asks for.
    const Scene& scene() const { return m_scene; }

    /// Until the next prepare(), draws the frames of a film with these dates, in which brief work shows too.
    void prepareFilm(std::vector<SiteTime> frameDates);

    /// Brings an elevator's car under a camera that rides in it.
    void ride(const Vec3& eye, SiteTime time);

    /// At the start of `shown`, which is the time that a frame stands for, and is empty for a picture.
    QImage draw(const Camera& camera, const Period& shown, const Progress& progress = {});

    /// What the captions say whatever the date.
    const Captions& fixedCaptions() const { return m_captions; }

private:
    struct Drawn {
        Camera camera;
        std::uint64_t sceneVersion = 0;
        QImage image;
    };

    Project m_stored;
    Scene m_scene;
    bool m_hasStoredDates = true;
    Elevators m_elevators;
    OffscreenRenderer m_renderer;

    Shot m_shot;
    PixelSize m_drawnSize;
    RenderOptions m_options;
    ScheduleCaptions m_schedule;
    Captions m_captions;
    std::optional<Drawn> m_lastFrame; ///< Kept in a film, where often only the captions change.
};

} // namespace gantry
