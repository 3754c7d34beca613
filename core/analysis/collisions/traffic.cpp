#include "core/analysis/collisions/traffic.h"

#include "core/base/parallel_runs.h"
#include "core/scene/movements.h"
#include "core/scene/route_frame.h"

#include <cmath>

namespace gantry {
namespace {

constexpr std::chrono::seconds oneSecond{1};

bool isSamePlace(const Pose& one, const Pose& other)
{
    const Quat turn = glm::conjugate(one.rotation) * other.rotation;
    return glm::distance(one.position, other.position) < 1e-6 && glm::length(Vec3(turn.x, turn.y, turn.z)) < 1e-9;
}

/// Seen from far away, neighbouring boxes would find the same things over and over.
std::vector<SweptBox> coarsened(std::span<const SweptBox> boxes, double metres)
{
    std::vector<SweptBox> joined;
    double largest = 0;
    for (const SweptBox& next : boxes) {
        Box both = joined.empty() ? next.box : joined.back().box;
        both.add(next.box);
        if (glm::length(both.size()) < largest) {
            joined.back() = {joined.back().from, next.until, both};
        } else {
            joined.push_back(next);
            largest = glm::length(next.box.size()) + metres;
        }
    }
    return joined;
}

Encounter unmet(const Stay& own, const Stay* other, std::size_t otherItem, const Period& period)
{
    constexpr double never = std::numeric_limits<double>::infinity();
    return {&own, other, otherItem, period, never, -never, never};
}

/// Widens the encounter to hold the part of an interval that is in its period.
void include(Encounter& encounter, double from, double until, double metres)
{
    from = std::max(from, secondsOf(encounter.period.start));
    until = std::min(until, secondsOf(encounter.period.finish));
    if (from < until) {
        encounter.from = std::min(encounter.from, from);
        encounter.until = std::max(encounter.until, until);
        encounter.leastMetres = std::min(encounter.leastMetres, metres);
    }
}

} // namespace

SiteTime Stay::timeAt(double seconds) const
{
    return std::clamp(SiteTime(std::chrono::seconds(std::llround(seconds))), period.start, period.finish - oneSecond);
}

double Stay::fractionAt(double seconds) const
{
    const double start = secondsOf(route->period.start);
    if (!moves()) {
        return period.start < route->period.start ? 0 : 1;
    }
    return std::clamp((seconds - start) / std::max(secondsOf(route->period.finish) - start, 1.0), 0.0, 1.0);
}

std::vector<Stay> staysOf(const Scene& scene, std::size_t item)
{
    std::vector<Stay> stays;
    const Movements& movements = scene.movements();
    const Object& object = *scene.items()[item].object;
    const std::vector<Period> present = presence(scene.work(item));
    const auto add = [&](const Period& period, const Ride& ride, const RouteMotion* route) {
        for (const Period& whilePresent : present) {
            if (const Period shared = sharedBy(period, whilePresent); !isEmpty(shared)) {
                stays.push_back({.item = item, .period = shared, .ride = ride, .route = route});
            }
        }
    };
    const auto addRest = [&](const Period& period, const RouteMotion* route) {
        const Pose pose = movements.poseAt(object, period.start);
        add(period, {.mount = pose}, isSamePlace(pose, object.pose) ? nullptr : route);
    };

    SiteTime time = SiteTime::min();
    const RouteMotion* last = nullptr;
    for (const Leg& leg : movements.legsOf(object)) {
        const RouteMotion* route = &movements.routes()[leg.route];
        addRest({time, leg.period.start}, last != nullptr ? last : route);
        if (isEmpty(leg.period)) {
            // On a milestone a route takes no time, and still has to be clear.
            add({leg.period.start, leg.period.start + oneSecond},
                rideOn(std::make_shared<const RouteFrame>(*route), object.pose), route);
        } else {
            add(leg.period, leg.ride, route);
        }
        time = leg.period.finish;
        last = route;
    }
    addRest({time, endOfTime}, last);
    return stays;
}

Traffic::Traffic(const Scene& scene, const Solids& solids, const RehearsalQuery& query, const Progress& progress,
                 const Period& during)
    : m_scene(scene), m_query(query), m_solids(solids.world()), m_everMoves(scene.items().size()),
      m_loads(scene.movements().routes().size())
{
    for (const ObjectId object : scene.movements().objects()) {
        const std::optional<std::size_t> item = scene.itemOf(object);
        if (item && scene.items()[*item].role != ObjectRole::Zone) {
            m_everMoves[*item] = true;
            std::ranges::copy_if(staysOf(scene, *item), std::back_inserter(m_stays),
                                 [&](const Stay& stay) { return !isEmpty(sharedBy(stay.period, during)); });
        }
    }
    std::vector<Box> bounds(m_stays.size());
    inParallelRuns(m_stays.size(), 64, query.threads, progress, "Following the routes",
                   [&](std::size_t from, std::size_t to) {
                       for (std::size_t index = from; index < to; ++index) {
                           Stay& stay = m_stays[index];
                           stay.boxes = sweptBoxes(solidOf(stay.item).mesh().bounds(), stay.ride,
                                                   secondsOf(stay.period.start), secondsOf(stay.period.finish));
                           for (const SweptBox& swept : stay.boxes) {
                               stay.bounds.add(swept.box);
                           }
                           bounds[index] = stay.bounds;
                       }
                   });
    m_stayBounds = Octree(bounds);
    for (const Stay& stay : m_stays) {
        if (stay.moves() &&
            std::ranges::binary_search(stay.route->route.objects, scene.items()[stay.item].object->id)) {
            m_loads[static_cast<std::size_t>(stay.route - scene.movements().routes().data())].push_back(&stay);
        }
    }
}

bool Traffic::isAsked(TaskId task) const
{
    while (task && m_query.task && task != m_query.task) {
        task = m_scene.project().at(task).parent;
    }
    return static_cast<bool>(task);
}

std::vector<Encounter> Traffic::encountersOf(const Stay& stay, double withinMetres) const
{
    std::vector<Encounter> found;
    addFixedEncounters(stay, withinMetres, found);
    m_stayBounds.forEachNear(stay.bounds.grown(withinMetres),
                             [&](std::size_t index) { addEncounter(stay, m_stays[index], withinMetres, found); });
    std::erase_if(found, [&](const Encounter& one) { return one.from > one.until || isExempt(one); });
    return found;
}

void Traffic::addFixedEncounters(const Stay& stay, double withinMetres, std::vector<Encounter>& found) const
{
    struct Near {
        std::size_t item;
        std::size_t box;
        double metres;
    };
    const CollisionWorld& world = m_solids.world();
    const std::vector<SweptBox> boxes = coarsened(stay.boxes, withinMetres);
    std::vector<Near> near;
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        world.octree().forEachNear(boxes[box].box.grown(withinMetres), [&](std::size_t item) {
            const Body& body = world.bodies()[item];
            const double metres = boxes[box].box.distanceTo(body.bounds);
            if (metres <= withinMetres && body.layers != 0 && !m_everMoves[item]) {
                near.push_back({item, box, metres});
            }
        });
    }
    std::ranges::sort(near, {}, &Near::item);
    for (auto first = near.begin(); first != near.end();) {
        const auto last = std::find_if(first, near.end(), [&](const Near& one) { return one.item != first->item; });
        for (const Period& present : presence(m_scene.work(first->item))) {
            if (const Period shared = sharedBy(present, stay.period); !isEmpty(shared)) {
                Encounter& encounter = found.emplace_back(unmet(stay, nullptr, first->item, shared));
                for (const Near& one : std::span(first, last)) {
                    include(encounter, boxes[one.box].from, boxes[one.box].until, one.metres);
                }
            }
        }
        first = last;
    }
}

