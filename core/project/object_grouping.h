#pragma once

#include "core/project/project.h"

namespace gantry {

/// What a choice of objects amounts to in the tree, in order of id: each outermost group of several that is chosen
/// whole, and each other chosen object. What lies below one of those is not listed again.
std::vector<ObjectId> chosenBranches(const Project& project, std::span<const ObjectId> objects);

/// The group that holds just these objects. Null if there is none.
const Object* groupOfExactly(const Project& project, std::span<const ObjectId> objects);

/// Puts them, with the groups that they fill, into a new group below the nearest one that holds them all.
ObjectId groupObjects(Project& draft, std::span<const ObjectId> objects, std::string_view name);

/// Dissolves each group that is chosen whole, and takes each other object out of its group. Throws if that changes
/// nothing.
void ungroupObjects(Project& draft, std::span<const ObjectId> objects);

/// Removes those of the candidates that are groups with nothing in them, and the groups that this leaves empty.
void removeEmptyGroups(Project& draft, std::vector<ObjectId> candidates);

} // namespace gantry
