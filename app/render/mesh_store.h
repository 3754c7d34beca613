#pragma once

#include "app/render/gl_objects.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace gantry {

class ShaderProgram;

/// One part of one item, to be drawn in one colour.
struct Piece {
    std::uint32_t item;
    std::uint32_t part; ///< Among all the store's parts.
    Colour colour;
};

/// Holds a scene's meshes on the graphics card, each once, and draws pieces of them.
///
/// Every vertex knows its part. For each list of pieces, one table gives each piece's colour and its place about the
/// eye, and another says where each part's pieces start in the first. So the copies of a part are one instanced call,
/// all parts that appear once are a single call together, and nothing that moves or recolours an item touches a vertex.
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

    /// Uploads the meshes that it lacks, and returns how many vertices that took.
    std::size_t follow(const Scene& scene);

    const Item& item(std::size_t item) const { return m_items[item]; }
    Colour ownColour(const Item& item, std::uint32_t part) const { return m_colours[item.firstColour + part]; }

    /// With a program in use that begins with place.vert. `draw` picks its own order, and is much the faster.
    void draw(std::span<const Piece> pieces, const Scene& scene, const Vec3& eye, const ShaderProgram& program);
    void drawInOrder(std::span<const Piece> pieces, const Scene& scene, const Vec3& eye, const ShaderProgram& program);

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

    void forgetIfMostlyUnused(const Scene& scene);
    std::size_t uploadNewMeshes(const Scene& scene);
    void describeItems(const Scene& scene);
    Placement placementOf(const Piece& piece, const Scene& scene, const Vec3& eye) const;
    void bind(const ShaderProgram& program) const;

    std::uint64_t m_version = 0;
    std::unordered_map<const Mesh*, Stored> m_meshes;
    std::vector<Part> m_parts;
    std::vector<Item> m_items;
    std::vector<Colour> m_colours;
    std::vector<std::int32_t> m_firstPlacements;
    std::vector<Placement> m_placements;
    GrowingBuffer m_vertices;
    GrowingBuffer m_indices;
    GlVertexArray m_layout;
    Table m_firstPlacementTable;
    Table m_placementTable;
};

} // namespace gantry
