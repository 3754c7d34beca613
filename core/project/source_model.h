#pragma once

#include "core/project/model_records.h"

namespace gantry {

struct SourceObject {
    std::string name;
    std::string guid;
    std::optional<std::size_t> parent;  ///< An earlier entry of SourceModel::objects.
    std::optional<std::size_t> mesh;    ///< None for a group.
    std::vector<std::size_t> materials; ///< One for each part of the mesh.
    Pose pose;                          ///< In the world.
    Properties properties;
};

/// A model file as a reader hands it over: in metres, Z up, with UTF-8 text, and with indices in place of ids.
struct SourceModel {
    std::vector<SharedMesh> meshes;
    std::vector<Texture> textures;   ///< With no id.
    std::vector<Material> materials; ///< With no id. A texture's id is its place in `textures`, counted from 1.
    std::vector<SourceObject> objects;
    std::vector<std::string> warnings;
};

} // namespace gantry
