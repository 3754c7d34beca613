#include "tests/core/mesh_pairs/fcl_oracle.h"

#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>

namespace gantry {
namespace {

fcl::CollisionObjectd objectOf(std::span<const Corners> triangles)
{
    const auto model = std::make_shared<fcl::BVHModel<fcl::OBBRSSd>>();
    model->beginModel();
    for (const auto& [a, b, c] : triangles) {
        model->addTriangle({a.x, a.y, a.z}, {b.x, b.y, b.z}, {c.x, c.y, c.z});
    }
    model->endModel();
    return {model};
}

} // namespace

FclAnswers askFcl(std::span<const Corners> a, std::span<const Corners> b)
{
    const fcl::CollisionObjectd one = objectOf(a);
    const fcl::CollisionObjectd other = objectOf(b);
    fcl::CollisionResultd contacts;
    fcl::DistanceResultd nearest;
    return {fcl::collide(&one, &other, fcl::CollisionRequestd(), contacts) > 0,
            fcl::distance(&one, &other, fcl::DistanceRequestd(), nearest)};
}

} // namespace gantry
