#include "core/analysis/collisions/passing.h"

#include "core/collision/pair/distance.h"
#include "core/collision/pair/frames.h"
#include "core/scene/movements.h"

#include <cmath>

namespace gantry {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

double gapAt(const MovingSolid& a, const MovingSolid& b, double seconds, double limitMetres)
{
    const std::optional<Gap> gap =
        gapBetween(a.solid.mesh(), a.ride.poseAt(seconds), b.solid.mesh(), b.ride.poseAt(seconds), limitMetres);
    return gap ? gap->metres : endless;
}

/// Goes through the times, of which the first is one of rest, for as long as the two touch or draw apart.
double endOfParting(const MovingSolid& a, const MovingSolid& b, std::span<const double> times, double touchingMetres,
                    double limitMetres)
{
    const std::size_t samples = std::clamp<std::size_t>(64 / times.size(), 1, 16);
    double time = times.front();
    double gap = gapAt(a, b, time, limitMetres);
    for (std::size_t index = 1; index < times.size(); ++index) {
        for (std::size_t sample = 1; sample <= samples && gap < endless; ++sample) {
            const double next =
                std::lerp(times[index - 1], times[index], static_cast<double>(sample) / static_cast<double>(samples));
            const double nextGap = gapAt(a, b, next, limitMetres);
            if (constexpr double roundingMetres = 1e-5; nextGap > touchingMetres && nextGap < gap + roundingMetres) {
                return time;
            }
            time = next;
            gap = nextGap;
        }
    }
    return time;
}

} // namespace

Passing::Passing(const Traffic& traffic) : m_traffic(traffic)
{
    for (const Stay& stay : traffic.stays()) {
        if (!stay.moves()) {
            continue;
        }
        std::vector<Underside>& undersides = m_undersides[stay.ride.motion.get()];
        if (undersides.empty()) {
            for (const double seconds : stay.ride.motion->breaks()) {
                undersides.push_back({.seconds = seconds});
            }
        }
        // The vertices are gone through again only when the tilt changes.
        const OrientedBox own = OrientedBox::of(traffic.solidOf(stay.item).mesh().bounds());
        Vec3 lastUp(0);
        double lowest = 0;
        for (Underside& underside : undersides) {
            const Pose pose = stay.ride.poseAt(underside.seconds);
            if (const Vec3 up = glm::conjugate(pose.rotation) * Vec3(0, 0, 1); glm::distance(up, lastUp) > 1e-9) {
                lastUp = up;
                lowest = boundsOf(*traffic.scene().items()[stay.item].mesh, {Vec3(0), pose.rotation}).min.z;
            }
            Box bounds = FrameChange::between(pose, {})(own).bounds();
            bounds.min.z = pose.position.z + lowest;
            underside.bounds.add(bounds);
        }
    }
    for (auto& [motion, undersides] : m_undersides) {
        for (Underside& underside : undersides) {
            underside.isBorne = isBorne(underside);
        }
    }
}

double Passing::touchingMetres() const
{
    return m_traffic.query().toleranceMetres + 2 * contactMetres;
}

bool Passing::isBorne(const Underside& underside) const
{
    Box sole = underside.bounds;
    sole.max.z = sole.min.z;
    const SiteTime time{std::chrono::seconds(std::llround(underside.seconds))};
    const std::span<const Body> bodies = m_traffic.world().bodies();
    return std::ranges::any_of(m_traffic.world().bodiesIn(sole.grown(touchingMetres())), [&](std::size_t item) {
        return !m_traffic.everMoves(item) && bodies[item].bounds.max.z <= sole.min.z + touchingMetres() &&
               stateAt(m_traffic.scene().work(item), time) != ObjectState::Absent;
    });
}

