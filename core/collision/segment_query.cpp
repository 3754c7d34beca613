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

/// All that follows from a segment's motion alone, which bodies that are not turned share with the world.
struct Direction {
    Heading heading;
    ShearedSegment sheared;
    Vec3f shear; ///< Its two slopes and its inverse length.

    HWY_INLINE explicit Direction(const Vec3& motion)
        : heading(motion), sheared(motion), shear(sheared.firstSlope, sheared.secondSlope, sheared.inverseLength)
    {
    }
};

/// One segment against the leaves of one mesh, in its frame.
class LeafSearch {
public:
    HWY_INLINE LeafSearch(const MeshBvh& mesh, const Direction& direction, const Vec3& from, float rounding)
        : m_mesh(mesh), m_segment(direction.sheared), m_shear(direction.shear), m_from(m_segment.reordered(from)),
          m_rounding(rounding)
    {
    }

    /// The sheared test in floats. Returns, as bits, those of eight triangles that the segment might cross by the
    /// fraction `limit`, and gives each the key of a fraction before which it cannot.
    HWY_INLINE unsigned candidates(NodeRef leaf, std::uint32_t first, float limit, Keys& keys) const
    {
        const FloatTag tag;
        const KeyTag keyTag;
        const std::size_t run = leaf.count();
        const Vec3f from(m_from);
        const Floats slack = all(m_rounding);
        unsigned lanes = 0;
        for (std::size_t lane = 0; lane < WideNode::width; lane += hn::Lanes(tag)) {
            const auto shear = [&](std::size_t corner, Floats& x, Floats& y, Floats& z) {
                const float* at = m_mesh.coordinates(leaf) + 3 * corner * run + first + lane;
                const auto load = [&](int axis, float origin) {
                    return hn::Sub(hn::LoadU(tag, at + static_cast<std::size_t>(axis) * run), all(origin));
                };
                z = load(m_segment.along, from.z);
                x = hn::Sub(load(m_segment.first, from.x), hn::Mul(z, all(m_shear.x)));
                y = hn::Sub(load(m_segment.second, from.y), hn::Mul(z, all(m_shear.y)));
                return hn::Add(hn::Abs(x), hn::Abs(y));
            };
            Floats ax, ay, az, bx, by, bz, cx, cy, cz;
            const Floats size = hn::Add(hn::Add(shear(0, ax, ay, az), shear(1, bx, by, bz)), shear(2, cx, cy, cz));
            const Floats doubt = hn::Mul(slack, hn::Add(size, slack)); // Of each weight.
            const Floats u = hn::Sub(hn::Mul(cx, by), hn::Mul(cy, bx));
            const Floats v = hn::Sub(hn::Mul(ax, cy), hn::Mul(ay, cx));
            const Floats w = hn::Sub(hn::Mul(bx, ay), hn::Mul(by, ax));
            const Floats outside = hn::Min(hn::Neg(hn::Min(u, hn::Min(v, w))), hn::Max(u, hn::Max(v, w)));
            const auto slots = hn::Load(keyTag, &slotNumbers[lane]);
            const auto used = hn::Lt(slots, hn::Set(keyTag, static_cast<std::int32_t>(run - first)));
            auto might = hn::And(hn::Le(outside, doubt), hn::RebindMask(tag, used));
            if (hn::AllFalse(tag, might)) {
                hn::Store(hn::Set(keyTag, noKey), keyTag, &keys[lane]);
                continue;
            }

            // Each weight's doubt moves the crossing by at most its share of the triangle's depth. An edge-on
            // triangle makes these infinite or NaN, which no comparison below rules out.
            const Floats toB = hn::Sub(bz, az);
            const Floats toC = hn::Sub(cz, az);
            const Floats share = hn::Div(all(1), hn::Add(hn::Add(u, v), w));
            const Floats depth = hn::Add(az, hn::Mul(hn::Add(hn::Mul(v, toB), hn::Mul(w, toC)), share));
            const Floats spread = hn::Add(hn::Add(hn::Abs(toB), hn::Abs(toC)), slack);
            const Floats error = hn::Add(hn::Mul(hn::Mul(hn::Mul(doubt, all(3)), spread), hn::Abs(share)), slack);
            const Floats scale = all(m_shear.z);
            const Floats fraction = hn::Mul(depth, scale);
            const Floats margin = hn::Mul(error, hn::Abs(scale));
            const Floats earliest = hn::Sub(fraction, margin);
            might = hn::AndNot(hn::Or(hn::Gt(earliest, all(limit)), hn::Lt(fraction, hn::Neg(margin))), might);
            hn::Store(keysOf(hn::IfThenElseZero(hn::Gt(earliest, hn::Zero(tag)), earliest), might, lane), keyTag,
                      &keys[lane]);
            lanes |= bitsOf(might) << lane;
        }
        return lanes;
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
    const ShearedSegment& m_segment;
    const Vec3f& m_shear;
    Vec3 m_from; ///< Reordered.
    float m_rounding;
};

/// `from` and `direction` are in the mesh's frame.
HWY_INLINE void searchMesh(const MeshBvh& mesh, std::uint32_t body, const Vec3& from, const Direction& direction,
                           bool anyWillDo, Nearest& best)
{
    const auto rounding = static_cast<float>(roundingOf(from, mesh.extent()));
    const auto tryTriangle = [&](const LeafSearch& search, NodeRef leaf, std::uint32_t lane) {
        const std::optional<double> fraction = search.crossing(leaf, lane);
        if (!fraction || *fraction > best.fraction) {
            return;
        }
        if (*fraction < best.fraction || body < best.body ||
            (body == best.body && mesh.triangle(leaf, lane) < mesh.triangle(best.leaf, best.lane))) {
            best = {*fraction, anyWillDo ? -1 : limitFor(*fraction), body, leaf, lane};
        }
    };
    traverse(mesh.nodes().data(), mesh.root(), Probe(from, Vec3f(rounding), direction.heading), best.limit,
             [&](NodeRef leaf) {
                 const LeafSearch search(mesh, direction, from, rounding);
                 for (std::uint32_t first = 0; first < leaf.count(); first += WideNode::width) {
                     alignas(32) Keys keys;
                     for (unsigned lanes = search.candidates(leaf, first, best.limit, keys); lanes != 0;
                          lanes = slotsWithin(keys, best.limit)) {
                         tryTriangle(search, leaf, first + static_cast<std::uint32_t>(takeNearest(keys)));
                     }
                 }
             });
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
    if (!isPlausible(segment.from) || !isPlausible(segment.to) || sumOfSizes(motion) < 1e-15 ||
        world.bodies().empty()) {
        return std::nullopt;
    }
    const Octree& octree = world.octree();
    const Vec3 from = segment.from - octree.origin();
    const Direction direction(motion);
    Nearest best;
    const auto searchBody = [&](NodeRef leaf) {
        const Body& body = world.bodies()[leaf.index()];
        if (!filter.passes(body, leaf.index())) {
            return;
        }
        // The mesh's first numbers arrive while the segment is brought into its frame.
        const MeshBvh& mesh = *body.shape;
        const auto* first = mesh.root().isLeaf() ? mesh.coordinates(mesh.root()) : mesh.nodes()[0].sides[0].data();
        for (std::size_t line = 0; line < 4; ++line) {
            hwy::Prefetch(first + 16 * line);
        }
        const Vec3 offset = segment.from - body.pose.position;
        if (isTurned(body.pose)) {
            const Quat toLocal = glm::conjugate(body.pose.rotation);
            searchMesh(mesh, leaf.index(), toLocal * offset, Direction(toLocal * motion), anyWillDo, best);
        } else {
            searchMesh(mesh, leaf.index(), offset, direction, anyWillDo, best);
        }
    };
    traverse(octree.nodes().data(), NodeRef::inner(0),
             Probe(from, Vec3(roundingOf(from, octree.extent())), direction.heading), best.limit, searchBody);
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
