#include "app/render/growing_items.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gantry {
namespace {

Vec3 directionOf(Growth growth)
{
    constexpr std::array<std::array<double, 3>, 7> directions{
        {{0, 0, 0}, {0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
    const auto [x, y, z] = directions[static_cast<std::size_t>(growth)];
    return {x, y, z};
}

/// Where tasks overlap, the last to start gives the item its state.
bool decides(const Scene& scene, std::size_t item, TaskId task, LinkKind kind)
{
    const Work* latest = nullptr;
    for (const Work& work : scene.work(item)) {
        if (work.kind == kind && work.period.contains(scene.time()) &&
            (latest == nullptr || work.period.start > latest->period.start)) {
            latest = &work;
        }
    }
    return latest != nullptr && latest->task == task &&
           scene.state(item) == (kind == LinkKind::Build ? ObjectState::Building : ObjectState::Removing);
}

} // namespace

void GrowingItems::gather(const Scene& scene)
{
    m_fronts.clear();
    if (std::ranges::all_of(scene.project().tasks(), [](const Task& task) { return task.growth == Growth::None; })) {
        return;
    }
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const SceneItem& placed = scene.items()[item];
        for (const Work& work : scene.work(item)) {
            const Task* task = scene.project().find(work.task);
            if (task == nullptr || task->growth == Growth::None || work.kind == LinkKind::Temporary) {
                continue;
            }
            Front& front = m_fronts[{work.task, work.kind}];
            front.period = work.period;
            front.direction = directionOf(task->growth);
            const Pose& installed = placed.object->pose;
            const Box box = placed.pose == installed ? placed.bounds : boundsOf(*placed.mesh, installed);
            const auto [from, to] =
                std::minmax({glm::dot(front.direction, box.min), glm::dot(front.direction, box.max)});
            front.members.push_back({item, from, to});
            front.from = std::min(front.from, from);
            front.to = std::max(front.to, to);
        }
    }
}

std::vector<Growing> GrowingItems::at(const Scene& scene)
{
    if (std::exchange(m_version, scene.itemsVersion()) != scene.itemsVersion()) {
        gather(scene);
    }
    std::vector<Growing> growing;
    for (const auto& [work, front] : m_fronts) {
        if (!front.period.contains(scene.time())) {
            continue;
        }
        const auto& [task, kind] = work;
        const double elapsed = std::chrono::duration<double>(scene.time() - front.period.start) /
                               (front.period.finish - front.period.start);
        const double reach = std::lerp(front.from, front.to, kind == LinkKind::Build ? elapsed : 1 - elapsed);
        for (const Member& member : front.members) {
            if (member.to <= reach || !decides(scene, member.item, task, kind)) {
                continue;
            }
            const Pose& pose = scene.items()[member.item].object->pose;
            const CutPlane plane{glm::conjugate(pose.rotation) * front.direction,
                                 reach - glm::dot(front.direction, pose.position)};
            growing.push_back({member.item, member.from < reach ? std::optional(plane) : std::nullopt});
        }
    }
    std::ranges::sort(growing, {}, &Growing::item);
    return growing;
}

} // namespace gantry
