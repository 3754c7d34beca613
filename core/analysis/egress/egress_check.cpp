#include "core/analysis/egress/egress_check.h"

#include "core/analysis/egress/lost_way.h"
#include "core/analysis/egress/work_places.h"
#include "core/base/error.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

using Musters = std::vector<const EgressPoint*>;

Musters mustersOf(const Project& project)
{
    Musters musters;
    for (const EgressPoint& point : project.table<EgressPoint>()) {
        if (point.kind == EgressPointKind::Muster) {
            musters.push_back(&point);
        }
    }
    return musters;
}

/// A way that was good, for telling what has spoilt it.
struct KnownWay {
    std::vector<Vec3> path;
    SiteTime time;
};

/// Whether the way of a spell is one that a place in that state has lost.
bool isBetter(const EgressSpell& spell, EgressState state)
{
    return spell.state == EgressState::Clear || (spell.state == EgressState::TooFar && state == EgressState::CutOff);
}

class Checker {
public:
    Checker(const Scene& scene, const Solids& solids, const EgressQuery& query, const Box& extent,
            const Progress& progress)
        : m_project(scene.project()), m_query(query), m_progress(progress),
          m_quiet([&progress](std::string_view, double) { progress.throwIfCancelled(); }),
          m_musters(mustersOf(m_project)), m_places(workPlacesOf(scene, solids)),
          m_ways(scene, solids, query.search, extent, query.fromScratch)
    {
        const std::optional<Period> schedule = schedulePeriod(m_project);
        const SiteTime start = schedule ? schedule->start : SiteTime::min();
        std::set<SiteTime> times(m_ways.changes().times().begin(), m_ways.changes().times().end());
        for (const WorkPlace& place : m_places) {
            times.insert({place.inUse.start, place.inUse.finish});
        }
        for (const EgressPoint* muster : m_musters) {
            times.insert({timeInUse(m_project, *muster).start, timeInUse(m_project, *muster).finish});
        }
        times.insert({start, endOfTime});
        m_times.assign(times.find(start), times.end());
    }

    EgressCheck run()
    {
        for (std::size_t date = 0; date + 1 < m_times.size(); ++date) {
            const SiteTime time = m_times[date];
            const auto isInUse = [&](const WorkPlace& place) { return place.inUse.contains(time); };
            if (std::ranges::none_of(m_places, isInUse)) {
                continue;
            }
            const auto count = static_cast<double>(m_times.size());
            m_progress.report("Checking the ways out", static_cast<double>(date) / count);
            ++m_result.dates;
            m_ways.setTime(time);
            for (WorkPlace& place : m_places) {
                if (isInUse(place)) {
                    addSpell(place, date);
                }
            }
            m_ways.dropIdleAnswers();
        }
        m_progress.report("Checking the ways out", 1);
        for (WorkPlace& place : m_places) {
            warnOf(place.result);
            m_result.places.push_back(std::move(place.result));
        }
        if (m_places.empty()) {
            m_result.warnings.emplace_back("there is no work place to check: place one, or link a work zone to a task");
        }
        m_result.openGround = m_query.search.openGround;
        m_result.tilesMapped = m_ways.tilesMapped();
        m_result.searches = m_ways.searches();
        return std::move(m_result);
    }

private:
    Musters mustersAt(SiteTime time) const
    {
        Musters musters = m_musters;
        std::erase_if(musters,
                      [&](const EgressPoint* muster) { return !timeInUse(m_project, *muster).contains(time); });
        return musters;
    }

