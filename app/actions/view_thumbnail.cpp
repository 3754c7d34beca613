#include "app/actions/view_thumbnail.h"

#include "app/render/offscreen_renderer.h"
#include "app/render/saved_view.h"
#include "core/base/error.h"

#include <QBuffer>
#include <QImageWriter>

namespace gantry {

StoredPicture thumbnailOf(const QImage& picture)
{
    constexpr int quality = 85;
    QRect kept(0, 0, thumbnailWidth, thumbnailHeight);
    const QImage small = picture.scaled(kept.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    kept.moveCenter(small.rect().center());
    QBuffer bytes;
    QImageWriter writer(&bytes, "jpeg");
    writer.setQuality(quality);
    if (!writer.write(small.copy(kept))) {
        throw Error({.cause = "the thumbnail cannot be made: " + writer.errorString().toStdString()});
    }
    return {std::make_shared<const std::string>(bytes.data().toStdString())};
}

ThumbnailDrawer::ThumbnailDrawer(const Project& project)
    : m_renderer(std::make_unique<OffscreenRenderer>()), m_scene(project)
{
}

ThumbnailDrawer::~ThumbnailDrawer() = default;

StoredPicture ThumbnailDrawer::draw(const SavedView& view, const Progress& progress)
{
    m_scene.setTime(view.date.value_or(endOfTime));
    const RenderOptions options = withAppearance({}, m_scene.project(), view.appearance());
    return thumbnailOf(m_renderer->draw(m_scene, cameraOf(view), options, {thumbnailWidth, thumbnailHeight}, progress));
}

} // namespace gantry
