#pragma once

#include "core/base/enum_words.h"
#include "core/base/site_time.h"
#include "core/project/model_records.h"

#include <array>

namespace gantry {

using TaskId = Id<struct Task>;
using DependencyId = Id<struct Dependency>;
using LinkId = Id<struct Link>;
using LinkRuleId = Id<struct LinkRule>;

/// What a task does to an object.
enum class LinkKind { Build, Demolish, Temporary };

constexpr std::array<std::string_view, 3> wordsFor(LinkKind)
{
    return {"build", "demolish", "temporary"};
}

struct Task {
    TaskId id;
    std::string schedule; ///< Empty for the master schedule.
    std::string code;     ///< The id that people see, such as "A100". Distinct within its schedule.
    std::string name;
    TaskId parent;
    std::int64_t position = 0; ///< Its row in the schedule.
    bool summary = false;
    bool milestone = false;
    LinkKind kind = LinkKind::Build; ///< For links that do not say.
    SiteTime start;                  ///< Actual where there is one, else forecast. With `finish`, it drives the model.
    SiteTime finish;
    std::optional<SiteTime> actualStart;
    std::optional<SiteTime> actualFinish;
    std::optional<SiteTime> baselineStart;
    std::optional<SiteTime> baselineFinish;
    Properties properties; ///< The schedule's other columns.

    Period period() const { return {start, finish}; }

    static constexpr std::string_view table = "tasks";
    static constexpr auto fields()
    {
        return std::tuple(
            Field{"id", &Task::id}, Field{"schedule", &Task::schedule}, Field{"code", &Task::code},
            Field{"name", &Task::name}, Field{"parent", &Task::parent}, Field{"position", &Task::position},
            Field{"summary", &Task::summary}, Field{"milestone", &Task::milestone}, Field{"kind", &Task::kind},
            Field{"start", &Task::start}, Field{"finish", &Task::finish}, Field{"actual_start", &Task::actualStart},
            Field{"actual_finish", &Task::actualFinish}, Field{"baseline_start", &Task::baselineStart},
            Field{"baseline_finish", &Task::baselineFinish}, Field{"properties", &Task::properties});
    }
    bool operator==(const Task&) const = default;
};

enum class DependencyType { FinishStart, StartStart, FinishFinish, StartFinish };

constexpr std::array<std::string_view, 4> wordsFor(DependencyType)
{
    return {"FS", "SS", "FF", "SF"};
}

struct Dependency {
    DependencyId id;
    TaskId predecessor;
    TaskId successor;
    DependencyType type = DependencyType::FinishStart;
    double lagHours = 0; ///< Working hours.

    static constexpr std::string_view table = "dependencies";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Dependency::id}, Field{"predecessor", &Dependency::predecessor},
                          Field{"successor", &Dependency::successor}, Field{"type", &Dependency::type},
                          Field{"lag_hours", &Dependency::lagHours});
    }
    bool operator==(const Dependency&) const = default;
};

/// What a rule compares an object's property with.
enum class RuleTarget { Pattern, TaskCode, TaskName };

constexpr std::array<std::string_view, 3> wordsFor(RuleTarget)
{
    return {"pattern", "id", "name"};
}

/// Makes links, and keeps making them as objects and tasks come and go.
struct LinkRule {
    LinkRuleId id;
    std::string property; ///< "name" counts as one.
    RuleTarget target = RuleTarget::Pattern;
    std::string pattern;          ///< With RuleTarget::Pattern: objects that match it go to `task`.
    TaskId task;                  ///< With RuleTarget::Pattern.
    std::optional<LinkKind> kind; ///< Otherwise the task's own.

    static constexpr std::string_view table = "link_rules";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &LinkRule::id}, Field{"property", &LinkRule::property},
                          Field{"target", &LinkRule::target}, Field{"pattern", &LinkRule::pattern},
                          Field{"task", &LinkRule::task}, Field{"kind", &LinkRule::kind});
    }
    bool operator==(const LinkRule&) const = default;
};

/// At most one for an object and a task.
struct Link {
    LinkId id;
    ObjectId object;
    TaskId task;
    LinkKind kind = LinkKind::Build;
    LinkRuleId rule; ///< None for a link made by hand, which rules leave alone.

    static constexpr std::string_view table = "links";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Link::id}, Field{"object", &Link::object}, Field{"task", &Link::task},
                          Field{"kind", &Link::kind}, Field{"rule", &Link::rule});
    }
    bool operator==(const Link&) const = default;
};

/// A pair that someone unlinked, which no rule may link again.
struct LinkExclusion {
    Id<LinkExclusion> id;
    ObjectId object;
    TaskId task;

    static constexpr std::string_view table = "link_exclusions";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &LinkExclusion::id}, Field{"object", &LinkExclusion::object},
                          Field{"task", &LinkExclusion::task});
    }
    bool operator==(const LinkExclusion&) const = default;
};

} // namespace gantry
