#pragma once

#include "core/project/project.h"

namespace gantry {

inline constexpr int mostArrayPlaces = 10'000;
inline constexpr std::size_t mostCopiedObjects = 500'000;

// Each array is a list of shifts, one for each copy. Counts include the original, which has no shift in the list.
// They throw if a count is out of range, or if copies would stand on one spot.

std::vector<Pose> linearArray(int count, const Vec3& stepMetres);
std::vector<Pose> gridArray(const std::array<int, 3>& counts, const Vec3& stepMetres);

/// About the vertical through `centre`. A whole turn is shared evenly; a lesser angle runs from the first to the last.
/// With an `unturned` point, the copies keep their heading, and that point of theirs goes round.
std::vector<Pose> circularArray(int count, const Vec3& centre, double degrees, const std::optional<Vec3>& unturned);

struct ObjectCopy {
    ObjectId original;
    ObjectId copy;
};

/// Copies the objects once for each shift, beside their originals in the tree and with the groups that they fill.
/// "Pump" becomes "Pump (2)". Lists the copies that are not groups. They have no links, routes or GUIDs.
std::vector<ObjectCopy> copyObjects(Project& draft, std::span<const ObjectId> objects, std::span<const Pose> shifts);

} // namespace gantry
