#pragma once

#include "core/base/enum_words.h"
#include "core/base/site_time.h"
#include "core/project/model_records.h"

#include <array>

namespace gantry {

using CalendarId = Id<struct Calendar>;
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

/// What one imported schedule says of itself. Its tasks and calendars bear its name.
struct Schedule {
    Id<Schedule> id;
    std::string name;                 ///< Empty for the master schedule.
    std::string sourceFile;           ///< Its name alone.
    std::optional<SiteTime> dataDate; ///< When progress was last recorded.

    // How the file was read, in the words of the import's flags, for the next refresh. Empty where none was given.
    std::string sourceProject;
    std::string encoding;
    std::string dateOrder;
    std::vector<std::string> columns; ///< Each is HEADING=FIELD.

    static constexpr std::string_view table = "schedules";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Schedule::id}, Field{"name", &Schedule::name},
                          Field{"source_file", &Schedule::sourceFile}, Field{"data_date", &Schedule::dataDate},
                          Field{"source_project", &Schedule::sourceProject}, Field{"encoding", &Schedule::encoding},
                          Field{"date_order", &Schedule::dateOrder}, Field{"columns", &Schedule::columns});
    }
    bool operator==(const Schedule&) const = default;
};

/// In minutes after midnight, up to 1440.
struct Shift {
    std::int64_t from = 0;
    std::int64_t until = 0;

    static constexpr auto fields() { return std::tuple(Field{"from", &Shift::from}, Field{"until", &Shift::until}); }
    bool operator==(const Shift&) const = default;
};

/// Its shifts, in order and apart. A day off has none.
using WorkingDay = std::vector<Shift>;

/// 08:00 to 12:00 and 13:00 to 17:00.
inline WorkingDay usualWorkingDay()
{
    return {{480, 720}, {780, 1020}};
}

/// A run of days that differ from the ordinary week.
struct CalendarException {
    SiteTime firstDay; ///< At midnight.
    SiteTime lastDay;
    WorkingDay shifts;

    static constexpr auto fields()
    {
        return std::tuple(Field{"first_day", &CalendarException::firstDay},
                          Field{"last_day", &CalendarException::lastDay}, Field{"shifts", &CalendarException::shifts});
    }
    bool operator==(const CalendarException&) const = default;
};

struct Calendar {
    CalendarId id;
    std::string schedule;
    std::string name;
    std::vector<WorkingDay> week;              ///< Seven, from Monday.
    std::vector<CalendarException> exceptions; ///< In order and apart.

    static constexpr std::string_view table = "calendars";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Calendar::id}, Field{"schedule", &Calendar::schedule},
                          Field{"name", &Calendar::name}, Field{"week", &Calendar::week},
                          Field{"exceptions", &Calendar::exceptions});
    }
    bool operator==(const Calendar&) const = default;
};

/// The direction in which a task's objects are drawn growing. To collisions they are whole from the start.
enum class Growth { None, Up, Down, PlusX, MinusX, PlusY, MinusY };

constexpr std::array<std::string_view, 7> wordsFor(Growth)
{
    return {"none", "up", "down", "+x", "-x", "+y", "-y"};
}

enum class TaskOrigin {
    Imported,
    Local,   ///< Added in Gantry. A refresh keeps it, and moves it with its parent.
    Dropped, ///< No longer in the file, and kept for the objects that it owns.
};

constexpr std::array<std::string_view, 3> wordsFor(TaskOrigin)
{
    return {"imported", "local", "dropped"};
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
    Properties properties;                 ///< The schedule's other columns, activity codes and custom fields.
    std::optional<double> percentComplete; ///< From 0 to 100.
    CalendarId calendar;                   ///< None for Monday to Friday, 08:00 to 12:00 and 13:00 to 17:00.
    std::vector<std::string> objectGuids;  ///< Of the objects that the schedule's file gives it.
    TaskOrigin origin = TaskOrigin::Imported;
    Growth growth = Growth::None;

    // As last imported, once `start` or `finish` has been changed in Gantry.
    std::optional<SiteTime> sourceStart;
    std::optional<SiteTime> sourceFinish;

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
            Field{"baseline_finish", &Task::baselineFinish}, Field{"properties", &Task::properties},
            Field{"percent_complete", &Task::percentComplete}, Field{"calendar", &Task::calendar},
            Field{"object_guids", &Task::objectGuids}, Field{"origin", &Task::origin}, Field{"growth", &Task::growth},
            Field{"source_start", &Task::sourceStart}, Field{"source_finish", &Task::sourceFinish});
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
    bool local = false;  ///< Added in Gantry, so a refresh keeps it.

    static constexpr std::string_view table = "dependencies";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Dependency::id}, Field{"predecessor", &Dependency::predecessor},
                          Field{"successor", &Dependency::successor}, Field{"type", &Dependency::type},
                          Field{"lag_hours", &Dependency::lagHours}, Field{"local", &Dependency::local});
    }
    bool operator==(const Dependency&) const = default;
};

enum class KeyMatch {
    Equal,
    InTask,   ///< The task's value contains the object's.
    InObject, ///< The object's value contains the task's.
};

constexpr std::array<std::string_view, 3> wordsFor(KeyMatch)
{
    return {"equal", "in-task", "in-object"};
}

/// One comparison of an object with a task.
struct RuleKey {
    std::string property;  ///< "name" counts as one.
    std::string taskField; ///< "id", "name", or one of the task's properties.
    KeyMatch match = KeyMatch::Equal;

    static constexpr auto fields()
    {
        return std::tuple(Field{"property", &RuleKey::property}, Field{"task_field", &RuleKey::taskField},
                          Field{"match", &RuleKey::match});
    }
    bool operator==(const RuleKey&) const = default;
};

/// Makes links, and keeps making them as objects and tasks come and go.
struct LinkRule {
    LinkRuleId id;
    std::vector<RuleKey> keys; ///< An object goes to each task that all of these match.
    std::string where;         ///< With keys: a filter that limits the objects. Blank for all.
    std::string pattern;       ///< With no keys: objects whose names match it go to `task`.
    TaskId task;
    std::optional<LinkKind> kind; ///< Otherwise the task's own.

    static constexpr std::string_view table = "link_rules";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &LinkRule::id}, Field{"keys", &LinkRule::keys}, Field{"filter", &LinkRule::where},
                          Field{"pattern", &LinkRule::pattern}, Field{"task", &LinkRule::task},
                          Field{"kind", &LinkRule::kind});
    }
    bool operator==(const LinkRule&) const = default;
};

/// At most one for an object and a task.
struct Link {
    LinkId id;
    ObjectId object;
    TaskId task;
    LinkKind kind = LinkKind::Build;
    LinkRuleId rule;       ///< That made it, if one did.
    bool fromFile = false; ///< Made from the task's objectGuids.

    /// Imports and rules leave such a link alone.
    bool isByHand() const { return !rule && !fromFile; }

    static constexpr std::string_view table = "links";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Link::id}, Field{"object", &Link::object}, Field{"task", &Link::task},
                          Field{"kind", &Link::kind}, Field{"rule", &Link::rule}, Field{"from_file", &Link::fromFile});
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
