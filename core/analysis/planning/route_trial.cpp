#include "core/analysis/planning/route_trial.h"

#include "core/analysis/access/closures.h"
#include "core/analysis/collisions/route_collisions.h"
#include "core/analysis/lift_summary.h"
#include "core/project/route_keys.h"
#include "core/scene/cranes/crane_parts.h"
#include "core/scene/movements.h"
#include "core/scene/route_edits.h"

#include <cmath>

namespace gantry::planning {
namespace {

bool passesDuring(const Scene& scene, ObjectId object, const Period& period)
{
    const std::vector<ObjectId> movers = scene.movements().objects();
    return std::ranges::binary_search(movers, object) &&
           std::ranges::any_of(staysOf(scene, scene.itemOf(object).value()), [&](const Stay& stay) {
               return isPassing(stay) && !isEmpty(sharedBy(stay.period, period));
           });
}

} // namespace

RouteTrial::RouteTrial(Scene scene, Solids solids, Route route) : m_scene(std::move(scene)), m_solids(std::move(solids))
{
    save(std::move(route));
}

void RouteTrial::save(Route route)
{
    Project draft = m_scene.project();
    m_id = saveRoute(draft, std::move(route));
    m_scene.setProject(std::move(draft));
    m_solids.follow(m_scene);
}

RouteTrial::Verdict RouteTrial::judge(double clearanceMetres, const Progress& progress) const
{
    const Project& project = m_scene.project();
    const Route& own = route();
    const Period period = periodOf(project, own);
    const Crane* crane = project.find(own.crane);
    if (crane != nullptr && !summariseLift(project, own).faults.empty()) {
        return {Verdict::Kind::Failed, partOf(project, *crane, CraneJob::Hook)};
    }
    const auto isOwn = [&](ObjectId object) {
        return std::ranges::binary_search(own.objects, object) ||
               (crane != nullptr && std::ranges::binary_search(crane->parts, object));
    };
    // The search has kept its distance from all that stands still.
    const bool hasTraffic = std::ranges::any_of(m_scene.movements().routes(), [&](const RouteMotion& other) {
        const std::chrono::days day(1);
        return other.route.id != m_id &&
               !isEmpty(sharedBy({other.period.start - day, other.period.finish + day}, period));
    });
    const std::optional<double> clearance =
        hasTraffic && clearanceMetres > 0 ? std::optional(clearanceMetres) : std::nullopt;
    Verdict verdict;
    for (const Finding& finding : findCollisionsOf(m_scene, m_solids, m_id, clearance, progress)) {
        const ObjectId other = isOwn(finding.b) && !isOwn(finding.a) ? finding.a : finding.b;
        const bool isTraffic = !isOwn(other) && passesDuring(m_scene, other, period);
        const double at = RouteMotion(project, own).fractionAt(finding.time.value());
        if (finding.kind == FindingKind::NearMiss && (!isTraffic || at == 0 || at == 1)) {
            continue;
        }
        if (at == 0 || at == 1) {
            return {Verdict::Kind::WhileWaiting, other};
        }
        if (verdict.kind != Verdict::Kind::Failed) {
            verdict = {isTraffic ? Verdict::Kind::InTraffic : Verdict::Kind::Failed, other};
        }
    }
    return verdict;
}

RouteTrial::Verdict RouteTrial::rehearse(Path path, double radiusMetres, double clearanceMetres,
                                         const Progress& progress)
{
    constexpr std::array<std::pair<double, double>, 8> paces{
        {{0, 1}, {0, 0.5}, {0.5, 1}, {0.25, 0.75}, {0, 0.25}, {0.75, 1}, {0, 0.1}, {0.9, 1}}};
    paceEvenly(path, radiusMetres);
    std::optional<Verdict> first;
    for (const auto& [from, until] : paces) {
        Route timed = route();
        timed.keys = path;
        for (RouteKey& key : timed.keys) {
            key.at = std::lerp(from, until, key.at);
        }
        save(std::move(timed));
        const Verdict verdict = judge(clearanceMetres, progress);
        if (verdict.kind != Verdict::Kind::InTraffic) {
            return verdict;
        }
        first = first.value_or(verdict);
    }
    return *first;
}

} // namespace gantry::planning
