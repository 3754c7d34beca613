#pragma once

#include "core/project/project.h"

namespace gantry {

/// The objects that a `--where` expression picks, in order of id; never groups. A blank expression picks them all.
/// Throws, naming the place, if it cannot be read. docs/commands.md has the grammar.
std::vector<ObjectId> selectObjects(const Project& project, std::string_view expression);

/// The value that filters and link rules see under `key`: the name, the GUID or a property.
std::optional<std::string_view> valueOf(const Object& object, std::string_view key);

} // namespace gantry
