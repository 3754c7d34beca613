#pragma once

#include "core/base/progress.h"
#include "core/project/source_model.h"

#include <filesystem>

namespace gantry {

/// Writes the model as an OBJ file in metres with Y up, to the micrometre, with a material library and the textures
/// beside it. The format has no groups, instances or properties. A failure leaves all the files as they were.
void writeModelObj(const std::filesystem::path& file, const SourceModel& model, const Progress& progress = {});

} // namespace gantry
