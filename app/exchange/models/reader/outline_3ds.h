#pragma once

#include "core/project/model_records.h"

#include <glm/mat4x4.hpp>

namespace gantry {

// Names and lists are bytes of the file itself.

struct Map3ds {
    std::string_view file;
    Vec2f scale{1};
    Vec2f offset{0};
    float degrees = 0;
};

struct Material3ds {
    std::string_view name;
    Colour colour;
    Map3ds colours;
    Map3ds opacities;
};

struct Mesh3ds {
    struct FacesOfMaterial {
        std::string_view material;
        std::string_view faces; ///< A word each.
    };

    static constexpr std::size_t vertexBytes = 12;
    static constexpr std::size_t texturePointBytes = 8;
    static constexpr std::size_t faceBytes = 8;

    std::string_view name;
    std::size_t offset = 0;           ///< Of its chunk.
    std::string_view vertices;        ///< Three floats each.
    std::string_view texturePoints;   ///< Two floats each.
    std::string_view faces;           ///< Three words and a word of flags each.
    std::string_view smoothingGroups; ///< Four bytes for each face.
    std::vector<FacesOfMaterial> materials;
    glm::dmat4 matrix{1}; ///< The mesh's own axes. Its vertices are stored with this already applied.
};

/// An entry of the keyframer, which places meshes and gives the hierarchy.
struct Node3ds {
    bool isObject = false; ///< Otherwise a camera or a light.
    std::string_view name; ///< Of the mesh that it places.
    std::string_view instance;
    std::uint16_t id = 0;
    std::optional<std::uint16_t> parentId;
    Vec3 pivot{0};
    glm::dmat4 matrix{1}; ///< Relative to the parent, at the first key.
};

/// Where everything lies in a 3DS file.
///
/// Assimp would lose too much of it. It gives no smoothing groups, and no names without a keyframer. With one, it
/// merges meshes that share a name, drops those that have no node, gives all instances one pivot, and takes time
/// quadratic in the objects. It patches up or skips what is damaged without a word.
struct Outline3ds {
    std::vector<Material3ds> materials;
    std::vector<Mesh3ds> meshes;
    std::vector<Node3ds> nodes;
    std::size_t length = 0; ///< Of the model, which may end before the file does.
};

/// Throws if the chunks do not fit together, or are too many.
Outline3ds outline3ds(std::string_view file);

} // namespace gantry
