#pragma once

#include "app/exchange/ifc/reader/step_file.h"
#include "app/exchange/read_options.h"
#include "core/project/source_model.h"

namespace gantry {

/// The products that have a shape, under groups for what holds them. It may have no objects.
SourceModel modelOf(const StepFile& file, const ReadOptions& options);

} // namespace gantry
