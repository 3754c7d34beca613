#pragma once

#include "app/cli/json_output.h"
#include "db/differences.h"

namespace gantry {

Json toJson(std::span<const RecordDifference> differences);

/// A line for each, or for the first few of each kind where there are many.
std::string differencesText(std::span<const RecordDifference> differences, std::string_view indent = {});

} // namespace gantry
