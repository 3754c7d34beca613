#pragma once

#include "core/base/progress.h"
#include "core/project/joint_move.h"
#include "core/project/match_basis.h"

namespace gantry {

/// An object with a mesh, as a refresh knows it. Texts are digests, and zero stands for none.
struct Likeness {
    std::uint64_t guid = 0;
    std::vector<std::uint64_t> formerGuids;
    std::uint64_t name = 0;
    std::uint64_t path = 0;
    std::uint64_t details = 0; ///< Of its properties and materials, which tell apart exact duplicates.
    PlacedShape placed;        ///< In the file's coordinates. A deleted object's shape may be null.
    bool deleted = false;      ///< Then it is matched only close by, lest a new object vanish in its stead.
};

struct SolidMatch {
    std::size_t before = 0;
    MatchBasis basis = MatchBasis::Guid;
};

struct SolidMatches {
    std::vector<std::optional<SolidMatch>> ofAfter;
    std::optional<JointMove> moveOfAll;
};

/// Pairs them one to one, trying the surest likeness on all before the next. The cost is n log n whatever repeats.
SolidMatches matchSolids(std::span<const Likeness> before, std::span<const Likeness> after, const Progress& progress);

} // namespace gantry
