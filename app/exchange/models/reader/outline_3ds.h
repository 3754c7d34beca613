#pragma once

#include "core/geometry/vectors.h"

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gantry {

// Names are bytes as the file has them.

struct Mesh3ds {
    std::string name;
    std::size_t vertices = 0;
    std::size_t faces = 0;
    glm::dmat4 matrix{1}; ///< The mesh's own axes. Its vertices are stored with this already applied.
};

/// An entry of the keyframer, which places meshes and gives the hierarchy.
struct Node3ds {
    bool isObject = false; ///< Otherwise a camera or a light.
    std::string name;      ///< Of the mesh that it places.
    std::string instance;
    std::uint16_t id = 0;
    std::optional<std::uint16_t> parentId;
    Vec3 pivot{0};
    glm::dmat4 matrix{1}; ///< Relative to the parent, at the first key.
};

/// What Assimp would lose of a 3DS file. It names nothing without a keyframer; with one, it merges meshes that share a
/// name, drops those that have no node, gives all instances one pivot, and takes time quadratic in the objects.
struct Outline3ds {
    std::vector<Mesh3ds> meshes;
    std::vector<Node3ds> nodes;
    std::size_t length = 0; ///< Of the model, which may end before the file does.

    /// Where the chunks start that Assimp must not see: the keyframer, and what would spoil the meshes.
    std::vector<std::size_t> chunksToHide;
};

/// Also checks the file, since Assimp patches up or skips what is damaged without a word.
Outline3ds outline3ds(std::string_view file, const std::string& encoding);

} // namespace gantry
