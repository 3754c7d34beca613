#pragma once

#include "core/project/project.h"

namespace gantry {

/// The pairs that a clash test passes over. A rule is one of:
///
///     same-model          both are of one model
///     same-parent         both are children of one object or group
///     FILTER              either matches
///     FILTER vs FILTER    one matches each
class IgnoreRules {
public:
    /// Throws if a rule cannot be read.
    IgnoreRules(const Project& project, std::span<const std::string> rules);

    bool ignores(const Object& one, const Object& other) const;

    /// Those with a filter that picks nothing.
    const std::vector<std::string>& idleRules() const { return m_idleRules; }

private:
    struct Sides {
        std::vector<ObjectId> first; ///< In order.
        std::vector<ObjectId> second;
    };

    bool m_sameModel = false;
    bool m_sameParent = false;
    std::vector<Sides> m_sides;
    std::vector<std::string> m_idleRules;
};

/// The parts of a rule that are filters: none, one or two.
std::vector<std::string_view> filtersOfIgnoreRule(std::string_view rule);

} // namespace gantry