void Traffic::addEncounter(const Stay& stay, const Stay& other, double withinMetres,
                           std::vector<Encounter>& found) const
{
    const Period shared = sharedBy(stay.period, other.period);
    if (other.item == stay.item || isEmpty(shared)) {
        return;
    }
    const auto isCranePart = [&](const Stay& one) {
        return m_scene.movements().isCranePart(m_scene.items()[one.item].object->id);
    };
    if (other.route == stay.route && !isCranePart(stay) && !isCranePart(other)) {
        return;
    }
    Encounter& encounter = found.emplace_back(unmet(stay, &other, other.item, shared));
    auto one = stay.boxes.begin();
    auto two = other.boxes.begin();
    while (one != stay.boxes.end() && two != other.boxes.end()) {
        if (const double metres = one->box.distanceTo(two->box); metres <= withinMetres) {
            include(encounter, std::max(one->from, two->from), std::min(one->until, two->until), metres);
        }
        ++(one->until < two->until ? one : two);
    }
}

bool Traffic::isExempt(const Encounter& encounter) const
{
    const ObjectId own = m_scene.items()[encounter.own->item].object->id;
    const ObjectId other = m_scene.items()[encounter.otherItem].object->id;
    return m_scene.movements().exempt(own, other, encounter.period.start);
}

Ride Traffic::rideOfOther(const Encounter& encounter) const
{
    return encounter.other != nullptr ? encounter.other->ride
                                      : Ride{.mount = m_solids.placed(encounter.otherItem).pose};
}

ObjectId Traffic::objectOf(std::size_t item) const
{
    return m_scene.movements().wholeOf(m_scene.items()[item].object->id);
}

} // namespace gantry
