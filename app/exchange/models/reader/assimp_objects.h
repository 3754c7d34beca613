#pragma once

#include "app/exchange/models/reader/assimp_scene.h"
#include "app/exchange/models/reader/model_draft.h"

#include <functional>

namespace gantry {

/// An entry of a file's hierarchy. Each format's reader makes these, since Assimp's own nodes lose names, properties
/// and precision, each format in its own way.
struct FileNode {
    std::string name;
    std::optional<std::size_t> parent; ///< An earlier node.
    glm::dmat4 matrix{1};              ///< Relative to the parent.
    std::vector<unsigned> meshes;      ///< Of Assimp's scene.
    std::vector<Property> properties;
    bool isAuxiliary = false; ///< A camera, light or pivot. With no mesh it makes no object, but still moves others.
};

/// What a format means by the values that Assimp passes on.
struct FormatHabits {
    bool legacyText = false;       ///< Its names follow --encoding.
    bool physicalColours = false;  ///< They are linear, tint textures and are tinted by vertices, as in glTF.
    bool coloursOnFaces = false;   ///< It has no materials, and perhaps a colour for each face, as in STL.
    bool narrowedMatrices = false; ///< The nodes' matrices went through float.
    std::vector<Vec3> meshOrigins; ///< What each mesh's vertices are measured from. Empty for zero.
};

/// Adds an object or a group for each node, and lists those that cannot be read.
void addNodes(ModelDraft& draft, const aiScene& scene, const std::vector<FileNode>& nodes, const FormatHabits& habits);

/// The tree as Assimp has it, without its root. `describe` completes each node from Assimp's.
std::vector<FileNode> nodesOf(const aiScene& scene, const std::function<void(const aiNode&, FileNode&)>& describe);

} // namespace gantry
