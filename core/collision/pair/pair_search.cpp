// Walks two meshes' trees together, always opening the larger box.

#include "core/collision/pair/tree_search.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/pair/pair_search.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/pair/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE::lanes {
namespace {

using Gaps = std::array<float, MeshBvh::maxLeafTriangles>;

/// One of the two meshes.
struct Side {
    const MeshBvh& mesh;
    glm::mat3 otherAxes; ///< In this mesh's frame.
    glm::mat3 spread;    ///< Their absolute values.
    Vec3f otherOrigin;

    Side(const MeshBvh& own, const FrameChange& fromOther)
        : mesh(own), otherAxes(fromOther.turn), spread(absolute(fromOther.turn)), otherOrigin(fromOther.shift)
    {
    }
};

struct Branch {
    NodeRef ref;
    Vec3f centre;
    Vec3f half;

    HWY_INLINE float size() const { return half.x + half.y + half.z; }
};

/// A triangle in the other mesh's frame, with its normal and the normals of its edges.
struct Probe {
    static constexpr std::size_t axisCount = 4;

    TriangleRef ref;
    std::array<Vec3f, 3> corners;
    Vec3f low;
    Vec3f high;
    std::array<Vec3f, axisCount> axes;
    std::array<float, axisCount> lowOnAxis;
    std::array<float, axisCount> highOnAxis;

    HWY_INLINE Floats gapFrom(const Boxes& boxes) const
    {
        const Points centre = boxes.centre();
        const Points half = boxes.half();
        Floats gap = combinedGap(boxes.gapsFrom(low, high));
        for (std::size_t index = 0; index < axisCount; ++index) {
            const Points axis = all(axes[index]);
            const Floats middle = dot(centre, axis);
            gap = hn::Max(gap, hn::Max(middle - all(highOnAxis[index]), all(lowOnAxis[index]) - middle) -
                                   dot(half, abs(axis)));
        }
        return gap;
    }

    /// Stops refining once no lane is under the limit.
    HWY_INLINE Floats gapFrom(const Triangles& some, Floats limit) const
    {
        Floats gap = hn::Max(combinedGap(some.bounds().gapsFrom(low, high)), gapOnAxis(some, 0));
        if (hn::AllFalse(Tag(), hn::Lt(gap, limit))) {
            return gap;
        }
        const Points normal = unit(some.normal());
        gap = hn::Max(hn::Max(gap, gapOnAxis(some, 1)), hn::Max(gapOnAxis(some, 2), gapOnAxis(some, 3)));
        return hn::Max(gap, gapAlong(some, normal));
    }

    HWY_INLINE Floats gapOnAxis(const Triangles& some, std::size_t index) const
    {
        return gapOf(some.along(all(axes[index])), all(lowOnAxis[index]), all(highOnAxis[index]));
    }

    HWY_INLINE Floats gapAlong(const Triangles& some, const Points& axis) const
    {
        const Points own = Triangles{all(corners[0]), all(corners[1]), all(corners[2])}.along(axis);
        return gapOf(some.along(axis), least(own), greatest(own));
    }
};

/// The probes of a leaf's triangles, worked out together.
class LeafProbes {
public:
    HWY_INLINE void set(std::uint32_t first, const Triangles& some, const Boxes& bounds, const Points& normal)
    {
        store(0, first, some.a);
        store(3, first, some.b);
        store(6, first, some.c);
        store(9, first, bounds.low);
        store(12, first, bounds.high);
        setAxis(0, first, some, normal);
        setAxis(1, first, some, unit(cross(normal, minus(some.b, some.a))));
        setAxis(2, first, some, unit(cross(normal, minus(some.c, some.b))));
        setAxis(3, first, some, unit(cross(normal, minus(some.a, some.c))));
    }

