#include "core/analysis/planning/route_plan.h"

#include "core/analysis/clash_finder.h"
#include "core/analysis/lift_summary.h"
#include "core/analysis/planning/route_moves.h"
#include "core/analysis/planning/route_search.h"
#include "core/analysis/planning/route_trial.h"
#include "core/analysis/rehearsal.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/route_keys.h"
#include "core/scene/cranes/crane_parts.h"
#include "core/scene/route_edits.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

using namespace planning;

/// Each is one more search, round the whole way of something that passes.
constexpr std::size_t mostAvoided = 8;

void check(const PlanQuery& query)
{
    checkToleranceAndClearance(defaultToleranceMetres, query.clearanceMetres);
    if (query.budgetSteps < 1 || query.budgetSteps > mostPlanSteps) {
        throw Error({.cause = "the budget must be from 1 to " + counted(mostPlanSteps, "step")});
    }
    if (query.route.craneStands.size() > 1) {
        throw Error({.cause = "a route can be found for a crane that works from one stand, and this one travels"});
    }
}

bool isTakenOut(const Scene& scene, const Route& route)
{
    return std::ranges::any_of(route.objects, [&](ObjectId object) {
        const std::optional<std::size_t> item = scene.itemOf(object);
        return item && std::ranges::any_of(scene.work(*item), [&](const Work& work) {
                   return work.task == route.task && work.kind == LinkKind::Demolish;
               });
    });
}

class RoutePlanner {
public:
    RoutePlanner(const Scene& scene, const Solids& solids, const PlanQuery& query, const Progress& progress)
        : m_query(query), m_start(startOf(scene.project(), query)), m_isTakenOut(isTakenOut(scene, query.route)),
          m_trial(scene, solids, withKeys({m_start, {}})), m_shape(scene.project(), m_trial.route().objects),
          m_budget(query.budgetSteps, progress), m_plan{.route = query.route}
    {
        m_plan.route.objects = m_trial.route().objects;
        m_plan.route.keys.clear();
    }

    RoutePlan run()
    {
        if (isWithinCrane()) {
            while (!search()) {
            }
        }
        m_plan.steps = m_budget.used();
        return m_plan;
    }

private:
    static RouteKey startOf(const Project& project, const PlanQuery& query)
    {
        const Box installed = installedBounds(project, query.route.objects);
        if (installed.empty()) {
            throw Error({.cause = "a route needs at least one object to move"});
        }
        if (!(glm::distance(query.start, installed.centre()) <= farthestOffsetMetres)) {
            throw Error(
                {.cause =
                     "the start is more than 100 km from the load's place; give it in the model's own coordinates"});
        }
        return keyOf(glm::round((query.start - installed.centre()) * 1e6) / 1e6 + 0.0, query.startDegrees);
    }

    Route withKeys(Path keys) const
    {
        Route route = m_query.route;
        route.keys = inOrderOfTime(std::move(keys));
        paceEvenly(route.keys, 0);
        return route;
    }

    Path inOrderOfTime(Path path) const
    {
        if (m_isTakenOut) {
            std::ranges::reverse(path);
        }
        return path;
    }

    bool fail(PlanOutcome outcome, const std::vector<ObjectId>& blockers)
    {
        m_plan.outcome = outcome;
        m_plan.blockedBy.clear();
        for (const ObjectId object : blockers) {
            if (object && std::ranges::count(m_plan.blockedBy, object) == 0) {
                m_plan.blockedBy.push_back(object);
            }
        }
        return true;
    }

    bool isWithinCrane()
    {
        const Project& project = m_trial.scene().project();
        for (const RouteKey& end : m_query.route.crane ? Path{{}, m_start} : Path()) {
            if (const LiftSummary lift = summariseLift(project, withKeys({end, end})); !lift.faults.empty()) {
                m_plan.craneDetail = lift.faults.front().detail;
                fail(PlanOutcome::BeyondCrane, {partOf(project, project.at(m_query.route.crane), CraneJob::Hook)});
                return false;
            }
        }
        return true;
    }

