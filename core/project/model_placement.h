#pragma once

#include "core/project/project.h"

namespace gantry {

/// Where to put a model. What is not given stays as it is.
struct Placing {
    std::optional<Vec3> at;            ///< Of the file's origin.
    std::optional<double> turnDegrees; ///< About the vertical through that origin, anticlockwise seen from above.

    /// Throws if a number is out of range.
    Pose appliedTo(const Pose& placement) const;
    bool operator==(const Placing&) const = default;
};

/// Above -180 and up to 180, to a billionth.
double turnDegreesOf(const Pose& placement);

/// A pose of a model's file, in the world. It is exactly the same for a model that has not been placed.
Pose placed(const Pose& placement, const Pose& inFile);

/// Moves the model's objects, with what was edited in Gantry. Routes, elevators, cranes, notes and findings follow
/// where all their objects are in the model.
void placeModel(Project& draft, ModelId model, const Pose& placement);

/// Throws if the object has been put past any map grid.
void checkPlace(const Object& object);

/// How much higher the car stands. All its objects must be in both projects.
double riseOf(const Elevator& elevator, const Project& before, const Project& after);

/// Raises the stops of the elevator, or of each in the model, by as much as its car has risen.
void shiftStops(Project& draft, const Project& before, Elevator elevator);
void shiftStops(Project& draft, const Project& before, ModelId model);

} // namespace gantry
