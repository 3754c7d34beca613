#pragma once

// How much a mesh's shells hold, and which of them are the inner and outer skins of one hollow object.

#include "core/collision/pair/shell_topology.h"

namespace gantry {

struct Skins {
    /// For each shell: it lines a cavity, but it or the skin round it is open, so counting crossings would fill it.
    std::vector<bool> linesCavity;

    /// The mean thickness of the thinnest closed part. Infinite if there is none.
    double thinnestMetres = std::numeric_limits<double>::infinity();
};

Skins skinsOf(std::span<const Corners> triangles, const ShellTopology& topology);

} // namespace gantry