    HWY_INLINE Probe probe(TriangleRef ref) const
    {
        const std::uint32_t lane = ref.lane;
        Probe made{ref, {point(0, lane), point(3, lane), point(6, lane)}, point(9, lane), point(12, lane)};
        for (std::size_t index = 0; index < Probe::axisCount; ++index) {
            const std::size_t row = firstAxisRow + index * rowsPerAxis;
            made.axes[index] = point(row, lane);
            made.lowOnAxis[index] = m_rows[row + 3][lane];
            made.highOnAxis[index] = m_rows[row + 4][lane];
        }
        return made;
    }

private:
    static constexpr std::size_t firstAxisRow = 15;
    static constexpr std::size_t rowsPerAxis = 5;

    HWY_INLINE void store(std::size_t row, std::uint32_t first, const Points& points)
    {
        hn::Store(points.x, Tag(), &m_rows[row][first]);
        hn::Store(points.y, Tag(), &m_rows[row + 1][first]);
        hn::Store(points.z, Tag(), &m_rows[row + 2][first]);
    }

    HWY_INLINE void setAxis(std::size_t index, std::uint32_t first, const Triangles& some, const Points& axis)
    {
        const std::size_t row = firstAxisRow + index * rowsPerAxis;
        const Points values = some.along(axis);
        store(row, first, axis);
        hn::Store(least(values), Tag(), &m_rows[row + 3][first]);
        hn::Store(greatest(values), Tag(), &m_rows[row + 4][first]);
    }

    HWY_INLINE Vec3f point(std::size_t row, std::uint32_t lane) const
    {
        return {m_rows[row][lane], m_rows[row + 1][lane], m_rows[row + 2][lane]};
    }

    alignas(32) std::array<Gaps, firstAxisRow + Probe::axisCount * rowsPerAxis> m_rows;
};

struct PairSearch {
    std::array<Side, 2> sides;
    const double& limit;
    Visitor<TriangleRef, TriangleRef> visit;

    /// `own` is of the mesh `side`.
    HWY_INLINE bool descend(std::size_t side, const Branch& own, const Branch& other) const
    {
        const bool turnAbout = other.size() > own.size();
        const Branch& larger = turnAbout ? other : own;
        const Branch& smaller = turnAbout ? own : other;
        side ^= static_cast<std::size_t>(turnAbout);
        return larger.ref.isLeaf() ? openLeaf(side, larger.ref, smaller) : openNode(side, larger.ref, smaller);
    }

    HWY_INLINE Floats limits() const { return all(static_cast<float>(limit)); }

    /// Calls `take(slot)`, nearest first, for those that are still under the limit when their turn comes.
    template <typename Take>
    HWY_INLINE bool inOrder(unsigned slots, const Gaps& gaps, const Take& take) const
    {
        while (slots != 0) {
            const std::uint32_t slot = takeNearest(slots, gaps.data());
            if (gaps[slot] >= static_cast<float>(limit)) {
                break;
            }
            if (take(slot)) {
                return true;
            }
        }
        return false;
    }

    HWY_NOINLINE bool openNode(std::size_t side, NodeRef at, const Branch& other) const
    {
        const Side& own = sides[side];
        const WideNode& node = own.mesh.nodes()[at.index()];
        const Vec3f centre = own.otherAxes * other.centre + own.otherOrigin;
        const Vec3f reach = own.spread * other.half;
        alignas(32) Gaps gaps;
        unsigned near = 0;
        for (std::uint32_t first = 0; first < WideNode::width; first += step) {
            const Boxes boxes = boxesOf(node, first);
            const Points apart = minus(boxes.centre(), all(centre));
            const Points half = boxes.half();
            const Floats gap = hn::Max(
                combinedGap(minus(abs(apart), plus(half, all(reach)))),
                combinedGap(minus(abs(onAxes(apart, own.otherAxes)), plus(onAxes(half, own.spread), all(other.half)))));
            hn::Store(gap, Tag(), &gaps[first]);
            near |= bitsOf(hn::And(boxes.used(), hn::Lt(gap, limits()))) << first;
        }
        return inOrder(near, gaps, [&](std::uint32_t slot) {
            const Vec3f low(node.sides[0][slot], node.sides[1][slot], node.sides[2][slot]);
            const Vec3f high(node.sides[3][slot], node.sides[4][slot], node.sides[5][slot]);
            return descend(side, {node.children[slot], (low + high) * 0.5F, (high - low) * 0.5F}, other);
        });
    }

