#pragma once

#include "app/render/render_options.h"
#include "app/render/texture_store.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace gantry {

/// A colour, which tints the texture if there is one.
struct Paint {
    Colour colour;
    StoredTexture texture;

    bool isOpaque() const { return colour.opacity == 255 && texture.alpha != TextureAlpha::SeeThrough; }
    bool hasHoles() const { return texture.alpha == TextureAlpha::CutOut; }
};

/// Decides whether each item shows, and in what paint, from its materials, its state and the options.
class Styling {
public:
    /// Options with the same version as the last are taken for the same, unless that is 0.
    void follow(const Scene& scene, const RenderOptions& options, std::uint64_t optionsVersion);

    /// Changes whenever anything but a state makes an item look different.
    std::uint64_t version() const { return m_version; }

    bool isHidden(std::size_t item) const { return m_marks[item] == Mark::Hidden; }
    bool isGhost(std::size_t item) const { return m_marks[item] == Mark::Ghost; }
    std::span<const std::uint32_t> selected() const { return m_selected; }

    /// Those that are selected or coloured, if they are few enough to draw however small they look.
    std::span<const std::uint32_t> standouts() const { return m_standouts; }
    bool standsOut(std::size_t item) const { return !m_standouts.empty() && isPickedOut(item); }

    /// One for each part of the item's mesh, good until the next call.
    std::span<const Paint> paints(const Scene& scene, std::size_t item);

private:
    enum class Mark : std::uint8_t { None, Coloured, Selected, Ghost, Hidden };

    struct MaterialLook {
        Colour colour;
        TextureStore::Picture picture;
        bool textured = false;
    };

    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    bool isPickedOut(std::size_t item) const
    {
        return m_marks[item] == Mark::Coloured || m_marks[item] == Mark::Selected;
    }

    void followProject(const Scene& scene);
    void mark(const RenderOptions& options);
    std::span<const Paint> ownPaints(const Scene& scene, std::size_t item);

    std::uint64_t m_version = 0;
    std::uint64_t m_itemsVersion = 0;
    std::uint64_t m_optionsVersion = 0;
    std::optional<RenderOptions> m_unversioned; ///< The last options, if they came with no version.
    bool m_stateColours = true;
    std::vector<ObjectId> m_ids;
    std::vector<Mark> m_marks;
    std::vector<Colour> m_givenColours; ///< Of each item, or empty.
    std::vector<std::uint32_t> m_selected;
    std::vector<std::uint32_t> m_standouts;
    std::unordered_map<MaterialId, MaterialLook> m_materials;
    TextureStore m_textures;
    std::vector<Run> m_ownRuns; ///< Of each item, and empty until it is first drawn.
    std::vector<Paint> m_ownPaints;
    std::vector<Paint> m_paints;
};

} // namespace gantry
