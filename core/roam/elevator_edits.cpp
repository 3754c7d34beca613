#include "core/roam/elevator_edits.h"

#include "core/project/named_records.h"
#include "core/roam/elevator_car.h"
#include "core/scene/solids.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gantry {
namespace {

constexpr std::size_t mostStops = 200;
constexpr double closestStopsMetres = 0.5;
constexpr double longestTravelMetres = 2000;
constexpr double slowestMetresPerSecond = 0.1;
constexpr double fastestMetresPerSecond = 20;

[[noreturn]] void refuse(const Elevator& elevator, const std::string& cause)
{
    throw Error({.place = "elevator '" + elevator.name + "'", .cause = cause});
}

void checkStops(const Elevator& elevator)
{
    std::vector<double> stops = elevator.stops;
    if (stops.size() < 2 || stops.size() > mostStops) {
        refuse(elevator, fmt::format("it needs from 2 to {} stops, not {}", mostStops, stops.size()));
    }
    if (!std::ranges::all_of(stops, [](double stop) { return isPlausible({0, 0, stop}); })) {
        refuse(elevator, "each stop must be a height in metres");
    }
    std::ranges::sort(stops);
    const auto close = std::ranges::adjacent_find(stops, [](double a, double b) { return b - a < closestStopsMetres; });
    if (close != stops.end()) {
        refuse(elevator, fmt::format("the stops at {:g} and {:g} m are less than {:g} m apart", close[0], close[1],
                                     closestStopsMetres));
    }
    if (stops.back() - stops.front() > longestTravelMetres) {
        refuse(elevator, fmt::format("its stops span {:g} m, and the limit is {:g} m", stops.back() - stops.front(),
                                     longestTravelMetres));
    }
}

const Elevator* otherHolding(const Project& project, std::span<const ObjectId> objects, ElevatorId besides)
{
    for (const Elevator& elevator : project.table<Elevator>()) {
        const auto isAsked = [&](ObjectId object) { return std::ranges::binary_search(objects, object); };
        if (elevator.id != besides && std::ranges::any_of(elevator.objects, isAsked)) {
            return &elevator;
        }
    }
    return nullptr;
}

double toMillimetre(double metres)
{
    return std::round(metres * 1000) / 1000 + 0.0;
}

/// The top of the lowest wide level surface: a slab has one on its underside too.
double floorHeightOf(const Project& project, std::span<const ObjectId> objects, const Box& bounds)
{
    std::map<double, double> areas;
    for (const ObjectId id : objects) {
        const Object& object = project.at(id);
        const Mesh& mesh = project.meshOf(object);
        for (const Triangle& triangle : mesh.triangles) {
            const auto corner = [&](std::size_t index) { return object.pose.toWorld(mesh.vertices[triangle[index]]); };
            const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            if (std::abs(normal.z) > 0.99 * glm::length(normal)) {
                areas[toMillimetre(corner(0).z)] += std::abs(normal.z) / 2;
            }
        }
    }
    constexpr double headroomMetres = 1.5;
    std::optional<double> floor;
    for (const auto& [height, area] : areas) {
        if (area > bounds.size().x * bounds.size().y / 3 && (!floor || height - *floor < headroomMetres)) {
            floor = height;
        }
    }
    return floor.value_or(toMillimetre(bounds.min.z));
}

/// Each level surface on the vertical through the point that has room to stand on it.
std::vector<double> floorsAt(const Solids& solids, const Vec3& point, std::span<const ObjectId> ignored)
{
    constexpr double headroomMetres = 1.9;
    const BodyFilter built{Solids::solidLayer | Solids::absentLayer, [&](std::size_t body) {
                               return !std::ranges::binary_search(ignored, solids.objectOf(body));
                           }};
    const Box& world = solids.world().octree().bounds();
    std::vector<double> floors;
    double ceiling = world.max.z + 2 * headroomMetres;
    while (const auto hit = solids.world().nearestHit(
               {{point.x, point.y, ceiling - 0.001}, {point.x, point.y, world.min.z - 1}}, built)) {
        const Body& body = solids.world().bodies()[hit->body];
        const bool isUnderside = hit->point.z - body.bounds.min.z < 0.001 && body.bounds.size().z > 0.002;
        if (hit->normal.z > 0.99 && ceiling - hit->point.z >= headroomMetres && !isUnderside) {
            floors.push_back(toMillimetre(hit->point.z));
        }
        ceiling = hit->point.z;
    }
    return floors;
}

} // namespace

