#include "core/collision/collision_world.h"
#include "core/collision/segment_triangle.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/segment_query.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/traversal-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE {
namespace {

struct Nearest {
    double fraction = std::numeric_limits<double>::infinity();
    float limit = 1;
    std::uint32_t body = 0;
    NodeRef leaf = NodeRef::inner(0);
    std::uint32_t lane = 0;

    bool found() const { return leaf.isLeaf(); }
};

/// One segment in one body's frame.
class MeshSearch {
public:
    HWY_INLINE MeshSearch(const MeshBvh& mesh, const Vec3& from, const Vec3& motion)
        : m_mesh(mesh), m_segment(from, motion), m_from(m_segment.reordered(from)),
          m_rounding(roundingOf(from, mesh.bounds()))
    {
    }

    double rounding() const { return m_rounding; }

    /// The leaf's triangles that the segment's line might cross, as bits: the sheared test, in floats.
    HWY_INLINE unsigned candidates(NodeRef leaf) const
    {
        const FloatTag tag;
        const std::size_t run = leaf.count();
        const Vec3f from(m_from);
        const Floats slack = all(static_cast<float>(m_rounding));
        unsigned lanes = 0;
        for (std::size_t lane = 0; lane < run; lane += hn::Lanes(tag)) {
            const auto shear = [&](std::size_t corner, Floats& x, Floats& y) {
                const float* at = m_mesh.coordinates(leaf) + 3 * corner * run + lane;
                const auto load = [&](int axis, float origin) {
                    return hn::Sub(hn::LoadU(tag, at + static_cast<std::size_t>(axis) * run), all(origin));
                };
                const Floats z = load(m_segment.along, from.z);
                x = hn::Sub(load(m_segment.first, from.x), hn::Mul(z, all(static_cast<float>(m_segment.firstSlope))));
                y = hn::Sub(load(m_segment.second, from.y), hn::Mul(z, all(static_cast<float>(m_segment.secondSlope))));
                return hn::Add(hn::Abs(x), hn::Abs(y));
            };
            Floats ax, ay, bx, by, cx, cy;
            const Floats size = hn::Add(hn::Add(shear(0, ax, ay), shear(1, bx, by)), shear(2, cx, cy));
            const Floats doubt = hn::Mul(slack, hn::Add(size, slack));
            const Floats u = hn::Sub(hn::Mul(cx, by), hn::Mul(cy, bx));
            const Floats v = hn::Sub(hn::Mul(ax, cy), hn::Mul(ay, cx));
            const Floats w = hn::Sub(hn::Mul(bx, ay), hn::Mul(by, ax));
            const Floats outside = hn::Min(hn::Neg(hn::Min(u, hn::Min(v, w))), hn::Max(u, hn::Max(v, w)));
            lanes |= bitsOf(hn::Le(outside, doubt)) << lane;
        }
        return lanes & ((1U << run) - 1);
    }

    HWY_INLINE std::optional<double> crossing(NodeRef leaf, std::uint32_t lane) const
    {
        const auto run = static_cast<std::ptrdiff_t>(leaf.count());
        const auto corner = [&](std::ptrdiff_t index) {
            const float* at = m_mesh.coordinates(leaf) + 3 * index * run + lane;
            return Vec3(at[m_segment.first * run], at[m_segment.second * run], at[m_segment.along * run]) - m_from;
        };
        return m_segment.crossingReordered(corner(0), corner(1), corner(2));
    }

private:
    const MeshBvh& m_mesh;
    ShearedSegment m_segment;
    Vec3 m_from; ///< Reordered.
    double m_rounding;
};

HWY_INLINE void searchBody(const Body& body, std::uint32_t index, const Segment& segment, bool anyWillDo, Nearest& best)
{
    const MeshBvh& mesh = *body.shape;
    Vec3 from = segment.from - body.pose.position;
    Vec3 motion = segment.to - segment.from;
    if (body.pose.rotation != Pose().rotation) {
        from = glm::conjugate(body.pose.rotation) * from;
        motion = glm::conjugate(body.pose.rotation) * motion;
    }
    const MeshSearch search(mesh, from, motion);
    const auto searchLeaf = [&](NodeRef leaf) {
        for (unsigned lanes = search.candidates(leaf); lanes != 0; lanes &= lanes - 1) {
            const auto lane = static_cast<std::uint32_t>(std::countr_zero(lanes));
            const std::optional<double> fraction = search.crossing(leaf, lane);
            if (!fraction || *fraction > best.fraction) {
                continue;
            }
            if (*fraction < best.fraction || index < best.body ||
                (index == best.body && mesh.triangle(leaf, lane) < mesh.triangle(best.leaf, best.lane))) {
                best = {*fraction, anyWillDo ? -1 : limitFor(*fraction), index, leaf, lane};
            }
        }
    };
    if (mesh.root().isLeaf()) {
        searchLeaf(mesh.root());
    } else {
        traverse(mesh.nodes().data(), mesh.root(), Probe(from, Vec3(search.rounding()), motion), best.limit,
                 searchLeaf);
    }
}

Hit describe(const Body& body, const Segment& segment, const Nearest& nearest)
{
    const Vec3 motion = segment.to - segment.from;
    const Corners corners = body.shape->corners(nearest.leaf, nearest.lane);
    Vec3 normal = body.pose.rotation * glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (glm::dot(normal, normal) == 0) {
        normal = motion;
    }
    return {.body = nearest.body,
            .triangle = body.shape->triangle(nearest.leaf, nearest.lane),
            .fraction = nearest.fraction,
            .point = segment.from + motion * nearest.fraction,
            .normal = normal * std::copysign(1 / glm::length(normal), -glm::dot(normal, motion)) + 0.0};
}

} // namespace

HWY_FLATTEN std::optional<Hit> castSegment(const CollisionWorld& world, const Segment& segment,
                                           const BodyFilter& filter, bool anyWillDo)
{
    const Vec3 motion = segment.to - segment.from;
    if (!isPlausible(segment.from) || !isPlausible(segment.to) || largestOf(motion) < 1e-100 ||
        world.bodies().empty()) {
        return std::nullopt;
    }
    const Octree& octree = world.octree();
    const Vec3 from = segment.from - octree.origin();
    const Box bounds{octree.bounds().min - octree.origin(), octree.bounds().max - octree.origin()};
    Nearest best;
    traverse(octree.nodes().data(), NodeRef::inner(0), Probe(from, Vec3(roundingOf(from, bounds)), motion), best.limit,
             [&](NodeRef leaf) {
                 const Body& body = world.bodies()[leaf.index()];
                 if (filter.passes(body, leaf.index())) {
                     searchBody(body, leaf.index(), segment, anyWillDo, best);
                 }
             });
    if (!best.found()) {
        return std::nullopt;
    }
    return describe(world.bodies()[best.body], segment, best);
}

} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gantry {

HWY_EXPORT(castSegment);

std::optional<Hit> CollisionWorld::nearestHit(const Segment& segment, const BodyFilter& filter) const
{
    return HWY_DYNAMIC_DISPATCH(castSegment)(*this, segment, filter, false);
}

bool CollisionWorld::anyHit(const Segment& segment, const BodyFilter& filter) const
{
    return HWY_DYNAMIC_DISPATCH(castSegment)(*this, segment, filter, true).has_value();
}

} // namespace gantry
#endif
