#pragma once

#include "core/project/change.h"
#include "core/project/object_edits.h"

namespace gantry {

// The edits that both front ends hand to Document::commit. Each keeps the links that rules make up to date.

Change editObjectsChange(const Project& project, std::span<const ObjectId> objects, const ObjectEdit& edit);
Change deleteObjectsChange(const Project& project, std::span<const ObjectId> objects);

/// By hand. With no `kind`, the task's own.
Change linkChange(const Project& project, std::span<const ObjectId> objects, TaskId task, std::optional<LinkKind> kind);

/// From one task or, with none given, from all. Rules will not link those pairs again.
Change unlinkChange(const Project& project, std::span<const ObjectId> objects, TaskId task);

/// Keeps a rule that links each object to the task whose id or name equals that property of it.
Change matchRuleChange(const Project& project, const std::string& property, const std::string& target,
                       std::optional<LinkKind> kind);

/// Takes with it the links that it made.
Change removeRuleChange(const Project& project, LinkRuleId rule);

} // namespace gantry
