#pragma once

#include "core/project/change.h"

namespace gantry {

struct FieldDifference {
    std::string field; ///< A column, or one of the properties.
    std::string before;
    std::string after;
};

/// What became of one record, for a person to read.
struct RecordDifference {
    enum class Action { Added, Changed, Removed };

    std::string table;
    std::int64_t id = 0;
    std::string name;
    Action action = Action::Added;
    std::vector<FieldDifference> fields; ///< Of one that changed.
};

constexpr std::array<std::string_view, 3> wordsFor(RecordDifference::Action)
{
    return {"added", "changed", "removed"};
}

/// `before` and `after` give the names of the records that these refer to.
std::vector<RecordDifference> differencesIn(const Change& change, const Project& before, const Project& after);

/// Lines such as "Changed task A100 Pour slab: kind from build to temporary". Past the first few of one table and
/// action, one line counts the rest.
std::vector<std::string> describeBriefly(std::span<const RecordDifference> differences, std::size_t mostOfAKind);

} // namespace gantry
