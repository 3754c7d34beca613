#pragma once

#include "core/project/change.h"
#include "core/project/object_edits.h"

namespace gantry {

/// For a change's summary: the name of one object, or else how many there are.
std::string described(const Project& project, std::span<const ObjectId> objects);

// The edits that both front ends hand to Document::commit. Each keeps the links that rules make up to date.

Change editObjectsChange(const Project& project, std::span<const ObjectId> objects, const ObjectEdit& edit);
Change deleteObjectsChange(const Project& project, std::span<const ObjectId> objects);

} // namespace gantry
