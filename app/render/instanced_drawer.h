#pragma once

#include "app/render/piece_drawer.h"

namespace gantry {

/// For a graphics card: holds each shape there once, from the first time that it is drawn.
///
/// Every vertex knows its part. For each list of pieces, one table gives each piece's colour and its place about the
/// eye, and another says where each part's pieces start in the first. So the copies of a part are one instanced call,
/// all parts that appear once are a single call together, and nothing that moves or recolours an item touches a vertex.
class InstancedDrawer : public PieceDrawer {
public:
    void begin(const Frustum& frustum) override;
    bool hides(const SeenBox& /*box*/) const override { return false; }
    void addOpaque(const Piece& piece) override;
    void drawOpaque(SurfacePrograms& programs) override;
    void load(std::span<const Piece> pieces, Blending blending) override;
    void drawLoaded(SurfacePrograms& programs) override;
    std::size_t triangles() const override { return m_triangles; }

private:
    struct Vertex {
        Vec3f position;
        CornerLook look;
        std::int32_t part;
    };

    struct Part {
        GLint firstVertex;
        GLsizei vertexCount;
    };

    struct GrowingBuffer {
        GlBuffer buffer;
        std::size_t capacity = 0;

        /// Keeps what comes before.
        void write(std::size_t offset, std::span<const std::byte> bytes);
    };

    struct Table {
        GlBuffer buffer;
        GlTexture texture;

        void fill(std::span<const std::byte> bytes, GLenum format, const ShaderProgram& program, const char* name,
                  int unit) const;
    };

    struct Placement {
        Vec3f offset;
        Colour colour;
        std::array<float, 4> rotation;
    };

    void store(std::span<const Piece> pieces);
    void upload();
    Placement placementOf(const Piece& piece) const;
    void bind(const ShaderProgram& program) const;
    void drawBatched(std::span<const Piece> pieces, SurfacePrograms& programs);
    void drawInOrder(std::span<const Piece> pieces, SurfacePrograms& programs);

    Vec3 m_eye{0};
    std::size_t m_triangles = 0;
    std::array<std::vector<Piece>, 2> m_plain; ///< The solid ones, and the others.
    std::array<std::vector<Piece>, 2> m_textured;
    std::span<const Piece> m_loaded;
    Blending m_blending = Blending::InOrder;

    /// Cuts come and go, so past the limit the buffers start again with what is drawn next.
    std::uint32_t m_generation = 1;
    std::size_t m_vertexLimit = 0;
    std::size_t m_vertexCount = 0;
    std::vector<Part> m_parts;
    std::vector<Vertex> m_newVertices;
    std::vector<Vec2f> m_newTexturePoints; ///< Beside those, and may end early.
    GrowingBuffer m_vertices;
    GrowingBuffer m_texturePoints;
    GlVertexArray m_layout;

    std::vector<std::int32_t> m_firstPlacements;
    std::vector<Placement> m_placements;
    Table m_firstPlacementTable;
    Table m_placementTable;
};

} // namespace gantry
