#include "core/analysis/egress/way_planner.h"

#include "core/analysis/egress/patch_search.h"
#include "core/analysis/egress/taut_route.h"
#include "core/collision/capsule_triangle.h"

#include <algorithm>

namespace gantry {
namespace {

/// Each rules out a place where the walker failed.
constexpr std::size_t mostAttempts = 48;

/// In cells: how far from a point, such as one against a wall, its worker may stand.
constexpr double standingCells = 5.5;

/// Round the model, for going round it on the open ground.
constexpr double marginCells = 40;

Segment downFrom(const Solids& solids, const Vec3& point)
{
    return {point, belowEverything(solids, point)};
}

double lengthOf(std::span<const Vec3> path)
{
    double metres = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        metres += glm::distance(path[index - 1], path[index]);
    }
    return metres;
}

/// The path begins and ends at the very points asked for, though the feet may be a little way off.
void pinEnds(std::vector<Vec3>& path, const Vec3& from, const Vec3& to)
{
    constexpr double sameMetres = 0.01;
    if (glm::distance(path.front(), from) > sameMetres) {
        path.insert(path.begin(), from);
    }
    path.front() = from;
    if (glm::distance(path.back(), to) > sameMetres) {
        path.push_back(to);
    }
    path.back() = to;
}

} // namespace

bool isBesideModel(const Solids& solids, const Vec3& point)
{
    return !solids.world().anyHit(downFrom(solids, point + upward), {Solids::solidLayer | Solids::absentLayer});
}

WayPlanner::WayPlanner(const Solids& solids, const WaySettings& settings, const Box& extent)
    : m_map(FloorLattice(solids, settings.body, settings.openGround), settings.threads),
      m_extent(extent.grown(marginCells * m_map.lattice().cellMetres())), m_budgetSteps(settings.budgetSteps),
      m_hull(solids, m_map.lattice().body(), RoamMode::Walk), m_walker(m_map.lattice())
{
}

Box WayPlanner::surroundsOf(const Vec3& point) const
{
    return m_hull.at(point).bounds().grown(standingCells * m_map.lattice().cellMetres() + m_map.lattice().reach());
}

WayPlanner::Standing WayPlanner::standingAt(FloorGraph& graph, const Vec3& point)
{
    const FloorLattice& lattice = m_map.lattice();
    const double rise = lattice.reach();
    const Vec3 shin = point + upward * rise;
    if (const std::optional<std::size_t> body = m_freePlaces.bodyHolding(m_hull, shin)) {
        return {.footing = {BadFooting::Kind::InSolid, lattice.solids().objectOf(*body)}};
    }
    const bool isOverFloor = m_hull.world().anyHit({shin, point - upward * rise}, m_hull.filter()) ||
                             (lattice.openGround() && std::abs(*lattice.openGround() - point.z) <= rise);
    std::vector<FloorSpot> spots =
        graph.spotsNear(point, (isOverFloor ? standingCells : 1) * lattice.cellMetres(), rise);
    std::erase_if(spots, [&](const FloorSpot& spot) {
        const Vec3 aside = levelPart(graph.pointAt(spot) - point);
        return std::ranges::any_of(std::array{0.4, 0.6, 0.8}, [&](double share) {
            const Vec3 from = point + upward * (lattice.body().heightMetres * share);
            return m_hull.world().anyHit({from, from + aside}, m_hull.filter());
        });
    });
    if (spots.empty()) {
        return {.footing = whyNotAt(point)};
    }
    // The nearest may be in a nook that the lattice does not join to the rest.
    const auto metresTo = [&](const FloorSpot& spot) { return glm::length(levelPart(graph.pointAt(spot) - point)); };
    std::ranges::stable_sort(spots, {}, metresTo);
    const double nearest = metresTo(spots.front());
    std::erase_if(spots, [&](const FloorSpot& spot) { return metresTo(spot) > nearest + 1.5 * lattice.cellMetres(); });
    return {.spots = std::move(spots), .isExact = nearest < 0.75 * lattice.cellMetres()};
}

