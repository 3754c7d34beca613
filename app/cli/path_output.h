#pragma once

#include "core/project/motion_records.h"

namespace gantry {

/// A table of its keys, or JSON.
std::string pathKeysText(const CameraPath& path, bool asJson);

} // namespace gantry
