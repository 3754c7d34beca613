#pragma once

// Searches of the trees, on vector instructions. They work in floats and only rule things out: a visitor may be shown
// a triangle that misses by a rounding, and decides in doubles. Every instruction set visits the same, in one order.

#include "core/collision/mesh_bvh.h"
#include "core/collision/octree.h"
#include "core/collision/pair/frames.h"

namespace gantry {

/// A lambda, lent for the length of a call. Unlike std::function, it never allocates.
template <typename... Arguments>
class Visitor {
public:
    template <typename Lambda>
    Visitor(const Lambda& lambda)
        : m_lambda(&lambda), m_call([](const void* held, Arguments... arguments) -> bool {
              return (*static_cast<const Lambda*>(held))(arguments...);
          })
    {
    }

    /// True ends the search.
    bool operator()(Arguments... arguments) const { return m_call(m_lambda, arguments...); }

private:
    const void* m_lambda;
    bool (*m_call)(const void*, Arguments...);
};

struct TriangleRef {
    NodeRef leaf;
    std::uint32_t lane;

    Corners cornersIn(const MeshBvh& mesh) const { return mesh.corners(leaf, lane); }
    std::uint32_t indexIn(const MeshBvh& mesh) const { return mesh.triangle(leaf, lane); }
};

/// The largest coordinate, which sets the size of a float's rounding.
inline double extentOf(const MeshBvh& mesh)
{
    return greatestOf(glm::max(-mesh.bounds().min, mesh.bounds().max));
}

// Each search returns whether its visitor ended it.

/// The triangles whose own boxes meet the box.
bool searchBounds(const MeshBvh& mesh, const Box& box, Visitor<TriangleRef> visit);

/// The triangles that meet the box.
bool searchBox(const MeshBvh& mesh, const OrientedBox& box, Visitor<TriangleRef> visit);

/// The triangles that may be within twice `height` of the point, in planes within `height` of it, roughly nearest
/// first. The visitor may lower `height`.
bool searchAround(const MeshBvh& mesh, const Vec3& point, const double& height, Visitor<TriangleRef> visit);

/// The pairs of triangles, one from each mesh, whose gap may be less than `limit`, roughly nearest first. A negative
/// gap is an overlap on every axis. The visitor may lower `limit`, and the caller allows for pairSearchRounding.
bool searchPairs(const MeshBvh& a, const MeshBvh& b, const FrameChange& aToB, const double& limit,
                 Visitor<TriangleRef, TriangleRef> visit);

inline double pairSearchRounding(const MeshBvh& a, const MeshBvh& b)
{
    return 2e-6 * (extentOf(a) + extentOf(b));
}

/// Appends the boxes, from index `first` on, whose gap from `box` may be `gap` or less on every axis.
void searchOctree(const Octree& octree, const Box& box, double gap, std::uint32_t first,
                  std::vector<std::uint32_t>& found);

} // namespace gantry