BadFooting WayPlanner::whyNotAt(const Vec3& point)
{
    const Solids& solids = m_hull.solids();
    const double rise = m_map.lattice().reach();
    const std::optional<Hit> below =
        m_hull.world().nearestHit(downFrom(solids, point + upward * rise), m_hull.filter());
    const double drop = below ? point.z - below->point.z : 0;
    const std::optional<double> ground = m_map.lattice().openGround();
    if ((!below || drop > rise) && !(ground && std::abs(*ground - point.z) <= rise)) {
        if (const std::optional<std::size_t> body = m_freePlaces.bodyHolding(m_hull, point)) {
            return {BadFooting::Kind::InSolid, solids.objectOf(*body)};
        }
        return {BadFooting::Kind::OffFloor, below ? solids.objectOf(below->body) : ObjectId(), drop};
    }
    Capsule trunk = m_hull.at(point);
    trunk.a.z = std::min(trunk.a.z + rise, trunk.b.z);
    BadFooting footing{BadFooting::Kind::NoRoom, below ? solids.objectOf(below->body) : ObjectId()};
    double nearest = trunk.radius;
    m_hull.world().forEachTriangle(trunk.bounds(), m_hull.filter(), [&](std::size_t body, const Corners& corners) {
        const ClosestPoints closest = closestPoints({trunk.a, trunk.b}, corners);
        if (const double metres = glm::distance(closest.onSegment, closest.onTriangle); metres < nearest) {
            nearest = metres;
            footing.object = solids.objectOf(body);
        }
    });
    return footing;
}

PlannedWay WayPlanner::plan(const Vec3& from, std::span<const Vec3> goals, const Progress& progress)
{
    const FloorLattice& lattice = m_map.lattice();
    PlannedWay planned{.way = {.openGround = lattice.openGround()}};
    std::vector<NoGoPlace> noGo;
    for (;;) {
        FloorGraph graph(m_map, m_extent, noGo);
        const std::optional<Vec3> failedAt = attempt(graph, from, goals, planned, progress);
        std::ranges::copy(graph.tiles(), std::inserter(planned.seen, planned.seen.end()));
        if (!failedAt) {
            break;
        }
        if (noGo.size() == mostAttempts) {
            planned.way.outcome = WayOutcome::OutOfBudget;
            break;
        }
        // Failures side by side are one wide obstacle, so each rules out more.
        const auto isNear = [&](const NoGoPlace& other) {
            return glm::distance(other.feet, *failedAt) < 3 * other.radiusMetres;
        };
        const auto neighbours = static_cast<double>(std::ranges::count_if(noGo, isNear));
        noGo.push_back({*failedAt, lattice.cellMetres() * std::min(1 + 0.5 * neighbours, 4.0)});
    }
    // The ends had room at first, so it is the failures that have closed in on one.
    if (!noGo.empty() && (planned.way.outcome == WayOutcome::BadStart || planned.way.outcome == WayOutcome::BadEnd)) {
        planned.way.outcome = WayOutcome::NoWay;
    }
    return planned;
}

/// Returns where the walker failed, if it did.
std::optional<Vec3> WayPlanner::attempt(FloorGraph& graph, const Vec3& from, std::span<const Vec3> goals,
                                        PlannedWay& planned, const Progress& progress)
{
    WalkingWay& way = planned.way;
    const Standing start = standingAt(graph, from);
    if (start.spots.empty()) {
        way.outcome = WayOutcome::BadStart;
        way.footing = start.footing;
        return std::nullopt;
    }
    std::vector<FloorSpot> ends;
    std::vector<std::pair<std::size_t, bool>> owners;
    planned.badGoals.clear();
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        const Standing end = standingAt(graph, goals[goal]);
        ends.insert(ends.end(), end.spots.begin(), end.spots.end());
        owners.resize(ends.size(), {goal, end.isExact});
        if (end.spots.empty()) {
            planned.badGoals.emplace_back(goal, end.footing);
        }
    }
    if (ends.empty()) {
        way.outcome = WayOutcome::BadEnd;
        way.footing = planned.badGoals.front().second;
        return std::nullopt;
    }

    const PatchRoute route = searchPatches(graph, start.spots, ends, m_budgetSteps - way.steps, progress);
    way.steps += route.steps;
    way.outcome = route.outcome;
    if (route.outcome != WayOutcome::Found) {
        return std::nullopt;
    }
    const auto [goal, endIsExact] = owners[route.goal];
    std::vector<Vec3> points;
    for (const FloorSpot& spot : pulledTaut(graph, route.spots)) {
        points.push_back(graph.pointAt(spot));
    }
    points.front() = start.isExact ? Vec3(from.x, from.y, points.front().z) : points.front();
    points.back() = endIsExact ? Vec3(goals[goal].x, goals[goal].y, points.back().z) : points.back();

    const TrialWalk trial = m_walker.walk(points);
    for (const std::span<const Vec3> places :
         std::array<std::span<const Vec3>, 3>{points, trial.trail, trial.abandoned}) {
        for (const Vec3& feet : places) {
            planned.trodden.insert(planned.trodden.end(), m_map.lattice().keyOf(feet));
        }
    }
    if (!trial.failedAt) {
        planned.goal = goal;
        way.path = pathAlong(trial.trail, m_map.lattice().body().stepMetres);
        pinEnds(way.path, from, goals[goal]);
        way.lengthMetres = lengthOf(way.path);
    }
    return trial.failedAt;
}

} // namespace gantry
