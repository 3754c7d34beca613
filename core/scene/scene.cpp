#include "core/scene/scene.h"

#include "core/scene/movements.h"

#include <atomic>
#include <numeric>
#include <utility>

namespace gantry {
namespace {

std::uint64_t nextVersion()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

Scene::Scene(Project project)
{
    setProject(std::move(project));
}

void Scene::setProject(Project project)
{
    std::vector<SceneItem> items;
    items.reserve(project.objects().size());
    Box bounds;
    auto known = m_items.begin();
    for (const Object& object : project.objects()) {
        if (object.isGroup()) {
            continue;
        }
        known = std::find_if(known, m_items.end(), [&](const SceneItem& item) { return item.object->id >= object.id; });
        if (known != m_items.end() && known->object == &object && known->pose == object.pose) {
            items.push_back(*known);
        } else {
            const SharedMesh& mesh = project.at(object.mesh).mesh;
            items.push_back({&object, mesh, object.pose, boundsOf(*mesh, object.pose), roleOf(object)});
        }
        bounds.add(items.back().bounds);
    }
    m_items = std::move(items);
    m_bounds = bounds;
    m_project = std::move(project);
    gatherWork();
    m_states.assign(m_items.size(), ObjectState::Standing);
    m_movements = std::make_shared<const Movements>(m_project);
    m_movers.clear();
    for (const ObjectId object : m_movements->objects()) {
        addMover(object);
    }
    for (const auto& [object, shift] : m_overrides) {
        addMover(object);
    }
    m_itemsVersion = m_statesVersion = m_version = nextVersion();
    setTime(m_time);
}

void Scene::gatherWork()
{
    std::vector<std::pair<std::size_t, const Link*>> links;
    m_workStarts.assign(m_items.size() + 1, 0);
    for (const Link& link : m_project.links()) {
        if (const std::optional<std::size_t> item = itemOf(link.object)) {
            links.emplace_back(*item, &link);
            ++m_workStarts[*item + 1];
        }
    }
    std::partial_sum(m_workStarts.begin(), m_workStarts.end(), m_workStarts.begin());
    m_growing.clear();
    for (const Task& task : m_project.tasks()) {
        if (task.growth != Growth::None) {
            m_growing.push_back(task.period());
        }
    }
    std::vector<std::size_t> next = m_workStarts;
    m_work.resize(links.size());
    for (const auto& [item, link] : links) {
        m_work[next[item]++] = {m_project.at(link->task).period(), link->kind, link->task};
    }
}

void Scene::setTime(SiteTime time)
{
    if (std::exchange(m_time, time) != time &&
        std::ranges::any_of(m_growing, [&](Period one) { return one.contains(time); })) {
        m_version = nextVersion();
    }
    bool changed = false;
    for (std::size_t item = 0; item < m_items.size(); ++item) {
        const ObjectState state = stateAt(work(item), time);
        changed = changed || state != m_states[item];
        m_states[item] = state;
    }
    if (changed) {
        m_statesVersion = m_version = nextVersion();
    }
    for (const std::size_t item : m_movers) {
        place(item);
    }
}

void Scene::setOverride(std::span<const ObjectId> objects, const Pose& shift)
{
    for (const ObjectId object : objects) {
        if (shift == Pose()) {
            m_overrides.erase(object);
        } else {
            m_overrides[object] = shift;
            addMover(object);
        }
        if (const std::optional<std::size_t> item = itemOf(object)) {
            place(*item);
        }
    }
}

void Scene::clearOverrides()
{
    m_overrides.clear();
    for (const std::size_t item : m_movers) {
        place(item);
    }
}

void Scene::addMover(ObjectId object)
{
    if (const std::optional<std::size_t> item = itemOf(object)) {
        if (const auto next = std::ranges::lower_bound(m_movers, *item); next == m_movers.end() || *next != *item) {
            m_movers.insert(next, *item);
        }
    }
}

void Scene::place(std::size_t item)
{
    SceneItem& placed = m_items[item];
    Pose pose = m_movements->poseAt(*placed.object, m_time);
    if (const auto shift = m_overrides.find(placed.object->id); shift != m_overrides.end()) {
        pose = shift->second * pose;
    }
    if (pose != placed.pose) {
        placed.pose = pose;
        placed.bounds = boundsOf(*placed.mesh, pose);
        m_version = nextVersion();
    }
}

std::optional<std::size_t> Scene::itemOf(ObjectId object) const
{
    const auto found =
        std::ranges::lower_bound(m_items, object, {}, [](const SceneItem& item) { return item.object->id; });
    if (found == m_items.end() || found->object->id != object) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - m_items.begin());
}

std::span<const Work> Scene::work(std::size_t item) const
{
    return std::span(m_work).subspan(m_workStarts[item], m_workStarts[item + 1] - m_workStarts[item]);
}

} // namespace gantry
