#pragma once

#include "core/project/project.h"
#include "core/project/source_model.h"

namespace gantry {

/// In any letter case. Null if there is none.
const Model* findModel(const Project& project, std::string_view name);

/// Adds the model, or refreshes the one with that name. A refreshed object is known by its name, then its parent and
/// place, all as last imported. It keeps its id, its links and what was edited in Gantry. Returns warnings.
std::vector<std::string> importModel(Project& draft, Model model, const SourceModel& source);

} // namespace gantry
