#include "core/analysis/support.h"

#include "core/analysis/resting_bodies.h"
#include "core/scene/movements.h"

#include <map>
#include <set>
#include <utility>

namespace gantry {
namespace {

using BodyIndex = std::uint32_t;
constexpr BodyIndex noBody = ~BodyIndex{0};

/// What happens at one instant.
struct Turn {
    std::vector<BodyIndex> leaving;
    std::vector<std::pair<BodyIndex, SiteTime>> arriving; ///< With when each will leave.
};

struct BodyState {
    bool isPresent = false;
    bool isHeld = false;
    SiteTime arrived;
    SiteTime leaves;
    SiteTime heldUntil; ///< When the first link of its chain will leave.
    BodyIndex holder = noBody;
    std::vector<BodyIndex> carries; ///< Some may have found another holder since.

    // While it floats.
    SiteTime floatsSince;
    BodyIndex lostSupport = noBody;
    std::optional<std::size_t> names; ///< The finding that bears its name.
};

/// Keeps a forest of chains to the ground, and mends it at each turn. Only the contacts that it tries are worked out.
class SupportTracker {
public:
    SupportTracker(const Scene& scene, const Solids& solids, double toleranceMetres)
        : m_scene(scene), m_bodies(scene, solids, toleranceMetres), m_states(m_bodies.rests().size())
    {
    }

    std::vector<Floating> run(const Progress& progress)
    {
        const std::map<SiteTime, Turn> turns = allTurns();
        double done = 0;
        for (const auto& [time, turn] : turns) {
            progress.report("Checking supports", done++ / static_cast<double>(turns.size()));
            m_now = time;
            take(turn);
            if (time == SiteTime::min()) {
                holdWhatStandsAlready();
            } else {
                report();
            }
        }
        std::ranges::stable_sort(m_found, {}, [](const Floating& one) { return one.period.start; });
        return std::move(m_found);
    }

private:
    std::span<const Work> workOn(BodyIndex body) const { return m_scene.work(m_bodies.rests()[body].item); }
    ObjectId objectOf(BodyIndex body) const { return m_scene.items()[m_bodies.rests()[body].item].object->id; }
    auto height(BodyIndex body) const { return std::pair(m_bodies.bounds(body).min.z, body); }

    void sortUpward(std::vector<BodyIndex>& bodies) const
    {
        std::ranges::sort(bodies, {}, [this](BodyIndex body) { return height(body); });
    }

    std::map<SiteTime, Turn> allTurns()
    {
        std::map<SiteTime, Turn> turns;
        for (BodyIndex body = 0; body < m_states.size(); ++body) {
            for (const Period& period : m_bodies.rests()[body].periods) {
                turns[period.start].arriving.emplace_back(body, period.finish);
                if (period.finish != endOfTime) {
                    turns[period.finish].leaving.push_back(body);
                }
            }
            for (const Work& work : workOn(body)) {
                turns.try_emplace(work.period.finish);
                m_bodiesOfTask[work.task].push_back(body);
            }
        }
        return turns;
    }

    void take(const Turn& turn)
    {
        std::vector<BodyIndex> loose;
        for (const BodyIndex body : turn.leaving) {
            m_states[body].isPresent = false;
            stopFloating(body);
        }
        for (const BodyIndex body : turn.leaving) {
            letGo(body, loose);
        }
        for (const auto& [body, leaves] : turn.arriving) {
            m_states[body] = {.isPresent = true, .arrived = m_now, .leaves = leaves};
            loose.push_back(body);
        }
        sortUpward(loose);
        for (const BodyIndex body : loose) {
            if (!m_states[body].isHeld && m_bodies.alwaysStands(body)) {
                hold(body, noBody);
            }
        }
        for (const BodyIndex body : loose) {
            if (m_states[body].isHeld || findHolder(body)) {
                spreadFrom(body);
            } else {
                m_states[body].floatsSince = m_now;
                m_unreported.insert(body);
                m_floating.insert(body);
            }
        }
    }

    /// Adds all that it carried to `loose`.
    void letGo(BodyIndex gone, std::vector<BodyIndex>& loose)
    {
        m_states[gone].isHeld = false;
        for (std::vector<BodyIndex> waiting{gone}; !waiting.empty();) {
            const BodyIndex holder = waiting.back();
            waiting.pop_back();
            for (const BodyIndex body : std::exchange(m_states[holder].carries, {})) {
                if (BodyState& state = m_states[body]; state.isPresent && state.isHeld && state.holder == holder) {
                    state.isHeld = false;
                    state.lostSupport = gone;
                    loose.push_back(body);
                    waiting.push_back(body);
                }
            }
        }
    }

    /// Prefers the chain that will last longest, so that striking a scaffold loosens little.
    bool findHolder(BodyIndex body)
    {
        std::vector<BodyIndex> near = m_bodies.near(body);
        std::erase_if(near, [this](BodyIndex other) { return !m_states[other].isHeld; });
        std::ranges::stable_sort(near, std::greater(), [this](BodyIndex other) { return m_states[other].heldUntil; });
        const auto holder = std::ranges::find_if(near, [&](BodyIndex other) { return m_bodies.touch(body, other); });
        if (holder != near.end()) {
            hold(body, *holder);
        } else if (m_bodies.isOnSoil(body)) {
            hold(body, noBody);
        }
        return m_states[body].isHeld;
    }

    void hold(BodyIndex body, BodyIndex holder)
    {
        BodyState& state = m_states[body];
        state.isHeld = true;
        state.holder = holder;
        state.heldUntil = holder == noBody ? state.leaves : std::min(state.leaves, m_states[holder].heldUntil);
        if (holder != noBody) {
            m_states[holder].carries.push_back(body);
        }
        stopFloating(body);
    }

