#pragma once

#include "core/project/project.h"
#include "core/project/source_model.h"

namespace gantry {

/// Adds the model or, if one has that name in any letter case, refreshes it. A refreshed object is known by its name,
/// then its parent and place. It keeps its id, links, colour and added properties; the rest comes from the file.
void importModel(Project& draft, Model model, const SourceModel& source);

} // namespace gantry
