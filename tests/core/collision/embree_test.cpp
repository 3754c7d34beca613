#include "tests/core/collision/test_worlds.h"

#include <embree3/rtcore.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace gantry {
namespace {

TEST(Segment, AgreesWithEmbree)
{
    Dice dice(3);
    const std::vector<PlacedMesh> meshes = clutter(dice, 300, Vec3(0));
    const CollisionWorld world = worldOf(meshes);

    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    for (const auto& [mesh, pose] : meshes) {
        RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        std::ranges::transform(
            mesh.vertices,
            static_cast<Vec3f*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                        sizeof(Vec3f), mesh.vertices.size())),
            [&](const Vec3f& vertex) { return Vec3f(pose.toWorld(Vec3(vertex))); });
        rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.triangles.data(), 0,
                                   sizeof(Triangle), mesh.triangles.size());
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(scene, geometry);
        rtcReleaseGeometry(geometry);
    }
    rtcCommitScene(scene);

    constexpr int trials = 20'000;
    int hits = 0;
    int differences = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Vec3f from(dice.within(10));
        const Vec3f motion(dice.within(10));
        RTCRayHit ray{.ray = {from.x, from.y, from.z, 0, motion.x, motion.y, motion.z, 0, 1, ~0U},
                      .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        rtcIntersect1(scene, &context, &ray);

        const std::optional<Hit> hit = world.nearestHit({Vec3(from), Vec3(from) + Vec3(motion)});
        hits += hit ? 1 : 0;
        const bool same = hit ? hit->body == ray.hit.geomID && std::abs(hit->fraction - ray.ray.tfar) < 1e-4
                              : ray.hit.geomID == RTC_INVALID_GEOMETRY_ID;
        differences += same ? 0 : 1;
    }
    rtcReleaseScene(scene);
    rtcReleaseDevice(device);

    EXPECT_GT(hits, trials / 3);
    // Embree's floats may put a segment on the other side of an outline.
    EXPECT_LE(differences, 2);
}

} // namespace
} // namespace gantry
