#pragma once

#include "core/project/change.h"

namespace gantry {

/// A crane as a form or a command describes it.
struct CranePlan {
    Crane crane;               ///< With no id, it is a new one.
    bool typicalChart = false; ///< In place of its own, one that suits its dimensions.

    /// If set, the crane is on site during just these tasks, as temporary works; with none, always.
    std::optional<std::vector<TaskId>> tasks;

    /// The crane that results. Throws if there could be no such crane.
    Crane checked() const;
};

/// For changing the crane. A chart that is typical stays so.
CranePlan planOf(const Crane& crane);

/// Keeps the name and the place, and takes the dimensions and chart that are typical of the kind.
CranePlan planAsKind(CranePlan plan, CraneKind kind);

/// Adds or changes the crane, and keeps the links that rules make up to date.
CraneId applyCranePlan(Project& draft, const CranePlan& plan);

Change craneChange(const Project& project, const CranePlan& plan);
Change removeCraneChange(const Project& project, CraneId crane);

/// That any of its parts is linked to, in order of start.
std::vector<const Task*> tasksOfCrane(const Project& project, const Crane& crane);

/// In order of start.
std::vector<const Route*> liftsOfCrane(const Project& project, CraneId crane);

} // namespace gantry
