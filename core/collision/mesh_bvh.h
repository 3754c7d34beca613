#pragma once

#include "core/collision/shapes.h"
#include "core/collision/wide_node.h"
#include "core/geometry/mesh.h"

namespace gantry {

/// An eight-wide tree of boxes over one mesh's triangles, in the mesh's own frame. It holds its own copy of the
/// corners, and never changes, so every instance of the mesh and every thread shares one.
class MeshBvh {
public:
    /// Most leaves hold half as many. A mesh with no more triangles than this is a single leaf.
    static constexpr std::uint32_t maxLeafTriangles = 16;

    /// The mesh must be well formed. Throws if it has more triangles than NodeRef::maxIndex.
    explicit MeshBvh(const Mesh& mesh);

    const Box& bounds() const { return m_bounds; }

    /// No coordinate is further from zero.
    double extent() const { return m_extent; }

    NodeRef root() const { return m_root; }
    std::span<const WideNode> nodes() const { return m_nodes; }
    std::size_t triangleCount() const { return m_triangles.size(); }

    /// Nine runs of leaf.count() numbers: the first corners' x, y and z, then the second's, then the third's.
    /// A vector load may run past the last leaf by up to WideNode::width numbers.
    const float* coordinates(NodeRef leaf) const { return m_coordinates.data() + std::size_t{9} * leaf.index(); }

    /// Of the leaf's triangle `lane`, in the mesh's winding.
    Corners corners(NodeRef leaf, std::uint32_t lane) const
    {
        const float* at = coordinates(leaf) + lane;
        const std::size_t run = leaf.count();
        return {Vec3(at[0], at[run], at[2 * run]), Vec3(at[3 * run], at[4 * run], at[5 * run]),
                Vec3(at[6 * run], at[7 * run], at[8 * run])};
    }

    /// Its index in Mesh::triangles.
    std::uint32_t triangle(NodeRef leaf, std::uint32_t lane) const { return m_triangles[leaf.index() + lane]; }

    /// Calls `visit(corners, triangle)` for each triangle whose own box overlaps `box`.
    template <typename Visit>
    void forEachTriangle(const Box& box, const Visit& visit) const
    {
        forEachLeaf(m_nodes.data(), m_root, box, [&](NodeRef leaf) {
            for (std::uint32_t lane = 0; lane < leaf.count(); ++lane) {
                const Corners at = corners(leaf, lane);
                const Box own{glm::min(at[0], glm::min(at[1], at[2])), glm::max(at[0], glm::max(at[1], at[2]))};
                if (own.overlaps(box)) {
                    visit(at, triangle(leaf, lane));
                }
            }
        });
    }

    std::size_t bytes() const;

private:
    NodeRef m_root;
    float m_extent;
    std::vector<WideNode> m_nodes;
    std::vector<float> m_coordinates;
    std::vector<std::uint32_t> m_triangles;
    Box m_bounds;
};

using SharedBvh = std::shared_ptr<const MeshBvh>;

/// One for each mesh, in order. `threads` of 0 means every core.
std::vector<SharedBvh> buildBvhs(std::span<const Mesh* const> meshes, unsigned threads = 0);

} // namespace gantry
