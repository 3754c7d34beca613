#pragma once

#include "app/exchange/read_options.h"
#include "core/project/source_model.h"

#include <filesystem>

namespace gantry {

/// Assimp reads the shapes and materials; names and placement come from the outline. The master scale is ignored,
/// since exporters disagree on what it means. Errors and warnings do not name the file.
SourceModel read3ds(const std::filesystem::path& file, const ReadOptions& options);

} // namespace gantry
