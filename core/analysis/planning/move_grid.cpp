#include "core/analysis/planning/move_grid.h"

#include "core/collision/pair/frames.h"

#include <cmath>
#include <queue>

namespace gantry::planning {
namespace {

/// Where along each of the plant's axes a move may stop.
using Stops = std::array<std::vector<double>, 3>;

/// Feels about along the guide for the middles of openings, and for the nearest places with room to turn.
class Survey {
public:
    Survey(const LoadSpace& space, Haul& haul)
        : m_space(space), m_haul(haul), m_axes(haul.axes.along, haul.axes.across, Vec3(0, 0, 1)),
          m_feeler(std::max(leastOf(space.shape().size()) / 5, 0.05))
    {
        const LoadShape& shape = space.shape();
        m_room = haul.mayTilt ? Vec3(shape.radius()) : Vec3(shape.planRadius(), shape.planRadius(), shape.size().z / 2);
        m_room += haul.gapMetres + 0.05;
    }

    Stops stops()
    {
        const std::vector<Vec3>& guide = m_haul.guide;
        for (std::size_t corner = 1; corner < guide.size(); ++corner) {
            const double metres = glm::distance(guide[corner - 1], guide[corner]);
            const int pieces = static_cast<int>(std::clamp(metres / (1.5 * m_feeler), 1.0, 400.0));
            for (int piece = 0; piece <= pieces; ++piece) {
                feel(glm::mix(guide[corner - 1], guide[corner], static_cast<double>(piece) / pieces), piece == pieces);
            }
        }
        std::ranges::stable_sort(m_offers, {}, &Offer::width);
        Stops stops;
        m_haul.necks.clear();
        for (const Offer& offer : m_offers) {
            std::vector<double>& known = stops[static_cast<std::size_t>(offer.axis)];
            const std::size_t most = offer.axis == 2 ? 7 : 12;
            const auto isAsGood = [&](double stop) {
                return std::abs(stop - offer.stop) <= offer.slack && (stop - offer.stop) * offer.roomySide > -1e-3;
            };
            if (known.size() < most && std::ranges::none_of(known, isAsGood) &&
                !isAsGood(glm::dot(m_haul.from.offset, m_axes[offer.axis])) &&
                !isAsGood(glm::dot(m_haul.to.offset, m_axes[offer.axis]))) {
                known.push_back(std::round(offer.stop * 1000) / 1000);
            }
            const auto isNear = [&](const Vec3& neck) {
                return glm::distance(neck, *offer.neck) < m_space.shape().radius() / 2;
            };
            if (offer.neck && std::ranges::none_of(m_haul.necks, isNear)) {
                m_haul.necks.push_back(*offer.neck);
            }
        }
        return stops;
    }

private:
    struct Offer {
        int axis;
        double stop;
        double width;         ///< Of the free space there. The narrowest matter most.
        double slack;         ///< A stop that is no farther off would do as well.
        double roomySide = 0; ///< If it is 1 or -1, only on that side.
        std::optional<Vec3> neck;
    };

    double freeMetres(const Vec3& offset, const Vec3& direction, double mostMetres) const
    {
        const Vec3 point = m_space.shape().installed().centre() + offset;
        const std::optional<Hit> hit =
            m_space.obstacles().world().sweep(Capsule::sphere(point, m_feeler), direction * mostMetres);
        const double metres = hit ? glm::dot(hit->point - point, direction) : std::numeric_limits<double>::infinity();
        return direction.z < 0 ? std::min(metres, point.z - m_space.obstacles().bounds().min.z) : metres;
    }

    void feel(const Vec3& offset, bool isCorner)
    {
        const std::size_t first = m_offers.size();
        Vec3 middle = offset;
        std::vector<int> roomy;
        double narrowest = std::numeric_limits<double>::infinity();
        for (int axis = 0; axis < 3; ++axis) {
            const double room = m_room[axis];
            const double here = glm::dot(offset, m_axes[axis]);
            const double ahead = freeMetres(offset, m_axes[axis], 3 * room);
            const double behind = freeMetres(offset, -m_axes[axis], 3 * room);
            const double width = ahead + behind;
            if (width < 2.5 * room) {
                double fitting = 0;
                for (int side = 0; side < 3; ++side) {
                    const double metres = m_space.shape().size()[side] + 2 * m_haul.gapMetres;
                    fitting = metres < width ? std::max(fitting, metres) : fitting;
                }
                if (fitting == 0) {
                    continue;
                }
                middle += m_axes[axis] * (ahead - behind) / 2.0;
                narrowest = axis < 2 || m_haul.mayTilt ? std::min(narrowest, width) : narrowest;
                m_offers.push_back({axis, here + (ahead - behind) / 2, width, std::max((width - fitting) / 4, 0.005)});
                continue;
            }
            roomy.push_back(axis);
            if (axis == 2 && width < 2.5 * m_room.x) {
                m_offers.push_back({axis, here + (ahead - behind) / 2, 2.5 * m_room.x + width / 8, width / 8});
            }
            if (std::min(ahead, behind) < room) {
                m_offers.push_back({axis, ahead < behind ? here + ahead - room : here - behind + room, 4 * m_room.x,
                                    room / 4, ahead < behind ? -1.0 : 1.0});
            } else if (isCorner) {
                m_offers.push_back({axis, here, 5 * m_room.x, room / 2});
            }
        }
        if (narrowest < 2 * m_room.x) {
            m_offers[first].neck = middle;
            // Before and after an opening, the load has to be wholly out of it.
            for (const int axis : roomy) {
                for (const double way : {-1, 1}) {
                    const double stop = glm::dot(offset, m_axes[axis]) + way * (m_room[axis] + 2 * m_feeler + 0.5);
                    m_offers.push_back({axis, stop, 3 * m_room.x + narrowest / 2, m_room[axis] / 3});
                }
            }
        }
    }

