#pragma once

#include "core/base/progress.h"
#include "core/roam/walker_settings.h"
#include "core/scene/solids.h"

namespace gantry {

/// A step looks at one stretch of floor. This many are enough to go round a site some kilometres wide.
inline constexpr std::size_t defaultWayBudget = 5'000'000;

/// How ways are searched for. The same settings give the same way, with any number of threads.
struct WaySettings {
    WalkerSettings body; ///< Only its width, height and step count.

    /// See Walker::openGround. If unset, a model with no ground of its own has it at the height of a point beside it.
    std::optional<double> openGround = {};

    std::size_t budgetSteps = defaultWayBudget; ///< For each search.
    unsigned threads = 0;                       ///< 0 means every core.
};

/// Why nobody can stand at a point.
struct BadFooting {
    enum class Kind { InSolid, NoRoom, OffFloor };

    Kind kind = Kind::OffFloor;
    ObjectId object; ///< What the point is in, what leaves no room, or what is somewhere below.
    double dropMetres = 0;

    bool operator==(const BadFooting&) const = default;
};

/// "is inside 'Wall 3'"
std::string describeFooting(const Project& project, const BadFooting& footing);

enum class WayOutcome { Found, NoWay, OutOfBudget, BadStart, BadEnd };

struct WalkingWay {
    WayOutcome outcome = WayOutcome::NoWay;

    /// The feet, from the start itself to the end itself. A walker who steers at each in turn arrives. None is more
    /// than a step above or below the one before.
    std::vector<Vec3> path;
    double lengthMetres = 0;

    BadFooting footing; ///< Of a bad start or end.
    std::optional<double> openGround;
    std::size_t steps = 0;

    bool operator==(const WalkingWay&) const = default;
};

/// The shortest way on foot among what is present: over stairs and ramps and through doors, with no drop higher than a
/// step and no elevator. Throws for bad settings or an implausible point.
WalkingWay findWay(const Solids& solids, const Vec3& from, const Vec3& to, const WaySettings& settings = {},
                   const Progress& progress = {});

} // namespace gantry
