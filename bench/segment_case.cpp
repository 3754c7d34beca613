#include "bench/cases.h"
#include "bench/embree_scene.h"
#include "bench/referee.h"

namespace gantry {
namespace {

/// Half are sight lines, 30 m from near an object. Half are picks, from 100 m away down onto one. Each is in a
/// different place from the last, and their ends are floats, so that Embree is asked the same.
std::vector<Segment> segmentsIn(const BenchScene& scene, std::size_t count)
{
    Dice dice(1);
    std::vector<Segment> segments;
    while (segments.size() < count) {
        const Vec3 place = placeNearAnObject(scene, dice);
        const Vec3 way = dice.direction();
        const Vec3 up(way.x, way.y, std::abs(way.z));
        const bool isPick = segments.size() % 2 == 0;
        const Vec3 from = Vec3f(isPick ? place + up * 100.0 : place);
        segments.push_back({from, from + Vec3(Vec3f(isPick ? up * -130.0 : way * 30.0))});
    }
    return segments;
}

} // namespace

CaseResult segmentCase(const BenchScene& scene, bool quick)
{
    const std::vector<Segment> segments = segmentsIn(scene, quick ? 40'000 : 200'000);
    const EmbreeInput input(scene);
    const std::array peers{EmbreeScene::instanced(input, RTC_BUILD_QUALITY_MEDIUM),
                           EmbreeScene::instanced(input, RTC_BUILD_QUALITY_HIGH),
                           EmbreeScene::flat(input, RTC_BUILD_QUALITY_HIGH)};

    std::vector<double> ours(segments.size());
    std::vector<std::vector<double>> theirs(peers.size(), ours);
    std::vector<std::function<void()>> jobs{[&] {
        const BodyFilter everything;
        for (std::size_t index = 0; index < segments.size(); ++index) {
            const std::optional<Hit> hit = scene.solids.world().nearestHit(segments[index], everything);
            ours[index] = hit ? hit->fraction : noHit;
        }
    }};
    for (std::size_t peer = 0; peer < peers.size(); ++peer) {
        jobs.emplace_back([&, peer] {
            const FlushToZero fast;
            for (std::size_t index = 0; index < segments.size(); ++index) {
                theirs[peer][index] = peers[peer].nearest(segments[index]);
            }
        });
    }
    const std::vector<double> seconds = leastSeconds(quick ? 4 : 7, jobs);

    const Verdict verdict = compareFractions(
        ours, theirs[0], 0.001, [&](std::size_t at) { return glm::distance(segments[at].from, segments[at].to); },
        [&](std::size_t at) { return nearestByEveryTriangle(scene, segments[at]); });
    const double toNanoseconds = 1e9 / static_cast<double>(segments.size());
    return {.unit = "ns/segment",
            .gantry = seconds[0] * toNanoseconds,
            .peer = std::min(seconds[1], seconds[2]) * toNanoseconds,
            .peerName = "Embree, robust, one instance per object",
            .agree = verdict.agree,
            .details = {{"flat_peer_ns", seconds[3] * toNanoseconds},
                        {"flat_ratio", seconds[3] / seconds[0]},
                        {"hits", verdict.hits},
                        {"disputes", verdict.disputes}}};
}

} // namespace gantry
