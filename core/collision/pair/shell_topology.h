#pragma once

// Which of a mesh's triangles hang together, and which of them enclose something.

#include "core/collision/shapes.h"
#include "core/geometry/mesh.h"

namespace gantry {

/// What a ray learns by crossing a triangle.
enum class Facing : std::uint8_t {
    Open,   ///< Nothing: it encloses no space.
    Wound,  ///< Whether it enters or leaves, by the winding.
    Unwound ///< Only that it changes sides, since the windings in this shell disagree.
};

struct ShellTopology {
    static constexpr std::uint32_t noShell = ~std::uint32_t{0};

    std::vector<Vec3> points;           ///< Welded.
    std::vector<Triangle> triangles;    ///< Into `points`.
    std::vector<std::uint32_t> shellOf; ///< For each triangle. One with two corners the same has noShell.
    std::vector<Facing> facings;        ///< For each triangle.
    std::uint32_t shellCount = 0;
    bool hasCracks = false; ///< Some shell counts as closed though a ray could slip through it.
};

/// Welds corners that are within about `quantumMetres`, and joins triangles that share an edge. A shell is closed if
/// every edge is used an even number of times, or would be without its doubled faces and loose fins. Cracks no
/// wider than `crackMetres` count as shut.
ShellTopology topologyOf(std::span<const Corners> triangles, double quantumMetres, double crackMetres);

} // namespace gantry
