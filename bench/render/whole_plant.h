#pragma once

#include "core/project/project.h"

namespace gantry {

/// The store benchmark's plant, with a schedule of a tenth as many tasks. Object i has the id i + 1, and is built by
/// the activity i / 10. The first half lie in groups of a hundred, and the rest straight under the model.
struct WholePlant {
    static constexpr std::size_t objectsOfAnActivity = 10;
    static constexpr std::size_t activitiesOfAPackage = 50;
    static constexpr std::size_t packagesOfAnArea = 20;

    std::size_t objects = 0;

    std::size_t activities() const { return objects / objectsOfAnActivity; }
    static TaskId idOfActivity(std::size_t number) { return {static_cast<std::int64_t>(number) + 1}; }

    /// Each follows the one before it in its package.
    Period datesOfActivity(std::size_t number) const;

    Project project() const;
};

} // namespace gantry
