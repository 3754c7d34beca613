#pragma once

#include "core/project/motion_records.h"

namespace gantry {

/// Throws if no crane could have those dimensions or that chart.
void checkCrane(const Crane& crane);

} // namespace gantry
