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

/// By address, which is quick, and is what an item's pointer to its object depends on.
template <typename Record>
std::vector<Id<Record>> replacedIds(const Project& before, const Project& after)
{
    const Table<Record>& was = before.table<Record>();
    const Table<Record>& is = after.table<Record>();
    std::vector<Id<Record>> ids;
    for (Id<Record> id{1}; id.value <= std::max(was.lastId(), is.lastId()); ++id.value) {
        if (was.find(id) != is.find(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

SceneItem installed(const Project& project, const Object& object)
{
    const SharedMesh& mesh = project.at(object.mesh).mesh;
    return {&object, mesh, object.pose, boundsOf(*mesh, object.pose), roleOf(object)};
}

/// Brings the items of `before` up to those objects of `after`. Returns whether any came or went.
bool replaceItems(std::vector<SceneItem>& items, const Project& before, const Project& after,
                  std::span<const ObjectId> objects)
{
    const auto idOf = [](const SceneItem& item) { return item.object->id; };
    const auto placed = [](const Object* object) { return object != nullptr && !object->isGroup() ? object : nullptr; };
    std::vector<const Object*> added;
    bool anyWent = false;
    auto next = items.begin();
    for (const ObjectId id : objects) {
        const Object* was = placed(before.find(id));
        const Object* is = placed(after.find(id));
        if (was != nullptr) {
            next = std::ranges::find(next, items.end(), was, &SceneItem::object);
            *next = is != nullptr ? installed(after, *is) : SceneItem();
            anyWent = anyWent || is == nullptr;
        } else if (is != nullptr) {
            added.push_back(is);
        }
    }
    if (anyWent) {
        std::erase_if(items, [](const SceneItem& item) { return item.object == nullptr; });
    }

    // From the back, so that only the items after the first new one move. Spare room costs nothing until it is used.
    std::size_t kept = items.size();
    if (kept + added.size() > items.capacity()) {
        items.reserve((kept + added.size()) * 9 / 8);
    }
    items.resize(kept + added.size());
    for (std::size_t waiting = added.size(); waiting > 0;) {
        SceneItem& slot = items[kept + waiting - 1];
        if (kept > 0 && idOf(items[kept - 1]) > added[waiting - 1]->id) {
            slot = std::move(items[--kept]);
        } else {
            slot = installed(after, *added[--waiting]);
        }
    }
    return anyWent || !added.empty();
}

} // namespace

Scene::Scene(Project project)
{
    setProject(std::move(project));
}

void Scene::setProject(Project project)
{
    auto movements = std::make_shared<const Movements>(project);
    const std::vector<ObjectId> replaced = replacedIds<Object>(m_project, project);
    for (const ObjectId id : replaced) {
        // A missing mesh throws here, while the scene is still whole.
        if (const Object* object = project.find(id); object != nullptr && !object->isGroup()) {
            project.at(object->mesh);
        }
    }
    for (const std::size_t item : m_movers) {
        m_items[item] = installed(m_project, *m_items[item].object);
    }
    const bool renumbered = replaceItems(m_items, m_project, project, replaced);
    if (!replaced.empty()) {
        m_bounds = {};
        for (const SceneItem& item : m_items) {
            m_bounds.add(item.bounds);
        }
    }
    const bool workDiffers = renumbered || project.links() != m_project.links() || project.tasks() != m_project.tasks();
    m_project = std::move(project);
    if (workDiffers) {
        gatherWork();
    }
    m_states.assign(m_items.size(), ObjectState::Standing);
    m_movements = std::move(movements);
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
    const std::size_t none = m_items.size();
    std::vector<std::size_t> itemOfObject(static_cast<std::size_t>(m_project.objects().lastId()) + 1, none);
    for (std::size_t id = 1, item = 0; item < m_items.size(); ++id) {
        if (m_project.find(ObjectId{static_cast<std::int64_t>(id)}) == m_items[item].object) {
            itemOfObject[id] = item++;
        }
    }
    const auto itemOfLink = [&](const Link& link) {
        const auto id = static_cast<std::size_t>(link.object.value);
        return id < itemOfObject.size() ? itemOfObject[id] : none;
    };

    // Each item's count goes two places on, so that filling in its work leaves its start where it belongs.
    m_workStarts.assign(m_items.size() + 2, 0);
    for (const Link& link : m_project.links()) {
        if (const std::size_t item = itemOfLink(link); item != none) {
            ++m_workStarts[item + 2];
        }
    }
    std::partial_sum(m_workStarts.begin(), m_workStarts.end(), m_workStarts.begin());
    if (m_workStarts.back() > m_work.capacity()) {
        m_work.reserve(m_workStarts.back() * 9 / 8);
    }
    m_work.resize(m_workStarts.back());
    for (const Link& link : m_project.links()) {
        if (const std::size_t item = itemOfLink(link); item != none) {
            m_work[m_workStarts[item + 1]++] = {m_project.at(link.task).period(), link.kind, link.task};
        }
    }
    m_workStarts.pop_back();

    m_growing.clear();
    for (const Task& task : m_project.tasks()) {
        if (task.growth != Growth::None) {
            m_growing.push_back(task.period());
        }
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
    if (m_items.empty()) {
        return std::nullopt;
    }
    // Ids rise by at least one from item to item, so each look bounds the answer on both sides. With ids spread
    // evenly, the first look or the second finds it.
    const std::int64_t firstId = m_items.front().object->id.value;
    const std::int64_t lastId = m_items.back().object->id.value;
    std::int64_t low = 0;
    std::int64_t high = std::ssize(m_items) - 1;
    if (object.value < firstId || object.value > lastId) {
        return std::nullopt;
    }
    std::int64_t guess = (object.value - firstId) * high / std::max<std::int64_t>(lastId - firstId, 1);
    for (bool bisects = false; low <= high; bisects = !bisects) {
        const std::int64_t away = object.value - m_items[static_cast<std::size_t>(guess)].object->id.value;
        if (away == 0) {
            return static_cast<std::size_t>(guess);
        }
        low = away > 0 ? guess + 1 : std::max(low, guess + away);
        high = away > 0 ? std::min(high, guess + away) : guess - 1;
        guess = bisects ? (low + high) / 2 : (away > 0 ? high : low);
    }
    return std::nullopt;
}

std::span<const Work> Scene::work(std::size_t item) const
{
    return std::span(m_work).subspan(m_workStarts[item], m_workStarts[item + 1] - m_workStarts[item]);
}

} // namespace gantry