std::vector<std::pair<double, double>> Passing::restingTimes(const Encounter& encounter, const Stay& rider,
                                                             const MovingSolid& other, double limitMetres) const
{
    const MovingSolid own{m_traffic.solidOf(rider.item), rider.ride};
    const double touching = touchingMetres();
    const std::vector<Underside>& undersides = m_undersides.at(rider.ride.motion.get());
    Box bounds{Vec3(endless), Vec3(endless)};
    if (!other.ride.motion) {
        const SceneItem& item = m_traffic.scene().items()[encounter.otherItem];
        bounds = item.pose == other.ride.mount ? item.bounds : boundsOf(*item.mesh, other.ride.mount);
    }
    // The ground under the paving that a load stands on is its floor too.
    const auto isFloor = [&](std::size_t index) {
        Box below = undersides[index].bounds;
        const double height = below.min.z;
        below.min.z = -endless;
        return bounds.max.z <= height + touching &&
               (bounds.max.z >= height - touching || (undersides[index].isBorne && below.overlaps(bounds)));
    };
    const auto isLevelAfter = [&](std::size_t index) {
        return std::abs(undersides[index + 1].bounds.min.z - undersides[index].bounds.min.z) <= 2 * touching;
    };
    const auto rests = [&](std::size_t index) {
        return isFloor(index) || ((index == 0 || index + 1 == undersides.size()) &&
                                  gapAt(own, other, undersides[index].seconds, touching) < endless);
    };
    const auto partingFrom = [&](const auto& first, const auto& last) {
        std::vector<double> times;
        std::transform(first, last, std::back_inserter(times), [](const Underside& one) { return one.seconds; });
        return endOfParting(own, other, times, touching, std::max(limitMetres, 2 * touching));
    };

    std::vector<std::pair<double, double>> resting;
    for (std::size_t first = 0; first < undersides.size(); ++first) {
        if (!rests(first)) {
            continue;
        }
        const auto arrival = std::make_reverse_iterator(undersides.begin() + static_cast<std::ptrdiff_t>(first + 1));
        while (first + 1 < undersides.size() && isFloor(first) && isFloor(first + 1) && isLevelAfter(first)) {
            ++first;
        }
        resting.emplace_back(partingFrom(arrival, undersides.rend()),
                             partingFrom(undersides.begin() + static_cast<std::ptrdiff_t>(first), undersides.end()));
    }
    return resting;
}

std::optional<Approach> Passing::nearestIn(const Encounter& encounter, double limitMetres,
                                           const Progress& progress) const
{
    const Ride otherRide = m_traffic.rideOfOther(encounter);
    const MovingSolid own{m_traffic.solidOf(encounter.own->item), encounter.own->ride};
    const MovingSolid other{m_traffic.solidOf(encounter.otherItem), otherRide};
    std::vector<std::pair<double, double>> resting = restingTimes(encounter, *encounter.own, other, limitMetres);
    if (encounter.bothMove()) {
        std::ranges::copy(restingTimes(encounter, *encounter.other, own, limitMetres), std::back_inserter(resting));
    }
    resting.emplace_back(encounter.until, endless);
    std::ranges::sort(resting);

    std::optional<Approach> nearest;
    double from = encounter.from;
    for (const auto& [start, finish] : resting) {
        if (const double until = std::min(start, encounter.until); from < until) {
            const auto approach = leastGap(own, other, from, until, nearest ? nearest->metres : limitMetres, progress);
            nearest = approach && (!nearest || approach->metres < nearest->metres) ? approach : nearest;
        }
        from = std::max(from, finish);
    }
    return nearest;
}

std::optional<RouteGap> Passing::leastGapOf(std::size_t route, const Progress& progress) const
{
    std::optional<RouteGap> least;
    for (const Resting resting : {Resting::LeftOut, Resting::Counted}) {
        double reach = 0.5;
        while (!least && reach < 8 * farthestCoordinateMetres) {
            for (const Stay* stay : m_traffic.loadOf(route)) {
                lower(least, *stay, reach, resting, progress);
            }
            reach *= 4;
        }
    }
    return least;
}

void Passing::lower(std::optional<RouteGap>& least, const Stay& stay, double reachMetres, Resting resting,
                    const Progress& progress) const
{
    std::vector<Encounter> encounters = m_traffic.encountersOf(stay, least ? least->metres : reachMetres);
    std::ranges::stable_sort(encounters, {}, &Encounter::leastMetres);
    for (const Encounter& encounter : encounters) {
        const double limit = least ? least->metres : reachMetres;
        if (encounter.leastMetres >= limit) {
            return;
        }
        progress.throwIfCancelled();
        const Ride otherRide = m_traffic.rideOfOther(encounter);
        const std::optional<Approach> approach = resting == Resting::LeftOut
                                                     ? nearestIn(encounter, limit, progress)
                                                     : leastGap({m_traffic.solidOf(stay.item), stay.ride},
                                                                {m_traffic.solidOf(encounter.otherItem), otherRide},
                                                                encounter.from, encounter.until, limit, progress);
        if (approach && approach->metres < limit) {
            least = {.route = stay.route->route.id,
                     .mover = m_traffic.objectOf(stay.item),
                     .obstacle = m_traffic.objectOf(encounter.otherItem),
                     .metres = approach->metres,
                     .point = (approach->onA + approach->onB) * 0.5,
                     .time = stay.timeAt(approach->seconds),
                     .at = stay.fractionAt(approach->seconds)};
        }
    }
}

} // namespace gantry
