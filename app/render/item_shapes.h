#pragma once

#include "app/render/growing_items.h"
#include "app/render/shape_workshop.h"

#include <unordered_map>

namespace gantry {

/// Gives each item of a scene its shape: that of its mesh, which copies share, or its own where growth or a section
/// cuts it.
class ItemShapes {
public:
    struct Found {
        const DrawnShape* shape = nullptr; ///< Null if nothing of the item is left, or nothing is ready.
        bool awaitsSections = false;       ///< They have yet to cut it, so the driver must clip it.
    };

    /// Orders what is lacking, and returns how many triangles that is. The sections' normals are of unit length.
    std::size_t follow(const Scene& scene, const std::vector<CutPlane>& sections);

    /// Orders levels of detail for the meshes that lack them.
    void simplify();

    ShapeWorkshop& workshop() { return m_workshop; }

    bool isGone(std::size_t item) const { return m_fates[item] == Fate::Gone; }

    Found find(std::size_t item, double errorMetres) const
    {
        return m_fates[item] == Fate::Whole ? Found{m_meshes[item]->shape(errorMetres)} : findCut(item, errorMetres);
    }

private:
    enum class Fate : std::uint8_t { Whole, Cut, Gone };

    struct Cut {
        std::shared_ptr<PreparedMesh> wanted;
        std::shared_ptr<PreparedMesh> standIn; ///< The last that was ready.
    };

    void followMeshes(const Scene& scene, ShapeWorkshop::Orders& orders);
    void followCuts(const Scene& scene, ShapeWorkshop::Orders& orders);
    Found findCut(std::size_t item, double errorMetres) const;

    std::uint64_t m_itemsVersion = 0;
    std::uint64_t m_version = 0;
    std::vector<CutPlane> m_sections;
    std::unordered_map<const Mesh*, std::shared_ptr<PreparedMesh>> m_byMesh;
    std::vector<std::shared_ptr<PreparedMesh>> m_meshes; ///< Of each item.
    std::vector<Fate> m_fates;
    std::unordered_map<std::size_t, Cut> m_cuts;
    GrowingItems m_growth;
    ShapeWorkshop::Orders m_unsimplified;
    ShapeWorkshop m_workshop;
};

} // namespace gantry
