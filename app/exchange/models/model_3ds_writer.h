#pragma once

#include "core/project/source_model.h"

#include <filesystem>

namespace gantry {

/// Writes the model as a 3DS file in metres with Z up: its materials, each mesh once, and a keyframer node for each
/// object, placed relative to its parent. Later users of a mesh are instances of the first, and carry their own names.
///
/// The format forces some changes. Names are cut to 63 bytes and numbered where they would repeat. An object with more
/// than 65,535 vertices or triangles becomes a group of pieces. GUIDs and properties are left out, and coordinates are
/// narrowed to float. A model with more than 32,767 nodes loses its groups and instances, which a warning says.
/// Textures go beside the file. Throws for a model with no mesh, and leaves the file as it was.
std::vector<std::string> writeModel3ds(const std::filesystem::path& file, const SourceModel& model);

} // namespace gantry
