#pragma once

#include "core/project/object_role.h"
#include "core/project/project.h"
#include "core/scene/object_history.h"

#include <map>

namespace gantry {

class Movements;

/// An object that has a mesh, where it is.
struct SceneItem {
    const Object* object = nullptr; ///< In the scene's own snapshot of the project.
    SharedMesh mesh;
    Pose pose; ///< At the scene's time. The object has the installed one.
    Box bounds;
    ObjectRole role = ObjectRole::Solid;
};

/// What is where at one time. The renderer, the collision world and the reports all ask it, so they agree.
class Scene {
public:
    /// Starts at endOfTime: the finished plant.
    explicit Scene(Project project = {});

    const Project& project() const { return m_project; }

    /// Follows an edit. Keeps the time, and all that it knew of objects that have not changed.
    void setProject(Project project);

    SiteTime time() const { return m_time; }

    /// Updates states and poses, and rebuilds nothing.
    void setTime(SiteTime time);

    /// Displaces the objects from where the date puts them, for an elevator's ride or a drag in progress: the pose
    /// becomes `shift * pose`. It is not stored, and lasts until the next call for them. Pose() puts them back.
    void setOverride(std::span<const ObjectId> objects, const Pose& shift);
    void clearOverrides();

    const Movements& movements() const { return *m_movements; }

    /// In order: the only items whose poses may have changed since setProject.
    std::span<const std::size_t> movers() const { return m_movers; }

    /// In order of object id, absent ones included. "Item" below is an index into these.
    std::span<const SceneItem> items() const { return m_items; }
    std::optional<std::size_t> itemOf(ObjectId object) const;

    ObjectState state(std::size_t item) const { return m_states[item]; }
    bool isPresent(std::size_t item) const { return m_states[item] != ObjectState::Absent; }
    std::span<const Work> work(std::size_t item) const;

    /// Round every item, whatever the date, where it is installed.
    const Box& bounds() const { return m_bounds; }

    /// Followers compare these with what they last saw. No two scenes with different content share a value.
    /// The first changes with setProject, the second also when a state does, and the third also when a pose does
    /// or something that is drawn growing has grown.
    std::uint64_t itemsVersion() const { return m_itemsVersion; }
    std::uint64_t statesVersion() const { return m_statesVersion; }
    std::uint64_t version() const { return m_version; }

private:
    void gatherWork();
    void addMover(ObjectId object);
    void place(std::size_t item);

    Project m_project;
    SiteTime m_time = endOfTime;
    std::vector<SceneItem> m_items;
    std::vector<ObjectState> m_states;
    std::vector<Work> m_work;
    std::vector<std::size_t> m_workStarts; ///< Into m_work, for each item and one past the last.
    std::vector<Period> m_growing;         ///< Of the tasks that have a growth.
    std::shared_ptr<const Movements> m_movements;
    std::map<ObjectId, Pose> m_overrides;
    std::vector<std::size_t> m_movers;
    Box m_bounds;
    std::uint64_t m_itemsVersion = 0;
    std::uint64_t m_statesVersion = 0;
    std::uint64_t m_version = 0;
};

} // namespace gantry
