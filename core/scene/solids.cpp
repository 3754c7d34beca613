#include "core/scene/solids.h"

#include <algorithm>
#include <unordered_map>

namespace gantry {
namespace {

Layers layersOf(const Scene& scene, std::size_t item)
{
    const ObjectRole role = scene.items()[item].role;
    if (role == ObjectRole::Zone) {
        return 0;
    }
    if (!scene.isPresent(item)) {
        return Solids::absentLayer;
    }
    return role == ObjectRole::Door ? Solids::doorLayer : Solids::solidLayer;
}

} // namespace

void Solids::follow(const Scene& scene)
{
    if (scene.itemsVersion() != m_itemsVersion) {
        followItems(scene);
        m_itemsVersion = scene.itemsVersion();
    }
    if (scene.statesVersion() != m_statesVersion) {
        for (std::size_t item = 0; item < m_objects.size(); ++item) {
            m_world.setLayers(item, layersOf(scene, item));
        }
        m_statesVersion = scene.statesVersion();
    }
    if (scene.version() != m_version) {
        for (const std::size_t item : scene.movers()) {
            if (const SceneItem& mover = scene.items()[item]; mover.pose != m_world.bodies()[item].pose) {
                m_world.move(item, mover.pose, mover.bounds);
            }
        }
        m_version = scene.version();
    }
}

void Solids::followItems(const Scene& scene)
{
    const std::span<const SceneItem> items = scene.items();
    if (!std::ranges::equal(items, m_meshes, {}, &SceneItem::mesh)) {
        rebuild(scene);
        return;
    }
    std::vector<std::size_t> moved;
    for (std::size_t item = 0; item < items.size(); ++item) {
        m_objects[item] = items[item].object->id;
        if (items[item].pose != m_world.bodies()[item].pose) {
            moved.push_back(item);
        }
    }
    // When a whole model moves, a new octree is quicker to make than to refit, and fits better.
    constexpr std::size_t manyMoves = 256;
    if (moved.size() > std::max(manyMoves, items.size() / 4)) {
        rebuild(scene);
        return;
    }
    for (const std::size_t item : moved) {
        m_world.move(item, items[item].pose, items[item].bounds);
    }
}

void Solids::rebuild(const Scene& scene)
{
    std::unordered_map<const Mesh*, SharedBvh> shapes;
    shapes.reserve(scene.items().size());
    for (std::size_t body = 0; body < m_meshes.size(); ++body) {
        shapes.try_emplace(m_meshes[body].get(), m_world.bodies()[body].shape);
    }
    std::vector<const Mesh*> fresh;
    for (const SceneItem& item : scene.items()) {
        if (shapes.try_emplace(item.mesh.get()).second) {
            fresh.push_back(item.mesh.get());
        }
    }
    std::vector<SharedBvh> built = buildBvhs(fresh);
    for (std::size_t index = 0; index < fresh.size(); ++index) {
        shapes[fresh[index]] = std::move(built[index]);
    }

    std::vector<Body> bodies;
    std::vector<ObjectId> objects;
    std::vector<SharedMesh> meshes;
    bodies.reserve(scene.items().size());
    for (const SceneItem& item : scene.items()) {
        bodies.push_back({shapes[item.mesh.get()], item.pose, item.bounds});
        objects.push_back(item.object->id);
        meshes.push_back(item.mesh);
    }
    m_world = CollisionWorld(std::move(bodies));
    m_objects = std::move(objects);
    m_meshes = std::move(meshes);
}

std::optional<SurfaceHit> Solids::nearestHit(const Vec3& from, const Vec3& to,
                                             const std::function<bool(ObjectId)>& accepts) const
{
    BodyFilter filter{solidLayer | doorLayer};
    if (accepts) {
        filter.accepts = [&](std::size_t body) { return accepts(m_objects[body]); };
    }
    const std::optional<Hit> hit = m_world.nearestHit({from, to}, filter);
    if (!hit) {
        return std::nullopt;
    }
    return SurfaceHit{m_objects[hit->body], hit->fraction * glm::distance(from, to), hit->point, hit->normal};
}

} // namespace gantry
