#pragma once

#include "app/exchange/models/reader/mesh_placer.h"

#include <assimp/scene.h>

#include <span>

namespace gantry {

/// Parses bytes of the format with that extension. Assimp can open no file. Throws with a cause alone.
std::shared_ptr<const aiScene> readWithAssimp(std::string_view bytes, const char* extension);

/// Joins meshes of triangles into one shape with a part for each, and merges corners that coincide.
Shape shapeFrom(std::span<const aiMesh* const> parts);

/// The name is bytes as the file has them.
Material materialFrom(const aiMaterial& material);

} // namespace gantry
