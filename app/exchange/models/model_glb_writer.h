#pragma once

#include "core/project/source_model.h"

#include <filesystem>

namespace gantry {

/// Writes the model as one binary glTF 2 file, in metres with Y up: the tree, each mesh once, the materials and their
/// textures, and each object's GUID and properties as extras. A failure leaves the file as it was.
void writeModelGlb(const std::filesystem::path& file, const SourceModel& model);

} // namespace gantry
