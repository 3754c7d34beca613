#include "core/collision/capsule_triangle.h"
#include "core/collision/collision_world.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/sweep_query.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/traversal-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE {
namespace {

/// One capsule and its motion in one body's frame.
class MeshSweep {
public:
    HWY_INLINE MeshSweep(const MeshBvh& mesh, const Vec3& centre, const Vec3& halfAxis, double radius,
                         const Vec3& motion)
        : m_mesh(mesh), m_centre(centre), m_halfAxis(halfAxis), m_motion(motion),
          m_reach(static_cast<float>(radius +
                                     2 * roundingOf(glm::abs(centre) + glm::abs(halfAxis) + radius, mesh.extent())))
    {
    }

    double reach() const { return m_reach; }

    /// The leaf's triangles that the capsule might touch by the fraction `limit`, as bits, and for each a fraction
    /// before which it cannot. Two shapes touch only while their shadows overlap on every axis.
    HWY_INLINE unsigned candidates(NodeRef leaf, float limit, float* earliest) const
    {
        const FloatTag tag;
        const std::size_t run = leaf.count();
        unsigned lanes = 0;
        for (std::size_t lane = 0; lane < run; lane += hn::Lanes(tag)) {
            const unsigned used = (1U << (run - lane)) - 1;
            const auto load = [&](std::size_t row, float origin) {
                return hn::Sub(hn::LoadU(tag, m_mesh.coordinates(leaf) + row * run + lane), all(origin));
            };
            const Floats ax = load(0, m_centre.x), ay = load(1, m_centre.y), az = load(2, m_centre.z);
            const Floats bx = load(3, m_centre.x), by = load(4, m_centre.y), bz = load(5, m_centre.z);
            const Floats cx = load(6, m_centre.x), cy = load(7, m_centre.y), cz = load(8, m_centre.z);

            Floats in = hn::Zero(tag);
            Floats out = all(limit);
            const auto overlap = [&](Floats a, Floats b, Floats c, Floats reach, Floats speed) {
                const Floats inverse = hn::Div(all(1), hn::Add(speed, hn::CopySign(all(1e-30F), speed)));
                const Floats low = hn::Mul(hn::Sub(hn::Min(a, hn::Min(b, c)), reach), inverse);
                const Floats high = hn::Mul(hn::Add(hn::Max(a, hn::Max(b, c)), reach), inverse);
                in = hn::Max(in, hn::Min(low, high));
                out = hn::Min(out, hn::Max(low, high));
            };
            const auto onAxis = [&](Floats x, Floats y, Floats z) {
                const auto dot = [&](Floats px, Floats py, Floats pz) {
                    return hn::Add(hn::Add(hn::Mul(x, px), hn::Mul(y, py)), hn::Mul(z, pz));
                };
                const auto dotWith = [&](const Vec3f& vector) {
                    return dot(all(vector.x), all(vector.y), all(vector.z));
                };
                const Floats length = hn::Sqrt(hn::Add(dot(x, y, z), all(1e-30F)));
                overlap(dot(ax, ay, az), dot(bx, by, bz), dot(cx, cy, cz),
                        hn::Add(hn::Abs(dotWith(m_halfAxis)), hn::Mul(length, all(m_reach))), dotWith(m_motion));
            };
            const auto onCross = [&](Floats px, Floats py, Floats pz, Floats qx, Floats qy, Floats qz) {
                onAxis(hn::Sub(hn::Mul(py, qz), hn::Mul(pz, qy)), hn::Sub(hn::Mul(pz, qx), hn::Mul(px, qz)),
                       hn::Sub(hn::Mul(px, qy), hn::Mul(py, qx)));
            };
            const auto onEdgesCross = [&](const Vec3f& vector) {
                const Floats x = all(vector.x), y = all(vector.y), z = all(vector.z);
                onCross(hn::Sub(bx, ax), hn::Sub(by, ay), hn::Sub(bz, az), x, y, z);
                onCross(hn::Sub(cx, bx), hn::Sub(cy, by), hn::Sub(cz, bz), x, y, z);
                onCross(hn::Sub(ax, cx), hn::Sub(ay, cy), hn::Sub(az, cz), x, y, z);
            };
            const auto left = [&] { return bitsOf(hn::Le(in, out)) & used; };

            overlap(ax, bx, cx, all(std::abs(m_halfAxis.x) + m_reach), all(m_motion.x));
            overlap(ay, by, cy, all(std::abs(m_halfAxis.y) + m_reach), all(m_motion.y));
            overlap(az, bz, cz, all(std::abs(m_halfAxis.z) + m_reach), all(m_motion.z));
            if (left() == 0) {
                continue;
            }
            onCross(hn::Sub(bx, ax), hn::Sub(by, ay), hn::Sub(bz, az), hn::Sub(cx, ax), hn::Sub(cy, ay),
                    hn::Sub(cz, az));
            if (left() == 0) {
                continue;
            }
            onEdgesCross(m_motion);
            onEdgesCross(m_halfAxis);
            hn::StoreU(in, tag, earliest + lane);
            lanes |= left() << lane;
        }
        return lanes;
    }

private:
    const MeshBvh& m_mesh;
    Vec3f m_centre;
    Vec3f m_halfAxis;
    Vec3f m_motion;
    float m_reach; ///< The radius, and room for rounding.
};

/// Its point and normal are in its body's frame.
struct Earliest {
    std::optional<Hit> hit;
    float limit = 1;
};

HWY_INLINE void sweepBody(const Body& body, std::size_t index, const Capsule& capsule, const Vec3& worldMotion,
                          Earliest& best)
{
    const MeshBvh& mesh = *body.shape;
    const Quat toLocal = glm::conjugate(body.pose.rotation);
    const Capsule local{body.pose.toLocal(capsule.a), body.pose.toLocal(capsule.b), capsule.radius};
    const Vec3 halfAxis = (local.b - local.a) * 0.5;
    const Vec3 motion = toLocal * worldMotion;
    const MeshSweep sweep(mesh, local.centre(), halfAxis, capsule.radius, motion);

    const Heading heading(motion);
    const auto sweepLeaf = [&](NodeRef leaf) {
        std::array<float, MeshBvh::maxLeafTriangles> earliest;
        for (unsigned lanes = sweep.candidates(leaf, best.limit, earliest.data()); lanes != 0;) {
            auto lane = static_cast<std::uint32_t>(std::countr_zero(lanes));
            for (unsigned others = lanes & (lanes - 1); others != 0; others &= others - 1) {
                const auto other = static_cast<std::uint32_t>(std::countr_zero(others));
                lane = earliest[other] < earliest[lane] ? other : lane;
            }
            if (earliest[lane] > best.limit) {
                return;
            }
            lanes &= ~(1U << lane);
            const double latest = best.hit ? best.hit->fraction : 1;
            const std::optional<Touch> touch =
                firstTouch(local, motion, mesh.corners(leaf, lane), earliest[lane], latest);
            if (!touch || touch->fraction > latest) {
                continue;
            }
            const std::uint32_t triangle = mesh.triangle(leaf, lane);
            if (!best.hit || touch->fraction < latest ||
                std::pair(index, triangle) < std::pair(best.hit->body, best.hit->triangle)) {
                best = {Hit{index, triangle, touch->fraction, touch->point, touch->normal}, limitFor(touch->fraction)};
            }
        }
    };
    traverse(mesh.nodes().data(), mesh.root(), Probe(local.centre(), glm::abs(halfAxis) + sweep.reach(), heading),
             best.limit, sweepLeaf);
}

} // namespace

