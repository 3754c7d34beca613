#pragma once

// When routes are clear. docs/access.md gives the definition.

#include "core/analysis/rehearsal.h"

namespace gantry {

/// An object's coming into a route's way, or its leaving it.
struct Obstruction {
    ObjectId object;
    TaskId task;   ///< That brings it, or takes it away.
    Vec3 point{0}; ///< Where the load or its crane would first meet it.
    double at = 0; ///< As in the route.

    bool operator==(const Obstruction&) const = default;
};

struct AccessWindow {
    Period period; ///< Open ends are SiteTime::min() and endOfTime, and have no obstruction.
    std::optional<Obstruction> openedBy;
    std::optional<Obstruction> closedBy;

    bool operator==(const AccessWindow&) const = default;
};

enum class AccessVerdict {
    Inside,
    TooLate,  ///< The nearest window that is long enough has closed by the end of the move.
    TooEarly, ///< It has not opened by the start.
    NoWindow, ///< None is long enough, or there is none.
};

constexpr std::array<std::string_view, 4> wordsFor(AccessVerdict)
{
    return {"inside", "too-late", "too-early", "no-window"};
}

struct RouteAccess {
    RouteId route;
    Period period;                     ///< When the route runs.
    std::vector<AccessWindow> windows; ///< In order.
    AccessVerdict verdict = AccessVerdict::Inside;
    std::optional<std::size_t> window; ///< The one that holds the period, or else the nearest that could.

    /// How much later the route could run and stay in its window. Outside one it is negative: how far it has to move.
    /// None if the window never closes, or there is none.
    std::optional<std::chrono::seconds> floatLeft;

    /// What closes the window or, outside one, what is in the way. None if nothing ever closes it.
    std::optional<Obstruction> limit;

    bool operator==(const RouteAccess&) const = default;
};

struct AccessQuery {
    std::vector<RouteId> routes; ///< Empty for all.
    double toleranceMetres = defaultToleranceMetres;
    unsigned threads = 0; ///< 0 means every core. The result is the same with any number.
};

/// Least float first. `solids` must have followed `scene`, whose own time plays no part.
std::vector<RouteAccess> findAccess(const Scene& scene, const Solids& solids, const AccessQuery& query = {},
                                    const Progress& progress = {});

/// The periods in which all of the routes are clear.
std::vector<AccessWindow> sharedWindows(std::span<const RouteAccess> routes);

/// The part of a rehearsal that finds OutsideAccess: `a` is the load, and `b` and `otherTask` are its limit's.
/// `collisions` are the rehearsal's own, so that a finding can say which of them it explains.
Rehearsal findAccessFaults(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                           std::span<const Finding> collisions, const Progress& progress = {});

} // namespace gantry
