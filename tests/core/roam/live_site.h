#pragma once

#include "core/roam/elevators.h"

namespace gantry {

/// A scene whose objects and date can be moved under a walker, as the window moves them.
struct LiveSite {
    explicit LiveSite(const Project& project) : scene(project), solids(scene) {}
    LiveSite(const LiveSite&) = delete;
    LiveSite& operator=(const LiveSite&) = delete;
    ~LiveSite() = default;

    void shift(std::span<const ObjectId> objects, const Pose& pose)
    {
        scene.setOverride(objects, pose);
        solids.follow(scene);
    }

    void setTime(SiteTime time)
    {
        scene.setTime(time);
        solids.follow(scene);
    }

    void steps(int count, const Wish& wish = {})
    {
        for (int step = 0; step < count; ++step) {
            elevators.step(walker, wish);
        }
    }

    Scene scene;
    Solids solids;
    Elevators elevators{scene, [this](std::span<const ObjectId> objects, const Pose& pose) { shift(objects, pose); }};
    Walker walker{solids};
};

} // namespace gantry