    /// True once there is an answer. False if there is more to avoid or to leave out, and it has to be done again.
    bool search()
    {
        Box ends = m_shape.installed();
        for (int axis = 0; axis < 6; ++axis) {
            Vec3 direction(0);
            direction[axis % 3] = axis < 3 ? 1 : -1;
            ends.add(m_query.start + direction * m_shape.reachAlong(m_start, direction));
        }
        const Obstacles obstacles(m_trial.scene(), m_trial.solids(), m_trial.route(), ends, m_choice);
        LoadSpace space(m_trial.scene(), m_trial.solids(), m_trial.route(), m_shape, obstacles, m_budget);
        if (entersZones(space)) {
            return false;
        }
        if (isAnEndBlocked(space)) {
            return true;
        }
        std::optional<bool> isAnswered;
        const SearchEnd end = searchRoutes(space, {m_start, m_query.clearanceMetres, m_query.direct},
                                           [&](const Path& path, bool sampled) {
                                               isAnswered = tryOut(path, sampled);
                                               return isAnswered.has_value();
                                           });
        if (isAnswered) {
            return *isAnswered;
        }
        if (m_query.clearanceMetres > 0) {
            m_plan.warnings.push_back(fmt::format(
                "the search kept {:g} m clear all round, the floor included; with less there may be a route",
                m_query.clearanceMetres));
        }
        std::vector<ObjectId> blockers = m_rejectedBy;
        blockers.insert(blockers.end(), end.blockers.begin(), end.blockers.end());
        return fail(end.isShutIn ? PlanOutcome::ShutIn : PlanOutcome::OutOfBudget, blockers);
    }

    /// A zone that the load starts or ends over cannot be kept out of.
    bool entersZones(const LoadSpace& space)
    {
        const std::size_t known = m_choice.entered.size();
        for (const RouteKey& end : {m_start, RouteKey()}) {
            for (const std::size_t body : space.overlapped(end)) {
                const ObjectId zone = space.obstacles().objectOf(body);
                if (space.obstacles().body(body).layers == Obstacles::zoneLayer &&
                    std::ranges::count(m_choice.entered, zone) == 0) {
                    m_choice.entered.push_back(zone);
                    m_plan.warnings.push_back(
                        fmt::format("the load starts or ends in the work zone '{}', which a rehearsal will report",
                                    m_trial.scene().project().at(zone).name));
                }
            }
        }
        return m_choice.entered.size() > known;
    }

    bool isAnEndBlocked(const LoadSpace& space)
    {
        for (const auto& [end, outcome] :
             {std::pair(m_start, PlanOutcome::StartBlocked), {RouteKey(), PlanOutcome::PlaceBlocked}}) {
            std::vector<ObjectId> objects;
            for (const std::size_t body : space.overlapped(end)) {
                objects.push_back(space.obstacles().objectOf(body));
            }
            if (!objects.empty()) {
                return fail(outcome, objects);
            }
        }
        for (const RouteKey& end : {RouteKey(), m_start}) {
            if (const std::optional<ObjectId> object = space.craneBlockerAt(end)) {
                m_plan.craneDetail = end == RouteKey() ? "The crane cannot get its hook to the load's place."
                                                       : "The crane cannot get its hook to the start.";
                return fail(PlanOutcome::ShutIn, {*object});
            }
        }
        return false;
    }

    /// As search() answers, or none to go on with the same search.
    std::optional<bool> tryOut(const Path& path, bool sampled)
    {
        using Kind = RouteTrial::Verdict::Kind;
        const RouteTrial::Verdict verdict =
            m_trial.rehearse(inOrderOfTime(path), m_shape.radius(), m_query.clearanceMetres, m_budget.progress());
        if (verdict.kind == Kind::Passed) {
            keep(sampled);
            return true;
        }
        if (verdict.kind == Kind::WhileWaiting) {
            return fail(PlanOutcome::StartBlocked, {verdict.obstacle});
        }
        if (verdict.kind == Kind::InTraffic && m_choice.avoided.size() < mostAvoided &&
            std::ranges::count(m_choice.avoided, verdict.obstacle) == 0) {
            m_choice.avoided.push_back(verdict.obstacle);
            return false;
        }
        m_rejectedBy.push_back(verdict.obstacle);
        return std::nullopt;
    }

