#pragma once

#include "app/actions/import_differences.h"

#include <map>

namespace gantry {

/// How the window sorts and colours differences.
enum class DifferenceGroup { Guessed, Removed, Changed, Added, Tasks };

inline constexpr std::size_t differenceGroupCount = 5;

DifferenceGroup groupOf(const Difference& difference);
Colour colourOf(DifferenceGroup group);

/// The project after the import with its removed objects put back, and with no links or routes, so that everything
/// stands where it is installed whatever the date.
Project projectShowingAll(const ImportDifferences& differences);

/// Those linked to its task, before or after the import, or else its own object. In order of id.
std::vector<ObjectId> objectsOf(const ImportDifferences& differences, std::span<const Difference> chosen);

/// For the objects among `shown`, and those of the tasks among them that come, go or change their dates.
std::map<ObjectId, Colour> coloursOf(const ImportDifferences& differences, std::span<const Difference> shown);

} // namespace gantry
