// All hard clashes, and all clearances, against FCL. Both run on one thread, with their trees already built.

#include "bench/cases.h"
#include "bench/fcl_scene.h"
#include "core/analysis/clash_finder.h"
#include "core/collision/pair/distance.h"
#include "core/collision/pair/overlap.h"
#include "core/collision/pair/solid_world.h"
#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr double clearanceMetres = 0.05;

/// Gantry's distances are good to a rounding of its float vertices, which is less than this.
constexpr double sameMetres = 1e-4;

/// `near(body, found)` lists the later bodies to try, and `measure(a, b)` gives a value for those that count.
template <typename Near, typename Measure>
std::vector<ItemPair> pairsWhere(const SolidWorld& world, const Near& near, const Measure& measure)
{
    std::vector<ItemPair> pairs;
    std::vector<std::uint32_t> others;
    for (std::uint32_t body = 0; body < world.world().bodies().size(); ++body) {
        near(body, others);
        for (const std::uint32_t other : others) {
            if (const std::optional<double> metres = measure(world.placed(body), world.placed(other))) {
                pairs.push_back({body, other, *metres});
            }
        }
    }
    return pairs;
}

std::vector<ItemPair> clashingPairs(const SolidWorld& world)
{
    return pairsWhere(
        world, [&](std::size_t body, auto& found) { world.mayOverlap(body, defaultToleranceMetres, body + 1, found); },
        [](const PlacedSolid& a, const PlacedSolid& b) {
            return overlapKind(a, b, defaultToleranceMetres) != OverlapKind::None ? std::optional(0.0) : std::nullopt;
        });
}

std::vector<ItemPair> nearPairs(const SolidWorld& world)
{
    return pairsWhere(
        world, [&](std::size_t body, auto& found) { world.mayBeWithin(body, clearanceMetres, body + 1, found); },
        [](const PlacedSolid& a, const PlacedSolid& b) {
            const std::optional<Gap> gap = gapBetween(a.solid.mesh(), a.pose, b.solid.mesh(), b.pose, clearanceMetres);
            return gap ? std::optional(gap->metres) : std::nullopt;
        });
}

/// What a user waits for: shells, dates and depths included.
double secondsToFindClashes(const BenchScene& scene, std::optional<double> clearance)
{
    ClashQuery query{.clearanceMetres = clearance, .threads = 1};
    std::ranges::transform(scene.items(), std::back_inserter(query.a),
                           [](const auto& item) { return item.object->id; });
    query.b = query.a;
    return leastSeconds(2, {[&] { findClashes(scene.scene, scene.solids, query); }})[0];
}

/// Gantry's least time, then FCL's with the best of the volumes. Only one of FCL's scenes is in memory at a time.
std::array<double, 2> race(const BenchScene& scene, std::initializer_list<FclScene::Volume> volumes, double margin,
                           int rounds, const std::function<void()>& ours,
                           const std::function<void(const FclScene&)>& theirs)
{
    std::array<double, 2> least{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    for (const FclScene::Volume volume : volumes) {
        const FclScene peer(scene, volume, margin);
        const std::vector<double> seconds = leastSeconds(rounds, {ours, [&] { theirs(peer); }});
        least = {std::min(least[0], seconds[0]), std::min(least[1], seconds[1])};
    }
    return least;
}

bool holdsPartOf(const PlacedSolid& host, const PlacedSolid& guest)
{
    return std::ranges::any_of(guest.solid.shells().all(), [&](const MeshShell& shell) {
        return host.contains(guest.pose.toWorld(shell.surfacePoint)) ||
               (shell.innerPoint && host.contains(guest.pose.toWorld(*shell.innerPoint)));
    });
}

/// Whether a corner of the guest, or a point within it, is inside the host and well clear of its surface.
bool holdsDeepPointOf(const PlacedSolid& host, const PlacedSolid& guest)
{
    // Gantry's measure of depth can be half the straight-line distance.
    const Vec3 room(2 * defaultToleranceMetres + sameMetres);
    const FrameChange toHost = FrameChange::between(guest.pose, host.pose);
    const auto isDeep = [&](const Vec3& ofGuest) {
        const Vec3 point = toHost(ofGuest);
        return host.solid.shells().contains(point) &&
               !searchBox(host.solid.mesh(), {point, glm::dmat3(1), room}, [](TriangleRef) { return true; });
    };
    const MeshBvh& mesh = guest.solid.mesh();
    return std::ranges::any_of(guest.solid.shells().all(),
                               [&](const MeshShell& shell) { return shell.innerPoint && isDeep(*shell.innerPoint); }) ||
           searchBox(mesh, toHost.reversed()(OrientedBox::of(host.solid.mesh().bounds())), [&](TriangleRef triangle) {
               const Corners at = triangle.cornersIn(mesh);
               return isWiderThan(at, sameMetres) && std::ranges::any_of(at, isDeep);
           });
}

/// Every pair that single points show to be a clash is among ours. This uses none of the verdict's shortcuts.
bool missesNone(const SolidWorld& world, std::vector<ItemPair> ours)
{
    std::sort(ours.begin(), ours.end());
    const std::vector<ItemPair> sunk = pairsWhere(
        world, [&](std::size_t body, auto& found) { world.mayBeWithin(body, sameMetres, body + 1, found); },
        [](const PlacedSolid& a, const PlacedSolid& b) {
            return holdsDeepPointOf(a, b) || holdsDeepPointOf(b, a) ? std::optional(0.0) : std::nullopt;
        });
    return std::ranges::all_of(
        sunk, [&](const ItemPair& pair) { return std::binary_search(ours.begin(), ours.end(), pair); });
}

/// FCL flags pairs that only touch, and misses those whose surfaces do not cross, so the lists differ by design.
/// Each of FCL's pairs must be a contact by Gantry's distance, and each clash that FCL lacks must be explained.
bool verdictsAgree(const SolidWorld& world, std::span<const ItemPair> ours, std::span<const ItemPair> theirs)
{
    const auto touches = [&](const ItemPair& pair) {
        const PlacedSolid a = world.placed(pair.a);
        const PlacedSolid b = world.placed(pair.b);
        return gapBetween(a.solid.mesh(), a.pose, b.solid.mesh(), b.pose, sameMetres).has_value();
    };
    return std::ranges::all_of(theirs, touches) && std::ranges::all_of(ours, [&](const ItemPair& pair) {
               const PlacedSolid a = world.placed(pair.a);
               const PlacedSolid b = world.placed(pair.b);
               return std::binary_search(theirs.begin(), theirs.end(), pair) || holdsPartOf(a, b) ||
                      holdsPartOf(b, a) || overlapKind(a, b, defaultToleranceMetres) == OverlapKind::Duplicate;
           });
}

/// Each pair is in the other list at the same distance, or is at the very limit.
bool allAreIn(std::span<const ItemPair> pairs, std::span<const ItemPair> others)
{
    return std::ranges::all_of(pairs, [&](const ItemPair& pair) {
        const auto found = std::lower_bound(others.begin(), others.end(), pair);
        const bool isThere = found != others.end() && !(pair < *found);
        return std::abs((isThere ? found->metres : clearanceMetres) - pair.metres) < sameMetres;
    });
}

} // namespace

