#include "app/render/item_shapes.h"

#include <utility>

namespace gantry {
namespace {

/// A section that only grazes an item, as a box drawn round it does, leaves it whole.
constexpr double grazeMetres = 1e-5;

/// Adds the sections that pass through the item's box. False if one takes all of it.
bool addCrossing(const SceneItem& item, std::span<const CutPlane> sections, std::vector<CutPlane>& crossing)
{
    for (const CutPlane& plane : sections) {
        const double height = glm::dot(plane.normal, item.bounds.centre()) - plane.offset;
        const double reach = glm::dot(glm::abs(plane.normal), item.bounds.size()) / 2;
        if (height + reach < grazeMetres) {
            continue;
        }
        if (height - reach > -grazeMetres) {
            return false;
        }
        crossing.push_back({glm::conjugate(item.pose.rotation) * plane.normal,
                            plane.offset - glm::dot(plane.normal, item.pose.position)});
    }
    return true;
}

} // namespace

std::size_t ItemShapes::follow(const Scene& scene, const std::vector<CutPlane>& sections)
{
    ShapeWorkshop::Orders orders;
    if (std::exchange(m_itemsVersion, scene.itemsVersion()) != scene.itemsVersion()) {
        followMeshes(scene, orders);
    }
    if (m_version != scene.version() || m_sections != sections) {
        m_version = scene.version();
        m_sections = sections;
        followCuts(scene, orders);
    }
    std::size_t triangles = 0;
    for (const std::weak_ptr<PreparedMesh>& order : orders) {
        triangles += order.lock()->mesh()->triangles.size();
    }
    m_workshop.orderShapes(orders);
    return triangles;
}

void ItemShapes::simplify()
{
    m_workshop.orderCoarserShapes(std::exchange(m_unsimplified, {}));
}

void ItemShapes::followMeshes(const Scene& scene, ShapeWorkshop::Orders& orders)
{
    bool changed = m_meshes.size() != scene.items().size();
    m_meshes.resize(scene.items().size());
    for (std::size_t item = 0; item < m_meshes.size(); ++item) {
        const SharedMesh& mesh = scene.items()[item].mesh;
        if (m_meshes[item] && m_meshes[item]->mesh() == mesh.get()) {
            continue;
        }
        std::shared_ptr<PreparedMesh>& prepared = m_byMesh[mesh.get()];
        if (!prepared) {
            prepared = std::make_shared<PreparedMesh>(mesh);
            orders.push_back(prepared);
            m_unsimplified.push_back(prepared);
        }
        m_meshes[item] = prepared;
        changed = true;
    }
    if (changed) {
        m_cuts.clear();
        std::erase_if(m_byMesh, [](const auto& entry) { return entry.second.use_count() == 1; });
        std::erase_if(m_unsimplified, [](const auto& order) { return order.expired(); });
    }
}

void ItemShapes::followCuts(const Scene& scene, ShapeWorkshop::Orders& orders)
{
    m_fates.assign(m_meshes.size(), Fate::Whole);
    const auto decide = [&](std::size_t item, const std::optional<CutPlane>& growth) {
        Cutting cutting{growth};
        if (!addCrossing(scene.items()[item], m_sections, cutting.sections)) {
            m_fates[item] = Fate::Gone;
        } else if (cutting != Cutting() && scene.isPresent(item)) {
            m_fates[item] = Fate::Cut;
            Cut& cut = m_cuts[item];
            if (!cut.wanted || cut.wanted->cutting() != cutting) {
                cut.standIn = growth && cut.wanted && cut.wanted->shape() != nullptr ? cut.wanted : cut.standIn;
                cut.wanted = std::make_shared<PreparedMesh>(m_meshes[item], std::move(cutting));
                orders.push_back(cut.wanted);
            }
        }
    };
    for (const auto& [item, plane] : m_growth.at(scene)) {
        if (plane) {
            decide(item, plane);
        } else {
            m_fates[item] = Fate::Gone;
        }
    }
    for (std::size_t item = 0; item < m_fates.size() && !m_sections.empty(); ++item) {
        if (m_fates[item] == Fate::Whole) {
            decide(item, std::nullopt);
        }
    }
    std::erase_if(m_cuts, [&](const auto& entry) { return m_fates[entry.first] != Fate::Cut; });
}

ItemShapes::Found ItemShapes::findCut(std::size_t item, double errorMetres) const
{
    if (isGone(item)) {
        return {};
    }
    const Cut& cut = m_cuts.at(item);
    if (const DrawnShape* shape = cut.wanted->shape()) {
        return {shape};
    }
    const PreparedMesh* standIn = cut.wanted->cutting().growth ? cut.standIn.get() : m_meshes[item].get();
    return {standIn != nullptr ? standIn->shape(errorMetres) : nullptr, !m_sections.empty()};
}

} // namespace gantry
