#pragma once

#include "core/analysis/rehearsal.h"
#include "core/collision/moving/first_contact.h"
#include "core/collision/moving/swept_boxes.h"
#include "core/collision/pair/solid_world.h"
#include "core/scene/route_motion.h"

namespace gantry {

/// As motions count it.
inline double secondsOf(SiteTime time)
{
    return static_cast<double>(time.time_since_epoch().count());
}

/// A time during which an object is present, and either follows one route or rests in one place.
struct Stay {
    std::size_t item = 0;
    Period period;
    Ride ride;

    /// That moves it, that left it here or that it waits for. None where it is installed or parked.
    const RouteMotion* route = nullptr;

    std::vector<SweptBox> boxes;
    Box bounds;

    bool moves() const { return ride.motion != nullptr; }
    TaskId task() const { return route != nullptr ? route->route.task : TaskId(); }

    /// The second in which something happened during the stay.
    SiteTime timeAt(double seconds) const;

    /// As in the route.
    double fractionAt(double seconds) const;
};

/// Of an item that some route moves, in order of time, and without their boxes.
std::vector<Stay> staysOf(const Scene& scene, std::size_t item);

/// A stay and something that may come near it meanwhile.
struct Encounter {
    const Stay* own = nullptr;
    const Stay* other = nullptr; ///< None for an object that never moves.
    std::size_t otherItem = 0;
    Period period; ///< When both are there.

    // They are far apart for the rest of the period, and never nearer than this.
    double from = 0;
    double until = 0;
    double leastMetres = 0;

    bool bothMove() const { return own->moves() && other != nullptr && other->moves(); }
};

/// Where all that moves is over the whole schedule, and what it comes near. Any number of threads may ask at once.
class Traffic {
public:
    /// The three must outlive this. Stays that share no time with `during` are left out.
    Traffic(const Scene& scene, const Solids& solids, const RehearsalQuery& query, const Progress& progress,
            const Period& during = {SiteTime::min(), endOfTime});

    const Scene& scene() const { return m_scene; }
    const RehearsalQuery& query() const { return m_query; }
    const CollisionWorld& world() const { return m_solids.world(); }

    /// If not, the world has the item where it always is.
    bool everMoves(std::size_t item) const { return m_everMoves[item]; }

    /// In order of item, then of time.
    std::span<const Stay> stays() const { return m_stays; }

    /// Of a route's objects while it moves them. The index is into Movements::routes().
    std::span<const Stay* const> loadOf(std::size_t route) const { return m_loads[route]; }

    /// Whether the query asks about the task.
    bool isAsked(TaskId task) const;

    /// Leaves out what moves with it and what it may pass through, such as the hook that it hangs from.
    std::vector<Encounter> encountersOf(const Stay& stay, double withinMetres) const;

    const Solid& solidOf(std::size_t item) const { return m_solids.placed(item).solid; }
    Ride rideOfOther(const Encounter& encounter) const;

    /// What stands for the item in findings.
    ObjectId objectOf(std::size_t item) const;

private:
    void addFixedEncounters(const Stay& stay, double withinMetres, std::vector<Encounter>& found) const;
    void addEncounter(const Stay& stay, const Stay& other, double withinMetres, std::vector<Encounter>& found) const;
    bool isExempt(const Encounter& encounter) const;

    const Scene& m_scene;
    const RehearsalQuery& m_query;
    SolidWorld m_solids;
    std::vector<bool> m_everMoves; ///< For each item.
    std::vector<Stay> m_stays;
    std::vector<std::vector<const Stay*>> m_loads;
    Octree m_stayBounds;
};

} // namespace gantry