    HWY_NOINLINE bool openLeaf(std::size_t side, NodeRef leaf, const Branch& other) const
    {
        const Side& own = sides[side];
        alignas(32) Gaps gaps;
        LeafProbes probes;
        unsigned near = 0;
        for (std::uint32_t first = 0; first < leaf.count(); first += step) {
            const Triangles some = trianglesOf(own.mesh, leaf, first).from(all(own.otherOrigin)).on(own.otherAxes);
            const Boxes bounds = some.bounds();
            const Points normal = unit(some.normal());
            const Floats gap =
                hn::Max(combinedGap(bounds.gapsFrom(other.centre - other.half, other.centre + other.half)),
                        gapOf(some.from(all(other.centre)).along(normal), dot(abs(normal), all(other.half))));
            const unsigned found = bitsOf(hn::Lt(gap, limits())) & firstBits(leaf.count() - first);
            if (found != 0) {
                hn::Store(gap, Tag(), &gaps[first]);
                probes.set(first, some, bounds, normal);
                near |= found << first;
            }
        }
        return inOrder(near, gaps,
                       [&](std::uint32_t lane) { return follow(probes.probe({leaf, lane}), side ^ 1U, other.ref); });
    }

    /// Takes one triangle through a branch of the mesh `side`.
    bool follow(const Probe& probe, std::size_t side, NodeRef at) const
    {
        const MeshBvh& mesh = sides[side].mesh;
        alignas(32) Gaps gaps;
        unsigned near = 0;
        if (at.isLeaf()) {
            for (std::uint32_t first = 0; first < at.count(); first += step) {
                const Floats gap = probe.gapFrom(trianglesOf(mesh, at, first), limits());
                hn::Store(gap, Tag(), &gaps[first]);
                near |= bitsOf(hn::Lt(gap, limits())) << first;
            }
            return inOrder(near & firstBits(at.count()), gaps, [&](std::uint32_t lane) {
                return side == 0 ? visit({at, lane}, probe.ref) : visit(probe.ref, {at, lane});
            });
        }
        const WideNode& node = mesh.nodes()[at.index()];
        for (std::uint32_t first = 0; first < WideNode::width; first += step) {
            const Boxes boxes = boxesOf(node, first);
            const Floats gap = probe.gapFrom(boxes);
            hn::Store(gap, Tag(), &gaps[first]);
            near |= bitsOf(hn::And(boxes.used(), hn::Lt(gap, limits()))) << first;
        }
        return inOrder(near, gaps, [&](std::uint32_t slot) { return follow(probe, side, node.children[slot]); });
    }
};

HWY_INLINE Branch rootOf(const MeshBvh& mesh)
{
    return {mesh.root(), Vec3f(mesh.bounds().centre()), Vec3f(mesh.bounds().size() * 0.5)};
}

} // namespace

bool inPairs(const MeshBvh& a, const MeshBvh& b, const FrameChange& aToB, const double& limit,
             Visitor<TriangleRef, TriangleRef> visit)
{
    const PairSearch search{{Side(a, aToB.reversed()), Side(b, aToB)}, limit, visit};
    return search.descend(0, rootOf(a), rootOf(b));
}

} // namespace gantry::HWY_NAMESPACE::lanes

namespace gantry::HWY_NAMESPACE {
using lanes::inPairs;
} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gantry {

HWY_EXPORT(inPairs);

bool searchPairs(const MeshBvh& a, const MeshBvh& b, const FrameChange& aToB, const double& limit,
                 Visitor<TriangleRef, TriangleRef> visit)
{
    return HWY_DYNAMIC_DISPATCH(inPairs)(a, b, aToB, limit, visit);
}

} // namespace gantry
#endif
