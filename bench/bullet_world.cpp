#include "bench/bullet_world.h"

namespace gantry {

BulletWorld::BulletWorld(const BenchScene& scene, bool quantised, const BodyFilter& filter)
{
    for (const Mesh* mesh : scene.meshes) {
        btIndexedMesh indexed;
        indexed.m_numTriangles = static_cast<int>(mesh->triangles.size());
        indexed.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(mesh->triangles.data());
        indexed.m_triangleIndexStride = sizeof(Triangle);
        indexed.m_numVertices = static_cast<int>(mesh->vertices.size());
        indexed.m_vertexBase = reinterpret_cast<const unsigned char*>(mesh->vertices.data());
        indexed.m_vertexStride = sizeof(Vec3f);
        indexed.m_vertexType = PHY_FLOAT;
        m_meshes.push_back(std::make_unique<btTriangleIndexVertexArray>());
        m_meshes.back()->addIndexedMesh(indexed);
        m_shapes.push_back(std::make_unique<btBvhTriangleMeshShape>(m_meshes.back().get(), quantised));
        m_shapes.back()->setMargin(0);
    }
    m_world.setForceUpdateAllAabbs(false);
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const Body& body = scene.solids.world().bodies()[item];
        if (!filter.passes(body, item)) {
            continue;
        }
        const glm::quat turn(body.pose.rotation);
        btCollisionObject& object = *m_objects.emplace_back(std::make_unique<btCollisionObject>());
        object.setCollisionShape(m_shapes[scene.meshOfItem[item]].get());
        object.setWorldTransform(
            btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), toBullet(body.pose.position)));
        m_world.addCollisionObject(&object, btBroadphaseProxy::StaticFilter,
                                   btBroadphaseProxy::AllFilter ^ btBroadphaseProxy::StaticFilter);
    }
    m_broadphase.optimize();
}

} // namespace gantry
