#include "bench/embree_scene.h"

#include <algorithm>

namespace gantry {
namespace {

/// Still without its vertices.
RTCGeometry newTriangles(const EmbreeInput& input, const Mesh& mesh, RTCBuildQuality quality)
{
    RTCGeometry geometry = rtcNewGeometry(input.device(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetGeometryBuildQuality(geometry, quality);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.triangles.data(), 0,
                               sizeof(Triangle), mesh.triangles.size());
    return geometry;
}

} // namespace

EmbreeInput::EmbreeInput(const BenchScene& scene)
    : m_scene(scene), m_device(rtcNewDevice("threads=1"), rtcReleaseDevice)
{
    for (const Mesh* mesh : scene.meshes) {
        m_vertices.emplace_back(mesh->vertices).emplace_back(0);
    }
}

EmbreeScene::EmbreeScene(const EmbreeInput& input, RTCBuildQuality quality)
    : m_scene(rtcNewScene(input.device()), rtcReleaseScene)
{
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneBuildQuality(m_scene.get(), quality);
}

void EmbreeScene::attach(RTCGeometry geometry)
{
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(m_scene.get(), geometry);
    rtcReleaseGeometry(geometry);
}

EmbreeScene EmbreeScene::instanced(const EmbreeInput& input, RTCBuildQuality quality)
{
    const FlushToZero fast;
    const BenchScene& scene = input.scene();
    std::vector<EmbreeScene> shapes;
    for (const Mesh* mesh : scene.meshes) {
        RTCGeometry geometry = newTriangles(input, *mesh, quality);
        rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                   input.vertices(shapes.size()), 0, sizeof(Vec3f), mesh->vertices.size());
        shapes.push_back(EmbreeScene(input, quality));
        shapes.back().attach(geometry);
        rtcCommitScene(shapes.back().m_scene.get());
    }
    EmbreeScene whole(input, quality);
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const Pose& pose = scene.items()[item].pose;
        const glm::dmat3 turn = glm::mat3_cast(pose.rotation);
        const std::array columns{Vec3f(turn[0]), Vec3f(turn[1]), Vec3f(turn[2]), Vec3f(pose.position)};
        RTCGeometry instance = rtcNewGeometry(input.device(), RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(instance, shapes[scene.meshOfItem[item]].m_scene.get());
        rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, columns.data());
        whole.attach(instance);
    }
    rtcCommitScene(whole.m_scene.get());
    return whole;
}

EmbreeScene EmbreeScene::flat(const EmbreeInput& input, RTCBuildQuality quality)
{
    const FlushToZero fast;
    EmbreeScene whole(input, quality);
    for (const SceneItem& item : input.scene().items()) {
        RTCGeometry geometry = newTriangles(input, *item.mesh, quality);
        auto* vertices = static_cast<Vec3f*>(rtcSetNewGeometryBuffer(
            geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3f), item.mesh->vertices.size()));
        std::ranges::transform(item.mesh->vertices, vertices,
                               [&](const Vec3f& vertex) { return Vec3f(item.pose.toWorld(Vec3(vertex))); });
        whole.attach(geometry);
    }
    rtcCommitScene(whole.m_scene.get());
    return whole;
}

double EmbreeScene::nearest(const Segment& segment) const
{
    const Vec3f from(segment.from);
    const Vec3f motion(segment.to - segment.from);
    RTCRayHit ray{.ray = {from.x, from.y, from.z, 0, motion.x, motion.y, motion.z, 0, 1, ~0U},
                  .hit = {.geomID = RTC_INVALID_GEOMETRY_ID, .instID = {RTC_INVALID_GEOMETRY_ID}}};
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(m_scene.get(), &context, &ray);
    return ray.hit.geomID == RTC_INVALID_GEOMETRY_ID ? 2 : ray.ray.tfar;
}

} // namespace gantry
