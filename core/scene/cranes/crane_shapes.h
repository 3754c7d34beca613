#pragma once

#include "core/project/motion_records.h"
#include "core/project/source_model.h"

namespace gantry {

/// The crane's parts where they are when it is parked, with their names and properties, and with no groups.
SourceModel craneModel(const Crane& crane);

} // namespace gantry
