// The searches of one tree. That of two is in pair_search.cpp.

#include "core/collision/pair/tree_search.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/pair/tree_search.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/pair/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE::lanes {
namespace {

/// More than a few float operations can be wrong by, on coordinates of that size.
HWY_INLINE double roundingAt(double metres)
{
    return 1e-6 * metres + 1e-12;
}

/// Calls `visit(leaf)`, until it returns true, for each leaf under boxes that `shape.meets`.
template <typename Shape, typename Visit>
HWY_INLINE bool walk(const WideNode* nodes, NodeRef root, const Shape& shape, const Visit& visit)
{
    std::array<NodeRef, (WideNode::width - 1) * maxTreeDepth + 1> waiting;
    NodeRef* top = waiting.data();
    *top++ = root;
    while (top != waiting.data()) {
        const NodeRef at = *--top;
        if (at.isLeaf()) {
            if (visit(at)) {
                return true;
            }
            continue;
        }
        const WideNode& node = nodes[at.index()];
        unsigned slots = 0;
        for (std::uint32_t first = 0; first < WideNode::width; first += step) {
            slots |= bitsOf(shape.meets(boxesOf(node, first))) << first;
        }
        while (slots != 0) {
            *top++ = node.children[takeLowest(slots)];
        }
    }
    return false;
}

template <typename Shape>
HWY_INLINE bool searchMesh(const MeshBvh& mesh, const Shape& shape, Visitor<TriangleRef> visit)
{
    return walk(mesh.nodes().data(), mesh.root(), shape, [&](NodeRef leaf) {
        unsigned met = 0;
        for (std::uint32_t first = 0; first < leaf.count(); first += step) {
            met |= shape.meets(trianglesOf(mesh, leaf, first), firstBits(leaf.count() - first)) << first;
        }
        while (met != 0) {
            if (visit({leaf, takeLowest(met)})) {
                return true;
            }
        }
        return false;
    });
}

struct UprightBox {
    Vec3f low;
    Vec3f high;

    HWY_INLINE Mask meets(const Boxes& boxes) const { return hn::Le(greatest(boxes.gapsFrom(low, high)), all(0)); }
    HWY_INLINE unsigned meets(const Triangles& some, unsigned used) const
    {
        return used & bitsOf(meets(some.bounds()));
    }
};

struct TurnedBox {
    Vec3f centre;
    Vec3f half;
    glm::mat3 axes;
    glm::mat3 spread;
    Vec3f reach; ///< Along the mesh's axes.

    HWY_INLINE Mask meets(const Boxes& boxes) const
    {
        const Points apart = minus(boxes.centre(), all(centre));
        const Points theirs = boxes.half();
        const Points onTheirAxes = minus(abs(apart), plus(theirs, all(reach)));
        const Points onOurAxes = minus(abs(onAxes(apart, axes)), plus(onAxes(theirs, spread), all(half)));
        return hn::And(boxes.used(), hn::Le(greatest(max(onTheirAxes, onOurAxes)), all(0)));
    }

    /// On the thirteen separating axes (Akenine-Möller, 2001).
    HWY_INLINE unsigned meets(const Triangles& some, unsigned used) const
    {
        const Triangles local = some.from(all(centre)).on(axes);
        unsigned met = used & bitsOf(hn::Le(greatest(local.bounds().gapsFrom(-half, half)), all(0)));
        if (met == 0) {
            return 0;
        }
        const Points size = all(half);
        const Points normal = local.normal();
        met &= bitsOf(hn::Le(gapOf(local.along(normal), dot(abs(normal), size)), all(0)));
        if (met == 0) {
            return 0;
        }
        const Floats gap =
            hn::Max(edgeGap(local.a, local.b, local.c, size),
                    hn::Max(edgeGap(local.b, local.c, local.a, size), edgeGap(local.c, local.a, local.b, size)));
        return met & bitsOf(hn::Le(gap, all(0)));
    }

    /// Positive if the edge crossed with one of the box's axes parts the two.
    static HWY_INLINE Floats edgeGap(const Points& from, const Points& to, const Points& far, const Points& size)
    {
        const Points edge = minus(to, from);
        const Points run = abs(edge);
        const Points atEdge = cross(edge, from);
        const Points atFar = cross(edge, far);
        const Points reaches{run.y * size.z + run.z * size.y, run.z * size.x + run.x * size.z,
                             run.x * size.y + run.y * size.x};
        return greatest(minus(max(min(atEdge, atFar), minus(all(Vec3f(0)), max(atEdge, atFar))), reaches));
    }
};

struct PointSearch {
    const MeshBvh& mesh;
    Vec3f point;
    double rounding;
    const double& height;
    Visitor<TriangleRef> visit;

