#pragma once

#include "core/scene/scene.h"

namespace gantry {

/// What stops a walker, and when it comes, goes or moves.
class SiteChanges {
public:
    /// The scene must outlive it. Its time plays no part.
    explicit SiteChanges(const Scene& scene);

    /// In order. Besides the start and the finish of a route, each noon on the way counts.
    const std::vector<SiteTime>& times() const { return m_times; }

    /// None while it is absent.
    std::optional<Pose> poseAt(std::size_t item, SiteTime time) const;

    /// In order: the items whose poseAt() differs.
    std::vector<std::size_t> between(SiteTime one, SiteTime other) const;

    /// The task that last changed an item that differs between the two times.
    TaskId taskThatChanged(std::size_t item, SiteTime before, SiteTime after) const;

private:
    const Scene& m_scene;
    std::vector<std::pair<SiteTime, std::size_t>> m_turns; ///< In order: an item appears or goes.
    std::vector<std::size_t> m_movers;
    std::vector<SiteTime> m_times;
};

} // namespace gantry
