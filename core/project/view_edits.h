#pragma once

#include "core/project/change.h"

namespace gantry {

/// Without regard to letter case. Throws, listing those that there are, if none has the name.
const SavedView& viewNamed(const Project& project, std::string_view name);

/// The name that a view gets if it is given none: "View 1" or the like.
std::string unusedViewName(const Project& project);

/// A view with no id replaces the one of its name, if there is one. Objects that the project lacks are left out.
/// Throws if the camera or the sections make no sense, or if the view has an id and another has its name.
SavedViewId putView(Project& draft, SavedView view);

Change saveViewChange(const Project& project, SavedView view);

/// Throws for a name that is blank or in use.
Change renameViewChange(const Project& project, SavedViewId view, const std::string& name);
Change removeViewChange(const Project& project, SavedViewId view);

} // namespace gantry
