#include "core/analysis/egress/lost_way.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr double sampleMetres = 0.2;

/// Each costs a search.
constexpr std::size_t mostSuspects = 8;

struct Obstruction {
    std::size_t item = 0;
    bool isGone = false;
    TaskId task;
    std::size_t sample = 0;
};

std::vector<Vec3> samplesAlong(const std::vector<Vec3>& path)
{
    std::vector<Vec3> samples{path.front()};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const int count = 1 + static_cast<int>(glm::distance(path[index - 1], path[index]) / sampleMetres);
        for (int part = 1; part <= count; ++part) {
            samples.push_back(glm::mix(path[index - 1], path[index], static_cast<double>(part) / count));
        }
    }
    return samples;
}

/// In order along the way, and only the first of each task's.
std::vector<Obstruction> obstructionsOn(WaysOverTime& ways, std::span<const Vec3> samples, SiteTime then)
{
    const SiteChanges& changes = ways.changes();
    const std::vector<std::size_t> changed = changes.between(then, ways.time());
    const CollisionWorld& world = ways.solids().world();
    const BodyFilter newcomers{Solids::solidLayer,
                               [&](std::size_t item) { return std::ranges::binary_search(changed, item); }};

    std::vector<Body> bodies;
    std::vector<std::size_t> items;
    for (const std::size_t item : changed) {
        if (const std::optional<Pose> pose = changes.poseAt(item, then)) {
            bodies.push_back({world.bodies()[item].shape, *pose, boundsOf(*ways.scene().items()[item].mesh, *pose)});
            items.push_back(item);
        }
    }
    const CollisionWorld departed(std::move(bodies));

    const double reach = ways.lattice().reach();
    Capsule trunk = Hull(ways.solids(), ways.lattice().body(), RoamMode::Walk).at(Vec3(0));
    trunk.a.z = std::min(trunk.a.z + reach / 2, trunk.b.z);
    std::vector<Obstruction> found;
    const auto add = [&](std::size_t item, bool isGone, std::size_t sample) {
        const TaskId task = changes.taskThatChanged(item, then, ways.time());
        if (std::ranges::count(found, task, &Obstruction::task) == 0) {
            found.push_back({item, isGone, task, sample});
        }
    };
    for (std::size_t sample = 0; sample + 1 < samples.size() && found.size() < mostSuspects; ++sample) {
        const Vec3& next = samples[sample + 1];
        const Segment probe{next + upward * reach, next - upward * (1.5 * reach)};
        if (const std::optional<Hit> hit =
                world.sweep(trunk.movedBy(samples[sample]), next - samples[sample], newcomers)) {
            add(hit->body, false, sample);
        } else if (const std::optional<Hit> floor = departed.nearestHit(probe);
                   floor && !world.anyHit(probe, {Solids::solidLayer})) {
            add(items[floor->body], true, sample);
        }
    }
    return found;
}

const Obstruction& costliest(WaysOverTime& ways, std::span<const Vec3> samples, std::span<const Obstruction> suspects,
                             const Progress& progress)
{
    constexpr double endless = 1e9;
    const Obstruction* worst = &suspects.front();
    double worstMetres = 0;
    double detourSoFar = 0;
    for (std::size_t index = 0; index < suspects.size() && suspects.size() > 1 && detourSoFar < endless; ++index) {
        const std::size_t past = index + 1 < suspects.size() ? suspects[index + 1].sample : samples.size() - 1;
        const auto answer = ways.wayOut({samples.front()}, {samples[past]}, progress);
        const WalkingWay& way = answer->planned.way;
        if (way.outcome == WayOutcome::BadEnd && index + 1 < suspects.size()) {
            continue;
        }
        double detour = way.outcome == WayOutcome::Found ? way.lengthMetres : 2 * endless;
        for (std::size_t sample = 0; sample < past; ++sample) {
            detour -= glm::distance(samples[sample], samples[sample + 1]);
        }
        if (detour - detourSoFar > worstMetres) {
            worstMetres = detour - detourSoFar;
            worst = &suspects[index];
        }
        detourSoFar = detour;
    }
    return *worst;
}

} // namespace

void findBlocker(WaysOverTime& ways, const std::vector<Vec3>& path, SiteTime then, EgressSpell& fault,
                 const Progress& progress)
{
    const std::vector<Vec3> samples = samplesAlong(path);
    const std::vector<Obstruction> suspects = obstructionsOn(ways, samples, then);
    if (suspects.empty()) {
        return;
    }
    const Obstruction& blocker = costliest(ways, samples, suspects, progress);
    fault.blocker = ways.scene().items()[blocker.item].object->id;
    fault.blockerIsGone = blocker.isGone;
    fault.cause = blocker.task;
    fault.blockedAt = samples[blocker.sample];
    fault.lostPath = path;
}

} // namespace gantry
