#pragma once

#include "app/cli/json_output.h"
#include "core/project/project.h"

namespace gantry {

Json viewJson(const SavedView& view);
Json noteJson(const Project& project, const Note& note);

/// What the view hides, cuts and colours, in a few words.
std::string viewSummary(const SavedView& view);

} // namespace gantry
