#pragma once

#include "core/project/change.h"

namespace gantry {

/// Also the longest film.
inline constexpr double longestPathSeconds = 4 * 3600;

double metresAlong(std::span<const CameraKey> keys);

/// Without regard to letter case. Throws, listing those that there are, if none has the name.
const CameraPath& cameraPathNamed(const Project& project, std::string_view name);

/// Replaces any path of that name. A blank name becomes "Walk 1" or the like. Throws if there are no keys.
Change recordCameraPathChange(const Project& project, const std::string& name, std::vector<CameraKey> keys);

/// Adds the path, or replaces the one with its id. A blank name becomes "Path 1" or the like. Throws if another has the
/// name, or as checkKeys does.
Change saveCameraPathChange(const Project& project, CameraPath path);

/// Throws, naming the key, unless there are some, in order of time, each with a place and something to look at.
void checkKeys(const CameraPath& path);

/// Throws for a name that is blank or in use.
Change renameCameraPathChange(const Project& project, CameraPathId path, const std::string& name);
Change removeCameraPathChange(const Project& project, CameraPathId path);

} // namespace gantry