    /// To the nearest muster point that is within its own limit, or else to the nearest of all.
    EgressSpell wayFrom(const StandingPlace& stand, std::optional<double> limit, Musters musters, bool warns)
    {
        std::vector<Vec3> goals;
        std::ranges::transform(musters, std::back_inserter(goals), &EgressPoint::point);
        const auto answer = m_ways.wayOut(stand, goals, m_quiet);
        const PlannedWay& planned = answer->planned;
        for (const auto& [goal, footing] : planned.badGoals) {
            if (warns && m_warnedOf.insert(musters[goal]->id).second) {
                m_result.warnings.push_back(fmt::format("{}the muster point '{}' {}", onDate(m_ways.time()),
                                                        musters[goal]->name, describeFooting(m_project, footing)));
            }
        }
        if (planned.way.outcome == WayOutcome::BadStart) {
            m_footing = planned.way.footing;
            return {.state = EgressState::NoFloor, .from = answer->from};
        }
        if (planned.way.outcome != WayOutcome::Found) {
            const bool isSure = planned.way.outcome != WayOutcome::OutOfBudget;
            return {.state = isSure ? EgressState::CutOff : EgressState::Undecided, .from = answer->from};
        }
        const EgressPoint& muster = *musters[planned.goal];
        const double metres = planned.way.lengthMetres;
        const std::optional<double> tighter =
            limit && muster.limitMetres ? std::min(limit, muster.limitMetres) : std::max(limit, muster.limitMetres);
        EgressSpell spell{{},
                          tighter && metres > *tighter ? EgressState::TooFar : EgressState::Clear,
                          answer->from,
                          muster.id,
                          metres,
                          tighter,
                          planned.way.path};
        if (spell.state == EgressState::TooFar && metres <= limit.value_or(metres) && musters.size() > 1) {
            std::erase(musters, &muster);
            if (EgressSpell other = wayFrom(stand, limit, musters, false); other.state == EgressState::Clear) {
                return other;
            }
        }
        return spell;
    }

    EgressSpell wayFrom(const WorkPlace& place, const Musters& musters, bool warns)
    {
        EgressSpell worst{.state = musters.empty() ? EgressState::NoMuster : EgressState::NoFloor,
                          .from = place.stands.empty() ? Vec3(0) : place.stands.front().point};
        for (std::size_t index = 0; index < place.stands.size() && !musters.empty(); ++index) {
            EgressSpell spell = wayFrom(place.stands[index],
                                        place.limitMetres ? place.limitMetres : m_query.limitMetres, musters, warns);
            if (spell.state != EgressState::CutOff && spell.state != EgressState::NoFloor) {
                return spell;
            }
            if (spell.state == EgressState::CutOff && worst.state != EgressState::CutOff) {
                worst = std::move(spell);
            }
        }
        return worst;
    }

    void addSpell(WorkPlace& place, std::size_t date)
    {
        const SiteTime time = m_times[date];
        EgressSpell spell = wayFrom(place, mustersAt(time), true);
        std::vector<EgressSpell>& spells = place.result.spells;
        if (!spells.empty() && spells.back().state == spell.state && spells.back().path == spell.path &&
            spells.back().muster == spell.muster) {
            spells.back().period.finish = m_times[date + 1];
            return;
        }
        spell.period = {time, m_times[date + 1]};
        if (spell.state == EgressState::NoFloor) {
            m_footings.try_emplace(&place.result, m_footing);
        }
        if (isFault(spell.state)) {
            if (const std::optional<KnownWay> lost = lastGoodWay(place, date, spell.state)) {
                findBlocker(m_ways, lost->path, lost->time, spell, m_quiet);
            }
        }
        spells.push_back(std::move(spell));
    }

    std::optional<KnownWay> lastGoodWay(const WorkPlace& place, std::size_t date, EgressState state)
    {
        const std::vector<EgressSpell>& spells = place.result.spells;
        const auto known = std::find_if(spells.rbegin(), spells.rend(),
                                        [&](const EgressSpell& spell) { return isBetter(spell, state); });
        if (known != spells.rend()) {
            return KnownWay{known->path, known->period.finish - std::chrono::seconds(1)};
        }
        const auto [earlier, isNew] = m_earlierWays.try_emplace({&place, state});
        if (isNew) {
            earlier->second = lookBack(place, date, state);
            m_ways.setTime(m_times[date]);
        }
        return earlier->second;
    }

