#pragma once

#include "core/project/project.h"

#include <unordered_set>

namespace gantry {

/// Whether an object or task is one of `ancestors`, or lies below one.
template <typename Record>
bool isAtOrBelow(const Project& project, Id<Record> id, const std::unordered_set<Id<Record>>& ancestors)
{
    while (id && !ancestors.contains(id)) {
        id = project.at(id).parent;
    }
    return static_cast<bool>(id);
}

} // namespace gantry
