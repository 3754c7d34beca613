#pragma once

#include "core/project/change.h"

// The edits of saved sets. Each brings up to date the links of the rules that use sets.

namespace gantry {

/// In any letter case. Throws, listing some that there are, if there is none.
const ObjectSet& setNamed(const Project& project, std::string_view name);

/// In order of name.
std::vector<const ObjectSet*> setsInOrder(const Project& project);

/// Throws, saying what is wrong, unless the set could be saved: its name is taken, its filter cannot be read, or sets
/// would form a loop.
void checkSet(const Project& project, const ObjectSet& set);

/// Adds the set, or replaces the one with its id. A blank name becomes "Set 1" or the like. A new name is carried into
/// the sets, link rules and saved tests whose filters have the old one.
Change saveSetChange(const Project& project, ObjectSet set);

/// Both throw for a search set.
Change addToSetChange(const Project& project, ObjectSetId set, std::span<const ObjectId> objects);
Change removeFromSetChange(const Project& project, ObjectSetId set, std::span<const ObjectId> objects);

/// Turns a search set into a fixed list of what it picks.
Change fixSetChange(const Project& project, ObjectSetId set);

/// The objects stay. Throws, naming it, if a set, link rule or saved test that stays has one of them in its filter.
Change deleteSetsChange(const Project& project, std::span<const ObjectSetId> sets);

} // namespace gantry
