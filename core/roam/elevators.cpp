#include "core/roam/elevators.h"

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

/// A landing reaches this far from the car's floor.
constexpr double landingMetres = 2.5;

/// Feet further above a car's floor than this are on its roof, and further below its lowest stop are on another storey.
constexpr double aboardMetres = 1;
constexpr double tallestCarMetres = 4;

/// A floor further below the feet than this is a drop.
constexpr double dropMetres = 0.6;

/// Someone who stands on the sill is walked clear of it before the car moves, for at most this long.
constexpr int longestUsherSteps = 120;

/// How near a body comes to a gate to touch it, and how far it may overhang a sill.
constexpr double touchMetres = 0.15;
constexpr double overhangMetres = 0.005;

/// Only a body that walks and collides has to be kept from harm.
bool isBodily(const Walker& walker)
{
    return walker.mode() == RoamMode::Walk && walker.settings().collides;
}

double radiusOf(const Walker& walker)
{
    return walker.settings().widthMetres / 2;
}

bool isAboard(const ElevatorCar& car, const Walker& walker)
{
    const double above = walker.position().z - car.floorHeight();
    return walker.mode() == RoamMode::Walk && above >= -sameFloorMetres && above <= aboardMetres &&
           car.footprint().metresBeyond(walker.position()) <= 0;
}

bool isBesideShaft(const ElevatorCar& car, const Vec3& feet)
{
    return feet.z >= car.stops().front() - aboardMetres && feet.z <= car.stops().back() + aboardMetres;
}

bool fliesInShaft(const ElevatorCar& car, const Walker& walker)
{
    const Vec3& camera = walker.position();
    const double radius = walker.settings().minDistanceMetres;
    return walker.mode() == RoamMode::Fly && walker.settings().collides &&
           car.footprint().metresBeyond(camera) < radius && camera.z + radius > car.stops().front() - aboardMetres &&
           camera.z - radius < car.stops().back() + tallestCarMetres;
}

/// How far a rider's axis keeps from the edge: its radius, or all that a small car has.
double riderMargin(const ElevatorCar& car, const Walker& walker)
{
    return std::min(radiusOf(walker), -0.9 * car.footprint().metresBeyond(car.footprint().centre()));
}

bool hasFloorAt(const Walker& walker, const Vec3& place)
{
    const Hull body = walker.hull();
    return body.world().anyHit({place + upward * dropMetres, place - upward * dropMetres}, body.filter()) ||
           (walker.openGround() && std::abs(*walker.openGround() - place.z) <= dropMetres);
}

/// At about the walker's level, that far beyond the side and opposite the walker.
bool hasFloor(const Walker& walker, const Side& side, double metresBeyond)
{
    return hasFloorAt(walker, walker.position() + side.outward * (metresBeyond - side.metresBeyond(walker.position())));
}

/// The sides that do not lead to a floor. A rounded car has many short sides, and those next to the way out must not
/// bar it.
std::vector<Side> sidesWithNoLanding(const Walker& walker, std::vector<Side> sides)
{
    constexpr double sameWayCosine = 0.64;
    std::vector<Side> exits = sides;
    std::erase_if(exits, [&](const Side& side) {
        return !hasFloor(walker, side, dropMetres) && !hasFloor(walker, side, radiusOf(walker));
    });
    std::erase_if(sides, [&](const Side& side) {
        return std::ranges::any_of(
            exits, [&](const Side& open) { return glm::dot(open.outward, side.outward) > sameWayCosine; });
    });
    return sides;
}

