#pragma once

#include "core/project/project.h"

namespace gantry {

/// Brings up to date the links that rules make, and those that the tasks' own GUIDs do. For the same pair, a link made
/// by hand wins over a rule, the newer of two rules over the older, and a rule over a GUID. Returns the rules that
/// match nothing.
std::vector<LinkRuleId> applyLinkRules(Project& draft);

/// The same rules, with nothing changed.
std::vector<LinkRuleId> idleLinkRules(const Project& project);

/// The rule with those keys and that filter. Null if there is none.
const LinkRule* findSameRule(const Project& project, const LinkRule& rule);

/// "name = Slab* (task A100)" or "storey in task name and trade = task Trade, where model=steel"
std::string describeRule(const Project& project, const LinkRule& rule);

} // namespace gantry
