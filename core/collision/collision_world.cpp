// The segment and sweep queries are in segment_query.cpp and sweep_query.cpp.

#include "core/collision/collision_world.h"

#include <algorithm>
#include <unordered_set>

namespace gantry {
namespace {

std::vector<Box> boxesOf(std::span<const Body> bodies)
{
    std::vector<Box> boxes(bodies.size());
    std::ranges::transform(bodies, boxes.begin(), &Body::bounds);
    return boxes;
}

/// Holds all of the world's box, seen from a frame at that pose.
Box localBox(const Box& box, const Pose& pose)
{
    const glm::dmat3 turn = glm::mat3_cast(glm::conjugate(pose.rotation));
    const Vec3 centre = turn * (box.centre() - pose.position);
    const Vec3 half = glm::dmat3(glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])) * (box.size() * 0.5);
    constexpr double roundingMetres = 1e-6;
    return Box{centre - half, centre + half}.grown(roundingMetres);
}

} // namespace

CollisionWorld::CollisionWorld(std::vector<Body> bodies) : m_bodies(std::move(bodies)), m_octree(boxesOf(m_bodies)) {}

void CollisionWorld::move(std::size_t body, const Pose& pose, const Box& bounds)
{
    m_bodies[body].pose = pose;
    m_bodies[body].bounds = bounds;
    m_octree.move(body, bounds);
}

std::vector<std::size_t> CollisionWorld::bodiesIn(const Box& box, const BodyFilter& filter) const
{
    std::vector<std::size_t> found;
    m_octree.forEachNear(box, [&](std::size_t index) {
        if (m_bodies[index].bounds.overlaps(box) && filter.passes(m_bodies[index], index)) {
            found.push_back(index);
        }
    });
    std::ranges::sort(found);
    return found;
}

void CollisionWorld::forEachTriangle(const Box& box, const BodyFilter& filter,
                                     const std::function<void(std::size_t, const Corners&)>& visit) const
{
    for (const std::size_t index : bodiesIn(box, filter)) {
        const Body& body = m_bodies[index];
        const Box shared{glm::max(box.min, body.bounds.min), glm::min(box.max, body.bounds.max)};
        body.shape->forEachTriangle(localBox(shared, body.pose), [&](Corners corners, std::uint32_t) {
            Box own;
            for (Vec3& corner : corners) {
                corner = body.pose.toWorld(corner);
                own.add(corner);
            }
            if (own.overlaps(box)) {
                visit(index, corners);
            }
        });
    }
}

std::size_t CollisionWorld::bytes() const
{
    std::size_t total = m_bodies.capacity() * sizeof(Body) + m_octree.bytes();
    std::unordered_set<const MeshBvh*> counted;
    for (const Body& body : m_bodies) {
        total += counted.insert(body.shape.get()).second ? body.shape->bytes() : 0;
    }
    return total;
}

} // namespace gantry
