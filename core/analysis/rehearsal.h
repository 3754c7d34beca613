#pragma once

#include "core/base/progress.h"
#include "core/scene/solids.h"

namespace gantry {

struct RehearsalQuery {
    /// If set, only findings that involve this task or one under it.
    TaskId task;

    double toleranceMetres = defaultToleranceMetres;

    /// If set, movers that pass nearer than this are found too.
    std::optional<double> clearanceMetres;

    /// 0 means every core. The result is the same with any number.
    unsigned threads = 0;

    /// Whether to check the ways out too, which can take longer than all the rest.
    bool egress = false;
};

/// The nearest that a route's load comes to anything.
struct RouteGap {
    RouteId route;
    ObjectId mover;
    ObjectId obstacle;
    double metres = 0; ///< 0 where they collide.
    Vec3 point{0};     ///< Halfway across the gap.
    SiteTime time;
    double at = 0;

    bool operator==(const RouteGap&) const = default;
};

struct EgressCheck;

struct Rehearsal {
    std::vector<Finding> findings;
    std::vector<RouteGap> gaps; ///< At most one for each route.
    std::vector<std::string> warnings;
    std::shared_ptr<const EgressCheck> egress; ///< Every place's ways out, if they were checked.
};

// The parts of a rehearsal. `solids` must have followed `scene`, whose own time plays no part. Each fills in, as far as
// they apply, a finding's kind, objects, tasks, time, at, point, metres and detail, and its names where the objects'
// own would not do. The kind, objects and tasks tell it from the others, and are the same in every run.

/// Static, Moving, NearMiss and Zone.
Rehearsal findCollisions(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                         const Progress& progress = {});

/// OutOfReach, OverCapacity and DoubleBooked.
Rehearsal findCraneFaults(const Scene& scene, const RehearsalQuery& query);

/// Unsupported, BrokenDependency and RemovedBeforeBuilt.
Rehearsal findSequenceFaults(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                             const Progress& progress = {});

/// Those three and the access windows, in order of time, each finding with its code, its names and the status that it
/// has been given.
Rehearsal rehearse(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                   const Progress& progress = {});

} // namespace gantry
