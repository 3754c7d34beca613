#pragma once

#include <filesystem>

namespace gantry {

/// Writes a 3DS file of that many pipes in groups of 100, no two alike, in five colours. `triangles` is for each pipe,
/// and is a multiple of 20.
void writePipes(const std::filesystem::path& file, std::size_t objects, std::size_t triangles);

/// Writes a Primavera file with a WBS node for each 100 activities, and for each activity a predecessor and a code.
void writeProgramme(const std::filesystem::path& file, std::size_t activities);

} // namespace gantry
