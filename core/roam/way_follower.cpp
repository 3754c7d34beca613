#include "core/roam/way_follower.h"

namespace gantry {

std::optional<Wish> WayFollower::nextWish(const Walker& walker, bool run)
{
    constexpr double progressMetres = 0.005;
    constexpr int patienceSteps = 60;
    for (; m_next < m_way.size(); ++m_next) {
        const Vec3 way = levelPart(m_way[m_next] - walker.position());
        const double metres = glm::length(way);
        m_idleSteps = metres < m_nearestMetres - progressMetres ? 0 : m_idleSteps + 1;
        m_nearestMetres = m_idleSteps == 0 ? metres : m_nearestMetres;
        // A point against a wall is as good as reached from beside it.
        const bool isBeside = m_idleSteps > patienceSteps / 6 && metres < walker.settings().widthMetres;
        if (metres > progressMetres && !isBeside) {
            const Wish wish{way / (walker.speed({.run = run}) * Walker::stepSeconds), run};
            return m_idleSteps < patienceSteps ? std::optional(wish) : std::nullopt;
        }
        m_nearestMetres = std::numeric_limits<double>::infinity();
    }
    return std::nullopt;
}

Vec3 WayFollower::ahead(const Vec3& feet, double metres) const
{
    Vec3 point = feet;
    for (std::size_t index = m_next; index < m_way.size(); ++index) {
        const double leg = glm::distance(point, m_way[index]);
        if (leg > metres) {
            return glm::mix(point, m_way[index], metres / leg);
        }
        metres -= leg;
        point = m_way[index];
    }
    return point;
}

double WayFollower::metresLeft(const Vec3& feet) const
{
    double metres = 0;
    for (std::size_t index = m_next; index < m_way.size(); ++index) {
        metres += glm::distance(index == m_next ? feet : m_way[index - 1], m_way[index]);
    }
    return metres;
}

} // namespace gantry
