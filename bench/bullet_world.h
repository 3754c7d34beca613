#pragma once

#include "bench/scenes.h"

#include <btBulletCollisionCommon.h>

namespace gantry {

inline btVector3 toBullet(const Vec3& vector)
{
    const Vec3f narrow(vector);
    return {narrow.x, narrow.y, narrow.z};
}

inline btTransform bulletPlace(const Vec3& position)
{
    return btTransform(btQuaternion::getIdentity(), toBullet(position));
}

/// A static triangle mesh for each item that passes the filter, sharing a tree for each distinct mesh, under an
/// optimised broad phase.
class BulletWorld {
public:
    /// Quantised trees are smaller, and sometimes the quicker for it.
    BulletWorld(const BenchScene& scene, bool quantised, const BodyFilter& filter = {});

    btCollisionWorld& world() { return m_world; }

private:
    std::vector<std::unique_ptr<btTriangleIndexVertexArray>> m_meshes;
    std::vector<std::unique_ptr<btBvhTriangleMeshShape>> m_shapes;
    std::vector<std::unique_ptr<btCollisionObject>> m_objects;
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btCollisionWorld m_world{&m_dispatcher, &m_broadphase, &m_configuration};
};

} // namespace gantry