    bool descend(NodeRef at) const
    {
        // Distances are halved, so that one limit serves them and the heights above planes.
        alignas(32) std::array<float, MeshBvh::maxLeafTriangles> gaps;
        const Floats limit = all(static_cast<float>(height + rounding));
        const std::uint32_t count = at.isLeaf() ? at.count() : WideNode::width;
        unsigned near = 0;
        for (std::uint32_t first = 0; first < count; first += step) {
            Floats gap;
            if (at.isLeaf()) {
                const Triangles local = trianglesOf(mesh, at, first).from(all(point));
                gap = hn::Max(combinedGap(local.bounds().gapsFrom(Vec3f(0), Vec3f(0))) * all(0.5F),
                              gapOf(local.along(unit(local.normal())), all(0)));
            } else {
                gap = combinedGap(boxesOf(mesh.nodes()[at.index()], first).gapsFrom(point, point)) * all(0.5F);
            }
            hn::Store(gap, Tag(), &gaps[first]);
            near |= bitsOf(hn::Le(gap, limit)) << first;
        }
        for (near &= firstBits(count); near != 0;) {
            const std::uint32_t slot = takeNearest(near, gaps.data());
            if (gaps[slot] > height + rounding) {
                break;
            }
            if (at.isLeaf() ? visit({at, slot}) : descend(mesh.nodes()[at.index()].children[slot])) {
                return true;
            }
        }
        return false;
    }
};

} // namespace

bool inBounds(const MeshBvh& mesh, const Box& box, Visitor<TriangleRef> visit)
{
    // Rounding to the nearest float never takes a side past another float.
    return searchMesh(mesh, UprightBox{Vec3f(box.min), Vec3f(box.max)}, visit);
}

bool inBox(const MeshBvh& mesh, const OrientedBox& box, Visitor<TriangleRef> visit)
{
    const Vec3 half = box.half + roundingAt(extentOf(mesh) + greatestOf(glm::abs(box.centre) + box.half));
    const glm::dmat3 spread = absolute(box.axes);
    return searchMesh(
        mesh, TurnedBox{Vec3f(box.centre), Vec3f(half), glm::mat3(box.axes), glm::mat3(spread), Vec3f(spread * half)},
        visit);
}

bool around(const MeshBvh& mesh, const Vec3& point, const double& height, Visitor<TriangleRef> visit)
{
    const double rounding = roundingAt(extentOf(mesh) + greatestOf(glm::abs(point)));
    return PointSearch{mesh, Vec3f(point), rounding, height, visit}.descend(mesh.root());
}

void inOctree(const Octree& octree, const Box& box, double gap, std::uint32_t first, std::vector<std::uint32_t>& found)
{
    const UprightBox shape{Vec3f(box.min - octree.origin() - gap), Vec3f(box.max - octree.origin() + gap)};
    walk(octree.nodes().data(), NodeRef::inner(0), shape, [&](NodeRef leaf) {
        if (leaf.index() >= first) {
            found.push_back(leaf.index());
        }
        return false;
    });
}

} // namespace gantry::HWY_NAMESPACE::lanes

namespace gantry::HWY_NAMESPACE {
using lanes::around;
using lanes::inBounds;
using lanes::inBox;
using lanes::inOctree;
} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gantry {

HWY_EXPORT(inBounds);
HWY_EXPORT(inBox);
HWY_EXPORT(around);
HWY_EXPORT(inOctree);

bool searchBounds(const MeshBvh& mesh, const Box& box, Visitor<TriangleRef> visit)
{
    return HWY_DYNAMIC_DISPATCH(inBounds)(mesh, box, visit);
}

bool searchBox(const MeshBvh& mesh, const OrientedBox& box, Visitor<TriangleRef> visit)
{
    return HWY_DYNAMIC_DISPATCH(inBox)(mesh, box, visit);
}

bool searchAround(const MeshBvh& mesh, const Vec3& point, const double& height, Visitor<TriangleRef> visit)
{
    return HWY_DYNAMIC_DISPATCH(around)(mesh, point, height, visit);
}

void searchOctree(const Octree& octree, const Box& box, double gap, std::uint32_t first,
                  std::vector<std::uint32_t>& found)
{
    HWY_DYNAMIC_DISPATCH(inOctree)(octree, box, gap, first, found);
}

} // namespace gantry
#endif
