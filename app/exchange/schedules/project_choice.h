#pragma once

#include "app/exchange/schedules/schedule_preview.h"

namespace gantry {

/// The entry that `wanted` names, by its name or else its title, or the only one if `wanted` is empty. Throws, with a
/// cause alone that lists them, if that is not exactly one. `noun` is "project" or "sheet".
std::size_t chooseProject(const std::vector<ProjectChoice>& choices, std::string_view wanted, std::string_view noun);

/// The same, but gives nothing instead of throwing.
std::optional<std::size_t> findProject(const std::vector<ProjectChoice>& choices, std::string_view wanted);

} // namespace gantry
