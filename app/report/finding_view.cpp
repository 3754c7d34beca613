#include "app/report/finding_view.h"

#include "core/analysis/rehearsal_findings.h"

#include <cmath>
#include <numbers>

namespace gantry {
namespace {

/// From the spot to the top of the view: enough to tell what the two are, and never the whole of a slab.
constexpr double leastReachMetres = 1.5;
constexpr double mostReachMetres = 3;

constexpr int headings = 12;
constexpr std::array pitchDegrees{-25.0, -50.0, -8.0, 25.0};
constexpr int raysEachWay = 4;

double reachFor(const Finding& finding, const Scene& scene)
{
    const auto a = scene.itemOf(finding.a);
    const auto b = scene.itemOf(finding.b);
    if (a && finding.time) {
        // A mover makes sense only if a good part of it is in view.
        return std::clamp(0.6 * glm::length(scene.items()[*a].bounds.size()), mostReachMetres, 10 * mostReachMetres);
    }
    if (!a || !b) {
        return mostReachMetres;
    }
    const Box& one = scene.items()[*a].bounds;
    const Box& other = scene.items()[*b].bounds;
    const Vec3 shared = glm::max(glm::min(one.max, other.max) - glm::max(one.min, other.min), Vec3(0));
    if (finding.kind == FindingKind::Duplicate) {
        return 0.6 * glm::length(shared);
    }
    // The middle extent, so that a long, thin overlap is judged by its width.
    std::array extents{shared.x, shared.y, shared.z};
    std::ranges::sort(extents);
    const double smaller = std::min(glm::length(one.size()), glm::length(other.size()));
    const double gap = finding.kind == FindingKind::Clearance ? finding.metres : 0;
    return gap + std::clamp(2 * extents[1], std::min(leastReachMetres, 2 * smaller), mostReachMetres);
}

/// Higher is better.
double merit(const Camera& camera, const Finding& finding, const Scene& scene, const Solids& solids, double reach)
{
    const std::function<bool(ObjectId)> ofPair = [&](ObjectId one) { return one == finding.a || one == finding.b; };
    const auto hitTowards = [&](const Vec3& aim) {
        return solids.nearestHit(camera.eye, 2.0 * aim - camera.eye, ofPair);
    };

    std::array<double, 2> shares{};
    constexpr double rayShare = 1.0 / ((2 * raysEachWay + 1) * (2 * raysEachWay + 1));
    for (int across = -raysEachWay; across <= raysEachWay; ++across) {
        for (int up = -raysEachWay; up <= raysEachWay; ++up) {
            const Vec3 offset = camera.right() * static_cast<double>(across) + camera.up() * static_cast<double>(up);
            if (const auto hit = hitTowards(camera.target() + offset * (0.6 * reach / raysEachWay))) {
                shares.at(hit->object == finding.a ? 0 : 1) += rayShare;
            }
        }
    }
    const auto cover = hitTowards(camera.target());
    const double buried = cover ? std::max(0.0, camera.focusMetres - cover->distanceMetres) / reach : 0;

    // An eye that is inside one of the two is always inside its box.
    double enclosed = 0;
    for (const ObjectId object : {finding.a, finding.b}) {
        const auto item = scene.itemOf(object);
        enclosed += item && scene.items()[*item].bounds.grown(0.2 * reach).overlaps({camera.eye, camera.eye}) ? 1 : 0;
    }
    return 3 * std::sqrt(shares[0] * shares[1]) - buried - enclosed;
}

} // namespace

SiteTime timeToShow(const Finding& finding, const Period& schedule, SiteTime now)
{
    if (finding.time) {
        return *finding.time;
    }
    if (std::ranges::any_of(finding.periods, [&](const Period& period) { return period.contains(now); })) {
        return now;
    }
    for (const Period& period : finding.periods) {
        const SiteTime start = std::max(period.start, schedule.start);
        if (period.contains(start)) {
            return start;
        }
    }
    return now;
}

Camera cameraToShow(const Finding& finding, const Scene& scene, const Solids& solids, const Camera& from)
{
    double reach = reachFor(finding, scene);
    Vec3 target = finding.point;
    if (const auto item = scene.itemOf(finding.a); item && finding.kind == FindingKind::Duplicate) {
        target = scene.items()[*item].bounds.centre();
    }
    if (const auto zone = scene.itemOf(finding.b); zone && finding.kind == FindingKind::Zone && finding.at) {
        // The zone may be far below the load, and both have to be seen.
        const double drop = std::max(target.z - scene.items()[*zone].bounds.min.z, 0.0);
        target.z -= drop / 2;
        reach += drop / 2;
    }
    Camera best;
    double bestMerit = -std::numeric_limits<double>::infinity();
    for (const double pitch : pitchDegrees) {
        for (int heading = 0; heading < headings; ++heading) {
            // Half a step off the axes, along which most of a plant runs.
            Camera camera{.yawRadians = 2 * std::numbers::pi * (heading + 0.5) / headings,
                          .pitchRadians = glm::radians(pitch)};
            camera.focusMetres = reach / std::tan(camera.fovRadians / 2);
            camera.eye = target - camera.forward() * camera.focusMetres;
            const double familiar = 0.05 * std::cos(camera.yawRadians - from.yawRadians) -
                                    0.25 * std::abs(camera.pitchRadians - Camera().pitchRadians);
            if (const double score = merit(camera, finding, scene, solids, reach) + familiar; score > bestMerit) {
                bestMerit = score;
                best = camera;
            }
        }
    }
    return best;
}

bool hasPlace(const Finding& finding)
{
    return finding.a || !isOfRehearsal(finding.kind);
}

std::map<ObjectId, Colour> coloursFor(const Project& project, const Finding& finding)
{
    std::map<ObjectId, Colour> colours;
    for (std::size_t side = 0; side < pairColours.size(); ++side) {
        const ObjectId object = side == 0 ? finding.a : finding.b;
        const auto addIfHolding = [&](const std::vector<ObjectId>& together) {
            if (isOfRehearsal(finding.kind) && std::ranges::count(together, object) > 0) {
                for (const ObjectId other : together) {
                    colours.emplace(other, pairColours.at(side));
                }
            }
        };
        for (const Route& route : project.table<Route>()) {
            if (route.task == finding.task || route.task == finding.otherTask) {
                addIfHolding(route.objects);
            }
        }
        for (const Crane& crane : project.table<Crane>()) {
            addIfHolding(crane.parts);
        }
        if (object || !isOfRehearsal(finding.kind)) {
            colours[object] = pairColours.at(side);
        }
    }
    return colours;
}

} // namespace gantry
