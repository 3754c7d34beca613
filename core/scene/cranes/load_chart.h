#pragma once

#include "core/project/motion_records.h"

namespace gantry {

/// A load this little past a limit of radius or height is still within it.
inline constexpr double reachSlackMetres = 0.001;

inline constexpr std::size_t mostChartRows = 1000;

/// Never interpolated: between two rows it is the lesser of them. Nearer than the first row it is that row's.
/// None beyond the last.
std::optional<double> capacityAt(std::span<const Capacity> chart, double radiusMetres);

/// Why the row cannot join those before it, which may be in any order. Empty if it can.
std::string faultInChartRow(const Capacity& row, std::span<const Capacity> earlier);

/// "10:12, 20:8.5", each pair being metres and tonnes. The rows come back in order of radius.
std::vector<Capacity> parseChart(std::string_view text);

/// A stand-in until the maker's chart is given: that of a middling crane of the kind, out to this one's reach.
std::vector<Capacity> typicalChart(const Crane& crane);

bool hasTypicalChart(const Crane& crane);

/// As far as both its steel and its chart go.
double reachOf(const Crane& crane);

} // namespace gantry
