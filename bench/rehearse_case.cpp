// The scene's own routes and some random lifts, without their cranes, whose ropes are many objects and would slow FCL
// unfairly. FCL places each load at every centimetre of its travel. Gantry also finds each route's least gap.

#include "bench/cases.h"
#include "bench/fcl_scene.h"
#include "core/analysis/collisions/traffic.h"
#include "core/collision/pair/overlap.h"
#include "core/scene/movements.h"

#include <chrono>
#include <map>

namespace gantry {
namespace {

constexpr double stepMetres = 0.01;

Project withRandomLifts(const BenchScene& scene, std::size_t count)
{
    Project project = scene.scene.project();
    for (Route route : scene.scene.project().table<Route>()) {
        route.crane = {};
        project.put(route);
    }
    Dice dice(6);
    std::vector<std::size_t> loads;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const double across = glm::length(scene.items()[item].bounds.size());
        const std::span<const Work> work = scene.scene.work(item);
        if (across > 2 && across < 20 && work.size() == 1 && work[0].kind == LinkKind::Build &&
            !isEmpty(work[0].period) && scene.scene.movements().routesOf(scene.items()[item].object->id).empty()) {
            loads.push_back(item);
        }
    }
    for (std::size_t lift = 0; lift < count && !loads.empty(); ++lift) {
        std::swap(loads[dice.below(loads.size())], loads.back());
        const std::size_t item = loads.back();
        loads.pop_back();
        const Vec3 start = turnAboutZ(dice.between(0, 6.28)) * Vec3(dice.between(20, 50), 0, 0);
        const Vec3 up(0, 0, dice.between(5, 25));
        const double yaw = dice.between(-180, 180);
        const double pitch = lift % 3 == 0 ? 90 : 0;
        project.put(Route{.task = scene.scene.work(item)[0].task,
                          .objects = {scene.items()[item].object->id},
                          .keys = {{0, start + up / 2.0, yaw, pitch}, {0.3, start + up, yaw}, {0.7, up}, {1}}});
    }
    return project;
}

/// So close together that no corner of the load's box goes farther than a step between two.
std::vector<double> samplesOf(const Stay& stay, const Box& ownBounds)
{
    const std::vector<double> breaks = stay.ride.motion->breaks();
    const double radius = glm::length(stay.ride.mount.toWorld(ownBounds.centre())) + glm::length(ownBounds.size()) / 2;
    std::vector<double> samples{breaks.front()};
    for (std::size_t index = 1; index < breaks.size(); ++index) {
        const double from = breaks[index - 1];
        const double until = breaks[index];
        const MotionBounds bounds = stay.ride.motion->boundsOver(from, until);
        const double travel =
            std::max(glm::distance(stay.ride.motion->poseAt(from).position, stay.ride.motion->poseAt(until).position),
                     std::max(bounds.yawRate, bounds.tiltRate) * (until - from) * radius);
        const auto steps = static_cast<std::size_t>(std::max(std::ceil(travel / stepMetres), 1.0));
        for (std::size_t step = 1; step <= steps; ++step) {
            samples.push_back(std::lerp(from, until, static_cast<double>(step) / static_cast<double>(steps)));
        }
    }
    std::erase_if(samples, [&](double seconds) {
        return seconds < secondsOf(stay.period.start) || seconds >= secondsOf(stay.period.finish);
    });
    return samples;
}

bool holds(const Period& period, double seconds)
{
    return secondsOf(period.start) <= seconds && seconds < secondsOf(period.finish);
}

/// A load's travel, and what sampling needs to know beforehand.
struct Trip {
    const Stay* stay;
    std::vector<double> samples;
    std::vector<const Stay*> neighbours; ///< Of other things that have routes.
};

class Sampler {
public:
    Sampler(const BenchScene& scene, const Traffic& traffic)
        : m_scene(scene), m_fcl(scene, FclScene::Volume::Obb, 0), m_presence(scene.items().size())
    {
        for (std::size_t item = 0; item < scene.items().size(); ++item) {
            if (scene.items()[item].role != ObjectRole::Zone &&
                !std::ranges::binary_search(scene.scene.movers(), item)) {
                m_presence[item] = presence(scene.scene.work(item));
            }
        }
        for (const Stay& stay : traffic.stays()) {
            if (!stay.moves()) {
                continue;
            }
            Trip& trip = m_trips.emplace_back(Trip{&stay, samplesOf(stay, traffic.solidOf(stay.item).mesh().bounds())});
            for (const Stay& other : traffic.stays()) {
                if (other.route != stay.route && other.item != stay.item && other.bounds.overlaps(stay.bounds) &&
                    !isEmpty(sharedBy(other.period, stay.period))) {
                    trip.neighbours.push_back(&other);
                }
            }
        }
    }

    std::span<const Trip> trips() const { return m_trips; }

