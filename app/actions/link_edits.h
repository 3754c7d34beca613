#pragma once

#include "core/project/change.h"

namespace gantry {

// The edits of links, and of the rules that make them.

/// By hand. With no `kind`, the task's own.
Change linkChange(const Project& project, std::span<const ObjectId> objects, TaskId task, std::optional<LinkKind> kind);

/// From one task or, with none given, from all. Rules will not link those pairs again.
Change unlinkChange(const Project& project, std::span<const ObjectId> objects, TaskId task);

/// Throws, saying what is wrong, unless the rule could be kept.
void checkRule(const Project& project, const LinkRule& rule);

/// Checks the rule, and keeps it in place of the one with its id, or else with the same keys and filter.
LinkRuleId keepRule(Project& draft, LinkRule rule);
Change keepRuleChange(const Project& project, const LinkRule& rule);

/// Says that the objects are there before the work starts, or takes that back.
Change markExistingChange(const Project& project, std::span<const ObjectId> objects, bool existing);

/// Takes with them the links that they made.
Change removeRulesChange(const Project& project, std::span<const LinkRuleId> rules);

/// Gives the objects and routes of a task that the schedule has dropped to another, and removes it.
Change handOverChange(const Project& project, TaskId dropped, TaskId heir);

} // namespace gantry
