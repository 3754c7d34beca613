#pragma once

#include "app/exchange/read_options.h"
#include "core/base/site_time.h"

namespace gantry {

/// Reads a date, with or without a time, as people and spreadsheets spell one. A date alone gets `timeOfDay`.
/// Throws, with a cause alone, if the text is no date, or reads two ways and `order` does not say which.
SiteTime parseTime(std::string_view text, std::chrono::seconds timeOfDay, std::optional<DateOrder> order = {});

} // namespace gantry
