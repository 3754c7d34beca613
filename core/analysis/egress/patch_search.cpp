// A* (Hart, Nilsson and Raphael, 1968) over a few gates on each link. A route that bent at every gate would be longer
// in some directions than in others, and so pass the wrong side of things. Each gate therefore remembers the last real
// bend, and the angle within which one can go straight on from there.

#include "core/analysis/egress/patch_search.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace gantry {
namespace {

using Plan = glm::dvec2;

constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
constexpr std::int64_t cellsBetweenGates = 24;

/// What a metre of height adds to the length on plan, on a stair of the usual pitch.
constexpr double climbShare = 0.28;

/// For each step of the flood from the goals.
constexpr std::size_t searchSteps = 8;

double cross(const Plan& a, const Plan& b)
{
    return a.x * b.y - a.y * b.x;
}

/// How a place has been reached. Lengths are in cells.
struct Approach {
    double cost = std::numeric_limits<double>::infinity();
    Plan bend{0};
    double costBesides = 0; ///< All but the straight line from the bend.

    // Seen from the bend. Both are zero if it is here, and all directions are open.
    Plan right{0};
    Plan left{0};
};

struct Gate {
    Plan place{0};
    double height = 0;
    FloorSpot before = {none};
    FloorSpot after;
    Approach approach = {};
    std::size_t parent = none;
    bool isSettled = false;
};

using Queued = std::pair<double, std::size_t>;
using Queue = std::priority_queue<Queued, std::vector<Queued>, std::greater<>>;

class Search {
public:
    Search(FloorGraph& graph, std::span<const FloorSpot> starts, std::span<const FloorSpot> goals)
        : m_graph(graph), m_origin(starts.front().cell), m_goalCount(goals.size()),
          m_climbCells(climbShare / graph.lattice().cellMetres())
    {
        for (const std::span<const FloorSpot> spots : {goals, starts}) {
            for (const FloorSpot& spot : spots) {
                m_gates.push_back(
                    {.place = Plan(spot.cell - m_origin), .height = graph.pointAt(spot).z, .after = spot});
            }
        }
        for (std::size_t index = m_goalCount; index < m_gates.size(); ++index) {
            Gate& start = m_gates[index];
            start.approach = {glm::length(start.place), start.place, glm::length(start.place)};
            m_open.emplace(start.approach.cost + estimate(start), index);
            marksOf(start.after.patch).holdsStart = true;
        }
        for (const FloorSpot& goal : goals) {
            flood(goal.patch);
        }
    }

    PatchRoute run(std::size_t budgetSteps, const Progress& progress)
    {
        const double whole = std::max(m_open.top().first, 1.0);
        double nearest = whole;
        std::size_t steps = 0;
        while (!m_open.empty()) {
            const auto [total, index] = m_open.top();
            m_open.pop();
            if (std::exchange(m_gates[index].isSettled, true)) {
                continue;
            }
            if (index < m_goalCount) {
                return {WayOutcome::Found, spotsTo(index), index, steps};
            }
            if (steps == budgetSteps) {
                return {.outcome = WayOutcome::OutOfBudget, .steps = steps};
            }
            nearest = std::min(nearest, total - m_gates[index].approach.cost);
            if (steps % 256 == 0) {
                progress.report("Finding the way", 1 - std::max(nearest, 0.0) / whole);
            }
            progress.throwIfCancelled();
            expand(index);
            if (++steps % searchSteps == 0 && !floodOn()) {
                break;
            }
        }
        return {.steps = steps};
    }

private:
    struct Marks {
        std::size_t firstGate = none; ///< Of those that lead out of it, once the search has come to it.
        bool isFlooded = false;
        bool holdsStart = false;
    };

    Marks& marksOf(std::size_t patch)
    {
        m_marks.resize(std::max(m_marks.size(), m_graph.size()));
        return m_marks[patch];
    }

    double estimate(const Gate& gate) const
    {
        double least = std::numeric_limits<double>::infinity();
        for (const Gate& goal : std::span(m_gates).first(m_goalCount)) {
            least = std::min(least, glm::distance(gate.place, goal.place) + climb(gate, goal));
        }
        return least;
    }

    double climb(const Gate& from, const Gate& to) const { return m_climbCells * std::abs(to.height - from.height); }

    static std::int64_t gatesOn(const PatchLink& link)
    {
        return link.last - link.first < 3 ? 1 : 2 + (link.last - link.first) / cellsBetweenGates;
    }

    /// Of the line between the two patches.
    Plan pointOn(const FloorPatch& patch, int side, double along) const
    {
        Plan point(along);
        point[axisAcross(side)] =
            static_cast<double>(patch.edge(side) - m_origin[axisAcross(side)]) + 0.5 * stepAcross(side);
        return point;
    }

    double offsetOf(const PatchLink& link, std::int64_t along) const
    {
        return static_cast<double>(along - m_origin[axisAlong(link.side)]);
    }

