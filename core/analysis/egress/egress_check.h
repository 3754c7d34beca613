#pragma once

#include "core/analysis/egress/way_finder.h"

namespace gantry {

struct EgressQuery {
    /// The longest walk allowed from a work place that has no limit of its own.
    std::optional<double> limitMetres = {};

    WaySettings search = {};

    /// Maps the floors and searches afresh at every date. The answers are the same: it is there to prove that.
    bool fromScratch = false;
};

enum class EgressState {
    Clear,
    TooFar,
    CutOff,
    NoFloor,   ///< Nobody can stand at the work place.
    NoMuster,  ///< No muster point is in use.
    Undecided, ///< The search ran out of budget.
};

constexpr std::array<std::string_view, 6> wordsFor(EgressState)
{
    return {"clear", "too-far", "cut-off", "no-floor", "no-muster", "undecided"};
}

inline bool isFault(EgressState state)
{
    return state == EgressState::TooFar || state == EgressState::CutOff;
}

/// A time during which the way out of a work place stays the same.
struct EgressSpell {
    Period period;
    EgressState state = EgressState::Clear;
    Vec3 from{0}; ///< Where the worker stands.

    // If there is a way.
    EgressPointId muster;
    double lengthMetres = 0;
    std::optional<double> limitMetres;
    std::vector<Vec3> path;

    // Of a fault, where an earlier way is known to have been lost.
    ObjectId blocker;           ///< What stands in that way, or the floor that has gone from under it.
    bool blockerIsGone = false; ///< It is the second.
    TaskId cause;               ///< What put it there or took it away.
    Vec3 blockedAt{0};
    std::vector<Vec3> lostPath;

    bool operator==(const EgressSpell&) const = default;
};

/// A work place that someone has placed, or a work zone.
struct WorkPlaceEgress {
    std::string name;
    EgressPointId point;
    ObjectId zone;
    TaskId task;                     ///< Of the work there. None for a place that is always in use.
    std::vector<EgressSpell> spells; ///< In order, covering the times when it is in use.

    bool operator==(const WorkPlaceEgress&) const = default;
};

struct EgressCheck {
    std::vector<WorkPlaceEgress> places; ///< Empty if the project has no muster point.
    std::vector<std::string> warnings;
    std::optional<double> openGround;

    // What it took.
    std::size_t dates = 0;
    std::size_t tilesMapped = 0;
    std::size_t searches = 0;
};

bool hasMusterPoints(const Project& project);

/// Finds the way from each work place to the nearest muster point, at every date on which anything changes. It maps
/// again only the floors that a task has changed, and repeats only the searches that looked at those. `solids` must
/// have followed `scene`, whose own time plays no part.
EgressCheck checkEgress(const Scene& scene, const Solids& solids, const EgressQuery& query = {},
                        const Progress& progress = {});

} // namespace gantry
