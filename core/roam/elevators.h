#pragma once

#include "core/roam/elevator_car.h"
#include "core/roam/walker.h"

namespace gantry {

/// Scene::setOverride, after which the walker's solids must have followed the scene.
using MoveObjects = std::function<void(std::span<const ObjectId>, const Pose&)>;

/// What keeps a car from its goal.
enum class Hitch {
    None,
    InShaft, ///< The walker is under it or on its roof, so it waits.
    Blocked, ///< Its rider would have met something, so it has turned back.
};

/// The car that a walker is in, or at whose landing it stands.
struct CarAtHand {
    std::size_t car = 0;
    bool aboard = false;
    std::size_t stop = 0; ///< The nearest to the feet.
    Hitch hitch = Hitch::None;
};

/// Runs a scene's elevators in step with one walker, and keeps that walker from harm: a shaft is fenced wherever the
/// car is not, a rider cannot leave between floors, and no car moves against a body.
class Elevators {
public:
    /// Has no cars.
    Elevators() = default;

    /// The scene must outlive it, and may change between steps.
    Elevators(const Scene& scene, MoveObjects move);

    std::size_t count() const { return m_lifts.size(); }
    const ElevatorCar& car(std::size_t index) const { return m_lifts[index].car; }

    /// Only one that is present and installed on the date.
    std::optional<CarAtHand> carAtHand(const Walker& walker) const;

    /// Calls a car, or chooses a floor.
    void send(std::size_t car, std::size_t stop);

    /// Walker::step, with the cars' own step before it. Walking into a shaft's gate calls the car.
    void step(Walker& walker, Wish wish);

    /// Any car in whose shaft these feet are is at once under them: for a walk that starts there, or a film of a ride.
    /// Feet within `levelMetres` of a stop have it at that stop.
    void bringCarTo(const Vec3& feet, double levelMetres = sameFloorMetres);

    /// Back to where they are modelled.
    void park();

    bool isAtRest() const;

    /// Catches up with an edit. Each step begins with this.
    void followScene();

private:
    struct Lift {
        ElevatorCar car;
        Hitch hitch = Hitch::None;
        int usheredSteps = 0;
        std::optional<Vec3> boardedFrom = {};
    };

    bool isInService(const ElevatorCar& car) const;
    void show(const ElevatorCar& car);
    void withdraw(Lift& lift, Walker& walker);
    void run(Lift& lift, const Walker& walker, Wish& wish);
    std::optional<Fence> fenceOf(const ElevatorCar& car, const Walker& walker) const;
    void answerGate(Lift& lift, const Walker& walker, const Vec3& direction);

    const Scene* m_scene = nullptr;
    MoveObjects m_move;
    std::uint64_t m_itemsVersion = 0;
    std::vector<Lift> m_lifts;
};

} // namespace gantry