    void addGates(std::size_t index)
    {
        const FloorPatch& patch = m_graph.patch(index);
        for (const PatchLink& link : m_graph.linksOf(index)) {
            const std::int64_t count = gatesOn(link);
            for (std::int64_t gate = 0; gate < count; ++gate) {
                const std::int64_t width = link.last - link.first;
                const std::int64_t along = link.first + (count == 1 ? width / 2 : width * gate / (count - 1));
                LatticeCell before(along);
                before[axisAcross(link.side)] = patch.edge(link.side);
                LatticeCell after = before;
                after[axisAcross(link.side)] += stepAcross(link.side);
                m_gates.push_back({pointOn(patch, link.side, offsetOf(link, along)),
                                   patch.levelOn(link.side, along).feet,
                                   {index, before},
                                   {link.to, after}});
            }
        }
    }

    void expand(std::size_t index)
    {
        const Gate from = m_gates[index];
        const std::size_t here = from.after.patch;
        if (marksOf(here).firstGate == none) {
            marksOf(here).firstGate = m_gates.size();
            m_hasMet = m_hasMet || marksOf(here).isFlooded;
            addGates(here);
        }
        for (std::size_t goal = 0; goal < m_goalCount; ++goal) {
            if (m_gates[goal].after.patch == here) {
                relax(from, index, goal);
            }
        }
        std::size_t next = marksOf(here).firstGate;
        for (const PatchLink& link : m_graph.linksOf(here)) {
            for (std::int64_t left = gatesOn(link); left > 0; --left, ++next) {
                if (link.to != from.before.patch && relax(from, index, next)) {
                    narrow(m_gates[next], link);
                }
            }
        }
    }

    bool relax(const Gate& from, std::size_t parent, std::size_t index)
    {
        Gate& to = m_gates[index];
        if (to.isSettled) {
            return false;
        }
        Approach approach = from.approach;
        if (const Plan way = to.place - approach.bend;
            cross(approach.right, way) < 0 || cross(way, approach.left) < 0) {
            approach = {.bend = from.place, .costBesides = approach.cost};
        }
        approach.costBesides += climb(from, to);
        approach.cost = approach.costBesides + glm::distance(approach.bend, to.place);
        if (approach.cost >= to.approach.cost - 1e-9) {
            return false;
        }
        to.approach = approach;
        to.parent = parent;
        m_open.emplace(approach.cost + estimate(to), index);
        return true;
    }

    /// To the directions that also pass through the link.
    void narrow(Gate& gate, const PatchLink& link) const
    {
        Approach& approach = gate.approach;
        const FloorPatch& patch = m_graph.patch(gate.before.patch);
        Plan right = pointOn(patch, link.side, offsetOf(link, link.first) - 0.5) - approach.bend;
        Plan left = pointOn(patch, link.side, offsetOf(link, link.last) + 0.5) - approach.bend;
        if (right[axisAcross(link.side)] * stepAcross(link.side) <= 0) {
            approach = {approach.cost, gate.place, approach.cost};
            return;
        }
        if (cross(right, left) < 0) {
            std::swap(right, left);
        }
        approach.right = cross(approach.right, right) >= 0 ? right : approach.right;
        approach.left = cross(left, approach.left) >= 0 ? left : approach.left;
    }

    void flood(std::size_t patch)
    {
        if (!std::exchange(marksOf(patch).isFlooded, true)) {
            const FloorPatch& floor = m_graph.patch(patch);
            m_flood.emplace(glm::length(Plan(glm::clamp(m_origin, floor.low, floor.high) - m_origin)), patch);
            m_hasMet = m_hasMet || marksOf(patch).holdsStart || marksOf(patch).firstGate != none;
        }
    }

    /// False if the goals are shut in, which the search alone would learn only by covering the whole site.
    bool floodOn()
    {
        if (!m_hasMet && !m_flood.empty()) {
            const std::size_t patch = m_flood.top().second;
            m_flood.pop();
            for (const PatchLink& link : m_graph.linksOf(patch)) {
                flood(link.to);
            }
        }
        return m_hasMet || !m_flood.empty();
    }

    std::vector<FloorSpot> spotsTo(std::size_t goal) const
    {
        std::vector<FloorSpot> spots;
        for (std::size_t index = goal; index != none; index = m_gates[index].parent) {
            spots.push_back(m_gates[index].after);
            if (m_gates[index].before.patch != none) {
                spots.push_back(m_gates[index].before);
            }
        }
        std::ranges::reverse(spots);
        return spots;
    }

    FloorGraph& m_graph;
    LatticeCell m_origin;
    std::size_t m_goalCount;
    double m_climbCells;
    std::vector<Gate> m_gates; ///< The goals, then the starts, then the rest.
    std::vector<Marks> m_marks;
    Queue m_open;
    Queue m_flood;
    bool m_hasMet = false;
};

} // namespace

PatchRoute searchPatches(FloorGraph& graph, std::span<const FloorSpot> starts, std::span<const FloorSpot> goals,
                         std::size_t budgetSteps, const Progress& progress)
{
    return Search(graph, starts, goals).run(budgetSteps, progress);
}

} // namespace gantry
