#pragma once

#include "core/project/finding_kind.h"
#include "core/project/project.h"

namespace gantry {

/// The property that holds an object's weight: tonnes, unless the number is followed by "kg" or "lb".
inline constexpr std::string_view weightProperty = "weight";

/// By that property or, failing it, by an IFC quantity. None if it is not known.
std::optional<double> tonnesOf(const Object& object);

/// The first instant at which a crane cannot do what a route asks.
struct LiftFault {
    FindingKind kind = FindingKind::OutOfReach; ///< Or OverCapacity.
    double at = 0;
    SiteTime time;
    Vec3 point{0};     ///< Where the hook would have to be.
    double metres = 0; ///< How far out of reach it gets, or the radius at which the crane is weakest.
    std::string detail;
};

/// What a lift asks of its crane, over the whole route and not only at its keys.
struct LiftSummary {
    double leastRadiusMetres = 0;
    double greatestRadiusMetres = 0;
    std::optional<double> capacityTonnes; ///< The least on the way. None with no chart, or beyond its end.
    double loadTonnes = 0;                ///< Without the rigging, and without any objects of unknown weight.
    double riggingTonnes = 0;
    std::size_t unweighed = 0;     ///< How many of those there are.
    std::vector<LiftFault> faults; ///< At most one of each kind.

    /// Load and rigging over capacity. None if either is not known.
    std::optional<double> utilisation() const;
};

/// The route must have a crane, and need not be in the project yet.
LiftSummary summariseLift(const Project& project, const Route& route);

/// "330 t of 400 t (83%), out to 56.9 m"
std::string describeLift(const LiftSummary& lift);

} // namespace gantry
