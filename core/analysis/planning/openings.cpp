// Approximate cell decomposition (Latombe, Robot Motion Planning, chapter 6), split on demand and searched best first.

#include "core/analysis/planning/openings.h"

#include "core/collision/pair/frames.h"

#include <cmath>
#include <numbers>
#include <queue>
#include <set>
#include <utility>

namespace gantry::planning {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

struct Cube {
    enum class State : std::uint8_t { Unseen, Open, Mixed, Tight, Flooded };

    Vec3 centre; ///< From the root's.
    double half;
    double metres = 0; ///< Of the way here.
    std::uint32_t firstChild = none;
    std::uint32_t from = none; ///< The flooded cube that it was reached from.
    State state = State::Unseen;
    bool isQueued = false;
};

class Flood {
public:
    Flood(const Obstacles& obstacles, const Probe& probe, double share, const Vec3& source, const Vec3& target)
        : m_obstacles(obstacles), m_probe(probe), m_share(share), m_origin(obstacles.bounds().centre()),
          m_source(source - m_origin), m_target(target - m_origin),
          m_splitCost((glm::distance(source, target) + 10) * std::max(probe.radius, 0.5) / 4)
    {
        // A cube of the least size is either open or tight.
        double half = 0.999 * (1 - share) * probe.radius / std::numbers::sqrt3;
        const double needed = greatestOf(obstacles.bounds().size()) / 2 + 4 * (probe.radius + probe.halfHeight) +
                              std::max(greatestOf(glm::abs(m_source)), greatestOf(glm::abs(m_target))) / 8;
        while (half < needed || half < greatestOf(glm::max(glm::abs(m_source), glm::abs(m_target)))) {
            half *= 2;
        }
        m_cubes.push_back({Vec3(0), half});
    }

    /// False if the probe does not fit at an end.
    bool begin()
    {
        const std::uint32_t first = leafAt(m_source);
        m_last = leafAt(m_target);
        m_walls.clear();
        m_cubes[first].isQueued = true;
        m_queue.emplace(0, first);
        return m_cubes[first].state == Cube::State::Open && m_cubes[m_last].state == Cube::State::Open;
    }

    /// The guide runs from the target to the source. With no answer yet, it can be called again for more cubes.
    std::optional<Openings> run(std::size_t mostCubes, const Progress& progress)
    {
        for (std::size_t turn = 0; !m_queue.empty(); ++turn) {
            if (m_cubes.size() > mostCubes) {
                return std::nullopt;
            }
            if (turn % 1024 == 0) {
                progress.throwIfCancelled();
            }
            const std::uint32_t index = m_queue.top().second;
            m_queue.pop();
            judge(index);
            if (m_cubes[index].state == Cube::State::Mixed) {
                splitAtTheFront(index);
            } else if (m_cubes[index].state == Cube::State::Open) {
                if (index == m_last || seesTarget(m_cubes[index])) {
                    return Openings{.guide = guideFrom(index)};
                }
                m_cubes[index].state = Cube::State::Flooded;
                forEachNeighbour(0, m_cubes[index], [&](std::uint32_t next) { reach(next, index); });
            }
        }
        return Openings{.enclosure = {m_walls.begin(), m_walls.end()}};
    }

private:
    Capsule capsuleAt(const Vec3& centre, double radius) const
    {
        const Vec3 half(0, 0, m_probe.halfHeight);
        return {m_origin + centre - half, m_origin + centre + half, radius};
    }

    bool isTight(const Vec3& centre, double radius, bool isWall)
    {
        const Capsule capsule = capsuleAt(centre, radius);
        if (capsule.a.z - radius < m_obstacles.bounds().min.z) {
            return true;
        }
        const std::optional<std::size_t> body = m_obstacles.touching(capsule, m_lastTouched);
        m_lastTouched = body ? body : m_lastTouched;
        if (body && isWall) {
            m_walls.insert(*body);
        }
        return body.has_value();
    }

    void judge(std::uint32_t index)
    {
        Cube& cube = m_cubes[index];
        if (cube.state != Cube::State::Unseen) {
            return;
        }
        const double corner = cube.half * std::numbers::sqrt3;
        const bool isUnderModel =
            m_origin.z + cube.centre.z + cube.half - m_probe.halfHeight < m_obstacles.bounds().min.z;
        if (isUnderModel || (corner < m_probe.radius && isTight(cube.centre, m_probe.radius - corner, true))) {
            cube.state = Cube::State::Tight;
        } else {
            cube.state = isTight(cube.centre, std::max(m_share * m_probe.radius, corner), false) ? Cube::State::Mixed
                                                                                                 : Cube::State::Open;
        }
    }

    void split(std::uint32_t index)
    {
        const Cube cube = m_cubes[index];
        m_cubes[index].firstChild = static_cast<std::uint32_t>(m_cubes.size());
        const Box centres = Box{cube.centre, cube.centre}.grown(cube.half / 2);
        for (int corner = 0; corner < 8; ++corner) {
            m_cubes.push_back({centres.corner(corner), cube.half / 2});
        }
    }

