#include "core/analysis/clash_finder.h"
#include "core/analysis/collisions/passing.h"
#include "core/analysis/collisions/route_collisions.h"
#include "core/analysis/collisions/unchecked_moves.h"
#include "core/analysis/collisions/work_zones.h"
#include "core/base/parallel_runs.h"
#include "core/scene/movements.h"

#include <set>

namespace gantry {
namespace {

constexpr std::string_view step = "Rehearsing the routes";

/// A collision or a near miss.
struct Meeting {
    const Encounter* encounter;
    bool collides;
    double seconds;
    double metres;
    Vec3 point;
};

/// Calls `work(index)` for each index on all threads, and gives the answers in order.
template <typename Work>
auto inParallel(std::size_t count, const Traffic& traffic, const Progress& progress, const Work& work)
{
    std::vector<decltype(work(count))> answers(count);
    // Short runs, since one pair may be most of the work.
    inParallelRuns(count, std::clamp<std::size_t>(count / 512, 1, 64), traffic.query().threads, progress, step,
                   [&](std::size_t from, std::size_t to) {
                       for (std::size_t index = from; index < to; ++index) {
                           progress.throwIfCancelled();
                           answers[index] = work(index);
                       }
                   });
    return answers;
}

/// Each encounter of two stays is seen from both. This picks the one that a planner would call the mover.
bool isMoverIn(const Encounter& encounter, const Traffic& traffic)
{
    const auto claim = [&](const Stay& stay) {
        const bool isLoad = !traffic.scene().movements().isCranePart(traffic.objectOf(stay.item));
        const SiteTime arrival = stay.moves() ? SiteTime::min() : stay.period.start;
        return std::tuple(stay.moves(), stay.route != nullptr, isLoad, arrival, -traffic.objectOf(stay.item).value);
    };
    return encounter.other == nullptr || claim(*encounter.own) > claim(*encounter.other);
}

std::array<TaskId, 2> tasksOf(const Encounter& encounter)
{
    return {encounter.own->task(), encounter.bothMove() ? encounter.other->task() : TaskId()};
}

std::vector<Encounter> encountersToCheck(const Traffic& traffic, const Progress& progress)
{
    const RehearsalQuery& query = traffic.query();
    const double touching = 2 * query.toleranceMetres + 0.01;
    std::vector<Encounter> all;
    for (const std::vector<Encounter>& some :
         inParallel(traffic.stays().size(), traffic, progress, [&](std::size_t index) {
             // Whether things clash where they are installed is a clash test's question.
             const Stay& stay = traffic.stays()[index];
             std::vector<Encounter> found;
             if (stay.route != nullptr) {
                 found = traffic.encountersOf(stay,
                                              std::max(touching, stay.moves() ? query.clearanceMetres.value_or(0) : 0));
             }
             std::erase_if(found, [&](const Encounter& one) {
                 return !isMoverIn(one, traffic) ||
                        std::ranges::none_of(tasksOf(one), [&](TaskId task) { return traffic.isAsked(task); });
             });
             return found;
         })) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

/// When to report two things at rest. If both have always been there, that is when it begins to matter.
double firstSecondOf(const Encounter& encounter)
{
    if (!isOpenEnd(encounter.period.start)) {
        return secondsOf(encounter.period.start);
    }
    const bool lastsToTheRoute = encounter.period.finish == encounter.own->route->period.start;
    return secondsOf(encounter.period.finish) - (lastsToTheRoute ? 0 : 1);
}

std::optional<Meeting> meetingIn(const Encounter& encounter, const Traffic& traffic, const Passing& passing,
                                 const Progress& progress)
{
    const RehearsalQuery& query = traffic.query();
    const Stay& own = *encounter.own;
    const Ride otherRide = traffic.rideOfOther(encounter);
    const double from = own.moves() ? encounter.from : firstSecondOf(encounter);
    if (const auto contact =
            firstContact({traffic.solidOf(own.item), own.ride}, {traffic.solidOf(encounter.otherItem), otherRide}, from,
                         own.moves() ? encounter.until : from, query.toleranceMetres, progress)) {
        return Meeting{&encounter, true, contact->seconds, 0, contact->point};
    }
    if (query.clearanceMetres && own.moves()) {
        if (const std::optional<Approach> approach = passing.nearestIn(encounter, *query.clearanceMetres, progress)) {
            return Meeting{&encounter, false, approach->seconds, approach->metres,
                           (approach->onA + approach->onB) * 0.5};
        }
    }
    return std::nullopt;
}

std::string detailOf(const Meeting& meeting)
{
    const Encounter& encounter = *meeting.encounter;
    const Stay& own = *encounter.own;
    if (!own.moves()) {
        return own.fractionAt(meeting.seconds) == 0 ? "They overlap where the load waits for its route."
                                                    : "They overlap where the route leaves the load.";
    }
    if (!meeting.collides || meeting.seconds > secondsOf(encounter.period.start)) {
        return {};
    }
    return encounter.period.start == own.route->period.start ? "They already overlap when the route starts."
                                                             : "They overlap as soon as both are there.";
}

Finding findingFor(const Meeting& meeting, const Traffic& traffic)
{
    const Encounter& encounter = *meeting.encounter;
    const Stay& own = *encounter.own;
    const FindingKind collision = encounter.bothMove() ? FindingKind::Moving : FindingKind::Static;
    const auto [task, otherTask] = tasksOf(encounter);
    const SiteTime time = own.moves()
                              ? std::min(own.timeAt(meeting.seconds), encounter.period.finish - std::chrono::seconds(1))
                              : SiteTime(std::chrono::seconds(std::llround(meeting.seconds)));
    return {.a = traffic.objectOf(own.item),
            .b = traffic.objectOf(encounter.otherItem),
            .kind = meeting.collides ? collision : FindingKind::NearMiss,
            .metres = meeting.metres,
            .point = meeting.point,
            .task = task,
            .otherTask = otherTask == task ? TaskId() : otherTask,
            .time = time,
            .at = own.fractionAt(meeting.seconds),
            .detail = detailOf(meeting)};
}

/// For each pair in each task: its first collision or, failing that, its nearest miss. Sorts the meetings that way.
std::vector<Finding> findingsAmong(std::vector<Meeting>& meetings, const Traffic& traffic)
{
    std::ranges::stable_sort(meetings, {}, [](const Meeting& one) {
        return std::tuple(!one.collides, one.metres, one.seconds, !one.encounter->own->moves());
    });
    std::set<std::tuple<ObjectId, ObjectId, TaskId>> seen;
    std::vector<Finding> findings;
    for (const Meeting& meeting : meetings) {
        const ObjectId a = traffic.objectOf(meeting.encounter->own->item);
        const ObjectId b = traffic.objectOf(meeting.encounter->otherItem);
        bool isNews = false;
        for (const TaskId task : tasksOf(*meeting.encounter)) {
            isNews |= traffic.isAsked(task) && seen.emplace(std::min(a, b), std::max(a, b), task).second;
        }
        if (isNews) {
            findings.push_back(findingFor(meeting, traffic));
        }
    }
    return findings;
}

std::vector<Meeting> meetingsIn(std::span<const Encounter> encounters, const Traffic& traffic, const Passing& passing,
                                const Progress& progress)
{
    std::vector<Meeting> meetings;
    for (const std::optional<Meeting>& meeting :
         inParallel(encounters.size(), traffic, progress,
                    [&](std::size_t index) { return meetingIn(encounters[index], traffic, passing, progress); })) {
        if (meeting) {
            meetings.push_back(*meeting);
        }
    }
    return meetings;
}

/// The first collision of the route's load, as its least gap. The meetings are in order.
std::optional<RouteGap> collisionOf(const RouteMotion& route, std::span<const Meeting> meetings, const Traffic& traffic)
{
    for (const Meeting& meeting : meetings) {
        const Encounter& encounter = *meeting.encounter;
        for (const Stay* stay : {encounter.own, encounter.other}) {
            if (meeting.collides && stay != nullptr && stay->moves() && stay->route == &route &&
                std::ranges::binary_search(route.route.objects, traffic.objectOf(stay->item))) {
                return RouteGap{.route = route.route.id,
                                .mover = traffic.objectOf(stay->item),
                                .obstacle =
                                    traffic.objectOf(stay == encounter.own ? encounter.otherItem : encounter.own->item),
                                .point = meeting.point,
                                .time = stay->timeAt(meeting.seconds),
                                .at = stay->fractionAt(meeting.seconds)};
            }
        }
    }
    return std::nullopt;
}

} // namespace

Rehearsal findCollisions(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                         const Progress& progress)
{
    checkToleranceAndClearance(query.toleranceMetres, query.clearanceMetres);
    progress.throwIfCancelled();
    const Traffic traffic(scene, solids, query, progress.part(0, 0.05));
    const Passing passing(traffic);
    const std::vector<Encounter> encounters = encountersToCheck(traffic, progress.part(0.05, 0.1));

    std::vector<Meeting> meetings = meetingsIn(encounters, traffic, passing, progress.part(0.1, 0.6));
    Rehearsal rehearsal{.findings = findingsAmong(meetings, traffic), .warnings = uncheckedMoves(traffic)};

    const std::span<const RouteMotion> routes = scene.movements().routes();
    for (const std::optional<RouteGap>& gap : inParallel(
             routes.size(), traffic, progress.part(0.6, 0.95), [&](std::size_t route) -> std::optional<RouteGap> {
                 if (!traffic.isAsked(routes[route].route.task)) {
                     return std::nullopt;
                 }
                 const std::optional<RouteGap> collision = collisionOf(routes[route], meetings, traffic);
                 return collision ? collision : passing.leastGapOf(route, progress);
             })) {
        if (gap) {
            rehearsal.gaps.push_back(*gap);
        }
    }
    std::ranges::move(findZoneFaults(traffic, progress.part(0.95, 1)), std::back_inserter(rehearsal.findings));
    std::ranges::stable_sort(rehearsal.findings, {}, &Finding::time);
    return rehearsal;
}

std::vector<Finding> findCollisionsOf(const Scene& scene, const Solids& solids, RouteId route,
                                      std::optional<double> clearanceMetres, const Progress& progress)
{
    const auto isOwn = [&](const Stay* stay) {
        return stay != nullptr && stay->route != nullptr && stay->route->route.id == route;
    };
    Period during = periodOf(scene.project(), scene.project().at(route));
    for (const ObjectId object : scene.project().at(route).objects) {
        for (const Stay& stay : staysOf(scene, scene.itemOf(object).value())) {
            if (isOwn(&stay)) {
                during = {std::min(during.start, stay.period.start), std::max(during.finish, stay.period.finish)};
            }
        }
    }
    const RehearsalQuery query{.clearanceMetres = clearanceMetres, .threads = 1};
    const Traffic traffic(scene, solids, query, progress, during);
    std::vector<Encounter> encounters = encountersToCheck(traffic, progress);
    std::erase_if(encounters, [&](const Encounter& one) { return !isOwn(one.own) && !isOwn(one.other); });
    std::vector<Meeting> meetings = meetingsIn(encounters, traffic, Passing(traffic), progress);
    return findingsAmong(meetings, traffic);
}

} // namespace gantry
