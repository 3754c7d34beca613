#pragma once

#include "core/project/change.h"

namespace gantry {

class Solids;

/// Without regard to letter case. Throws, listing those that there are, if none has the name.
const Elevator& elevatorNamed(const Project& project, std::string_view name);

/// Null unless one of the objects, which are in order of id, belongs to a car.
const Elevator* elevatorHolding(const Project& project, std::span<const ObjectId> objects);

/// Makes an elevator or, given an id, replaces one. A blank name becomes "Elevator 1" or the like. Throws for fewer
/// than two stops, stops too close to tell apart, an absurd speed, a name in use, or an object of another car.
Change saveElevatorChange(const Project& project, Elevator elevator);

/// Its objects stay.
Change removeElevatorChange(const Project& project, ElevatorId elevator);

/// Says so if the car has no floor at its first stop, where it is taken to be modelled.
std::optional<std::string> warningAbout(const Project& project, const Elevator& elevator);

/// A first guess: the height of the objects' floor, then those of the floors beside it, all the way up and down.
std::vector<double> likelyStops(const Solids& solids, const Project& project, std::span<const ObjectId> objects);

} // namespace gantry
