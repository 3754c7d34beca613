#pragma once

#include "core/project/schedule_records.h"

namespace gantry::demo {

/// Ties an activity to an earlier entry of the programme.
struct Wait {
    std::size_t activity = 0;
    DependencyType type = DependencyType::FinishStart;
    int lagDays = 0;
};

/// Days are working days, Monday to Friday, counted from the unit's first.
struct Activity {
    std::size_t phase = 0;
    std::string name;
    LinkKind kind = LinkKind::Build;
    std::vector<std::string> objectPatterns; ///< Without the unit's prefix.
    std::vector<Wait> waits;
    int firstDay = 0;
    int days = 0; ///< None for a milestone, which falls as the day before `firstDay` ends.
};

/// How one unit is built. Every activity is as early as its waits allow.
struct Programme {
    std::vector<std::string> phases;
    std::vector<Activity> activities;
};

/// All have the same activities, in the same order.
enum class Edition {
    Baseline, ///< As first planned.
    Current,
    Flawed, ///< The current one with the mistakes that docs/demo.md lists.
};

Programme unitProgramme(Edition edition);

} // namespace gantry::demo
