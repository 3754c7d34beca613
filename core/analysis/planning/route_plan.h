#pragma once

// Finding a way in for a load. docs/access.md says what counts as one.

#include "core/base/progress.h"
#include "core/scene/solids.h"

namespace gantry {

/// A step is one straight move tried.
inline constexpr std::size_t defaultPlanSteps = 60'000;
inline constexpr std::size_t mostPlanSteps = 10'000'000;

struct PlanQuery {
    /// Its objects, task, hours, crane and weights. Its keys play no part. It replaces what saveRoute would.
    Route route;

    /// Where the centre of the load's bounds starts or, if the task demolishes the load, ends.
    Vec3 start{0};
    Vec3 startDegrees{0}; ///< Its yaw, pitch and roll there, for a load that comes lying down.

    double clearanceMetres = 0;
    bool direct = false; ///< Cut the corners between lifting, carrying and lowering.
    std::size_t budgetSteps = defaultPlanSteps;
};

enum class PlanOutcome {
    Found,
    StartBlocked, ///< The load overlaps something where it starts.
    PlaceBlocked, ///< It does where it is installed.
    BeyondCrane,  ///< One of the two is out of the crane's reach or over its capacity.
    ShutIn,       ///< No opening is wide enough, so no budget would find a route.
    OutOfBudget,
};

constexpr std::array<std::string_view, 6> wordsFor(PlanOutcome)
{
    return {"found", "start-blocked", "place-blocked", "beyond-crane", "shut-in", "out-of-budget"};
}

struct RoutePlan {
    PlanOutcome outcome = PlanOutcome::OutOfBudget;
    Route route;                     ///< The query's, with keys if one was found. Ready for saveRoute.
    std::vector<ObjectId> blockedBy; ///< If none was found: the likeliest first.
    double lengthMetres = 0;         ///< That the load's centre travels.
    std::size_t steps = 0;
    bool sampled = false;    ///< Plain moves were not enough.
    std::string craneDetail; ///< A sentence, if the crane is why none was found.
    std::vector<std::string> warnings;

    bool found() const { return outcome == PlanOutcome::Found; }
    bool operator==(const RoutePlan&) const = default;
};

/// The same query always gives the same plan, and a route that is found has passed a rehearsal. `solids` must have
/// followed `scene`, whose own time plays no part. Throws if the query makes no sense.
RoutePlan planRoute(const Scene& scene, const Solids& solids, const PlanQuery& query, const Progress& progress = {});

/// The route that a plan for those objects in that task starts from: the one that they have there, so that it keeps
/// its hours, crane and weights, or else a new one. Throws if they have several.
Route routeToPlan(const Project& project, std::vector<ObjectId> objects, TaskId task);

/// What was found or, if nothing was, why not.
std::string planSentence(const Project& project, const RoutePlan& plan);

} // namespace gantry
