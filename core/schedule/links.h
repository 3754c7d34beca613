#pragma once

#include "core/project/project.h"

namespace gantry {

/// Links by hand, replacing any link between the same object and task. With no `kind`, the task's own.
void linkObjects(Project& draft, std::span<const ObjectId> objects, TaskId task, std::optional<LinkKind> kind);

/// From one task and those below it or, with none given, from all. A rule that made a link will not again.
void unlinkObjects(Project& draft, std::span<const ObjectId> objects, TaskId task);

} // namespace gantry
