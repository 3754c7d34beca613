#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace gantry {

inline constexpr std::uint64_t largestIfcMegabytes = 2000;
inline constexpr std::string_view ifcAdvice = "export the model as IFC4 or IFC 2x3, in an .ifc file";

bool isIfcArchive(const std::filesystem::path& file);

// These throw, with a cause alone, unless the archive holds exactly one .ifc file that is within the limit.

std::uint64_t unpackedIfcSize(const std::filesystem::path& file);
std::string unpackedIfc(const std::filesystem::path& file);

} // namespace gantry