/// A place with a floor just outside the shaft, at the nearest stop that has one, and for choice not behind a wall.
std::optional<Vec3> nearestLanding(const ElevatorCar& car, const Walker& walker)
{
    const Hull body = walker.hull();
    const Vec3 waist = upward * (walker.height() / 2);
    std::optional<Vec3> best;
    double least = std::numeric_limits<double>::infinity();
    for (const double stop : car.stops()) {
        const Vec3 centre = car.footprint().centre() + upward * stop;
        for (const Side& side : car.footprint().sides()) {
            const Vec3 place = centre + side.outward * (radiusOf(walker) + dropMetres - side.metresBeyond(centre));
            const bool isWalledOff = body.world().anyHit({centre + waist, place + waist}, body.filter());
            const double cost = glm::distance(place, walker.position()) + (isWalledOff ? landingMetres : 0);
            if (cost < least && hasFloorAt(walker, place)) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

/// No faster than gets there.
Vec3 directionFor(const Walker& walker, const Vec3& way)
{
    return way / std::max(glm::length(way), walker.speed() * Walker::stepSeconds);
}

/// Whether anything but the car itself is in the way of its rider.
bool isRiderBlocked(const ElevatorCar& car, const Walker& walker, double riseMetres)
{
    // A floor that the car sinks into at its stop only takes the rider over.
    if (riseMetres < 0 && car.floorHeight() - car.stops()[car.goal()] <= sameFloorMetres) {
        return false;
    }
    const Hull body = walker.hull();
    const Hull alone = body.among([&](std::size_t index) {
        return !std::ranges::binary_search(car.record().objects, body.solids().objectOf(index));
    });
    Vec3 feet = walker.position();
    const std::optional<Hit> hit = alone.move(feet, upward * riseMetres);
    // A graze only nudges it.
    return hit && std::abs(hit->normal.z) > 0.1;
}

} // namespace

Elevators::Elevators(const Scene& scene, MoveObjects move) : m_scene(&scene), m_move(std::move(move))
{
    followScene();
}

void Elevators::followScene()
{
    if (m_scene == nullptr || std::exchange(m_itemsVersion, m_scene->itemsVersion()) == m_scene->itemsVersion()) {
        return;
    }
    std::vector<Lift> former = std::exchange(m_lifts, {});
    for (const Elevator& elevator : m_scene->project().table<Elevator>()) {
        if (elevator.stops.empty() || elevator.objects.empty() || !(elevator.metresPerSecond > 0)) {
            continue;
        }
        Lift lift{ElevatorCar(m_scene->project(), elevator)};
        const auto same = std::ranges::find(former, elevator.id, [](const Lift& old) { return old.car.record().id; });
        if (same != former.end()) {
            lift.car.putAt(same->car.floorHeight());
            lift.car.sendTo(lift.car.nearestStop(same->car.stops()[same->car.goal()]));
            lift.boardedFrom = same->boardedFrom;
        }
        if (!lift.car.footprint().empty()) {
            m_lifts.push_back(std::move(lift));
        }
    }
    for (const Lift& lift : former) {
        if (lift.car.shift() != Pose()) {
            m_move(lift.car.record().objects, Pose());
        }
    }
    for (const Lift& lift : m_lifts) {
        if (lift.car.shift() != Pose()) {
            show(lift.car);
        }
    }
}

/// A car that is still on its way to the shaft, on a route, is not.
bool Elevators::isInService(const ElevatorCar& car) const
{
    const std::optional<std::size_t> index = m_scene->itemOf(car.floorObject());
    if (!index || !m_scene->isPresent(*index)) {
        return false;
    }
    const SceneItem& floor = m_scene->items()[*index];
    return glm::distance(floor.pose.position, car.shift().toWorld(floor.object->pose.position)) < 1e-3;
}

void Elevators::show(const ElevatorCar& car)
{
    m_move(car.record().objects, car.shift());
}

std::optional<CarAtHand> Elevators::carAtHand(const Walker& walker) const
{
    std::optional<CarAtHand> nearest;
    double least = landingMetres;
    const Vec3& feet = walker.position();
    for (std::size_t index = 0; index < m_lifts.size() && walker.mode() == RoamMode::Walk; ++index) {
        const ElevatorCar& car = m_lifts[index].car;
        const double distance = car.footprint().metresBeyond(feet);
        const bool aboard = isAboard(car, walker);
        if (distance < least && (aboard || car.stopAt(feet.z)) && isInService(car)) {
            least = distance;
            nearest = CarAtHand{index, aboard, car.nearestStop(feet.z), m_lifts[index].hitch};
        }
    }
    return nearest;
}

void Elevators::send(std::size_t car, std::size_t stop)
{
    if (car < m_lifts.size() && stop < m_lifts[car].car.stops().size()) {
        m_lifts[car].car.sendTo(stop);
        m_lifts[car].hitch = Hitch::None;
        m_lifts[car].usheredSteps = 0;
    }
}

void Elevators::step(Walker& walker, Wish wish)
{
    followScene();
    walker.followSolids();
    const Vec3 direction = wish.direction;
    std::vector<Fence> fences;
    for (Lift& lift : m_lifts) {
        if (!isInService(lift.car)) {
            withdraw(lift, walker);
        } else if (!lift.car.isResting()) {
            run(lift, walker, wish);
            walker.followSolids();
        }
        if (std::optional<Fence> fence = fenceOf(lift.car, walker)) {
            fences.push_back(std::move(*fence));
        }
    }
    walker.setFences(std::move(fences));
    walker.step(wish);
    for (Lift& lift : m_lifts) {
        answerGate(lift, walker, direction);
        if (!walker.isFalling() && lift.car.footprint().metresBeyond(walker.position()) >= radiusOf(walker)) {
            lift.boardedFrom = walker.position();
        }
    }
}

/// The date has taken the car away. Its rider goes back to the landing, and not down the shaft.
void Elevators::withdraw(Lift& lift, Walker& walker)
{
    if (isBodily(walker) && walker.settings().gravity && isAboard(lift.car, walker) &&
        !hasFloorAt(walker, walker.position())) {
        if (const std::optional<Vec3> landing =
                lift.boardedFrom ? lift.boardedFrom : nearestLanding(lift.car, walker)) {
            const std::optional<double> ground = walker.openGround();
            walker.placeAt(*landing);
            walker.setOpenGround(ground);
        }
    }
    if (lift.car.shift() != Pose() || !lift.car.isResting()) {
        lift.car.putAt(lift.car.record().stops.front());
        show(lift.car);
    }
}

void Elevators::run(Lift& lift, const Walker& walker, Wish& wish)
{
    ElevatorCar& car = lift.car;
    const Vec3& feet = walker.position();
    const Side& side = car.footprint().sideFacing(feet);
    const double beyond = side.metresBeyond(feet);
    const Vec3 toCentre = levelPart(car.footprint().centre() - feet);
    const auto ushers = [&](const Vec3& way) {
        if (glm::length(way) < overhangMetres || ++lift.usheredSteps > longestUsherSteps) {
            return false;
        }
        wish = {.direction = directionFor(walker, way), .crouch = wish.crouch};
        car.halt();
        return true;
    };

    if (fliesInShaft(car, walker)) {
        car.halt();
        lift.hitch = Hitch::InShaft;
        return;
    }
    ElevatorCar next = car;
    next.advance(Walker::stepSeconds);
    if (isAboard(car, walker)) {
        if (!car.isUnderWay() && beyond > overhangMetres - riderMargin(car, walker) && ushers(toCentre)) {
            return;
        }
        if (isBodily(walker) && isRiderBlocked(car, walker, next.floorHeight() - car.floorHeight())) {
            if (!ushers(toCentre)) {
                car.halt();
                car.sendTo(car.origin());
                lift.hitch = Hitch::Blocked;
            }
            return;
        }
    } else if (isBodily(walker) && beyond < radiusOf(walker) - overhangMetres) {
        const bool isOnRoof = feet.z > car.floorHeight() && feet.z < car.floorHeight() + tallestCarMetres;
        if (beyond < 0 && (isBesideShaft(car, feet) || isOnRoof)) {
            car.halt();
            lift.hitch = Hitch::InShaft;
            return;
        }
        if (isBesideShaft(car, feet) && ushers(side.outward * (radiusOf(walker) - beyond + overhangMetres))) {
            return;
        }
    }
    lift.hitch = lift.hitch == Hitch::InShaft ? Hitch::None : lift.hitch;
    car = std::move(next);
    show(car);
}

std::optional<Fence> Elevators::fenceOf(const ElevatorCar& car, const Walker& walker) const
{
    const Vec3& feet = walker.position();
    const std::vector<Side>& sides = car.footprint().sides();
    const Side& facing = car.footprint().sideFacing(feet);
    const double reach =
        radiusOf(walker) + 2 * walker.speed({.run = true}) * Walker::stepSeconds / Walker::crouchedSpeedShare;
    if (!isBodily(walker) || facing.metresBeyond(feet) > reach) {
        return std::nullopt;
    }
    const bool works = isInService(car);
    if (works && isAboard(car, walker)) {
        Fence cage{sides, riderMargin(car, walker), true};
        if (car.isResting()) {
            // At an upper stop, a car with no walls is left only on to a landing.
            cage.sides = car.goal() == 0 ? std::vector<Side>() : sidesWithNoLanding(walker, sides);
        }
        return cage;
    }
    if (facing.metresBeyond(feet) < 0 || feet.z < car.stops().front() - aboardMetres) {
        return std::nullopt;
    }
    const bool isOpen = works && isBesideShaft(car, feet)
                            ? car.isResting() && std::abs(car.floorHeight() - feet.z) <= dropMetres
                            : feet.z < car.stops().front() + aboardMetres || hasFloor(walker, facing, -touchMetres);
    return isOpen ? std::nullopt : std::optional(Fence{sides, radiusOf(walker)});
}

void Elevators::answerGate(Lift& lift, const Walker& walker, const Vec3& direction)
{
    const Vec3& feet = walker.position();
    const Side& side = lift.car.footprint().sideFacing(feet);
    const double beyond = side.metresBeyond(feet);
    if (!isBodily(walker) || beyond <= 0 || beyond > radiusOf(walker) + touchMetres ||
        !(glm::dot(side.outward, direction) < 0) || !isInService(lift.car)) {
        return;
    }
    if (const std::optional<std::size_t> stop = lift.car.stopAt(feet.z); stop && *stop != lift.car.goal()) {
        send(static_cast<std::size_t>(&lift - m_lifts.data()), *stop);
    }
}

void Elevators::bringCarTo(const Vec3& feet, double levelMetres)
{
    followScene();
    for (Lift& lift : m_lifts) {
        ElevatorCar& car = lift.car;
        if (isBesideShaft(car, feet) && car.footprint().metresBeyond(feet) < 0 && isInService(car)) {
            const double stop = car.stops()[car.nearestStop(feet.z)];
            car.putAt(std::abs(stop - feet.z) <= levelMetres ? stop : feet.z);
            lift.boardedFrom.reset();
            show(car);
        }
    }
}

void Elevators::park()
{
    followScene();
    for (Lift& lift : m_lifts) {
        const bool hasMoved = lift.car.shift() != Pose();
        lift.car.putAt(lift.car.record().stops.front());
        if (hasMoved) {
            show(lift.car);
        }
    }
}

bool Elevators::isAtRest() const
{
    return std::ranges::all_of(m_lifts,
                               [](const Lift& lift) { return lift.car.isResting() || lift.hitch == Hitch::InShaft; });
}

} // namespace gantry