    const LoadSpace& m_space;
    Haul& m_haul;
    glm::dmat3 m_axes;
    double m_feeler; ///< The radius of the ball that feels. A ray would miss the edge of a thin wall.
    Vec3 m_room;     ///< From the load's centre, to turn in.
    std::vector<Offer> m_offers;
};

std::vector<Vec3> attitudesFor(const LoadSpace& space, const Haul& haul)
{
    std::vector<double> yaws{haul.to.yawDegrees, haul.from.yawDegrees};
    std::vector<glm::dvec2> tilts{{0, 0}, {haul.from.pitchDegrees, haul.from.rollDegrees}};
    std::vector squares{std::remainder(haul.axes.degrees - space.shape().headingDegrees(), 90)};
    if (haul.mayTilt) {
        tilts.insert(tilts.end(), {{90, 0}, {0, 90}});
        squares.push_back(haul.axes.degrees);
    }
    for (const double square : squares) {
        for (const double quarter : {0, 90, -90}) {
            const double yaw = std::round((square + quarter) * 100) / 100;
            if (std::ranges::none_of(yaws, [&](double known) { return std::abs(known - yaw) < 0.1; })) {
                yaws.push_back(yaw);
            }
        }
    }
    std::vector<Vec3> attitudes;
    for (const glm::dvec2& tilt : tilts) {
        for (const double yaw : yaws) {
            if (std::ranges::count(attitudes, Vec3(yaw, tilt)) == 0) {
                attitudes.emplace_back(yaw, tilt);
            }
        }
    }
    return attitudes;
}

/// A* from the installed place outward. A move is checked only when it is about to be taken.
class GridSearch {
public:
    GridSearch(LoadSpace& space, const Haul& haul, Stops stops)
        : m_space(space), m_haul(haul), m_axes(haul.axes.along, haul.axes.across, Vec3(0, 0, 1)),
          m_stops(std::move(stops)), m_attitudes(attitudesFor(space, haul)),
          m_moveCost(2 + glm::distance(haul.from.offset, haul.to.offset) / 10)
    {
        for (int axis = 0; axis < 3; ++axis) {
            std::vector<double>& along = m_stops[static_cast<std::size_t>(axis)];
            along.push_back(glm::dot(haul.from.offset, m_axes[axis]));
            along.push_back(glm::dot(haul.to.offset, m_axes[axis]));
            std::ranges::sort(along);
            along.erase(
                std::unique(along.begin(), along.end(), [](double one, double other) { return other - one < 1e-6; }),
                along.end());
        }
        m_start = nodeAt(haul.from);
        m_place = nodeAt(haul.to);
    }

    std::optional<Path> run()
    {
        m_queue.push({0, 0, m_place, m_place});
        while (!m_queue.empty() && !m_space.budget().isSpent()) {
            const Step step = m_queue.top();
            m_queue.pop();
            if (m_cameFrom.contains(step.to) || !isClear(step.from, step.to)) {
                continue;
            }
            m_cameFrom[step.to] = step.from;
            if (step.to == m_start) {
                Path path{keyAt(m_start)};
                for (Node node = m_start; node != m_place; node = m_cameFrom[node]) {
                    path.push_back(keyAt(m_cameFrom[node]));
                }
                return path;
            }
            offerMovesFrom(step.to, step.cost);
        }
        return std::nullopt;
    }

    /// What has stopped the most moves, the most first.
    std::vector<Box> worstBlockers(std::size_t count) const
    {
        std::vector<std::pair<std::size_t, Box>> all;
        all.reserve(m_blockers.size());
        for (const auto& [object, blocker] : m_blockers) {
            all.push_back(blocker);
        }
        std::ranges::stable_sort(all, std::greater(), &std::pair<std::size_t, Box>::first);
        std::vector<Box> boxes(std::min(all.size(), count));
        std::ranges::transform(std::span(all).first(boxes.size()), boxes.begin(), &std::pair<std::size_t, Box>::second);
        return boxes;
    }

private:
    /// Indices of the three stops and the attitude.
    using Node = std::array<std::uint8_t, 4>;

    struct Step {
        double estimate;
        double cost;
        Node from;
        Node to;

        bool operator<(const Step& other) const
        {
            return std::tie(estimate, to, from) > std::tie(other.estimate, other.to, other.from);
        }
    };

