#pragma once

#include "core/project/project.h"

#include <unordered_set>

namespace gantry {

/// Resolves each finding that names a doomed object or task in either of two fields, and clears that field. The
/// findings stay, for their comments.
template <typename Record>
void resolveFindingsOf(Project& draft, const std::unordered_set<Id<Record>>& doomed, Id<Record> Finding::* one,
                       Id<Record> Finding::* other)
{
    for (const Finding& finding : Table<Finding>(draft.table<Finding>())) {
        if (doomed.contains(finding.*one) || doomed.contains(finding.*other)) {
            Finding resolved = finding;
            resolved.*one = doomed.contains(finding.*one) ? Id<Record>() : finding.*one;
            resolved.*other = doomed.contains(finding.*other) ? Id<Record>() : finding.*other;
            resolved.status = FindingStatus::Resolved;
            resolved.approvedShapes.clear();
            draft.put(std::move(resolved));
        }
    }
}

} // namespace gantry
