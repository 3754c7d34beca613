#pragma once

#include <filesystem>
#include <string>

namespace gantry {

/// The STEP text, as UTF-8, of an .ifc file or of the one in an .ifczip. Throws, saying what to export instead, if it
/// is something else.
std::string ifcTextOf(const std::filesystem::path& file, const std::string& encoding);

/// Throws, saying what to export instead, unless it is IFC 2x3 or IFC4.
void checkIfcSchema(const std::string& schema);

} // namespace gantry