    Node nodeAt(const RouteKey& key) const
    {
        Node node{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double stop = glm::dot(key.offset, m_axes[static_cast<int>(axis)]);
            node[axis] =
                static_cast<std::uint8_t>(std::ranges::lower_bound(m_stops[axis], stop - 2e-6) - m_stops[axis].begin());
        }
        node[3] = static_cast<std::uint8_t>(std::ranges::find(m_attitudes, anglesOf(key)) - m_attitudes.begin());
        return node;
    }

    RouteKey keyAt(const Node& node) const
    {
        if (node == m_start || node == m_place) {
            return node == m_start ? m_haul.from : m_haul.to;
        }
        return keyOf(m_axes * Vec3(m_stops[0][node[0]], m_stops[1][node[1]], m_stops[2][node[2]]),
                     m_attitudes[node[3]]);
    }

    double costBetween(const Node& from, const Node& to) const
    {
        double cost = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            cost +=
                from[axis] == to[axis] ? 0 : m_moveCost + std::abs(m_stops[axis][from[axis]] - m_stops[axis][to[axis]]);
        }
        const double degrees = glm::distance(m_attitudes[from[3]], m_attitudes[to[3]]);
        return cost + (from[3] == to[3] ? 0 : m_moveCost + degrees * m_space.metresPerDegree());
    }

    void offerMovesFrom(const Node& node, double cost)
    {
        for (std::size_t axis = 0; axis < 4; ++axis) {
            Node next = node;
            for (next[axis] = 0; next[axis] < (axis < 3 ? m_stops[axis].size() : m_attitudes.size()); ++next[axis]) {
                const Vec3 turn = glm::abs(m_attitudes[next[3]] - m_attitudes[node[3]]);
                const bool isOneTurn = turn.x + turn.y + turn.z == greatestOf(turn) && greatestOf(turn) < 181;
                if (isOneTurn && !m_cameFrom.contains(next)) {
                    const double total = cost + costBetween(node, next);
                    m_queue.push({total + 1.2 * costBetween(next, m_start), total, node, next});
                }
            }
        }
    }

    /// A skid is checked from stop to stop, so that others along the same line share the answers.
    bool isClear(Node from, const Node& to)
    {
        while (from != to) {
            const auto axis = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
            Node next = from;
            next[axis] = axis == 3 ? to[3] : static_cast<std::uint8_t>(from[axis] + (to[axis] > from[axis] ? 1 : -1));
            const auto [known, isNew] = m_checked.try_emplace({std::min(from, next), std::max(from, next)});
            if (isNew) {
                known->second = m_space.isClear(keyAt(from), keyAt(next), m_haul.gapMetres);
                if (const Blocker& blocker = m_space.blocker(); !known->second && !blocker.bounds.empty()) {
                    auto& [count, bounds] = m_blockers[blocker.object];
                    ++count;
                    bounds = blocker.bounds;
                }
            }
            if (!known->second) {
                return false;
            }
            from = next;
        }
        return true;
    }

    LoadSpace& m_space;
    const Haul& m_haul;
    glm::dmat3 m_axes;
    Stops m_stops;
    std::vector<Vec3> m_attitudes; ///< Yaw, pitch and roll.
    double m_moveCost;             ///< Metres that are worth going to save a move.
    Node m_start{};
    Node m_place{};
    std::priority_queue<Step> m_queue;
    std::map<Node, Node> m_cameFrom;
    std::map<std::pair<Node, Node>, bool> m_checked;
    std::map<ObjectId, std::pair<std::size_t, Box>> m_blockers;
};

/// Over the box, and past it on either side with the load lengthways.
void addStopsRound(Stops& stops, const Box& box, const LoadSpace& space, const Haul& haul)
{
    constexpr double spareMetres = 0.1;
    const LoadShape& shape = space.shape();
    const glm::dmat3 axes(haul.axes.along, haul.axes.across, Vec3(0, 0, 1));
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double>& known = stops[static_cast<std::size_t>(axis)];
        const double middle = glm::dot(box.centre() - shape.installed().centre(), axes[axis]);
        const double load = axis == 2 ? shape.size().z : std::min(shape.size().x, shape.size().y);
        const double reach = (glm::dot(box.size(), glm::abs(axes[axis])) + load) / 2 + haul.gapMetres + spareMetres;
        for (const double stop : {middle + reach, middle + (axis == 2 ? reach : -reach)}) {
            if (std::ranges::none_of(known, [&](double other) { return std::abs(other - stop) < spareMetres; })) {
                known.push_back(std::round(stop * 100) / 100);
            }
        }
    }
}

} // namespace

std::optional<Path> gridPath(LoadSpace& space, Haul& haul)
{
    // The guide goes round low and small things without a thought, so the first search finds out which of them matter.
    Stops stops = Survey(space, haul).stops();
    for (int round = 0; round < 3 && !space.budget().isSpent(); ++round) {
        GridSearch search(space, haul, stops);
        if (std::optional<Path> path = search.run()) {
            return path;
        }
        for (const Box& box : search.worstBlockers(3)) {
            addStopsRound(stops, box, space, haul);
        }
    }
    return std::nullopt;
}

} // namespace gantry::planning
