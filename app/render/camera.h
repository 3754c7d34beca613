#pragma once

#include "app/render/pixel_size.h"
#include "core/geometry/box.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <span>

namespace gantry {

class Scene;

/// From the top left corner of the view, so the middle of the first pixel is (0.5, 0.5).
using Pixel = glm::dvec2;

/// A camera that never rolls, with Z up. The default looks from the south-east, raised 27 degrees.
struct Camera {
    Vec3 eye{5.1, -7.3, 4.5};
    double yawRadians = glm::radians(125.0);   ///< Of the line of sight, anticlockwise from +X.
    double pitchRadians = glm::radians(-27.0); ///< Up from level, a quarter turn at most either way.
    double fovRadians = glm::radians(35.0);    ///< From the top of the view to the bottom.
    double focusMetres = 10;                   ///< How far ahead the thing being looked at is.

    /// Lines of sight are parallel, the view is as high as a perspective one is at the focus, and what is behind the
    /// eye shows too.
    bool orthographic = false;

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const;
    glm::dmat3 axes() const { return {right(), up(), forward()}; }
    Vec3 target() const { return eye + forward() * focusMetres; }

    bool operator==(const Camera&) const = default;
};

/// Wide enough to take in a room.
inline constexpr double walkingFovRadians = glm::radians(62.0);

/// Straight up or down, north is at the top of the view. Throws if the points are the same, or implausible.
Camera lookingAt(const Vec3& eye, const Vec3& target);

/// These keep the camera's direction, and move it so that the subject fills a view of that width over height.
/// With nothing to fit they return it unchanged.
Camera fitted(const Camera& camera, std::span<const Vec3> points, double aspect);
Camera fitted(const Camera& camera, const Box& box, double aspect);
Camera fitted(const Camera& camera, const Scene& scene, std::span<const std::size_t> items, double aspect);

/// To all that is ever there, so the result is the same on every date. A wide ground runs out of the view.
Camera fitted(const Camera& camera, const Scene& scene, double aspect);

inline Camera defaultView(const Scene& scene, double aspect)
{
    return fitted(Camera(), scene, aspect);
}

/// Adds to the yaw and pitch, and swings the eye so that the pivot stays where it is in the view.
Camera orbited(const Camera& camera, const Vec3& pivot, double yawRadians, double pitchRadians);

/// Slides sideways, so that `grabbed` moves across the view by `drag`.
Camera panned(const Camera& camera, const Vec3& grabbed, const Pixel& drag, PixelSize view);

/// Multiplies the distance to `point`, which stays where it is in the view. A factor below 1 goes closer.
Camera zoomed(const Camera& camera, const Vec3& point, double factor);

struct ViewRay {
    Vec3 origin;
    Vec3 direction; ///< Of unit length.

    Vec3 at(double metres) const { return origin + direction * metres; }
};

/// How long a pixel is that far ahead of the eye.
double metresPerPixel(const Camera& camera, double depthMetres, PixelSize view);

ViewRay rayThrough(const Camera& camera, const Pixel& pixel, PixelSize view);

/// None for a point that is not in front of the eye.
std::optional<Pixel> pixelOf(const Camera& camera, const Vec3& point, PixelSize view);

} // namespace gantry