    /// For a place that is at fault from its first day: goes back in ever longer leaps, and then closes in on the date
    /// when that began. Date -1 is before all the work.
    std::optional<KnownWay> lookBack(const WorkPlace& place, std::size_t date, EgressState state)
    {
        const Musters musters = mustersAt(m_times[date]);
        std::optional<KnownWay> good;
        auto faulty = static_cast<std::ptrdiff_t>(date);
        std::ptrdiff_t otherwise = -2;
        for (std::ptrdiff_t leap = 1; faulty - otherwise > 1; leap *= 2) {
            const std::ptrdiff_t tried =
                otherwise == -2 ? std::max<std::ptrdiff_t>(faulty - leap, -1) : (faulty + otherwise) / 2;
            m_ways.setTime(tried < 0 ? SiteTime::min() : m_times[static_cast<std::size_t>(tried)]);
            EgressSpell spell = wayFrom(place, musters, false);
            (isFault(spell.state) && !isBetter(spell, state) ? faulty : otherwise) = tried;
            if (isBetter(spell, state)) {
                good = {std::move(spell.path), m_ways.time()};
            }
        }
        return good;
    }

    static std::string onDate(SiteTime time) { return isOpenEnd(time) ? "" : "on " + formatDate(time) + ", "; }

    /// A place that is always in use has no floor until that is built, which is no news.
    void warnOf(const WorkPlaceEgress& place)
    {
        const auto first = [&](EgressState state) {
            return std::ranges::find(place.spells, state, &EgressSpell::state);
        };
        const auto warn = [&](EgressState state, const std::string& words) {
            if (const auto spell = first(state); spell != place.spells.end()) {
                m_result.warnings.push_back(
                    fmt::format("{}the work place '{}' {}", onDate(spell->period.start), place.name, words));
            }
        };
        if (m_footings.contains(&place) && (place.task || place.spells.size() == 1)) {
            warn(EgressState::NoFloor,
                 describeFooting(m_project, m_footings.at(&place)) + ", so it is not checked then");
        }
        warn(EgressState::NoMuster, "is in use, and no muster point is");
        warn(EgressState::Undecided, "is not checked, since the search ran out of budget");
    }

    const Project& m_project;
    const EgressQuery& m_query;
    const Progress& m_progress;
    Progress m_quiet; ///< For the searches: it only cancels them.
    Musters m_musters;
    std::vector<WorkPlace> m_places;
    WaysOverTime m_ways;
    std::vector<SiteTime> m_times; ///< In order, ending with endOfTime.
    EgressCheck m_result;

    std::map<std::pair<const WorkPlace*, EgressState>, std::optional<KnownWay>> m_earlierWays;
    std::set<EgressPointId> m_warnedOf;
    BadFooting m_footing; ///< Of the last start that was bad.
    std::map<const WorkPlaceEgress*, BadFooting> m_footings;
};

} // namespace

bool hasMusterPoints(const Project& project)
{
    return !mustersOf(project).empty();
}

EgressCheck checkEgress(const Scene& scene, const Solids& solids, const EgressQuery& query, const Progress& progress)
{
    if (query.limitMetres && !(*query.limitMetres > 0)) {
        throw Error({.cause = "the longest walk allowed must be more than 0 m"});
    }
    if (!hasMusterPoints(scene.project())) {
        return {};
    }
    EgressQuery grounded = query;
    Box extent = scene.bounds();
    for (const EgressPoint& point : scene.project().table<EgressPoint>()) {
        extent.add(point.point);
        if (!grounded.search.openGround && point.kind == EgressPointKind::Muster &&
            isBesideModel(solids, point.point)) {
            grounded.search.openGround = point.point.z;
        }
    }
    return Checker(scene, solids, grounded, extent, progress).run();
}

} // namespace gantry
