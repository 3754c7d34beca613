#pragma once

#include "core/collision/mesh_bvh.h"
#include "core/collision/octree.h"

#include <functional>
#include <optional>

namespace gantry {

/// Bits whose meaning is the caller's. A query meets only the bodies that share a bit with its filter.
using Layers = std::uint32_t;
inline constexpr Layers allLayers = ~Layers{0};

/// A placed mesh.
struct alignas(64) Body {
    SharedBvh shape;
    Pose pose;
    Box bounds; ///< Must hold the mesh at that pose: see boundsOf.
    Layers layers = 1;
};

struct BodyFilter {
    Layers layers = allLayers;

    /// If set, it has the last word on each body, by index.
    std::function<bool(std::size_t)> accepts = {};

    bool passes(const Body& body, std::size_t index) const
    {
        return (body.layers & layers) != 0 && (!accepts || accepts(index));
    }
};

struct Hit {
    std::size_t body = 0;
    std::uint32_t triangle = 0; ///< In the body's mesh.
    double fraction = 0;        ///< Of the segment or the motion, from 0 to 1.
    Vec3 point{0};              ///< On the triangle.

    /// Of unit length. For a segment, the triangle's, on the side that the segment comes from. For a sweep, from the
    /// point towards the capsule's axis.
    Vec3 normal{0};
};

/// Bodies, and the questions that one can ask of them all. Triangles are solid from both sides. Any number of threads
/// may call the const functions at once. Of equally near hits, the lowest body wins, then its lowest triangle.
/// A query that holds a NaN or an implausible coordinate meets nothing.
class CollisionWorld {
public:
    explicit CollisionWorld(std::vector<Body> bodies = {});

    std::span<const Body> bodies() const { return m_bodies; }
    const Octree& octree() const { return m_octree; }

    /// Neither rebuilds anything.
    void move(std::size_t body, const Pose& pose, const Box& bounds);
    void setLayers(std::size_t body, Layers layers) { m_bodies[body].layers = layers; }

    /// The first surface that the segment crosses or touches. None gets through an edge or a vertex of a closed mesh.
    std::optional<Hit> nearestHit(const Segment& segment, const BodyFilter& filter = {}) const;

    /// Whether nearestHit would find something.
    bool anyHit(const Segment& segment, const BodyFilter& filter = {}) const;

    /// The first surface that the capsule touches as it moves. A triangle that it already touches or overlaps stops
    /// it only if it moves nearer, so it can always back away.
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& motion, const BodyFilter& filter = {}) const;

    /// Those whose bounds overlap or touch the box, in order.
    std::vector<std::size_t> bodiesIn(const Box& box, const BodyFilter& filter = {}) const;

    /// Visits every triangle that reaches into the box, with its corners in the world, and perhaps others whose
    /// bounds do.
    void forEachTriangle(const Box& box, const BodyFilter& filter,
                         const std::function<void(std::size_t body, const Corners&)>& visit) const;

    /// The memory of the whole index, counting a shared shape once.
    std::size_t bytes() const;

private:
    std::vector<Body> m_bodies;
    Octree m_octree;
};

} // namespace gantry
