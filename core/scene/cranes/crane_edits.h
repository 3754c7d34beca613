#pragma once

#include "core/project/project.h"

namespace gantry {

/// Of middling size, at the origin, with no name and no chart.
Crane typicalCrane(CraneKind kind);

/// In any letter case. Null if there is none.
const Crane* findCrane(const Project& project, std::string_view name);

/// The same, but throws, naming those that there are.
const Crane& craneNamed(const Project& project, std::string_view name);

/// Throws if no crane could have those dimensions or that chart.
void checkCrane(const Crane& crane);

/// Adds the crane, or changes the one with its id, and makes its parts to match. `crane.parts` is not read. Parts keep
/// their ids, links and any name, colour or property that they were given, and new ones are linked as the others are.
CraneId putCrane(Project& draft, Crane crane);

/// With its parts. Its lifts stay, as routes with no crane.
void removeCrane(Project& draft, CraneId crane);

/// To be called after an edit of objects that may be parts of cranes. A crane whose parts have all been moved or turned
/// alike follows them. Throws if the edit has moved or deleted only some, tilted them, or changed their jobs.
void keepCranesWhole(const Project& before, Project& draft);

} // namespace gantry
