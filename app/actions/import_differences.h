#pragma once

#include "core/project/model_import.h"

#include <unordered_set>

namespace gantry {

enum class DifferenceKind { Added, Changed, Removed };

constexpr std::array<std::string_view, 3> wordsFor(DifferenceKind)
{
    return {"added", "changed", "removed"};
}

/// Of an object or of a task.
struct Difference {
    DifferenceKind kind = DifferenceKind::Added;
    ObjectId object;
    TaskId task;
    std::optional<MatchBasis> guess; ///< Such an object is always a changed one.
};

/// What an import does to objects and tasks. Groups, and tasks that only change rows, are left out. The words are
/// made on demand, since there may be a million differences.
class ImportDifferences {
public:
    ImportDifferences() = default;
    ImportDifferences(Project before, Project after, std::span<const Guess> guesses);

    const Project& before() const { return m_before; }
    const Project& after() const { return m_after; }

    /// Objects, then tasks.
    const std::vector<Difference>& all() const { return m_all; }

    /// As it is after the import or, if it is removed, as it was.
    const Object& objectOf(const Difference& difference) const;
    const Task& taskOf(const Difference& difference) const;

    /// "Wall 3" or "A100 Pour slab"
    std::string nameOf(const Difference& difference) const;

    /// The name of its model or schedule. The master schedule has none.
    std::string ownerOf(const Difference& difference) const;

    /// Each way in which it changes, such as "moved 0.25 m" or "finish 2027-03-12 → 2027-03-19".
    std::vector<std::string> waysOf(const Difference& difference) const;

    /// False where it only comes with a model or a schedule that is new as a whole.
    bool isOfARefresh(const Difference& difference) const;

private:
    Project m_before;
    Project m_after;
    std::vector<Difference> m_all;
    std::unordered_set<TaskId> m_rewired; ///< Their predecessors differ.
    std::unordered_set<std::string> m_oldSchedules;
};

} // namespace gantry
