#pragma once

#include "app/exchange/source_file.h"

namespace gantry {

/// The model and the work schedule of an .ifc or .ifczip file. Throws if it has neither.
SourceContent readIfc(const std::filesystem::path& file, const ReadOptions& options);

} // namespace gantry
