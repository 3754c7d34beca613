#include "core/analysis/access/closures.h"

#include "core/collision/pair/frames.h"
#include "core/scene/movements.h"
#include "core/scene/route_frame.h"

namespace gantry {
namespace {

/// The task whose start or finish is at that time.
TaskId taskAt(std::span<const Work> work, SiteTime time, SiteTime Period::* end)
{
    const auto found = std::ranges::find(work, time, [&](const Work& one) { return one.period.*end; });
    return found == work.end() ? TaskId() : found->task;
}

} // namespace

bool isPassing(const Stay& stay)
{
    constexpr std::chrono::hours shortestRest{24};
    const Period& period = stay.period;
    return stay.moves() || (stay.route != nullptr && !isOpenEnd(period.start) && !isOpenEnd(period.finish) &&
                            period.finish - period.start < shortestRest);
}

/// A part of the load, or of its crane.
struct ClosureFinder::Rider {
    std::size_t item;
    Ride ride;
    bool isLoad;
    std::vector<SweptBox> boxes;
};

/// Something that stands near a route for a time.
struct ClosureFinder::Candidate {
    std::size_t item;
    Pose pose;
    Period period;
    TaskId bringer;
    TaskId remover;
};

ClosureFinder::ClosureFinder(const Scene& scene, const Solids& solids, double toleranceMetres)
    : m_scene(scene), m_solids(solids.world()), m_tolerance(toleranceMetres), m_everMoves(scene.items().size())
{
    std::vector<Box> bounds;
    for (const ObjectId object : scene.movements().objects()) {
        const std::optional<std::size_t> item = scene.itemOf(object);
        if (!item || scene.items()[*item].role == ObjectRole::Zone) {
            continue;
        }
        m_everMoves[*item] = true;
        const OrientedBox own = OrientedBox::of(m_solids.placed(*item).solid.mesh().bounds());
        const std::vector<Stay> stays = staysOf(scene, *item);
        for (std::size_t index = 0; index < stays.size(); ++index) {
            const Stay& stay = stays[index];
            if (isPassing(stay)) {
                continue;
            }
            const bool arrives =
                index > 0 && stays[index - 1].moves() && stays[index - 1].period.finish >= stay.period.start;
            const bool departs = index + 1 < stays.size() && stays[index + 1].moves() &&
                                 stays[index + 1].period.start == stay.period.finish;
            m_rests.push_back({*item, stay.ride.mount, stay.period, arrives ? stays[index - 1].route : nullptr,
                               departs ? stays[index + 1].route : nullptr});
            bounds.push_back(FrameChange::between(stay.ride.mount, {})(own).bounds());
        }
    }
    m_restBounds = Octree(bounds);
}

std::vector<ClosureFinder::Rider> ClosureFinder::ridersOf(std::size_t route) const
{
    const RouteMotion& motion = m_scene.movements().routes()[route];
    std::vector<Rider> riders;
    const auto add = [&](ObjectId object, const Ride& ride, bool isLoad) {
        const std::size_t item = m_scene.itemOf(object).value();
        if (m_scene.items()[item].role != ObjectRole::Zone) {
            const std::vector<double> breaks = ride.motion->breaks();
            riders.push_back(
                {item, ride, isLoad,
                 sweptBoxes(m_solids.placed(item).solid.mesh().bounds(), ride, breaks.front(), breaks.back())});
        }
    };
    const auto frame = std::make_shared<const RouteFrame>(motion);
    for (const ObjectId object : motion.route.objects) {
        add(object, rideOn(frame, m_scene.project().at(object).pose), true);
    }
    if (const Crane* crane = m_scene.project().find(motion.route.crane)) {
        for (const ObjectId part : crane->parts) {
            const std::vector<Leg> legs = m_scene.movements().legsOf(m_scene.project().at(part));
            if (const auto leg = std::ranges::find(legs, route, &Leg::route); leg != legs.end() && leg->ride.motion) {
                add(part, leg->ride, false);
            }
        }
    }
    return riders;
}

/// What is moved into the way is in it from the start of that move, and what is moved out until the end. Moves that
/// share time with the route are the rehearsal's to judge.
ClosureFinder::Candidate ClosureFinder::candidateAt(const Rest& rest, const Period& own) const
{
    const std::span<const Work> work = m_scene.work(rest.item);
    Candidate candidate{rest.item, rest.pose, rest.period, taskAt(work, rest.period.start, &Period::start),
                        taskAt(work, rest.period.finish, &Period::finish)};
    if (rest.arrival != nullptr) {
        candidate.bringer = rest.arrival->route.task;
        candidate.period.start =
            isEmpty(sharedBy(rest.arrival->period, own)) ? rest.arrival->period.start : rest.period.start;
    }
    if (rest.departure != nullptr) {
        candidate.remover = rest.departure->route.task;
        if (isEmpty(sharedBy(rest.departure->period, own))) {
            candidate.period.finish = rest.departure->period.finish;
        }
    }
    return candidate;
}

std::vector<ClosureFinder::Candidate> ClosureFinder::candidatesFor(std::size_t route,
                                                                   std::span<const Rider> riders) const
{
    std::vector<bool> nearItems(m_everMoves.size());
    std::vector<bool> nearRests(m_rests.size());
    for (const Rider& rider : riders) {
        for (const SweptBox& swept : rider.boxes) {
            m_solids.world().octree().forEachNear(swept.box, [&](std::size_t item) { nearItems[item] = true; });
            m_restBounds.forEachNear(swept.box, [&](std::size_t rest) { nearRests[rest] = true; });
        }
    }
    std::vector<Candidate> candidates;
    for (std::size_t item = 0; item < nearItems.size(); ++item) {
        if (nearItems[item] && !m_everMoves[item] && m_scene.items()[item].role != ObjectRole::Zone) {
            const std::span<const Work> work = m_scene.work(item);
            for (const Period& period : presence(work)) {
                candidates.push_back({item, m_scene.items()[item].object->pose, period,
                                      taskAt(work, period.start, &Period::start),
                                      taskAt(work, period.finish, &Period::finish)});
            }
        }
    }
    std::vector<bool> rides(m_everMoves.size());
    for (const Rider& rider : riders) {
        rides[rider.item] = true;
    }
    // A crane that shares the lift is never parked during it, whatever the date.
    const RouteMotion& own = m_scene.movements().routes()[route];
    for (const RouteMotion& other : m_scene.movements().routes()) {
        if (other.route.crane && other.route.task == own.route.task && !isEmpty(sharedBy(other.period, own.period))) {
            for (const ObjectId part : m_scene.project().at(other.route.crane).parts) {
                rides[m_scene.itemOf(part).value()] = true;
            }
        }
    }
    for (std::size_t rest = 0; rest < m_rests.size(); ++rest) {
        if (nearRests[rest] && !rides[m_rests[rest].item]) {
            candidates.push_back(candidateAt(m_rests[rest], own.period));
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) { return one.period.start; });
    return candidates;
}

std::optional<Closure> ClosureFinder::closureBy(const Candidate& candidate, const RouteMotion& route,
                                                std::span<const Rider> riders, const Progress& progress) const
{
    const Movements& movements = m_scene.movements();
    const ObjectId object = m_scene.items()[candidate.item].object->id;
    const Solid& solid = m_solids.placed(candidate.item).solid;
    const Ride place{.mount = candidate.pose};
    const Box bounds =
        FrameChange::between(candidate.pose, {})(OrientedBox::of(solid.mesh().bounds())).bounds().grown(0.01);
    const auto isNear = [&](const SweptBox& swept) { return swept.box.overlaps(bounds); };

    std::optional<Contact> first;
    for (const Rider& rider : riders) {
        const auto from = std::ranges::find_if(rider.boxes, isNear);
        if (from == rider.boxes.end() || (first && first->seconds <= from->from) ||
            (!rider.isLoad && movements.isCranePart(object) &&
             movements.exempt(m_scene.items()[rider.item].object->id, object, route.period.start))) {
            continue;
        }
        const double until = std::find_if(rider.boxes.rbegin(), rider.boxes.rend(), isNear)->until;
        const std::optional<Contact> contact =
            firstContact({m_solids.placed(rider.item).solid, rider.ride}, {solid, place}, from->from,
                         first ? std::min(until, first->seconds) : until, m_tolerance, progress);
        first = contact ? contact : first;
    }
    if (!first) {
        return std::nullopt;
    }
    const double length = std::max(secondsOf(route.period.finish) - secondsOf(route.period.start), 1.0);
    const double at = std::clamp((first->seconds - secondsOf(route.period.start)) / length, 0.0, 1.0);
    const ObjectId whole = movements.wholeOf(object);
    return Closure{
        candidate.period, {whole, candidate.bringer, first->point, at}, {whole, candidate.remover, first->point, at}};
}

std::vector<Closure> ClosureFinder::closuresOf(std::size_t route, const Period& during, const Progress& progress) const
{
    const std::vector<Rider> riders = ridersOf(route);
    std::vector<Closure> closures;
    for (const Candidate& candidate : candidatesFor(route, riders)) {
        // Most objects come when the way is shut already, and need no test.
        const bool changesNothing = !closures.empty() && candidate.period.start > closures.back().period.start &&
                                    candidate.period.finish <= closures.back().period.finish;
        if (changesNothing || isEmpty(sharedBy(candidate.period, during))) {
            continue;
        }
        progress.throwIfCancelled();
        const std::optional<Closure> found =
            closureBy(candidate, m_scene.movements().routes()[route], riders, progress);
        if (!found) {
            continue;
        }
        if (closures.empty() || closures.back().period.finish < found->period.start) {
            closures.push_back(*found);
            continue;
        }
        // Of objects that come or go at once, the one that the load would meet first stands for all.
        Closure& joined = closures.back();
        if (found->period.start == joined.period.start && found->first.at < joined.first.at) {
            joined.first = found->first;
        }
        if (std::pair(found->period.finish, -found->last.at) > std::pair(joined.period.finish, -joined.last.at)) {
            joined.period.finish = found->period.finish;
            joined.last = found->last;
        }
    }
    return closures;
}

} // namespace gantry
