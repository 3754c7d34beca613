#pragma once

#include "core/base/progress.h"

#include <optional>
#include <string>
#include <vector>

namespace gantry {

class Store;

/// The whole project as of one moment, with its history but not its users. `to` is a file or a URL, where there must be
/// no project. It is made whole or not at all.
void copyProject(Store& from, const std::string& to, const Progress& progress = {});

/// What is wrong with the project, if anything. Throws only if there is none, or it cannot be reached.
std::vector<std::string> verifyProject(const std::string& location, const Progress& progress = {});
std::vector<std::string> verifyProject(Store& store, const Progress& progress = {});

struct Compacted {
    std::size_t unusedRecords = 0; ///< Meshes, materials and textures that no object had.
    std::size_t historyRows = 0;
};

/// Removes what no object uses and, if asked, the states before a revision, and gives the room back. The list of
/// revisions stays. Refuses to remove a named one's state.
Compacted compactProject(Store& store, std::optional<std::int64_t> before, const Progress& progress = {});

} // namespace gantry