    /// Offers each touch to `settles(item, its pose, seconds)`, and tests an item no more once that returns true.
    template <typename Settles>
    void run(const Trip& trip, const Settles& settles) const
    {
        std::vector<bool> settled(m_presence.size());
        const auto item = static_cast<std::uint32_t>(trip.stay->item);
        double seconds = 0;
        const std::function<bool(std::uint32_t)> wanted = [&](std::uint32_t other) {
            return !settled[other] &&
                   std::ranges::any_of(m_presence[other], [&](const Period& one) { return holds(one, seconds); });
        };
        const std::function<void(std::uint32_t)> touched = [&](std::uint32_t other) {
            settled[other] = settles(other, m_scene.items()[other].pose, seconds);
        };
        for (const double sample : trip.samples) {
            seconds = sample;
            const Pose pose = trip.stay->ride.poseAt(seconds);
            m_fcl.collide(item, pose, wanted, touched);
            for (const Stay* other : trip.neighbours) {
                if (!settled[other->item] && holds(other->period, seconds)) {
                    const Pose otherPose = other->ride.poseAt(seconds);
                    settled[other->item] =
                        m_fcl.touch(item, pose, static_cast<std::uint32_t>(other->item), otherPose) &&
                        settles(other->item, otherPose, seconds);
                }
            }
        }
    }

private:
    const BenchScene& m_scene;
    FclScene m_fcl;
    std::vector<std::vector<Period>> m_presence; ///< Empty for those that move.
    std::vector<Trip> m_trips;
};

bool isCollision(const Finding& finding)
{
    return finding.kind == FindingKind::Static || finding.kind == FindingKind::Moving;
}

/// The touches that FCL finds and the static test calls clashes, which Gantry reports later or not at all.
std::size_t countMissed(const Sampler& sampler, const Traffic& traffic, const Rehearsal& rehearsal)
{
    std::map<std::tuple<ObjectId, ObjectId, TaskId>, double> reported;
    for (const Finding& finding : rehearsal.findings) {
        for (const TaskId task : {finding.task, finding.otherTask}) {
            if (isCollision(finding)) {
                reported.try_emplace({std::min(finding.a, finding.b), std::max(finding.a, finding.b), task},
                                     secondsOf(*finding.time));
            }
        }
    }
    std::size_t missed = 0;
    for (const Trip& trip : sampler.trips()) {
        const Stay& stay = *trip.stay;
        sampler.run(trip, [&](std::size_t other, const Pose& pose, double seconds) {
            const ObjectId a = traffic.objectOf(stay.item);
            const ObjectId b = traffic.objectOf(other);
            const auto found = reported.find({std::min(a, b), std::max(a, b), stay.task()});
            if (found != reported.end() && found->second <= seconds + 0.5) {
                return true;
            }
            const bool clashes =
                overlapKind({traffic.solidOf(stay.item), stay.ride.poseAt(seconds)}, {traffic.solidOf(other), pose},
                            defaultToleranceMetres) != OverlapKind::None;
            missed += clashes ? 1 : 0;
            return clashes;
        });
    }
    return missed;
}

/// Gantry's collisions at which, by FCL, the surfaces do not touch, and by the static test nothing is buried.
std::size_t countFalse(const BenchScene& scene, const Traffic& traffic, const Rehearsal& rehearsal)
{
    const FclScene fcl(scene, FclScene::Volume::Obb, 0);
    return static_cast<std::size_t>(std::ranges::count_if(rehearsal.findings, [&](const Finding& finding) {
        if (!isCollision(finding)) {
            return false;
        }
        const auto poseOf = [&](ObjectId id) {
            return scene.scene.movements().poseAt(scene.scene.project().at(id), *finding.time);
        };
        const auto a = static_cast<std::uint32_t>(*scene.scene.itemOf(finding.a));
        const auto b = static_cast<std::uint32_t>(*scene.scene.itemOf(finding.b));
        // The time is rounded, so the two may be a moment short of touching.
        const Pose later = scene.scene.movements().poseAt(scene.scene.project().at(finding.a),
                                                          *finding.time + std::chrono::seconds(1));
        return !fcl.touch(a, poseOf(finding.a), b, poseOf(finding.b)) && !fcl.touch(a, later, b, poseOf(finding.b)) &&
               overlapKind({traffic.solidOf(a), poseOf(finding.a)}, {traffic.solidOf(b), poseOf(finding.b)}, 0) ==
                   OverlapKind::None;
    }));
}

double wallSecondsFor(const std::function<void()>& job)
{
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 3; ++round) {
        const auto start = std::chrono::steady_clock::now();
        job();
        least = std::min(least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

} // namespace

CaseResult rehearseCase(const BenchScene& scene, bool quick)
{
    const BenchScene routed(withRandomLifts(scene, quick ? 20 : 100));
    const RehearsalQuery query{.threads = 1};
    const Traffic traffic(routed.scene, routed.solids, query, {});
    const Sampler sampler(routed, traffic);

    Rehearsal rehearsal;
    const std::vector<double> seconds =
        leastSeconds(quick ? 2 : 3, {[&] { rehearsal = findCollisions(routed.scene, routed.solids, query); },
                                     [&] {
                                         for (const Trip& trip : sampler.trips()) {
                                             sampler.run(trip, [](std::size_t, const Pose&, double) { return true; });
                                         }
                                     }});
    const std::size_t missed = countMissed(sampler, traffic, rehearsal);
    const std::size_t wrong = countFalse(routed, traffic, rehearsal);
    std::size_t samples = 0;
    for (const Trip& trip : sampler.trips()) {
        samples += trip.samples.size();
    }
    const auto count = [](auto number) { return static_cast<double>(number); };
    return {.unit = "ms",
            .gantry = seconds[0] * 1e3,
            .peer = seconds[1] * 1e3,
            .peerName = "FCL at 1 cm steps",
            .agree = missed == 0 && wrong == 0,
            .details = {{"routes", count(routed.scene.movements().routes().size())},
                        {"samples", count(samples)},
                        {"collisions", count(std::ranges::count_if(rehearsal.findings, isCollision))},
                        {"missed", count(missed)},
                        {"false_alarms", count(wrong)},
                        {"own_rehearsal_on_all_cores_ms",
                         1e3 * wallSecondsFor([&] { rehearse(scene.scene, scene.solids, {}); })}}};
}

} // namespace gantry
