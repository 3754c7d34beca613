#pragma once

#include "app/exchange/read_options.h"
#include "core/project/source_model.h"

namespace gantry {

/// A warning if the model, as read in that unit, is far larger or smaller than anything that is built.
std::optional<std::string> unitWarning(const SourceModel& model, LengthUnit unit);

/// The same for a unit that a file declares, which may be any length.
std::optional<std::string> unitWarning(const SourceModel& model, double metresPerUnit);

double metresIn(LengthUnit unit);

} // namespace gantry
