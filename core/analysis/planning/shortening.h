#pragma once

#include "core/analysis/planning/load_space.h"

namespace gantry::planning {

/// A clear path with the same ends, which is shorter and has as few keys as can cheaply be found.
Path shortened(LoadSpace& space, Path path, double gapMetres);

/// The same, where length counts for more than few keys do.
Path shortest(LoadSpace& space, const Path& path, double gapMetres);

/// Without keys that lie on the way between their neighbours.
Path withoutIdleKeys(const LoadSpace& space, const Path& path);

/// Leaves a load on the floor where it would only be jacked up by `jackMetres` or less. It may then touch things.
Path leftOnTheFloor(LoadSpace& space, const Path& path, double jackMetres);

} // namespace gantry::planning
