#pragma once

#include "core/project/project.h"
#include "core/roam/fence.h"

namespace gantry {

/// A height this near a stop's is on its floor.
inline constexpr double sameFloorMetres = 0.35;

/// The object with the most level surface at the height of the first stop, if any has some.
std::optional<ObjectId> floorOfCar(const Project& project, const Elevator& elevator);

/// An elevator's car during a walk: its shape on plan, and where it is on its way between stops.
class ElevatorCar {
public:
    /// At the first stop. The elevator must have one.
    ElevatorCar(const Project& project, Elevator elevator);

    const Elevator& record() const { return m_record; }
    ObjectId floorObject() const { return m_floorObject; }

    /// Of its floor. Empty for a car that is as flat as a sheet on edge.
    const Footprint& footprint() const { return m_footprint; }

    /// From the lowest up. "Stop" below is an index into these.
    const std::vector<double>& stops() const { return m_stops; }
    std::optional<std::size_t> stopAt(double height) const;
    std::size_t nearestStop(double height) const;

    double floorHeight() const { return m_floorHeight; }

    /// For Scene::setOverride.
    Pose shift() const { return {{0, 0, m_floorHeight - m_record.stops.front()}}; }

    /// Where it stands or is going, and where it last stood.
    std::size_t goal() const { return m_goal; }
    std::size_t origin() const { return m_origin; }
    bool isResting() const { return m_floorHeight == m_stops[m_goal] && m_metresPerSecond == 0; }
    bool isUnderWay() const { return m_metresPerSecond != 0; }

    /// It may be on its way elsewhere.
    void sendTo(std::size_t stop) { m_goal = stop; }

    /// Speeds up, runs and slows to its stop, as a real one does.
    void advance(double seconds);
    void halt() { m_metresPerSecond = 0; }

    /// With no journey.
    void putAt(double height);

private:
    Elevator m_record;
    ObjectId m_floorObject;
    Footprint m_footprint;
    std::vector<double> m_stops;
    double m_floorHeight;
    double m_metresPerSecond = 0; ///< Upward.
    std::size_t m_goal = 0;
    std::size_t m_origin = 0;
};

} // namespace gantry
