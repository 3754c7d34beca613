#pragma once

#include "core/collision/motion.h"
#include "core/scene/cranes/crane_parts.h"
#include "core/scene/route_motion.h"

#include <map>

namespace gantry {

class CraneLift;
class RouteFrame;

/// A time during which one route moves an object, as its load or as part of its crane.
struct Leg {
    Period period;         ///< Less than the route's, where a later route cuts in. Empty if the route takes no time.
    std::size_t route = 0; ///< An index into Movements::routes().
    Ride ride;             ///< With an empty period, at rest where the route ends.
};

/// Where the schedule puts the objects that it moves: the loads of routes, and the parts of their cranes.
class Movements {
public:
    explicit Movements(const Project& project);

    /// In order of their starts.
    std::span<const RouteMotion> routes() const { return m_routes; }

    /// All that ever move, in order of id.
    std::vector<ObjectId> objects() const;

    /// Those that have it as a load: indices into routes(), in order.
    std::span<const std::size_t> routesOf(ObjectId object) const;

    /// Before its first route a load waits at that route's start. After one, it stays at its end. A crane follows the
    /// latest of its lifts that is under way, and with none stands parked, as modelled.
    Pose poseAt(const Object& object, SiteTime time) const;

    /// In order, and never overlapping. Outside them the object rests at poseAt(), and it may jump at their ends.
    std::vector<Leg> legsOf(const Object& object) const;

    /// True for two parts of one crane, and for a rope or hook and the load that hangs from it then.
    bool exempt(ObjectId a, ObjectId b, SiteTime time) const;

    bool isCranePart(ObjectId object) const { return m_craneParts.find(object) != nullptr; }

    /// What stands for the object in findings. See CranePart::whole.
    ObjectId wholeOf(ObjectId object) const { return m_craneParts.wholeOf(object); }

private:
    /// One for each route.
    struct Frames {
        std::shared_ptr<const RouteFrame> load;
        std::shared_ptr<const CraneLift> lift;
        std::shared_ptr<const Motion> slewing; ///< Shared by the parts that only slew.
    };

    std::span<const std::size_t> liftsOf(ObjectId object) const;
    std::optional<std::size_t> liftAt(ObjectId object, SiteTime time) const;
    std::optional<std::size_t> routeAt(ObjectId object, SiteTime time) const;
    Ride craneRide(const Object& object, std::size_t route) const;

    std::vector<RouteMotion> m_routes;
    std::vector<Frames> m_frames;
    std::map<ObjectId, std::vector<std::size_t>> m_routesOf;
    std::map<CraneId, std::vector<std::size_t>> m_liftsOf;
    std::vector<ObjectId> m_objects;
    CraneParts m_craneParts;
};

} // namespace gantry
