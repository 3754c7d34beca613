#pragma once

#include "core/project/project.h"

namespace gantry {

/// What becomes of the tasks that wait for one whose dates change.
enum class Successors {
    Push, ///< They move later, only as far as they must.
    Stay, ///< They keep their dates, though that may break dependencies.
    Pull, ///< They move either way, to as early as their predecessors and the data date allow.
};

constexpr std::array<std::string_view, 3> wordsFor(Successors)
{
    return {"push", "stay", "pull"};
}

/// Gives a task new dates. An imported one remembers those of its file, until it is given them back. Its routes follow,
/// and are kept inside it where that only takes moving them over a weekend. Throws outside the years 1 to 9999.
void setTaskDates(Project& draft, TaskId task, const Period& period);

/// Passes on the changes of dates from `before` to `draft`: sub-tasks follow their parents, successors do as asked, and
/// summaries roll up. Actual dates stay. A push leaves a dependency that was already broken no worse, unless it is
/// among `mended`, which are kept in full. Takes linear time. Throws at a loop, unless successors stay.
void reschedule(Project& draft, const Project& before, Successors successors,
                std::span<const DependencyId> mended = {});

/// Whether a dependency on its finish makes it longer, rather than later. So it is with work that has started, and with
/// temporary works, which must stay up until what they serve is done.
bool stretches(const Task& task);

} // namespace gantry
