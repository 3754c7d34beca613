#pragma once

#include "core/project/properties.h"

namespace gantry {

/// 3ds Max's user-defined properties, which its exporters pass on as one text: a "key = value" on each line.
void addUserProperties(std::string_view text, std::vector<Property>& properties);

} // namespace gantry
