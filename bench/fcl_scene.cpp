#include "bench/fcl_scene.h"

#include "core/collision/pair/frames.h"

#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>

namespace gantry {
namespace {

fcl::Vector3d toFcl(const Vec3& point)
{
    return {point.x, point.y, point.z};
}

template <typename Volume>
std::shared_ptr<fcl::CollisionGeometryd> modelOf(const Mesh& mesh)
{
    std::vector<fcl::Vector3d> points;
    std::vector<fcl::Triangle> triangles;
    std::ranges::transform(mesh.vertices, std::back_inserter(points), toFcl);
    std::ranges::transform(mesh.triangles, std::back_inserter(triangles),
                           [](const Triangle& at) { return fcl::Triangle(at[0], at[1], at[2]); });
    auto model = std::make_shared<fcl::BVHModel<Volume>>();
    model->beginModel();
    model->addSubModel(points, triangles);
    model->endModel();
    return model;
}

class FclItem : public fcl::CollisionObjectd {
public:
    FclItem(const std::shared_ptr<fcl::CollisionGeometryd>& model, const Pose& pose, const Box& bounds,
            std::uint32_t index)
        : fcl::CollisionObjectd(model), m_index(index)
    {
        place(pose, bounds);
    }

    void place(const Pose& pose, const Box& bounds)
    {
        const Quat& turn = pose.rotation;
        setTransform(fcl::Quaterniond(turn.w, turn.x, turn.y, turn.z), toFcl(pose.position));
        aabb = fcl::AABBd(toFcl(bounds.min), toFcl(bounds.max));
    }

    std::uint32_t index() const { return m_index; }

private:
    std::uint32_t m_index;
};

bool collides(const fcl::CollisionObjectd* one, const fcl::CollisionObjectd* other)
{
    fcl::CollisionResultd result;
    return fcl::collide(one, other, fcl::CollisionRequestd(), result) > 0;
}

} // namespace

struct FclScene::Parts {
    std::vector<std::unique_ptr<FclItem>> items;
    fcl::DynamicAABBTreeCollisionManagerd manager;
    std::vector<Box> ownBounds;                  ///< Each item's mesh's.
    std::vector<std::unique_ptr<FclItem>> loose; ///< Copies outside the tree, made for the items that move.

    FclItem& moved(std::uint32_t item, const Pose& pose)
    {
        const Box bounds = FrameChange::between(pose, {})(OrientedBox::of(ownBounds[item])).bounds();
        if (!loose[item]) {
            loose[item] = std::make_unique<FclItem>(*items[item]);
        }
        loose[item]->place(pose, bounds);
        return *loose[item];
    }

    /// The pairs whose boxes overlap, and for which `measure` gives a value.
    template <typename Measure>
    std::vector<ItemPair> pairsWhere(const Measure& measure) const
    {
        struct Search {
            const Measure& measure;
            std::vector<ItemPair> found;
        } search{measure, {}};
        manager.collide(&search, [](fcl::CollisionObjectd* one, fcl::CollisionObjectd* other, void* data) {
            Search& into = *static_cast<Search*>(data);
            if (const std::optional<double> metres = into.measure(one, other)) {
                const std::uint32_t a = static_cast<FclItem*>(one)->index();
                const std::uint32_t b = static_cast<FclItem*>(other)->index();
                into.found.push_back({std::min(a, b), std::max(a, b), *metres});
            }
            return false;
        });
        return std::move(search.found);
    }
};

FclScene::FclScene(const BenchScene& scene, Volume volume, double marginMetres) : m_parts(std::make_unique<Parts>())
{
    constexpr std::array makers{modelOf<fcl::OBBd>, modelOf<fcl::OBBRSSd>, modelOf<fcl::RSSd>, modelOf<fcl::kIOSd>};
    std::vector<std::shared_ptr<fcl::CollisionGeometryd>> models;
    std::ranges::transform(scene.meshes, std::back_inserter(models),
                           [&](const Mesh* mesh) { return makers[static_cast<std::size_t>(volume)](*mesh); });
    std::vector<fcl::CollisionObjectd*> objects;
    for (std::uint32_t index = 0; index < scene.items().size(); ++index) {
        const SceneItem& item = scene.items()[index];
        m_parts->items.push_back(std::make_unique<FclItem>(models[scene.meshOfItem[index]], item.pose,
                                                           item.bounds.grown(marginMetres), index));
        objects.push_back(m_parts->items.back().get());
        m_parts->ownBounds.push_back(scene.solids.world().bodies()[index].shape->bounds());
    }
    m_parts->loose.resize(objects.size());
    // Not followed by setup(), which would only rebalance a tree that this has just built.
    m_parts->manager.registerObjects(objects);
}

FclScene::~FclScene() = default;

std::vector<ItemPair> FclScene::collidingPairs() const
{
    const fcl::CollisionRequestd firstContact;
    fcl::CollisionResultd result;
    return m_parts->pairsWhere([&](const fcl::CollisionObjectd* one, const fcl::CollisionObjectd* other) {
        result.clear();
        return fcl::collide(one, other, firstContact, result) > 0 ? std::optional(0.0) : std::nullopt;
    });
}

std::vector<ItemPair> FclScene::pairsWithin(double metres) const
{
    const fcl::DistanceRequestd request;
    return m_parts->pairsWhere([&](const fcl::CollisionObjectd* one, const fcl::CollisionObjectd* other) {
        // Starting from the limit lets FCL prune all that is farther.
        fcl::DistanceResultd result(metres);
        fcl::distance(one, other, request, result);
        return result.min_distance < metres ? std::optional(result.min_distance) : std::nullopt;
    });
}

void FclScene::collide(std::uint32_t item, const Pose& pose, const std::function<bool(std::uint32_t)>& wanted,
                       const std::function<void(std::uint32_t)>& touched) const
{
    struct Search {
        FclItem* mover;
        const std::function<bool(std::uint32_t)>& wanted;
        const std::function<void(std::uint32_t)>& touched;
    } search{&m_parts->moved(item, pose), wanted, touched};
    m_parts->manager.collide(
        search.mover, &search, [](fcl::CollisionObjectd* one, fcl::CollisionObjectd* other, void* data) {
            const Search& by = *static_cast<Search*>(data);
            const std::uint32_t index = static_cast<FclItem*>(one == by.mover ? other : one)->index();
            if (by.wanted(index) && collides(one, other)) {
                by.touched(index);
            }
            return false;
        });
}

bool FclScene::touch(std::uint32_t item, const Pose& pose, std::uint32_t other, const Pose& otherPose) const
{
    const FclItem& one = m_parts->moved(item, pose);
    const FclItem& two = m_parts->moved(other, otherPose);
    return one.getAABB().overlap(two.getAABB()) && collides(&one, &two);
}

} // namespace gantry
