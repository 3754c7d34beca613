#pragma once

#include "core/analysis/planning/load_space.h"

namespace gantry::planning {

struct SearchTask {
    RouteKey start; ///< The other end is the installed place. The load overlaps nothing at either.
    double clearanceMetres = 0;
    bool direct = false;
};

struct SearchEnd {
    bool isShutIn = false;
    std::vector<ObjectId> blockers; ///< The likeliest first.
};

/// Offers paths, the plainest first and upright before tilted, until `take` returns true or there are no more.
SearchEnd searchRoutes(LoadSpace& space, const SearchTask& task,
                       const std::function<bool(const Path& path, bool sampled)>& take);

} // namespace gantry::planning
