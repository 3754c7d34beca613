#pragma once

#include "core/project/project.h"

namespace gantry {

/// Brings the links that rules make up to date. Links made by hand stay, and win over a rule for the same pair; so
/// does the newer of two rules. Returns the rules that match nothing.
std::vector<LinkRuleId> applyLinkRules(Project& draft);

/// The rule that compares that property, in any letter case, with the tasks' ids or names. Null if there is none.
const LinkRule* findMatchRule(const Project& project, std::string_view property, std::string_view target);

/// "name = Slab* (task A100)" or "Activity = task id"
std::string describeRule(const Project& project, const LinkRule& rule);

} // namespace gantry