    void keep(bool sampled)
    {
        const Route& route = m_trial.route();
        m_plan.outcome = PlanOutcome::Found;
        m_plan.route.keys = route.keys;
        m_plan.lengthMetres = lengthOf(route.keys);
        m_plan.sampled = sampled;
        std::ranges::copy(routeWarnings(m_trial.scene().project(), route.id), std::back_inserter(m_plan.warnings));
        if (route.crane) {
            const Rehearsal cranes = findCraneFaults(m_trial.scene(), {.task = route.task});
            std::ranges::copy(cranes.warnings, std::back_inserter(m_plan.warnings));
            for (const Finding& finding : cranes.findings) {
                if (finding.kind == FindingKind::DoubleBooked) {
                    m_plan.warnings.push_back(rehearsalSentence(finding));
                }
            }
        }
    }

    const PlanQuery& m_query;
    RouteKey m_start;
    bool m_isTakenOut;
    RouteTrial m_trial;
    LoadShape m_shape;
    Budget m_budget;
    Obstacles::Choice m_choice;
    std::vector<ObjectId> m_rejectedBy;
    RoutePlan m_plan;
};

std::string namesOf(const Project& project, std::span<const ObjectId> objects)
{
    constexpr std::size_t most = 3;
    std::vector<std::string> names;
    for (const ObjectId object : objects.first(std::min(objects.size(), most))) {
        names.push_back(project.at(object).name);
    }
    return fmt::format("{}{}", fmt::join(names, ", "),
                       objects.size() > most ? fmt::format(" and {} more", objects.size() - most) : "");
}

} // namespace

RoutePlan planRoute(const Scene& scene, const Solids& solids, const PlanQuery& query, const Progress& progress)
{
    check(query);
    progress.report("Searching for a route", 0);
    return RoutePlanner(scene, solids, query, progress).run();
}

Route routeToPlan(const Project& project, std::vector<ObjectId> objects, TaskId task)
{
    std::erase_if(objects, [&](ObjectId object) { return project.at(object).isGroup(); });
    std::ranges::sort(objects);
    Route found{.task = task, .objects = objects};
    for (const Route& route : project.table<Route>()) {
        if (route.task != task || route.objects != objects) {
            continue;
        }
        if (found.id) {
            throw Error({.place = "task " + project.at(task).code,
                         .cause = fmt::format("'{}' has routes {} and {} in it; say which one to plan again",
                                              loadName(project, route), found.id.value, route.id.value)});
        }
        found = route;
    }
    return found;
}

std::string planSentence(const Project& project, const RoutePlan& plan)
{
    const std::string load = loadName(project, plan.route);
    const std::string names = namesOf(project, plan.blockedBy);
    switch (plan.outcome) {
    case PlanOutcome::Found:
        return fmt::format("{} has a route of {:.1f} m, in {}.", load, plan.lengthMetres,
                           counted(plan.route.keys.size() - 1, "move"));
    case PlanOutcome::StartBlocked:
        return fmt::format(
            "The start is inside a solid: there, {} overlaps {}. The start is where the centre of its bounds is.", load,
            names);
    case PlanOutcome::PlaceBlocked:
        return fmt::format("{} has no route, since in its installed place it overlaps {}.", load, names);
    case PlanOutcome::BeyondCrane:
        return fmt::format("{} cannot lift {}. {}", project.at(plan.route.crane).name, load, plan.craneDetail);
    case PlanOutcome::ShutIn:
        return fmt::format("{} is shut in by {}. {}", load, names,
                           plan.craneDetail.empty() ? "No opening is large enough." : plan.craneDetail);
    default:
        return fmt::format("The search for a route for {} ran out of budget after {}, and a larger one may find it.{}",
                           load, counted(plan.steps, "step"),
                           names.empty() ? "" : fmt::format(" Most often in the way: {}.", names));
    }
}

} // namespace gantry
