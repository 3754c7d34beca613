#include "core/analysis/egress/way_finder.h"

#include "core/analysis/egress/way_planner.h"
#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Whether something flat and low reaches across most of the model, or slabs at that height do so between them.
bool hasOwnGround(const Solids& solids, const Box& whole, double height)
{
    constexpr double slabMetres = 0.5;
    const Vec3 across = whole.size();
    const auto reachesAcross = [&](const Box& box) {
        return !box.empty() && box.size().x > 0.9 * across.x && box.size().y > 0.9 * across.y;
    };
    Box slabs;
    double area = 0;
    for (const Body& body : solids.world().bodies()) {
        if (body.layers == 0) {
            continue;
        }
        const Vec3 size = body.bounds.size();
        const bool isFlat = size.z < 0.2 * std::min(size.x, size.y);
        if (isFlat && reachesAcross(body.bounds) && body.bounds.min.z <= whole.centre().z) {
            return true;
        }
        if ((isFlat || size.z <= slabMetres) && std::abs(body.bounds.max.z - height) <= slabMetres) {
            slabs.add(body.bounds);
            area += size.x * size.y;
        }
    }
    return reachesAcross(slabs) && area > 0.6 * across.x * across.y;
}

/// The height of an end that is beside a model with no ground, and about level with its foot.
std::optional<double> impliedGround(const Solids& solids, const Box& model, std::span<const Vec3> ends)
{
    constexpr double deepestFoundationMetres = 2;
    if (model.empty()) {
        return std::nullopt;
    }
    for (const Vec3& end : ends) {
        const bool isLow = std::min(std::abs(end.z), std::abs(end.z - model.min.z)) <= deepestFoundationMetres;
        if (isLow && isBesideModel(solids, end) && !hasOwnGround(solids, model, end.z)) {
            return end.z;
        }
    }
    return std::nullopt;
}

void check(const Vec3& point, const std::string& place)
{
    if (!isPlausible(point)) {
        throw Error({.place = place,
                     .cause = fmt::format("each coordinate must be a number within {:.0f} km of the origin",
                                          farthestCoordinateMetres / 1000)});
    }
}

} // namespace

std::string describeFooting(const Project& project, const BadFooting& footing)
{
    const Object* object = project.find(footing.object);
    if (object == nullptr) {
        return footing.kind == BadFooting::Kind::OffFloor ? "is off the floor, with nothing beneath it"
                                                          : "has no room to stand";
    }
    if (footing.kind == BadFooting::Kind::InSolid) {
        return fmt::format("is inside a solid, '{}'", object->name);
    }
    if (footing.kind == BadFooting::Kind::NoRoom) {
        return fmt::format("has no room to stand, because of '{}'", object->name);
    }
    return fmt::format("is off the floor, {:.2f} m above '{}'", footing.dropMetres, object->name);
}

WalkingWay findWay(const Solids& solids, const Vec3& from, const Vec3& to, const WaySettings& settings,
                   const Progress& progress)
{
    check(from, "the start");
    check(to, "the end");
    check({0, 0, settings.openGround.value_or(0)}, "the ground");
    Box extent;
    for (const Body& body : solids.world().bodies()) {
        extent.add(body.layers == 0 ? Box() : body.bounds);
    }
    WaySettings grounded = settings;
    grounded.openGround =
        settings.openGround ? settings.openGround : impliedGround(solids, extent, std::array{from, to});
    extent.add(from);
    extent.add(to);
    WalkingWay way = WayPlanner(solids, grounded, extent).plan(from, std::array{to}, progress).way;
    progress.report("Finding the way", 1);
    return way;
}

} // namespace gantry
