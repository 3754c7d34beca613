#pragma once

#include "app/render/growing_items.h"
#include "app/render/texture_store.h"

#include <unordered_map>

namespace gantry {

class ShaderProgram;
class SurfacePrograms;
struct ShadedVertex;

/// One part of one item, to be drawn in one colour, which tints its texture if it has one.
struct Piece {
    std::uint32_t item;
    std::uint32_t part; ///< Among all the store's parts.
    Colour colour;
    StoredTexture texture;
};

/// Holds a scene's meshes on the graphics card, each once, and draws pieces of them.
///
/// Every vertex knows its part. For each list of pieces, one table gives each piece's colour and its place about the
/// eye, and another says where each part's pieces start in the first. So the copies of a part are one instanced call,
/// all parts that appear once are a single call together, and nothing that moves or recolours an item touches a vertex.
/// An item that is drawn growing has a mesh of its own for the time being, after all the others.
class MeshStore {
public:
    struct Item {
        std::uint32_t firstPart = 0;
        std::uint32_t partCount = 0;
        std::uint32_t firstColour = 0;
        std::uint32_t triangles = 0;
        double pull = 1; ///< Scales it about the eye, which changes its depth but not its look.
        bool closed = false;
        bool ground = false;
    };

    /// Uploads the meshes and textures that it lacks, and returns how many vertices that took.
    std::size_t follow(const Scene& scene);

    const Item& item(std::size_t item) const { return m_items[item]; }
    Colour ownColour(const Item& item, std::uint32_t part) const { return m_colours[item.firstColour + part]; }
    bool hasTextures() const { return !m_ownTextures.empty(); }

    StoredTexture ownTexture(const Item& item, std::uint32_t part) const
    {
        return hasTextures() ? m_ownTextures[item.firstColour + part] : StoredTexture();
    }

    /// `draw` picks its own order and shows no textures, and is much the faster.
    void draw(std::span<const Piece> pieces, const Scene& scene, const Vec3& eye, const SurfacePrograms& programs);
    void drawInOrder(std::span<const Piece> pieces, const Scene& scene, const Vec3& eye,
                     const SurfacePrograms& programs);

private:
    struct Part {
        std::size_t firstIndex;
        GLsizei indexCount;
    };

    struct Stored {
        SharedMesh mesh; ///< Keeps the address from being used again.
        Item shape;
        std::uint64_t lastSeen = 0;
    };

    struct GrowingBuffer {
        GlBuffer buffer;
        std::size_t used = 0;
        std::size_t capacity = 0;

        void append(std::span<const std::byte> bytes);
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

    /// Meshes on their way to the buffers.
    struct Batch {
        std::vector<ShadedVertex> vertices;
        std::vector<Vec2f> texturePoints; ///< May end early.
        std::vector<std::uint32_t> indices;
    };

    /// How much the store holds.
    struct Extent {
        std::size_t parts = 0;
        std::size_t vertexBytes = 0;
        std::size_t texturePointBytes = 0;
        std::size_t indexBytes = 0;
    };

    void forgetIfMostlyUnused(const Scene& scene);
    std::size_t uploadNewMeshes(const Scene& scene);
    Item addMesh(const Mesh& mesh, Batch& batch);
    std::size_t upload(Batch& batch);
    void describeItems(const Scene& scene);
    void describeTexture(const Texture* texture, const Mesh& mesh); ///< Of the last part described.
    std::size_t cutGrowing(const Scene& scene, std::vector<Growing> growing);
    void restoreGrowing();
    Placement placementOf(const Piece& piece, const Scene& scene, const Vec3& eye) const;
    void bind(const ShaderProgram& program) const;

    std::uint64_t m_version = 0;
    std::unordered_map<const Mesh*, Stored> m_meshes;
    std::vector<Part> m_parts;
    std::vector<Item> m_items;
    std::vector<Colour> m_colours;
    std::vector<StoredTexture> m_ownTextures; ///< Beside the colours, or empty where there are none.
    TextureStore m_textures;
    GrowingItems m_growth;
    std::vector<Growing> m_growing;
    std::vector<Item> m_wholeItems; ///< What each of those is when it is not cut.
    Extent m_uncut;
    std::vector<std::int32_t> m_firstPlacements;
    std::vector<Placement> m_placements;
    GrowingBuffer m_vertices;
    GrowingBuffer m_texturePoints; ///< Beside the vertices, or empty until a mesh has some.
    GrowingBuffer m_indices;
    GlVertexArray m_layout;
    Table m_firstPlacementTable;
    Table m_placementTable;
};

} // namespace gantry