    void splitAtTheFront(std::uint32_t index)
    {
        split(index);
        const std::uint32_t first = m_cubes[index].firstChild;
        forEachNeighbour(0, m_cubes[index], [&](std::uint32_t other) {
            for (std::uint32_t child = first; child < first + 8 && m_cubes[other].state == Cube::State::Flooded;
                 ++child) {
                if (touch(m_cubes[child], m_cubes[other])) {
                    reach(child, other);
                }
            }
        });
    }

    std::uint32_t leafAt(const Vec3& point)
    {
        std::uint32_t index = 0;
        for (judge(index); m_cubes[index].state == Cube::State::Mixed; judge(index)) {
            if (m_cubes[index].firstChild == none) {
                split(index);
            }
            const Vec3& centre = m_cubes[index].centre;
            index = m_cubes[index].firstChild + (point.x > centre.x ? 1 : 0) + (point.y > centre.y ? 2 : 0) +
                    (point.z > centre.z ? 4 : 0);
        }
        return index;
    }

    static bool touch(const Cube& one, const Cube& other)
    {
        return greatestOf(glm::abs(one.centre - other.centre)) <
               one.half + other.half + std::min(one.half, other.half) / 2;
    }

    /// Visits the leaves under `index` that touch the cube.
    template <typename Visit>
    void forEachNeighbour(std::uint32_t index, const Cube& cube, const Visit& visit)
    {
        const std::uint32_t first = m_cubes[index].firstChild;
        if (first == none) {
            visit(index);
            return;
        }
        for (std::uint32_t child = first; child < first + 8; ++child) {
            if (&m_cubes[child] != &cube && touch(m_cubes[child], cube)) {
                forEachNeighbour(child, cube, visit);
            }
        }
    }

    /// Small cubes wait, so that a wide door far off is found before a near wall is searched for cracks.
    void reach(std::uint32_t index, std::uint32_t from)
    {
        Cube& cube = m_cubes[index];
        if (!std::exchange(cube.isQueued, true)) {
            cube.from = from;
            cube.metres = m_cubes[from].metres + glm::distance(cube.centre, m_cubes[from].centre);
            const double ahead = glm::length(glm::max(glm::abs(m_target - cube.centre) - cube.half, 0.0));
            judge(index);
            const double wait = cube.state == Cube::State::Mixed ? m_splitCost / cube.half : 0;
            if (cube.state != Cube::State::Tight) {
                m_queue.emplace(cube.metres / 4 + ahead + wait, index);
            }
        }
    }

    bool seesTarget(const Cube& cube) const
    {
        const Vec3 way = m_target - cube.centre;
        return cube.half > m_probe.radius / 2 &&
               !m_obstacles.world().anyHit({m_origin + cube.centre, m_origin + m_target}) &&
               !m_obstacles.world().sweep(capsuleAt(cube.centre, m_share * m_probe.radius), way);
    }

    std::vector<Vec3> guideFrom(std::uint32_t index) const
    {
        std::vector<Vec3> points{m_origin + m_target};
        for (; index != none; index = m_cubes[index].from) {
            points.push_back(m_origin + m_cubes[index].centre);
        }
        points.push_back(m_origin + m_source);
        return points;
    }

    const Obstacles& m_obstacles;
    Probe m_probe;
    double m_share;
    Vec3 m_origin;
    Vec3 m_source;
    Vec3 m_target;
    double m_splitCost;
    std::uint32_t m_last = 0;
    std::optional<std::size_t> m_lastTouched;
    std::vector<Cube> m_cubes;
    using Waiting = std::pair<double, std::uint32_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> m_queue;
    std::set<std::size_t> m_walls;
};

/// Leaves out the points that the probe can go straight past.
std::vector<Vec3> straightened(const Obstacles& obstacles, const Probe& probe, double share,
                               std::span<const Vec3> points)
{
    const Vec3 half(0, 0, probe.halfHeight);
    std::vector<Vec3> kept{points.front()};
    for (std::size_t from = 0; from + 1 < points.size();) {
        std::size_t to = points.size() - 1;
        const Capsule capsule{points[from] - half, points[from] + half, 0.9 * share * probe.radius};
        while (to > from + 1 && obstacles.world().sweep(capsule, points[to] - points[from])) {
            --to;
        }
        kept.push_back(points[from = to]);
    }
    return kept;
}

} // namespace

Openings findOpenings(const Obstacles& obstacles, const Probe& probe, const Vec3& from, const Vec3& to, double share,
                      std::size_t mostCubes, const Progress& progress)
{
    // Either end may be the one that is indoors, where a flood soon fills all that there is. So they take turns.
    Flood outward(obstacles, probe, share, to, from);
    Flood inward(obstacles, probe, share, from, to);
    std::optional<Openings> found;
    if (!outward.begin() || !inward.begin()) {
        return {};
    }
    for (std::size_t cubes = 0; !found && cubes < mostCubes;) {
        cubes = std::min(2 * cubes + 4096, mostCubes);
        found = outward.run(cubes, progress);
        if (!found) {
            found = inward.run(cubes / 2, progress);
            std::ranges::reverse(found ? std::span(found->guide) : std::span<Vec3>());
        }
    }
    if (found && !found->guide.empty()) {
        found->guide = straightened(obstacles, probe, share, found->guide);
    }
    return found.value_or(Openings());
}

} // namespace gantry::planning
