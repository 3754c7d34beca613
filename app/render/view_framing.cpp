#include "app/render/view_framing.h"

#include "app/render/ground.h"

namespace gantry {
namespace {

/// The items must all show.
Camera fittedToKept(const Camera& camera, const ShownScene& shown, std::span<const std::size_t> items, double aspect)
{
    const Scene& scene = shown.scene();
    const auto isWhole = [&](std::size_t item) {
        return keptShareOf(shown.sections(), scene.items()[item].bounds) == KeptShare::All;
    };
    return std::ranges::all_of(items, isWhole) ? fitted(camera, scene, items, aspect)
                                               : fitted(camera, keptBounds(scene, items, shown.sections()), aspect);
}

} // namespace

Vec3 directionOf(ViewSide side)
{
    const std::array directions{-Camera().forward(), Vec3(0, 0, 1),  Vec3(0, 0, -1), Vec3(0, -1, 0),
                                Vec3(0, 1, 0),       Vec3(-1, 0, 0), Vec3(1, 0, 0)};
    return directions.at(static_cast<std::size_t>(side));
}

Camera seenFrom(const Camera& camera, const Vec3& direction, const Vec3& pivot)
{
    const Camera aim = lookingAt(direction, Vec3(0));
    Camera turned = camera;
    turned.yawRadians = aim.yawRadians;
    turned.pitchRadians = aim.pitchRadians;
    turned.eye = pivot - turned.axes() * ((pivot - camera.eye) * camera.axes());
    return turned;
}

Box keptBounds(const Scene& scene, std::span<const std::size_t> items, CutPlanes sections)
{
    Box plant;
    Box ground;
    for (const std::size_t item : items) {
        const Box& bounds = scene.items()[item].bounds;
        Box& sum = isGround(scene, item) ? ground : plant;
        Box grown = sum;
        grown.add(bounds);
        if (grown != sum) {
            sum.add(keptPart(sections, bounds));
        }
    }
    return plant.empty() ? ground : plant;
}

Camera fittedToShown(const Camera& camera, const ShownScene& shown, std::span<const std::size_t> items, double aspect)
{
    std::vector<std::size_t> showing;
    for (const std::size_t item : items) {
        if (shown.shows(shown.solids().objectOf(item)) &&
            keptShareOf(shown.sections(), shown.scene().items()[item].bounds) != KeptShare::None) {
            showing.push_back(item);
        }
    }
    return showing.empty() ? fitted(camera, shown.scene(), items, aspect)
                           : fittedToKept(camera, shown, showing, aspect);
}

Camera fittedToShown(const Camera& camera, const ShownScene& shown, double aspect)
{
    const Scene& scene = shown.scene();
    std::vector<std::size_t> items = shown.items();
    if (items.empty() || (items.size() == scene.items().size() && shown.sections().empty())) {
        return fitted(camera, scene, aspect);
    }
    const auto isOfGround = [&](std::size_t item) { return isGround(scene, item); };
    if (!std::ranges::all_of(items, isOfGround)) {
        std::erase_if(items, isOfGround);
    }
    return fittedToKept(camera, shown, items, aspect);
}

Camera cameraOnPoint(const Camera& camera, const ShownScene& shown, const Vec3& point, double metres)
{
    // The point lies on a surface, and the eye must not.
    constexpr double offSurfaceMetres = 0.02;
    constexpr double shareOfRoom = 0.9;
    // Lines that spread a little find a side from which the surface is only grazed.
    constexpr double spread = 0.35;
    const auto clearMetres = [&](const Vec3& direction) {
        const Vec3 away = glm::normalize(direction);
        const auto hit = shown.nearestHit(point + away * offSurfaceMetres, point + away * metres);
        return hit ? shareOfRoom * (hit->distanceMetres + offSurfaceMetres) : metres;
    };
    Camera best;
    double mostRoom = 0;
    for (const double pitch : {-27.0, -5.0, -65.0, 30.0}) {
        for (const double turn : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180}) {
            Camera trial{.yawRadians = camera.yawRadians + glm::radians(turn), .pitchRadians = glm::radians(pitch)};
            trial.focusMetres = clearMetres(-trial.forward());
            double room = 0;
            for (const Vec3& aside : {trial.right(), -trial.right(), trial.up(), -trial.up()}) {
                room += std::min(trial.focusMetres, clearMetres(aside * spread - trial.forward()));
            }
            if (room > mostRoom) {
                mostRoom = room;
                best = trial;
            }
        }
    }
    best.eye = point - best.forward() * best.focusMetres;
    return best;
}

} // namespace gantry
