#include "core/analysis/planning/plain_moves.h"

#include <cmath>
#include <numbers>

namespace gantry::planning {
namespace {

constexpr Vec3 up{0, 0, 1};

double upToCentimetres(double metres)
{
    return std::ceil(metres * 100 - 1e-6) / 100;
}

/// How a load gets from over its start to over its place.
struct Crossing {
    Vec3 side;              ///< The way that it moves out of the straight line first.
    int pieces = 1;         ///< More make an arc about the crane.
    double radians = 0;     ///< Of that arc.
    bool turnsLast = false; ///< A load that comes turned is put right after crossing, and not before.
};

class Overpass {
public:
    Overpass(LoadSpace& space, const RouteKey& from, const RouteKey& to, double gapMetres)
        : m_space(space), m_from(from), m_to(to), m_gap(gapMetres)
    {
    }

    /// Goes out to that side until the way across is clear.
    std::optional<Path> clearOf(const Crossing& crossing)
    {
        constexpr int mostTries = 40;
        const double turning = anglesOf(m_from) == anglesOf(m_to) ? 0 : m_space.shape().radius();
        const double reach = std::max(m_space.shape().reachAlong(m_to, -crossing.side), turning) + m_gap;
        double blocked = -std::numeric_limits<double>::infinity();
        double out = std::max(glm::dot(m_from.offset, crossing.side), glm::dot(m_to.offset, crossing.side));
        for (int tries = 0; tries < mostTries; ++tries) {
            const Way way = wayAt(crossing, out);
            if (crosses(way)) {
                return reaches(way) ? std::optional(nearestIn(crossing, blocked, out)) : std::nullopt;
            }
            const Box bounds = m_space.blocker().bounds;
            if (bounds.empty() || !reaches(way)) {
                return std::nullopt;
            }
            const double far = glm::dot(bounds.centre() - m_space.shape().installed().centre(), crossing.side) +
                               glm::dot(bounds.size(), glm::abs(crossing.side)) / 2;
            if (far + reach < out) {
                return std::nullopt;
            }
            blocked = out;
            out = upToCentimetres(std::max(far + reach + 0.002, out + 0.01));
        }
        return std::nullopt;
    }

    /// Down first and then across, or across and then up.
    std::optional<Path> low()
    {
        const Way way = wayAt({up}, std::min(m_from.offset.z, m_to.offset.z));
        return m_from.offset.z != m_to.offset.z && reaches(way) && crosses(way) ? std::optional(way.keys)
                                                                                : std::nullopt;
    }

private:
    /// The keys from `first` to `last` are the way across.
    struct Way {
        Path keys;
        std::size_t first = 0;
        std::size_t last = 0;
    };

    RouteKey movedOut(const RouteKey& key, const Vec3& side, double out) const
    {
        RouteKey moved = key;
        moved.offset += side * (out - glm::dot(key.offset, side));
        if (side != up) {
            moved.offset.z = std::max(m_from.offset.z, m_to.offset.z);
        }
        return moved;
    }

    Way wayAt(const Crossing& crossing, double out) const
    {
        Way way{{m_from}};
        const auto add = [&](const RouteKey& key) {
            if (m_space.distance(key, way.keys.back()) > 1e-6) {
                way.keys.push_back(key);
            }
        };
        const RouteKey start = movedOut(m_from, crossing.side, out);
        const RouteKey end = movedOut(m_to, crossing.side, out);
        const Vec3 carried = anglesOf(crossing.turnsLast ? m_from : m_to);
        add(keyOf({m_from.offset.x, m_from.offset.y, start.offset.z}, anglesOf(m_from)));
        add(start);
        way.first = way.keys.size() - 1;
        add(keyOf(start.offset, carried));
        for (int piece = 1; piece < crossing.pieces; ++piece) {
            const double part = static_cast<double>(piece) / crossing.pieces;
            const Vec3 axis = m_space.craneAxis().value() - m_space.shape().installed().centre();
            const Vec3 arm = (start.offset - axis) * Vec3(1, 1, 0);
            const double radius = std::lerp(glm::length(arm), glm::length((end.offset - axis) * Vec3(1, 1, 0)), part);
            const Vec3 place = axis + turnAboutZ(crossing.radians * part) * glm::normalize(arm) * radius;
            add(keyOf({std::round(place.x * 100) / 100, std::round(place.y * 100) / 100, start.offset.z}, carried));
        }
        add(keyOf(end.offset, carried));
        add(end);
        way.last = way.keys.size() - 1;
        add(keyOf({m_to.offset.x, m_to.offset.y, end.offset.z}, anglesOf(m_to)));
        add(m_to);
        way.keys.back() = m_to;
        return way;
    }

    bool isClear(const Way& way, std::size_t from, std::size_t to)
    {
        for (std::size_t key = from; key < to; ++key) {
            if (!m_space.isClear(way.keys[key], way.keys[key + 1], m_gap)) {
                return false;
            }
        }
        return true;
    }

    bool crosses(const Way& way) { return isClear(way, way.first, way.last); }
    bool reaches(const Way& way) { return isClear(way, way.last, way.keys.size() - 1) && isClear(way, 0, way.first); }

    /// An obstacle's box may be much larger than it is where the load passes.
    Path nearestIn(const Crossing& crossing, double blocked, double clear)
    {
        constexpr double worthMetres = 0.3;
        if (clear - blocked < std::numeric_limits<double>::infinity() && clear - blocked > worthMetres &&
            crosses(wayAt(crossing, clear - worthMetres))) {
            while (clear - blocked > worthMetres) {
                const double middle = upToCentimetres((blocked + clear) / 2);
                (crosses(wayAt(crossing, middle)) ? clear : blocked) = middle;
            }
        }
        return wayAt(crossing, clear).keys;
    }

