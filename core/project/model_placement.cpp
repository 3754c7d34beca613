#include "core/project/model_placement.h"

#include "core/base/error.h"
#include "core/project/installed_bounds.h"
#include "core/project/route_turning.h"

#include <cmath>
#include <utility>

namespace gantry {
namespace {

bool allIn(const Project& project, std::span<const ObjectId> objects, ModelId model)
{
    return std::ranges::all_of(objects, [&](ObjectId id) { return id && project.at(id).model == model; });
}

void moveCranesAndRoutes(Project& draft, const Project& before, ModelId model, const Pose& move)
{
    for (Crane crane : before.table<Crane>()) {
        if (allIn(before, crane.parts, model)) {
            crane.base = move.toWorld(crane.base);
            crane.headingDegrees = std::remainder(crane.headingDegrees + turnDegreesOf(move), 360);
            draft.put(std::move(crane));
        }
    }
    for (Route route : before.table<Route>()) {
        // A crawler works from beside its load, so its stands go where the load goes.
        if (allIn(before, route.objects, model)) {
            std::ranges::transform(route.craneStands, route.craneStands.begin(),
                                   [&](const Vec3& stand) { return move.toWorld(stand); });
            if (turnDegreesOf(move) != 0) {
                const Vec3 drift = move.toWorld(installedBounds(before, route.objects).centre()) -
                                   installedBounds(draft, route.objects).centre();
                route.keys = turnedKeys(route.keys, move.rotation, drift);
            }
            draft.put(std::move(route));
        }
    }
}

} // namespace

Pose Placing::appliedTo(const Pose& placement) const
{
    if (at && !isPlausible(*at)) {
        throw Error({.cause = "a model cannot be placed more than 100,000 km from the origin"});
    }
    if (turnDegrees && !std::isfinite(*turnDegrees)) {
        throw Error({.cause = "the angle is not a number"});
    }
    const double degrees = std::remainder(turnDegrees.value_or(0), 360);
    const bool turns = turnDegrees && degrees != turnDegreesOf(placement);
    return {at.value_or(placement.position), turns ? turnAboutZ(glm::radians(degrees)) : placement.rotation};
}

double turnDegreesOf(const Pose& placement)
{
    const Vec3 east = placement.rotation * Vec3(1, 0, 0);
    const double degrees = std::round(glm::degrees(std::atan2(east.y, east.x)) * 1e9) / 1e9 + 0.0;
    return degrees == -180 ? 180 : degrees;
}

Pose placed(const Pose& placement, const Pose& inFile)
{
    return placement.rotation == Pose().rotation ? Pose{placement.position + inFile.position, inFile.rotation}
                                                 : placement * inFile;
}

void placeModel(Project& draft, ModelId model, const Pose& placement)
{
    const Project before = draft;
    Model record = before.at(model);
    const Pose old = std::exchange(record.placement, placement);
    if (old == placement) {
        return;
    }
    draft.put(std::move(record));
    const Pose move = placement * old.inverse();
    for (const Object& was : before.objects()) {
        if (was.model == model) {
            Object object = was;
            // Worked out afresh where it can be, so that placing again and again gathers no rounding.
            object.pose = was.pose == placed(old, was.sourcePose) ? placed(placement, was.sourcePose) : move * was.pose;
            checkPlace(object);
            draft.put(std::move(object));
        }
    }
    moveCranesAndRoutes(draft, before, model, move);
    shiftStops(draft, before, model);
    for (Note note : before.table<Note>()) {
        if (allIn(before, std::array{note.object}, model)) {
            note.point = move.toWorld(note.point);
            draft.put(std::move(note));
        }
    }
    for (Finding finding : before.table<Finding>()) {
        if (allIn(before, std::array{finding.a, finding.b ? finding.b : finding.a}, model)) {
            finding.point = move.toWorld(finding.point);
            draft.put(std::move(finding));
        }
    }
}

void checkPlace(const Object& object)
{
    if (!isPlausible(object.pose.position)) {
        throw Error({.place = "object '" + object.name + "'",
                     .cause = "its model's placement would take it more than 100,000 km from the origin"});
    }
}

double riseOf(const Elevator& elevator, const Project& before, const Project& after)
{
    const auto bottomIn = [&](const Project& project) { return installedBounds(project, elevator.objects).min.z; };
    return std::round((bottomIn(after) - bottomIn(before)) * 1e6) / 1e6;
}

void shiftStops(Project& draft, const Project& before, Elevator elevator)
{
    const double rise = riseOf(elevator, before, draft);
    for (double& stop : elevator.stops) {
        stop += rise;
    }
    draft.put(std::move(elevator));
}

void shiftStops(Project& draft, const Project& before, ModelId model)
{
    for (const Elevator& elevator : Table<Elevator>(draft.table<Elevator>())) {
        if (allIn(draft, elevator.objects, model)) {
            shiftStops(draft, before, elevator);
        }
    }
}

} // namespace gantry
