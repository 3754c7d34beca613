#pragma once

#include "core/project/change.h"

namespace gantry {

/// "muster point" or "work place"
std::string nounFor(EgressPointKind kind);

/// In any letter case. Null if there is none.
const EgressPoint* findEgressPoint(const Project& project, std::string_view name);

/// The same, but throws if there is none.
const EgressPoint& egressPointNamed(const Project& project, std::string_view name);

/// Adds it, or replaces the one with its id. A blank name becomes the next free one, such as "Muster point 2". Throws
/// for a name that another has, an implausible point, a limit that is not positive or an unknown task.
Change putEgressPoint(const Project& project, EgressPoint point);

Change removeEgressPoint(const Project& project, EgressPointId id);

} // namespace gantry
