#include "bench/cases.h"
#include "bench/embree_scene.h"
#include "bench/referee.h"

namespace gantry {
namespace {

/// From meshes and poses alone, as Embree starts, and on one thread.
CollisionWorld buildIndex(const BenchScene& scene)
{
    const std::vector<SharedBvh> shapes = buildBvhs(scene.meshes, 1);
    std::vector<Body> bodies;
    bodies.reserve(scene.items().size());
    for (const SceneItem& item : scene.items()) {
        const SharedBvh& shape = shapes[scene.meshOfItem[bodies.size()]];
        bodies.push_back({shape, item.pose, boundsOf(*item.mesh, item.pose)});
    }
    return CollisionWorld(std::move(bodies));
}

/// Keeps the last one built. Freeing the one before is not timed.
template <typename Index, typename Build>
void timeBuild(std::optional<Index>& index, double& least, const Build& build)
{
    index.reset();
    least = std::min(least, secondsFor([&] { index.emplace(build()); }));
}

/// What ten times as many copies of the scene cost.
std::vector<Detail> growthOf(const BenchScene& scene, bool quick)
{
    const std::size_t copies = quick ? 1 : 2;
    const BenchScene small(tiled(scene.scene.project(), copies));
    const BenchScene large(tiled(scene.scene.project(), 10 * copies));
    std::optional<CollisionWorld> smallIndex;
    std::optional<CollisionWorld> largeIndex;
    double smallSeconds = HUGE_VAL;
    double largeSeconds = HUGE_VAL;
    for (int round = 0; round < 5; ++round) {
        timeBuild(smallIndex, smallSeconds, [&] { return buildIndex(small); });
        timeBuild(largeIndex, largeSeconds, [&] { return buildIndex(large); });
    }
    return {
        {"tenfold_time_factor", largeSeconds / smallSeconds},
        {"tenfold_memory_factor", static_cast<double>(largeIndex->bytes()) / static_cast<double>(smallIndex->bytes())}};
}

} // namespace

CaseResult indexCase(const BenchScene& scene, bool quick)
{
    const EmbreeInput input(scene);
    std::optional<CollisionWorld> ours;
    std::optional<EmbreeScene> theirs;
    double ourSeconds = HUGE_VAL;
    double lowSeconds = HUGE_VAL;
    double mediumSeconds = HUGE_VAL;
    double flatSeconds = HUGE_VAL;
    const bool isSmall = scene.triangles < 300'000;
    for (int round = 0; round < (isSmall ? 9 : 3); ++round) {
        timeBuild(ours, ourSeconds, [&] { return buildIndex(scene); });
        timeBuild(theirs, flatSeconds, [&] { return EmbreeScene::flat(input, RTC_BUILD_QUALITY_LOW); });
        timeBuild(theirs, lowSeconds, [&] { return EmbreeScene::instanced(input, RTC_BUILD_QUALITY_LOW); });
        timeBuild(theirs, mediumSeconds, [&] { return EmbreeScene::instanced(input, RTC_BUILD_QUALITY_MEDIUM); });
    }

    constexpr double lengthMetres = 30;
    Dice dice(2);
    std::vector<Segment> segments;
    std::vector<double> ourFractions;
    std::vector<double> theirFractions;
    while (segments.size() < 10'000) {
        const Vec3 from = placeNearAnObject(scene, dice);
        const Segment& segment = segments.emplace_back(from, from + dice.direction() * lengthMetres);
        ourFractions.push_back(ours->nearestHit(segment).value_or(Hit{.fraction = noHit}).fraction);
        theirFractions.push_back(theirs->nearest(segment));
    }
    const Verdict verdict = compareFractions(
        ourFractions, theirFractions, 0.001, [&](std::size_t) { return lengthMetres; },
        [&](std::size_t at) { return nearestByEveryTriangle(scene, segments[at]); });

    CaseResult result{.unit = "ms",
                      .gantry = ourSeconds * 1e3,
                      .peer = std::min(lowSeconds, mediumSeconds) * 1e3,
                      .peerName = "Embree, robust, one instance per object, the quicker of low and medium quality",
                      .agree = verdict.agree,
                      .details = {{"low_quality_peer_ms", lowSeconds * 1e3},
                                  {"medium_quality_peer_ms", mediumSeconds * 1e3},
                                  {"flat_low_quality_peer_ms", flatSeconds * 1e3},
                                  {"bytes_per_distinct_triangle",
                                   static_cast<double>(ours->bytes()) / static_cast<double>(scene.distinctTriangles)}}};
    if (isSmall) {
        std::ranges::copy(growthOf(scene, quick), std::back_inserter(result.details));
    }
    return result;
}

} // namespace gantry
