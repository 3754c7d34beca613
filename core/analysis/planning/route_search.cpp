#include "core/analysis/planning/route_search.h"

#include "core/analysis/planning/openings.h"
#include "core/analysis/planning/sampled_search.h"
#include "core/analysis/planning/shortening.h"
#include "core/collision/moving/least_gap.h"

namespace gantry::planning {
namespace {

/// Plain moves keep this much room where they can, even if less is asked for.
constexpr double comfortMetres = 0.25;

/// A search keeps at least this much, so that it need not tell touching from colliding.
constexpr double leastGapMetres = 0.004;

constexpr std::size_t mostGridSteps = 4000;
constexpr std::size_t cubesPerStep = 8;
constexpr std::size_t mostBlockers = 12;

class RouteSearch {
public:
    RouteSearch(LoadSpace& space, const SearchTask& task, const std::function<bool(const Path&, bool)>& take)
        : m_space(space), m_budget(space.budget()), m_task(task), m_take(take), m_axes(PlantAxes::near(space, {})),
          m_gap(std::max(task.clearanceMetres + 2 * gapPrecisionMetres, leastGapMetres))
    {
    }

    SearchEnd run()
    {
        m_budget.allow(m_budget.left());
        if (goesStraight() || (m_gap < comfortMetres && !m_task.direct && goesPlainly(comfortMetres)) ||
            goesPlainly(m_gap)) {
            return {};
        }
        if (!m_pickUp || !m_setDown) {
            return {!m_budget.isSpent(), mostOften()};
        }
        const bool comesTilted = m_task.start.pitchDegrees != 0 || m_task.start.rollDegrees != 0;
        if ((!comesTilted && goesThroughOpenings(false)) || goesThroughOpenings(true)) {
            return {};
        }
        return m_enclosure.empty() ? SearchEnd{false, mostOften()} : SearchEnd{true, latestFirst()};
    }

private:
    bool offer(Path middle, double gapMetres, bool sampled)
    {
        m_budget.setFree(true);
        if (m_task.direct) {
            middle = shortest(m_space, middle, gapMetres);
        } else if (sampled) {
            middle = shortened(m_space, std::move(middle), gapMetres);
        }
        middle.insert(middle.begin(), m_task.start);
        middle.emplace_back();
        Path path = withoutIdleKeys(m_space, middle);
        if (m_task.clearanceMetres == 0 && !m_space.craneAxis()) {
            path = leftOnTheFloor(m_space, path, gapMetres + 0.02);
        }
        m_budget.setFree(false);
        for (RouteKey& key : path) {
            key.offset = glm::round(key.offset * 1e6) / 1e6 + 0.0;
        }
        return m_take(path, sampled);
    }

    /// One skid, or one lift, which may touch things on the way.
    bool goesStraight()
    {
        const Vec3& way = m_task.start.offset;
        const bool isPlain =
            way.x == 0 && way.y == 0 ? true : std::abs(way.z) <= defaultToleranceMetres / 2 && !m_space.craneAxis();
        return m_task.clearanceMetres == 0 && isPlain && anglesOf(m_task.start) == Vec3(0) &&
               m_space.canLeave(m_task.start, {}, 0) && m_take({m_task.start, {}}, false);
    }

    bool goesPlainly(double gapMetres)
    {
        m_pickUp = pickUpFrom(m_space, m_task.start, m_axes, gapMetres);
        m_setDown = pickUpFrom(m_space, {}, m_axes, gapMetres);
        if (!m_pickUp || !m_setDown) {
            return false;
        }
        const auto tryBetween = [&](const RouteKey& from, const RouteKey& to) {
            const std::optional<Path> path = plainPath(m_space, from, to, m_axes, gapMetres);
            return path && offer(*path, gapMetres, false);
        };
        const std::pair straightUp(m_pickUp->above.value_or(m_pickUp->nearest),
                                   m_setDown->above.value_or(m_setDown->nearest));
        // Comfort is not worth a sideways pick-up.
        if (gapMetres != m_gap) {
            return m_pickUp->above && m_setDown->above && tryBetween(straightUp.first, straightUp.second);
        }
        return tryBetween(straightUp.first, straightUp.second) ||
               (straightUp != std::pair(m_pickUp->nearest, m_setDown->nearest) &&
                tryBetween(m_pickUp->nearest, m_setDown->nearest));
    }