HWY_FLATTEN std::optional<Hit> sweepCapsule(const CollisionWorld& world, const Capsule& capsule, const Vec3& motion,
                                            const BodyFilter& filter)
{
    if (!isPlausible(capsule.a) || !isPlausible(capsule.b) || !isPlausible(motion) ||
        !isPlausible(Vec3(capsule.radius)) || capsule.radius < 0 || motion == Vec3(0) || world.bodies().empty()) {
        return std::nullopt;
    }
    const Octree& octree = world.octree();
    const Vec3 centre = ((capsule.a - octree.origin()) + (capsule.b - octree.origin())) * 0.5;
    const Vec3 halfSize = glm::abs(capsule.b - capsule.a) * 0.5 + capsule.radius;
    const Heading heading(motion);
    Earliest best;
    traverse(octree.nodes().data(), NodeRef::inner(0),
             Probe(centre, halfSize + roundingOf(glm::abs(centre) + halfSize, octree.extent()), heading), best.limit,
             [&](NodeRef leaf) {
                 const Body& body = world.bodies()[leaf.index()];
                 if (filter.passes(body, leaf.index())) {
                     sweepBody(body, leaf.index(), capsule, motion, best);
                 }
             });
    if (best.hit) {
        const Pose& pose = world.bodies()[best.hit->body].pose;
        best.hit->point = pose.toWorld(best.hit->point);
        best.hit->normal = pose.rotation * best.hit->normal;
    }
    return best.hit;
}

} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gantry {

HWY_EXPORT(sweepCapsule);

std::optional<Hit> CollisionWorld::sweep(const Capsule& capsule, const Vec3& motion, const BodyFilter& filter) const
{
    return HWY_DYNAMIC_DISPATCH(sweepCapsule)(*this, capsule, motion, filter);
}

} // namespace gantry
#endif
