#pragma once

#include "core/project/project.h"

namespace gantry {

/// Of middling size, at the origin, with no name and no chart.
Crane typicalCrane(CraneKind kind);

/// In any letter case. Null if there is none.
const Crane* findCrane(const Project& project, std::string_view name);

/// The same, but throws, naming those that there are.
const Crane& craneNamed(const Project& project, std::string_view name);

/// Adds the crane, or changes the one with its id, and makes its parts to match. `crane.parts` is not read. Parts keep
/// their ids, links and any name, colour or property that they were given, and new ones are linked as the others are.
CraneId putCrane(Project& draft, Crane crane);

/// With its parts. Its lifts stay, as routes with no crane.
void removeCrane(Project& draft, CraneId crane);

} // namespace gantry