    /// Sets the haul's guide, or else what shuts the load in. False if that is proof that there is no way.
    bool mayPass(Haul& haul, double share)
    {
        Probe probe = m_space.shape().probe(haul.mayTilt);
        probe.radius += m_task.clearanceMetres;
        const auto placeAt = [&](const RouteKey& key) { return m_space.shape().poseAt(key).toWorld(probe.offset); };
        const Openings found = findOpenings(m_space.obstacles(), probe, placeAt(haul.from), placeAt(haul.to), share,
                                            cubesPerStep * m_budget.total(), m_budget.progress());
        if (!found.guide.empty()) {
            haul.guide.clear();
            for (const Vec3& point : found.guide) {
                haul.guide.push_back(point - m_space.shape().installed().centre() - probe.offset);
            }
        }
        m_enclosure = found.enclosure;
        return found.enclosure.empty() || !probe.isInside;
    }

    bool goesOnTheGrid(Haul& haul)
    {
        m_budget.allow(std::min(mostGridSteps, m_budget.left() / 4));
        const std::optional<Path> path = gridPath(m_space, haul);
        return path && offer(*path, m_gap, false);
    }

    bool goesBySampling(const Haul& haul, std::size_t steps)
    {
        m_budget.allow(steps);
        const std::optional<Path> path = sampledPath(m_space, haul);
        return path && offer(*path, m_gap, true);
    }

    /// A loose fit finds openings quickly, but may lead to one that is too small. The close fit is for when it has.
    bool goesThroughOpenings(bool mayTilt)
    {
        constexpr double looseFit = 0.7;
        constexpr double closeFit = 0.92;
        Haul haul{m_pickUp->nearest, m_setDown->nearest, m_axes, m_gap, mayTilt};
        haul.guide = {haul.from.offset, haul.to.offset};
        const std::size_t steps = mayTilt ? m_budget.left() : m_budget.left() / 2;
        if (!mayPass(haul, looseFit)) {
            return false;
        }
        if (goesOnTheGrid(haul) || goesBySampling(haul, steps / 4)) {
            return true;
        }
        if (m_enclosure.empty() && !mayPass(haul, closeFit)) {
            return false;
        }
        return m_enclosure.empty() &&
               (goesOnTheGrid(haul) || goesBySampling(haul, mayTilt ? m_budget.left() : steps * 3 / 4));
    }

    bool isUnderfoot(const Box& bounds) const
    {
        const double underside = m_space.shape().installed().min.z + std::min(m_task.start.offset.z, 0.0);
        return bounds.max.z <= underside + 0.01;
    }

    /// What came last has most likely closed the way.
    std::vector<ObjectId> latestFirst() const
    {
        const Obstacles& obstacles = m_space.obstacles();
        std::vector<std::size_t> bodies = m_enclosure;
        std::ranges::stable_sort(bodies, std::greater(), [&](std::size_t body) {
            const auto counted = m_space.tally().find(obstacles.objectOf(body));
            return std::tuple(!isUnderfoot(obstacles.body(body).bounds), obstacles.sinceOf(body),
                              counted == m_space.tally().end() ? 0 : counted->second);
        });
        std::vector<ObjectId> objects;
        for (const std::size_t body : std::span(bodies).first(std::min(bodies.size(), mostBlockers))) {
            objects.push_back(obstacles.objectOf(body));
        }
        return objects;
    }

    /// The ground stops many moves, and is never the trouble.
    std::vector<ObjectId> mostOften() const
    {
        std::map<ObjectId, std::size_t> tally = m_space.tally();
        for (std::size_t body = 0; body < m_space.obstacles().world().bodies().size(); ++body) {
            if (tally.size() > 1 && isUnderfoot(m_space.obstacles().body(body).bounds)) {
                tally.erase(m_space.obstacles().objectOf(body));
            }
        }
        std::vector<ObjectId> objects;
        objects.reserve(tally.size());
        for (const auto& [object, count] : tally) {
            objects.push_back(object);
        }
        std::ranges::stable_sort(objects, std::greater(), [&](ObjectId object) { return tally.at(object); });
        objects.resize(std::min(objects.size(), mostBlockers));
        return objects;
    }

    LoadSpace& m_space;
    Budget& m_budget;
    const SearchTask& m_task;
    const std::function<bool(const Path&, bool)>& m_take;
    PlantAxes m_axes;
    double m_gap;
    std::optional<PickUp> m_pickUp;
    std::optional<PickUp> m_setDown;
    std::vector<std::size_t> m_enclosure;
};

} // namespace

SearchEnd searchRoutes(LoadSpace& space, const SearchTask& task, const std::function<bool(const Path&, bool)>& take)
{
    return RouteSearch(space, task, take).run();
}

} // namespace gantry::planning
