#pragma once

#include "core/project/project.h"

#include <unordered_map>

namespace gantry {

/// What one rule links, for a preview or a report of it.
struct RuleOutcome {
    struct TaskShare {
        TaskId task;
        std::vector<ObjectId> objects;
    };

    std::vector<TaskShare> tasks; ///< In the schedules' order.
    std::size_t links = 0;
    std::size_t objects = 0;
    std::size_t objectsWithSeveralTasks = 0; ///< Often the sign of a missing key.
};

RuleOutcome outcomeOf(const Project& project, LinkRuleId rule);

/// Why the keys match nothing, as far as one key alone shows it: "no object has a value for 'area'".
std::string whyIdle(const Project& project, const LinkRule& rule);

/// How many links each rule makes. Rules that make none are absent.
std::unordered_map<LinkRuleId, std::size_t> linksOfEachRule(const Project& project);

} // namespace gantry
