#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

class QImage;

namespace gantry {

class OffscreenRenderer;

inline constexpr int thumbnailWidth = 320;
inline constexpr int thumbnailHeight = 180;

/// The middle of the picture, made small.
StoredPicture thumbnailOf(const QImage& picture);

/// Draws saved views with no display, in an OpenGL context of its own, so use it on a thread that has none current.
class ThumbnailDrawer {
public:
    /// Throws if there is no OpenGL driver.
    explicit ThumbnailDrawer(const Project& project);
    ThumbnailDrawer(const ThumbnailDrawer&) = delete;
    ThumbnailDrawer& operator=(const ThumbnailDrawer&) = delete;
    ~ThumbnailDrawer();

    /// A view with no date shows the finished plant.
    StoredPicture draw(const SavedView& view, const Progress& progress = {});

private:
    std::unique_ptr<OffscreenRenderer> m_renderer;
    Scene m_scene;
};

} // namespace gantry