const Elevator& elevatorNamed(const Project& project, std::string_view name)
{
    return recordNamed<Elevator>(project, name, "elevator");
}

const Elevator* elevatorHolding(const Project& project, std::span<const ObjectId> objects)
{
    return otherHolding(project, objects, {});
}

Change saveElevatorChange(const Project& project, Elevator elevator)
{
    if (elevator.id && project.find(elevator.id) == nullptr) {
        refuse(elevator, "it has been removed meanwhile");
    }
    elevator.name = distinctName(project, elevator, "Elevator", "elevator");
    std::erase_if(elevator.objects, [&](ObjectId object) { return project.at(object).isGroup(); });
    std::ranges::sort(elevator.objects);
    elevator.objects.erase(std::ranges::unique(elevator.objects).begin(), elevator.objects.end());
    if (elevator.objects.empty()) {
        refuse(elevator, "its car needs at least one object");
    }
    checkStops(elevator);
    if (!(elevator.metresPerSecond >= slowestMetresPerSecond && elevator.metresPerSecond <= fastestMetresPerSecond)) {
        refuse(elevator, fmt::format("its speed is {:g}, and must be from {:g} to {:g} m/s", elevator.metresPerSecond,
                                     slowestMetresPerSecond, fastestMetresPerSecond));
    }
    if (const Elevator* other = otherHolding(project, elevator.objects, elevator.id)) {
        refuse(elevator, "some of its objects belong to the car of '" + other->name + "'");
    }
    if (ElevatorCar(project, elevator).footprint().empty()) {
        refuse(elevator, "its objects cover no area on plan, so nobody could stand in the car");
    }
    const std::string summary = (elevator.id ? "Change elevator " : "Add elevator ") + elevator.name;
    Project draft = project;
    draft.put(std::move(elevator));
    return {summary, project, draft};
}

Change removeElevatorChange(const Project& project, ElevatorId elevator)
{
    const std::string summary = "Remove elevator " + project.at(elevator).name;
    Project draft = project;
    draft.table<Elevator>().remove(elevator);
    return {summary, project, draft};
}

std::optional<std::string> warningAbout(const Project& project, const Elevator& elevator)
{
    if (elevator.stops.empty() || floorOfCar(project, elevator)) {
        return std::nullopt;
    }
    Box bounds;
    for (const ObjectId object : elevator.objects) {
        bounds.add(boundsOf(project.meshOf(project.at(object)), project.at(object).pose));
    }
    return fmt::format(
        "elevator '{}': the first stop must be where the car's floor is modelled, which seems to be {:g} m "
        "and not {:g} m",
        elevator.name, floorHeightOf(project, elevator.objects, bounds), elevator.stops.front());
}

std::vector<double> likelyStops(const Solids& solids, const Project& project, std::span<const ObjectId> objects)
{
    Box bounds;
    for (const ObjectId object : objects) {
        bounds.add(boundsOf(project.meshOf(project.at(object)), project.at(object).pose));
    }
    if (bounds.empty()) {
        return {};
    }
    std::vector<double> stops{floorHeightOf(project, objects, bounds)};

    // The car runs between the first things over and under its middle.
    const Vec3 middle(bounds.centre().x, bounds.centre().y, stops.front());
    const BodyFilter built{Solids::solidLayer | Solids::absentLayer, [&](std::size_t body) {
                               return !std::ranges::binary_search(objects, solids.objectOf(body));
                           }};
    const auto endOfShaft = [&](double sign) {
        const Vec3 far = middle + Vec3(0, 0, sign * longestTravelMetres);
        const auto hit = solids.world().nearestHit({middle + Vec3(0, 0, sameFloorMetres), far}, built);
        return hit ? hit->point.z : far.z;
    };
    const double top = endOfShaft(1) - (bounds.max.z - middle.z);
    const double bottom = endOfShaft(-1);

    constexpr double sillMetres = 1;
    for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(-1, 0, 0), Vec3(0, -1, 0)}) {
        for (const double floor : floorsAt(solids, middle + way * (bounds.size() / 2.0 + sillMetres), objects)) {
            const auto isNear = [&](double stop) { return std::abs(stop - floor) < 2 * closestStopsMetres; };
            if (floor >= bottom && floor <= top && std::ranges::none_of(stops, isNear)) {
                stops.push_back(floor);
            }
        }
    }
    std::sort(stops.begin() + 1, stops.end());
    return stops;
}

} // namespace gantry
