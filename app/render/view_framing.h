#pragma once

#include "app/render/camera.h"
#include "core/scene/shown_scene.h"

namespace gantry {

/// The front is the south side. Home is the default camera's direction.
enum class ViewSide { Home, Top, Bottom, Front, Back, Left, Right };

constexpr std::array<std::string_view, 7> wordsFor(ViewSide)
{
    return {"home", "top", "bottom", "front", "back", "left", "right"};
}

/// From the plant toward the camera.
Vec3 directionOf(ViewSide side);

/// Swings the camera about the pivot until it looks from that direction. From above or below, north is at the top.
Camera seenFrom(const Camera& camera, const Vec3& direction, const Vec3& pivot);

/// Round what the sections keep of the items, with the ground left out if there is anything else.
Box keptBounds(const Scene& scene, std::span<const std::size_t> items, CutPlanes sections);

/// To what shows of the items or, if nothing does, to all of them.
Camera fittedToShown(const Camera& camera, const ShownScene& shown, std::span<const std::size_t> items, double aspect);

/// To all that shows, whatever the date.
Camera fittedToShown(const Camera& camera, const ShownScene& shown, double aspect);

/// Looks at the point in perspective from that far off, from the side nearest the camera's from which nothing is in
/// the way. Where something always is, it goes nearer.
Camera cameraOnPoint(const Camera& camera, const ShownScene& shown, const Vec3& point, double metres);

} // namespace gantry
