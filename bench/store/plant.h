#pragma once

#include "core/project/project.h"

#include <filesystem>

namespace gantry {

/// Objects of 40 triangles, each with three properties and a link. Two in five have a shape of their own, as in the
/// demo.
Project storedPlant(std::size_t objects);

/// The same triangles in the plainest 3DS: a named mesh for each object, and no keyframer, which could not hold 50,000.
void writePlain3ds(const std::filesystem::path& file, const Project& project);

} // namespace gantry
