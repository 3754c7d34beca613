#pragma once

#include "app/render/frustum.h"
#include "app/render/mesh_store.h"
#include "app/render/render_options.h"

namespace gantry {

/// Turns items into pieces of the colour that their state, their materials and the options give them.
class Styling {
public:
    Styling(const Scene& scene, const MeshStore& meshes, const RenderOptions& options);

    bool isShown(std::size_t item) const { return m_scene.isPresent(item) && m_marks[item] != Mark::Hidden; }
    bool isSelected(std::size_t item) const { return m_marks[item] == Mark::Selected; }
    bool isPickedOut(std::size_t item) const { return m_marks[item] != Mark::None; }
    bool isGhost(std::size_t item) const { return m_options.ghostRest && !isPickedOut(item); }

    /// Closed and opaque all over, so that nothing inside it shows.
    bool isSolid(std::size_t item) const;

    Piece piece(std::size_t item, std::uint32_t part) const;

private:
    enum class Mark : std::uint8_t { None, Coloured, Selected, Hidden };

    Colour colourOf(std::size_t item, std::uint32_t part) const;
    bool keepsItsMaterials(std::size_t item) const;

    const Scene& m_scene;
    const MeshStore& m_meshes;
    const RenderOptions& m_options;
    std::vector<Mark> m_marks;
};

inline bool isOpaque(const Piece& piece)
{
    return piece.colour.opacity == 255 && piece.texture.alpha != TextureAlpha::SeeThrough;
}

class OpaquePieces {
public:
    /// A closed one is seen from outside, so its back faces can go.
    void add(const Piece& piece, bool closed)
    {
        (piece.texture.name != 0 ? m_textured : m_plain)[closed ? 0 : 1].push_back(piece);
    }

    void draw(MeshStore& meshes, const Scene& scene, const Vec3& eye, const SurfacePrograms& programs) const;

private:
    // The closed ones, and the others.
    std::array<std::vector<Piece>, 2> m_plain;
    std::array<std::vector<Piece>, 2> m_textured;
};

/// What one frame draws, in the order of its members.
struct FramePlan {
    /// The nearest few items, the next nearest, the rest, and the ground: a pixel that is hidden costs less.
    std::array<OpaquePieces, 4> opaque;
    std::vector<Piece> ghosts;
    std::vector<Piece> seeThrough; ///< Farthest first.
    std::vector<Piece> selected;   ///< Again and faintly, for where other things hide them.
    double nearMetres = 0;
    std::size_t items = 0;
    std::size_t triangles = 0;
};

struct PlanLimits {
    double closestMetres = 0;  ///< Anything nearer to the eye is cut away.
    std::size_t triangles = 0; ///< Past this, the items that look smallest are left out.
};

FramePlan planFrame(const Scene& scene, const MeshStore& meshes, const Styling& styling, const Frustum& frustum,
                    const PlanLimits& limits);

} // namespace gantry
