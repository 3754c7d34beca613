#pragma once

#include "core/project/motion_records.h"

#include <span>

namespace gantry {

/// A recorded key's target is this far ahead of its eye.
inline constexpr double sightMetres = 5;

/// The few keys, of a recording's many, between which straight lines stay within 2 cm of every eye and about half a
/// degree of every line of sight, and keep up with the date.
std::vector<CameraKey> thinned(std::span<const CameraKey> keys);

} // namespace gantry
