#pragma once

#include "core/schedule/key_join.h"

namespace gantry {

/// One spelling for IFC's 22 characters and for 32 hexadecimal digits, with or without hyphens and braces. Any other
/// text stands for itself.
std::string canonicalGuid(std::string_view text);

/// The objects that the tasks' own GUIDs name, in order.
///
/// A former GUID counts if no object has it today. A group's GUID stands for the objects below it, except those for
/// which a task of the same kind names something nearer.
std::vector<ObjectAndTask> joinByGuids(const Project& project);

} // namespace gantry
