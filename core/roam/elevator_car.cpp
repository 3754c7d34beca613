#include "core/roam/elevator_car.h"

#include <algorithm>

namespace gantry {
namespace {

/// A fast car takes this long to reach its speed, and a slow one less.
constexpr double longestRunUpSeconds = 2.5;
constexpr double gentlestMetresPerSecondSquared = 1;

double levelAreaAt(const Project& project, const Object& object, double height)
{
    constexpr double levelCosine = 0.95;
    const Mesh& mesh = project.meshOf(object);
    double area = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const auto corner = [&](std::size_t index) { return object.pose.toWorld(mesh.vertices[triangle[index]]); };
        const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        if (std::abs(corner(0).z - height) <= sameFloorMetres &&
            std::abs(normal.z) > levelCosine * glm::length(normal)) {
            area += std::abs(normal.z) / 2;
        }
    }
    return area;
}

/// Ropes, a counterweight or a canopy may belong to a car, and are no part of where one stands.
Footprint footprintOf(const Project& project, const Elevator& elevator)
{
    std::vector<Vec3> all;
    std::vector<Vec3> low;
    for (const ObjectId id : elevator.objects) {
        const Object& object = project.at(id);
        for (const Vec3f& vertex : project.meshOf(object).vertices) {
            all.push_back(object.pose.toWorld(vertex));
            if (std::abs(all.back().z - elevator.stops.front()) <= sameFloorMetres) {
                low.push_back(all.back());
            }
        }
    }
    const Footprint floor(std::move(low));
    return floor.empty() ? Footprint(std::move(all)) : floor;
}

} // namespace

std::optional<ObjectId> floorOfCar(const Project& project, const Elevator& elevator)
{
    std::optional<ObjectId> floor;
    double most = 0;
    for (const ObjectId object : elevator.objects) {
        if (const double area = levelAreaAt(project, project.at(object), elevator.stops.front()); area > most) {
            most = area;
            floor = object;
        }
    }
    return floor;
}

ElevatorCar::ElevatorCar(const Project& project, Elevator elevator)
    : m_record(std::move(elevator)), m_floorObject(floorOfCar(project, m_record).value_or(m_record.objects.front())),
      m_footprint(footprintOf(project, m_record)), m_stops(m_record.stops), m_floorHeight(m_record.stops.front())
{
    std::ranges::sort(m_stops);
    m_goal = m_origin = nearestStop(m_floorHeight);
}

std::size_t ElevatorCar::nearestStop(double height) const
{
    const auto nearest = std::ranges::min_element(m_stops, {}, [&](double stop) { return std::abs(stop - height); });
    return static_cast<std::size_t>(nearest - m_stops.begin());
}

std::optional<std::size_t> ElevatorCar::stopAt(double height) const
{
    const std::size_t stop = nearestStop(height);
    return std::abs(m_stops[stop] - height) <= sameFloorMetres ? std::optional(stop) : std::nullopt;
}

void ElevatorCar::advance(double seconds)
{
    const double rate = std::max(gentlestMetresPerSecondSquared, m_record.metresPerSecond / longestRunUpSeconds);
    const double change = rate * seconds;
    const double left = m_stops[m_goal] - m_floorHeight;
    if (std::abs(left) <= change * seconds && std::abs(m_metresPerSecond) <= 2 * change) {
        putAt(m_stops[m_goal]);
        return;
    }
    // The speed from which losing `change` at each step covers just what is left.
    const double braking = std::sqrt(change * change / 4 + 2 * rate * std::abs(left)) - change / 2;
    const double wanted = std::copysign(std::min(m_record.metresPerSecond, braking), left);
    m_metresPerSecond = std::clamp(wanted, m_metresPerSecond - 1.01 * change, m_metresPerSecond + 1.01 * change);
    m_floorHeight = std::clamp(m_floorHeight + m_metresPerSecond * seconds, m_stops.front(), m_stops.back());
}

void ElevatorCar::putAt(double height)
{
    m_floorHeight = std::clamp(height, m_stops.front(), m_stops.back());
    m_metresPerSecond = 0;
    m_goal = m_origin = nearestStop(m_floorHeight);
}

} // namespace gantry