    LoadSpace& m_space;
    RouteKey m_from;
    RouteKey m_to;
    double m_gap;
};

/// The fewest keys first, and the shorter way round before the longer.
std::vector<Crossing> swingsAbout(const Vec3& from, const Vec3& to)
{
    constexpr double fullTurn = 2 * std::numbers::pi;
    const double shorter = std::remainder(std::atan2(to.y, to.x) - std::atan2(from.y, from.x), fullTurn);
    std::vector<Crossing> swings;
    for (const double radians : {shorter, shorter - std::copysign(fullTurn, shorter)}) {
        const auto finest = static_cast<int>(std::ceil(std::abs(radians) / glm::radians(10.0)));
        for (const int pieces : {2, 3, 6, 12, 36}) {
            if (pieces / 2 < finest && std::hypot(from.x, from.y) > 0) {
                swings.push_back({up, std::min(pieces, finest), radians});
            }
        }
    }
    return swings;
}

} // namespace

PlantAxes PlantAxes::near(const LoadSpace& space, const RouteKey& key)
{
    const Vec3 centre = space.shape().poseAt(key).position;
    const double metres = 2 * space.shape().radius() + 5;
    const Vec3 reach(metres, metres, space.shape().size().z / 2 + 1);
    HeadingVote vote;
    space.obstacles().world().forEachTriangle(
        {centre - reach, centre + reach}, {},
        [&](std::size_t, const Corners& face) { vote.add(face, metres * reach.z); });
    const Quat turn = turnAboutZ(glm::radians(vote.degrees()));
    return {vote.degrees(), turn * Vec3(1, 0, 0), turn * Vec3(0, 1, 0)};
}

std::optional<PickUp> pickUpFrom(LoadSpace& space, const RouteKey& rest, const PlantAxes& axes, double gapMetres)
{
    if (space.isFree(rest, gapMetres)) {
        return PickUp{rest, rest};
    }
    const auto firstFree = [&](const Vec3& way, double mostMetres) -> std::optional<RouteKey> {
        double metres = upToCentimetres(gapMetres + 0.002);
        while (metres <= mostMetres) {
            const RouteKey key = keyOf(rest.offset + way * metres, anglesOf(rest));
            if (space.isFree(key, gapMetres)) {
                return space.canLeave(rest, key, gapMetres) ? std::optional(key) : std::nullopt;
            }
            metres = upToCentimetres(std::min(metres * 1.4, metres + std::max(0.5, metres / 8)));
        }
        return std::nullopt;
    };
    const double top = space.obstacles().bounds().max.z - space.shape().poseAt(rest).position.z;
    const std::optional<RouteKey> above = firstFree(up, 1.5 * (top + space.shape().radius() + gapMetres) + 1);
    std::optional<RouteKey> nearest = above;
    // Far enough to draw a load out of a sleeve that fits it.
    double mostMetres = above ? space.distance(rest, *above) / 3 : 5 * space.shape().radius() + 2 * gapMetres;
    for (const double rise : {1.0, 0.0, -1.0}) {
        for (const glm::dvec2 level : std::initializer_list<glm::dvec2>{
                 {0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const Vec3 way = axes.along * level.x + axes.across * level.y + up * rise;
            if (way == Vec3(0) || way == up) {
                continue;
            }
            if (const std::optional<RouteKey> key = firstFree(way, mostMetres / glm::length(way))) {
                nearest = key;
                mostMetres = space.distance(rest, *key) * 0.99;
            }
        }
    }
    return nearest ? std::optional(PickUp{*nearest, above}) : std::nullopt;
}

std::optional<Path> plainPath(LoadSpace& space, const RouteKey& from, const RouteKey& to, const PlantAxes& axes,
                              double gapMetres)
{
    Overpass overpass(space, from, to, gapMetres);
    std::optional<Path> best;
    const auto costOf = [&](const Path& path) {
        constexpr double metresPerKey = 2;
        double cost = 0;
        for (std::size_t key = 1; key < path.size(); ++key) {
            cost += space.distance(path[key - 1], path[key]) + metresPerKey;
        }
        return cost;
    };
    const auto offer = [&](std::optional<Path> path) {
        if (path && (!best || costOf(*path) < costOf(*best))) {
            best = std::move(path);
        }
    };
    const auto tryAny = [&](Crossing crossing) {
        offer(overpass.clearOf(crossing));
        if (anglesOf(from) != anglesOf(to) && !best) {
            crossing.turnsLast = true;
            offer(overpass.clearOf(crossing));
        }
    };
    tryAny({up});
    if (const std::optional<Vec3> axis = space.craneAxis()) {
        for (const Crossing& swing :
             swingsAbout(space.shape().poseAt(from).position - *axis, space.shape().poseAt(to).position - *axis)) {
            if (!best) {
                tryAny(swing);
            }
        }
    }
    // Nothing beats a way that goes no higher than its ends, and what hangs from a crane goes over, not round.
    const double higher = std::max(from.offset.z, to.offset.z) + 1e-6;
    if (best && (space.craneAxis() ||
                 std::ranges::all_of(*best, [&](const RouteKey& key) { return key.offset.z <= higher; }))) {
        return best;
    }
    offer(overpass.low());
    for (const Vec3& side : {axes.along, -axes.along, axes.across, -axes.across}) {
        tryAny({side});
    }
    return best;
}

} // namespace gantry::planning
