#pragma once

#include "core/project/schedule_records.h"

namespace gantry {

using RouteId = Id<struct Route>;
using CraneId = Id<struct Crane>;
using ElevatorId = Id<struct Elevator>;
using CameraPathId = Id<struct CameraPath>;
using EgressPointId = Id<struct EgressPoint>;

/// Every member is linear between two keys.
struct RouteKey {
    double at = 0;  ///< From 0 to 1 over the route's time.
    Vec3 offset{0}; ///< From the installed place.

    // About the centre of the installed bounds: roll about X, then pitch about Y, then yaw about Z.
    double yawDegrees = 0;
    double pitchDegrees = 0;
    double rollDegrees = 0;

    static constexpr auto fields()
    {
        return std::tuple(Field{"at", &RouteKey::at}, Field{"offset", &RouteKey::offset},
                          Field{"yaw", &RouteKey::yawDegrees}, Field{"pitch", &RouteKey::pitchDegrees},
                          Field{"roll", &RouteKey::rollDegrees});
    }
    bool operator==(const RouteKey&) const = default;
};

/// One rigid motion of some objects during a task.
struct Route {
    RouteId id;
    TaskId task;
    std::vector<ObjectId> objects; ///< In order of id. Never empty, and never groups.
    std::vector<RouteKey> keys;    ///< In order, from 0 to 1.

    // Counted from the task's start, so that a lift of a few hours follows a task that slips. None for the task's own.
    std::optional<std::int64_t> fromSeconds;
    std::optional<std::int64_t> untilSeconds;

    CraneId crane;
    std::vector<Vec3> craneStands; ///< Where a crawler works from: none for its own place, several if it travels.
    std::optional<double> loadTonnes;
    double riggingTonnes = 0;

    static constexpr std::string_view table = "routes";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Route::id}, Field{"task", &Route::task}, Field{"objects", &Route::objects},
                          Field{"keys", &Route::keys}, Field{"from_seconds", &Route::fromSeconds},
                          Field{"until_seconds", &Route::untilSeconds}, Field{"crane", &Route::crane},
                          Field{"crane_stands", &Route::craneStands}, Field{"load_tonnes", &Route::loadTonnes},
                          Field{"rigging_tonnes", &Route::riggingTonnes});
    }
    bool operator==(const Route&) const = default;
};

enum class CraneKind { Tower, Crawler, Polar };

constexpr std::array<std::string_view, 3> wordsFor(CraneKind)
{
    return {"tower", "crawler", "polar"};
}

/// One row of a load chart.
struct Capacity {
    double radiusMetres = 0;
    double tonnes = 0;

    static constexpr auto fields()
    {
        return std::tuple(Field{"radius", &Capacity::radiusMetres}, Field{"tonnes", &Capacity::tonnes});
    }
    bool operator==(const Capacity&) const = default;
};

/// Its parts are ordinary objects, so they are drawn, linked to tasks and collided with like any other.
struct Crane {
    CraneId id;
    std::string name; ///< Distinct without regard to letter case.
    CraneKind kind = CraneKind::Tower;
    Vec3 base{0};              ///< On the axis that it slews about.
    double headingDegrees = 0; ///< Where it points when parked, anticlockwise from X.
    double heightMetres = 0;   ///< Of the jib, the boom's foot or the bridge, above the base.
    double lengthMetres = 0;   ///< Of the jib or the boom, or the radius of the rail.
    double tailMetres = 0;     ///< From the axis to the end of the counterweight.
    double widthMetres = 0;    ///< Of the mast, the tracks or the bridge.
    double leastRadiusMetres = 0;
    std::vector<Capacity> chart; ///< In order of radius.
    std::vector<ObjectId> parts;

    static constexpr std::string_view table = "cranes";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Crane::id}, Field{"name", &Crane::name}, Field{"kind", &Crane::kind},
                          Field{"base", &Crane::base}, Field{"heading", &Crane::headingDegrees},
                          Field{"height", &Crane::heightMetres}, Field{"length", &Crane::lengthMetres},
                          Field{"tail", &Crane::tailMetres}, Field{"width", &Crane::widthMetres},
                          Field{"least_radius", &Crane::leastRadiusMetres}, Field{"chart", &Crane::chart},
                          Field{"parts", &Crane::parts});
    }
    bool operator==(const Crane&) const = default;
};

/// A car, modelled at its first stop. Where it is during a walk is not stored.
struct Elevator {
    ElevatorId id;
    std::string name;
    std::vector<ObjectId> objects; ///< In order of id. Never empty, and never groups.
    std::vector<double> stops;     ///< Heights of the car's floor.
    double metresPerSecond = 1.5;

    static constexpr std::string_view table = "elevators";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Elevator::id}, Field{"name", &Elevator::name},
                          Field{"objects", &Elevator::objects}, Field{"stops", &Elevator::stops},
                          Field{"speed", &Elevator::metresPerSecond});
    }
    bool operator==(const Elevator&) const = default;
};

struct CameraKey {
    double seconds = 0; ///< Into the film.
    Vec3 eye{0};
    Vec3 target{0};
    std::optional<SiteTime> date;     ///< None leaves the date as it is.
    std::optional<double> fovDegrees; ///< From the top of the view to the bottom. None is a walker's.

    static constexpr auto fields()
    {
        return std::tuple(Field{"seconds", &CameraKey::seconds}, Field{"eye", &CameraKey::eye},
                          Field{"target", &CameraKey::target}, Field{"date", &CameraKey::date},
                          Field{"fov", &CameraKey::fovDegrees});
    }
    bool operator==(const CameraKey&) const = default;
};

struct CameraPath {
    CameraPathId id;
    std::string name;            ///< Distinct without regard to letter case.
    std::vector<CameraKey> keys; ///< In order.
    bool smooth = false;         ///< It curves through its keys. A recorded walk goes straight between them.

    static constexpr std::string_view table = "camera_paths";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &CameraPath::id}, Field{"name", &CameraPath::name},
                          Field{"keys", &CameraPath::keys}, Field{"smooth", &CameraPath::smooth});
    }
    bool operator==(const CameraPath&) const = default;
};

enum class EgressPointKind { Muster, Work };

constexpr std::array<std::string_view, 2> wordsFor(EgressPointKind)
{
    return {"muster", "work"};
}

/// Where people gather in an emergency, or a place that they must be able to leave.
struct EgressPoint {
    EgressPointId id;
    std::string name; ///< Distinct without regard to letter case.
    EgressPointKind kind = EgressPointKind::Muster;
    Vec3 point{0};                     ///< On the floor.
    TaskId task;                       ///< It is in use during this task or, with none, always.
    std::optional<double> limitMetres; ///< The longest walk allowed to it, or from it.

    static constexpr std::string_view table = "egress_points";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &EgressPoint::id}, Field{"name", &EgressPoint::name},
                          Field{"kind", &EgressPoint::kind}, Field{"point", &EgressPoint::point},
                          Field{"task", &EgressPoint::task}, Field{"limit_metres", &EgressPoint::limitMetres});
    }
    bool operator==(const EgressPoint&) const = default;
};

} // namespace gantry
