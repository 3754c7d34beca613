#include "core/analysis/egress/taut_route.h"

namespace gantry {
namespace {

constexpr double leastGainCells = 0.05;
constexpr int mostRounds = 16;

double cellsBetween(const FloorSpot& a, const FloorSpot& b)
{
    return glm::length(glm::dvec2(b.cell - a.cell));
}

bool sees(FloorGraph& graph, const FloorSpot& from, const FloorSpot& to)
{
    const std::optional<FloorSpot> end = graph.walkStraight(from, to.cell);
    return end && end->patch == to.patch;
}

/// Goes from each spot to the last in sight, looking a few past the first that is not.
std::vector<FloorSpot> withoutDetours(FloorGraph& graph, std::span<const FloorSpot> route)
{
    constexpr std::size_t looksPast = 8;
    std::vector<FloorSpot> kept{route.front()};
    for (std::size_t from = 0; from + 1 < route.size();) {
        std::size_t last = from + 1;
        for (std::size_t to = from + 2; to < route.size() && to <= last + looksPast; ++to) {
            last = sees(graph, route[from], route[to]) ? to : last;
        }
        kept.push_back(route[last]);
        from = last;
    }
    return kept;
}

/// Two spots to go by in place of a corner.
struct CornerCut {
    FloorSpot first;
    FloorSpot second;
    double cells = 0; ///< From the spot before to the spot after.
};

/// Leaves the route these shares of the way from the corner to its neighbours.
std::optional<CornerCut> tryCut(FloorGraph& graph, const FloorSpot& before, const FloorSpot& corner,
                                const FloorSpot& after, const glm::dvec2& shares)
{
    const auto towards = [&](const FloorSpot& end, double share) {
        return corner.cell + LatticeCell(glm::round(glm::dvec2(end.cell - corner.cell) * share));
    };
    const std::optional<FloorSpot> first = graph.walkStraight(before, towards(before, shares.x));
    const std::optional<FloorSpot> second = first ? graph.walkStraight(*first, towards(after, shares.y)) : first;
    if (!second || !sees(graph, *second, after)) {
        return std::nullopt;
    }
    return CornerCut{*first, *second,
                     cellsBetween(before, *first) + cellsBetween(*first, *second) + cellsBetween(*second, after)};
}

/// Slides the corner along either leg, or cuts across it, whichever saves most.
std::optional<CornerCut> bestCut(FloorGraph& graph, const FloorSpot& before, const FloorSpot& corner,
                                 const FloorSpot& after)
{
    const glm::dvec2 legs(cellsBetween(before, corner), cellsBetween(corner, after));
    const double longer = std::max(legs.x, legs.y);
    std::optional<CornerCut> best;
    for (const glm::dvec2& fixed : {glm::dvec2(1, 0), glm::dvec2(0, 1), glm::dvec2(0, 0)}) {
        double clear = 0;
        for (double blocked = longer; blocked - clear > 0.7;) {
            const double cells = (clear + blocked) / 2;
            const glm::dvec2 shares = glm::clamp(cells / glm::max(legs, 1.0), fixed, glm::dvec2(1));
            const std::optional<CornerCut> cut = tryCut(graph, before, corner, after, shares);
            (cut ? clear : blocked) = cells;
            if (cut && cut->cells < (best ? best->cells : legs.x + legs.y - leastGainCells)) {
                best = cut;
            }
        }
    }
    return best;
}

} // namespace

std::vector<FloorSpot> pulledTaut(FloorGraph& graph, std::span<const FloorSpot> route)
{
    std::vector<FloorSpot> spots = withoutDetours(graph, route);
    for (int round = 0; round < mostRounds && spots.size() > 2; ++round) {
        std::vector<FloorSpot> tighter{spots.front()};
        bool hasGained = false;
        for (std::size_t index = 1; index + 1 < spots.size(); ++index) {
            if (const std::optional<CornerCut> cut = bestCut(graph, tighter.back(), spots[index], spots[index + 1])) {
                tighter.insert(tighter.end(), {cut->first, cut->second});
                hasGained = true;
            } else {
                tighter.push_back(spots[index]);
            }
        }
        if (!hasGained) {
            break;
        }
        tighter.push_back(spots.back());
        spots = withoutDetours(graph, tighter);
    }
    return spots;
}

} // namespace gantry
