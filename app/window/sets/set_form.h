#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// Opens the form that names a set and, for a search set, edits its filter. A set with no id is added.
void askSet(const Shell& shell, const ObjectSet& set, bool isSearch);

/// Opens the form that adds the selection to a fixed set, or takes it out of one.
void askWhichSet(const Shell& shell, bool adds);

/// Adds the objects to the set, or takes them out.
void changeMembers(const Shell& shell, ObjectSetId set, const std::vector<ObjectId>& objects, bool adds);

} // namespace gantry
