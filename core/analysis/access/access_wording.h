#pragma once

#include "core/analysis/access/access_windows.h"

namespace gantry {

/// Elapsed time, rounded down: "12 days", "5 hours", "20 minutes".
std::string spanText(std::chrono::seconds span);

/// How far a route that is too late or too early has to move, rounded up to what spanText can say.
std::chrono::seconds shiftNeeded(const RouteAccess& access);

/// "12 days", "3 days late", "5 hours early", "no limit" or "no window".
std::string floatText(const RouteAccess& access);

/// "Steam generator must be in before 2029-06-01 08:00, when task A120 brings Roof. That leaves 12 days."
std::string accessSentence(const Project& project, const RouteAccess& access);

} // namespace gantry
