#pragma once

#include "core/base/progress.h"
#include "core/project/finding_kind.h"
#include "core/scene/solids.h"

namespace gantry {

/// Past these, a tolerance or a clearance is a mistake, such as millimetres given for metres.
inline constexpr double largestToleranceMetres = 10;
inline constexpr double largestClearanceMetres = 100;

/// Throws if either is negative or too large.
void checkToleranceAndClearance(double toleranceMetres, std::optional<double> clearanceMetres);

struct ClashQuery {
    /// Each of the first is tested against each of the second. They may share objects; an empty one finds nothing.
    /// Ids of objects that have no shape of their own, or that do not exist, are passed over.
    std::vector<ObjectId> a;
    std::vector<ObjectId> b;

    double toleranceMetres = defaultToleranceMetres;

    /// If set, pairs that are nearer than this are found too.
    std::optional<double> clearanceMetres;

    /// If set, only pairs that are both present then, and where their routes put them. Otherwise, as installed.
    std::optional<SiteTime> on;

    /// If set, rules out pairs. It is called on the caller's thread, with the objects in the order of Clash.
    std::function<bool(const Object&, const Object&)> ignores;

    /// 0 means every core. The result is the same with any number.
    unsigned threads = 0;
};

struct Clash {
    ObjectId a; ///< From the first selection. Where the two fit either way round, the lower id.
    ObjectId b;
    FindingKind kind = FindingKind::Hard;

    /// The depth of a hard clash or a duplicate. The distance of a clearance clash, which is 0 if the two touch.
    double metres = 0;

    Vec3 point{0}; ///< In the overlap, or halfway across the gap.

    /// When both are present, in order, whatever ClashQuery::on. Open ends are SiteTime::min() and endOfTime.
    std::vector<Period> periods;

    bool operator==(const Clash&) const = default;
};

/// One entry for each pair that clashes and is ever present together, in order of `a`, then `b`. Zones never clash,
/// nor do the parts of one crane. `solids` must have followed `scene`, whose own time plays no part. Throws if a length
/// is negative or too large.
std::vector<Clash> findClashes(const Scene& scene, const Solids& solids, const ClashQuery& query,
                               const Progress& progress = {});

} // namespace gantry