    /// To the floating bodies that it touches, and on from those.
    void spreadFrom(BodyIndex first)
    {
        for (std::vector<BodyIndex> waiting{first}; !waiting.empty() && !m_floating.empty();) {
            const BodyIndex holder = waiting.back();
            waiting.pop_back();
            for (const BodyIndex body : m_bodies.near(holder)) {
                if (m_floating.contains(body) && m_bodies.touch(holder, body)) {
                    hold(body, holder);
                    waiting.push_back(body);
                }
            }
        }
    }

    void stopFloating(BodyIndex body)
    {
        m_floating.erase(body);
        m_unreported.erase(body);
        const std::optional<std::size_t> named = std::exchange(m_states[body].names, std::nullopt);
        if (!named) {
            return;
        }
        Floating& finding = m_found[*named];
        finding.period.finish = m_now;
        BodyIndex support = m_states[body].isHeld && !finding.wasLeftStanding ? m_states[body].holder : noBody;
        while (support != noBody && m_states[support].arrived != m_now && m_states[support].holder != noBody) {
            support = m_states[support].holder;
        }
        if (support != noBody) {
            finding.support = objectOf(support);
            finding.supportTask = taskThatBrings(support, m_now);
        }
    }

    /// What is there before any task starts is standing, whatever the model shows.
    void holdWhatStandsAlready()
    {
        std::vector<BodyIndex> floating(m_unreported.begin(), m_unreported.end());
        sortUpward(floating);
        for (const BodyIndex body : floating) {
            if (!m_states[body].isHeld) {
                hold(body, noBody);
                spreadFrom(body);
            }
        }
    }

    /// The schedule does not say in what order a task's objects come or go, so while one is held the rest can wait.
    bool isExcused(BodyIndex body, std::map<TaskId, bool>& hasFoothold) const
    {
        return std::ranges::any_of(workOn(body), [&](const Work& work) {
            if (work.kind == LinkKind::Temporary || !work.period.contains(m_now)) {
                return false;
            }
            const auto [known, isNew] = hasFoothold.try_emplace(work.task);
            if (isNew) {
                known->second = std::ranges::any_of(m_bodiesOfTask.at(work.task),
                                                    [this](BodyIndex other) { return m_states[other].isHeld; });
            }
            return known->second;
        });
    }

    void report()
    {
        std::map<TaskId, bool> hasFoothold;
        std::vector<BodyIndex> due;
        std::ranges::copy_if(m_unreported, std::back_inserter(due),
                             [&](BodyIndex body) { return !isExcused(body, hasFoothold); });
        sortUpward(due);
        for (const BodyIndex lowest : due) {
            if (m_unreported.erase(lowest) == 0) {
                continue;
            }
            std::vector<BodyIndex> cluster{lowest};
            for (std::size_t next = 0; next < cluster.size(); ++next) {
                for (const BodyIndex body : m_bodies.near(cluster[next])) {
                    if (m_unreported.contains(body) && m_bodies.touch(cluster[next], body)) {
                        m_unreported.erase(body);
                        cluster.push_back(body);
                    }
                }
            }
            m_states[lowest].names = m_found.size();
            m_found.push_back(findingFor(lowest, cluster.size() - 1));
        }
    }

    Floating findingFor(BodyIndex body, std::size_t others) const
    {
        const BodyState& state = m_states[body];
        const Box& bounds = m_bodies.bounds(body);
        Floating found{.object = objectOf(body),
                       .others = others,
                       .point = {bounds.centre().x, bounds.centre().y, bounds.min.z},
                       .period = {state.floatsSince, endOfTime},
                       .wasLeftStanding = state.lostSupport != noBody};
        if (found.wasLeftStanding) {
            found.support = objectOf(state.lostSupport);
            found.task = taskThatTakes(state.lostSupport, state.floatsSince);
        } else {
            found.task = taskThatBrings(body, state.floatsSince);
        }
        return found;
    }

    /// The task of the work, or else of the route, that has such an end then.
    TaskId taskAt(BodyIndex body, SiteTime time, SiteTime Period::* routeEnd, SiteTime Period::* taskEnd) const
    {
        for (const Work& work : workOn(body)) {
            if (work.period.*taskEnd == time && (work.kind != LinkKind::Build || taskEnd == &Period::start)) {
                return work.task;
            }
        }
        for (const RouteMotion& motion : m_scene.movements().routes()) {
            if (motion.period.*routeEnd == time && std::ranges::binary_search(motion.route.objects, objectOf(body))) {
                return motion.route.task;
            }
        }
        return workOn(body).empty() ? TaskId() : workOn(body).front().task;
    }

    TaskId taskThatBrings(BodyIndex body, SiteTime time) const
    {
        return taskAt(body, time, &Period::finish, &Period::start);
    }

    TaskId taskThatTakes(BodyIndex body, SiteTime time) const
    {
        return taskAt(body, time, &Period::start, &Period::finish);
    }

    const Scene& m_scene;
    RestingBodies m_bodies;
    std::vector<BodyState> m_states;
    std::unordered_map<TaskId, std::vector<BodyIndex>> m_bodiesOfTask;
    std::set<BodyIndex> m_floating;
    std::set<BodyIndex> m_unreported; ///< Floating, and in no finding yet.
    std::vector<Floating> m_found;
    SiteTime m_now;
};

} // namespace

std::vector<Floating> findFloating(const Scene& scene, const Solids& solids, double toleranceMetres,
                                   const Progress& progress)
{
    return SupportTracker(scene, solids, toleranceMetres).run(progress);
}

} // namespace gantry