CaseResult clashCase(const BenchScene& scene, bool quick)
{
    using enum FclScene::Volume;
    const SolidWorld world(scene.solids.world());
    std::vector<ItemPair> ours;
    std::vector<ItemPair> theirs;
    const auto findOurs = [&] { ours = clashingPairs(world); };
    const double firstSeconds = secondsFor(findOurs);
    // FCL has no tolerance, but shrinking its boxes spares it the touching pairs that are square to the axes.
    const auto [seconds, peerSeconds] = race(scene, {Obb, ObbRss}, -defaultToleranceMetres / 2, quick ? 2 : 5, findOurs,
                                             [](const FclScene& peer) { peer.collidingPairs(); });
    const double plainSeconds =
        race(scene, {Obb}, 0, quick ? 1 : 3, [] {}, [&](const FclScene& peer) { theirs = peer.collidingPairs(); })[1];
    std::sort(theirs.begin(), theirs.end());
    return {.unit = "ms",
            .gantry = seconds * 1e3,
            .peer = peerSeconds * 1e3,
            .peerName = "FCL, first contact per pair",
            .agree = verdictsAgree(world, ours, theirs) && missesNone(world, ours),
            .details = {{"clashes", static_cast<double>(ours.size())},
                        {"peer_contacts", static_cast<double>(theirs.size())},
                        {"peer_with_plain_boxes_ms", plainSeconds * 1e3},
                        {"first_run_ms", firstSeconds * 1e3},
                        {"with_dates_and_depths_ms", secondsToFindClashes(scene, {}) * 1e3}}};
}

CaseResult clearanceCase(const BenchScene& scene, bool quick)
{
    using enum FclScene::Volume;
    const SolidWorld world(scene.solids.world());
    std::vector<ItemPair> ours;
    std::vector<ItemPair> theirs;
    const auto [seconds, peerSeconds] = race(
        scene, {Kios, ObbRss, Rss}, clearanceMetres / 2, quick ? 1 : 3, [&] { ours = nearPairs(world); },
        [&](const FclScene& peer) { theirs = peer.pairsWithin(clearanceMetres); });
    std::sort(ours.begin(), ours.end());
    std::sort(theirs.begin(), theirs.end());
    return {.unit = "ms",
            .gantry = seconds * 1e3,
            .peer = peerSeconds * 1e3,
            .peerName = "FCL, distance",
            .agree = allAreIn(ours, theirs) && allAreIn(theirs, ours),
            .details = {{"pairs", static_cast<double>(ours.size())},
                        {"peer_pairs", static_cast<double>(theirs.size())},
                        {"with_dates_and_depths_ms", secondsToFindClashes(scene, clearanceMetres) * 1e3}}};
}

} // namespace gantry
