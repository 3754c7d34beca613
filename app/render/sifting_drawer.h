#pragma once

#include "app/render/piece_drawer.h"
#include "app/render/visibility_buffer.h"

namespace gantry {

/// For a driver that draws on the processor, to which a triangle costs many times more than finding out whether it
/// shows. Only those that do are sent, already placed, in one call for each texture.
class SiftingDrawer : public PieceDrawer {
public:
    SiftingDrawer();

    void begin(const Frustum& frustum) override;
    bool hides(const SeenBox& box) const override { return m_visibility.hides(m_toClip, box.centre, box.half); }
    void addOpaque(const Piece& piece) override;
    void drawOpaque(SurfacePrograms& programs) override;
    void load(std::span<const Piece> pieces, Blending blending) override;
    void drawLoaded(SurfacePrograms& programs) override;
    std::size_t triangles() const override { return m_triangles; }

private:
    /// A piece of which some triangles have passed.
    struct Run {
        Piece piece;
        glm::mat4 toClip;
        std::uint32_t first = 0; ///< In m_passed.
        std::uint32_t end = 0;
        bool hides = false;
    };

    struct Vertex {
        glm::vec4 clip;
        CornerLook look; ///< In the world's axes.
        Colour colour;
    };

    using Corners = std::array<Vertex, 3>;

    struct Call {
        SurfaceKind kind = SurfaceKind::Plain;
        StoredTexture texture;
        GLint firstVertex = 0;
        GLsizei vertexCount = 0;
    };

    void restart();
    void sift(const Piece& piece, Sifting sifting);
    void addVertices(const Run& run, std::span<const std::uint8_t> winners);
    void upload(std::span<const std::uint8_t> winners);

    const Frustum* m_frustum = nullptr;
    glm::mat4 m_toClip{1};
    std::size_t m_triangles = 0;
    VisibilityBuffer m_visibility;
    const Pose* m_placed = nullptr; ///< That of the item whose points the visibility buffer has.
    glm::mat4 m_placedToClip{1};
    std::vector<Run> m_runs;
    std::vector<std::uint32_t> m_passed;
    std::vector<Corners> m_inOrder;
    std::vector<Corners> m_flat;        ///< Opaque, so they may go last.
    std::vector<Vec2f> m_texturePoints; ///< Beside those in order, up to the last that has a texture.
    std::vector<Call> m_calls;
    GlBuffer m_vertexBuffer;
    GlBuffer m_texturePointBuffer;
    GlVertexArray m_layout;
};

} // namespace gantry
