#include "app/exchange/schedules/primavera_project.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <unordered_set>

namespace gantry {
namespace {

using Type = PrimaveraActivity::Type;

PrimaveraDates either(const PrimaveraDates& first, const PrimaveraDates& second)
{
    return {first.start ? first.start : second.start, first.finish ? first.finish : second.finish};
}

/// A milestone has one date, whatever the file gives for its other end.
PrimaveraDates forType(const PrimaveraDates& dates, Type type)
{
    if (type == Type::StartMilestone || type == Type::FinishMilestone) {
        const auto only = (type == Type::StartMilestone && dates.start) || !dates.finish ? dates.start : dates.finish;
        return {only, only};
    }
    return dates;
}

void settleDates(PrimaveraActivity& activity)
{
    for (PrimaveraDates* dates : {&activity.actual, &activity.remaining, &activity.planned, &activity.baseline}) {
        *dates = forType(*dates, activity.type);
    }
}

void widen(std::optional<SiteTime>& start, std::optional<SiteTime>& finish, const PrimaveraDates& dates)
{
    start = !start || (dates.start && *dates.start < *start) ? dates.start : start;
    finish = std::max(finish, dates.finish);
}

/// Gives each summary the span of what it holds. Every task comes after its parent.
void rollUp(std::vector<SourceTask>& tasks)
{
    struct Span {
        PrimaveraDates current;
        PrimaveraDates planned;
        bool isFinished = true;
    };
    std::vector<Span> spans(tasks.size());
    for (std::size_t index = tasks.size(); index-- > 0;) {
        SourceTask& entry = tasks[index];
        Task& task = entry.task;
        if (const Span& own = spans[index]; task.summary) {
            task.start = *own.current.start;
            task.finish = *own.current.finish;
            task.actualStart = task.actualStart ? std::optional(task.start) : std::nullopt;
            task.actualFinish = own.isFinished ? std::optional(task.finish) : std::nullopt;
            entry.planned = {*own.planned.start, *own.planned.finish};
        }
        if (entry.parent) {
            Span& span = spans[*entry.parent];
            Task& parent = tasks[*entry.parent].task;
            const Period planned = entry.planned.value_or(task.period());
            widen(span.current.start, span.current.finish, {task.start, task.finish});
            widen(span.planned.start, span.planned.finish, {planned.start, planned.finish});
            widen(parent.baselineStart, parent.baselineFinish, {task.baselineStart, task.baselineFinish});
            parent.actualStart = parent.actualStart ? parent.actualStart : task.actualStart;
            span.isFinished = span.isFinished && task.actualFinish;
        }
    }
}

class ScheduleBuilder {
public:
    ScheduleBuilder(PrimaveraProject project, CalendarSet calendars, const TaskList::PlaceOf& placeOf,
                    const std::string& badTextAdvice, const Progress& progress)
        : m_project(std::move(project)), m_calendars(std::move(calendars)), m_placeOf(placeOf), m_progress(progress),
          m_list(placeOf, badTextAdvice, m_project.activities.size() + m_project.wbs.size()),
          m_nodes(m_project.wbs.size() + 1)
    {
    }

    SourceSchedule build()
    {
        takeBaseline();
        groupByWbs();
        m_byKey.reserve(m_project.activities.size());
        addContents(m_nodes.back(), std::nullopt, {});
        const std::size_t outside = addDependencies();

        SourceSchedule schedule = m_list.take();
        rollUp(schedule.tasks);
        schedule.dataDate = m_project.dataDate;
        m_calendars.moveInto(schedule);
        if (outside > 0) {
            schedule.warnings.push_back(fmt::format("left out {} on activities outside this project",
                                                    counted(outside, "dependency", "dependencies")));
        }
        return schedule;
    }

private:
    struct Node {
        const PrimaveraWbs* wbs = nullptr; ///< Null for the project itself.
        Node* parent = nullptr;
        std::vector<const Node*> children; ///< Only those that lead to activities.
        std::vector<PrimaveraActivity*> activities;
        bool isListed = false;
    };

    /// Primavera shows a baseline's planned dates, and pairs activities by their ids.
    void takeBaseline()
    {
        std::unordered_map<std::string, PrimaveraDates> byId;
        for (PrimaveraActivity& activity : m_project.baseline) {
            settleDates(activity);
            byId[foldCase(activity.id)] = either(activity.planned, either(activity.actual, activity.remaining));
        }
        for (PrimaveraActivity& activity : m_project.activities) {
            settleDates(activity);
            if (const auto found = byId.find(foldCase(activity.id)); found != byId.end()) {
                activity.baseline = found->second;
            }
        }
    }

    void groupByWbs()
    {
        std::unordered_map<std::string_view, Node*> byKey;
        for (std::size_t index = 0; index < m_project.wbs.size(); ++index) {
            m_nodes[index].wbs = &m_project.wbs[index];
            byKey[m_project.wbs[index].key] = &m_nodes[index];
        }
        const auto nodeWith = [&](std::string_view key) {
            const auto found = key.empty() ? byKey.end() : byKey.find(key);
            return found == byKey.end() ? &m_nodes.back() : found->second;
        };
        for (Node& node : m_nodes) {
            node.parent = node.wbs ? nodeWith(node.wbs->parent) : nullptr;
        }
        m_ids.reserve(m_project.activities.size());
        for (PrimaveraActivity& activity : m_project.activities) {
            m_ids.insert(foldCase(activity.id));
            Node* node = nodeWith(activity.wbs);
            node->activities.push_back(&activity);
            list(node);
        }
        // The file's own order is that of its internal keys.
        for (Node& node : m_nodes) {
            std::ranges::stable_sort(node.activities, {},
                                     [](const PrimaveraActivity* activity) { return std::string_view(activity->id); });
            std::ranges::stable_sort(node.children, {}, [](const Node* child) {
                return std::pair(child->wbs->sequence, std::string_view(child->wbs->code));
            });
        }
    }

    /// Enters a node with those above it.
    void list(Node* node) const
    {
        if (node->isListed) {
            return;
        }
        std::size_t depth = 0;
        for (const Node* above = node; above->parent; above = above->parent) {
            if (++depth > schedule_limits::nesting) {
                throw Error({.place = m_placeOf(node->wbs->where),
                             .cause = fmt::format("the WBS element {} lies inside itself, or more than {} levels deep, "
                                                  "which is the limit",
                                                  quotedValue(node->wbs->name), schedule_limits::nesting)});
            }
        }
        for (; node->parent && !node->isListed; node = node->parent) {
            node->isListed = true;
            node->parent->children.push_back(node);
        }
    }

    void addContents(const Node& node, std::optional<std::size_t> summary, const std::string& path)
    {
        for (PrimaveraActivity* activity : node.activities) {
            addActivity(*activity, node.wbs, path, summary);
        }
        for (const Node* child : node.children) {
            // Some writers repeat the parent's code at the start of the child's.
            std::string_view code = child->wbs->code.empty() ? child->wbs->name : child->wbs->code;
            if (node.wbs && code.starts_with(node.wbs->code + ".")) {
                code.remove_prefix(node.wbs->code.size() + 1);
            }
            const std::string childPath = fmt::format("{}{}{}", path, path.empty() ? "" : ".", code);
            SourceTask entry{.task = {.code = summaryId(childPath), .name = child->wbs->name}, .parent = summary};
            addContents(*child, m_list.add(std::move(entry), child->wbs->where), childPath);
        }
    }

    /// The path leaves out the project's id, which planners change with each copy of the project.
    std::string summaryId(const std::string& path)
    {
        std::string id = path;
        while (id.empty() || !m_ids.insert(foldCase(id)).second) {
            const std::size_t copy = ++m_copies[foldCase(path)];
            id = std::string(trimmed(copy == 1 ? "WBS " + path : fmt::format("WBS {} ({})", path, copy)));
        }
        return id;
    }

    void addActivity(PrimaveraActivity& activity, const PrimaveraWbs* wbs, const std::string& path,
                     std::optional<std::size_t> summary)
    {
        if (m_byKey.size() % 4096 == 0) {
            m_progress.report("Reading the schedule",
                              static_cast<double>(m_byKey.size()) / static_cast<double>(m_project.activities.size()));
        }
        const PrimaveraDates dates = either(activity.actual, either(activity.remaining, activity.planned));
        if (!dates.start && !dates.finish) {
            throw Error({.place = m_placeOf(activity.where),
                         .cause = "activity " + quotedValue(activity.id) +
                                  " has no dates; schedule the project and export it again"});
        }
        SourceTask entry{.parent = summary,
                         .calendar =
                             m_calendars.use(activity.calendar.empty() ? m_project.calendar : activity.calendar)};
        Task& task = entry.task;
        task.code = std::move(activity.id);
        task.name = std::move(activity.name);
        task.milestone = activity.type == Type::StartMilestone || activity.type == Type::FinishMilestone;
        task.start = dates.start ? *dates.start : *dates.finish;
        task.finish = dates.finish ? *dates.finish : *dates.start;
        task.actualStart = activity.actual.start;
        task.actualFinish = activity.actual.finish;
        task.baselineStart = activity.baseline.start;
        task.baselineFinish = activity.baseline.finish;
        task.percentComplete = activity.percentComplete;
        task.properties = propertiesOf(activity, wbs, path);
        if (activity.planned.start && activity.planned.finish) {
            entry.planned = {*activity.planned.start, *activity.planned.finish};
        }
        const std::size_t index = m_list.add(std::move(entry), activity.where);
        if (!m_byKey.emplace(activity.key, index).second && !activity.key.empty()) {
            throw Error({.place = m_placeOf(activity.where),
                         .cause = "two activities have the internal number " + quotedValue(activity.key) +
                                  "; export the file again"});
        }
    }

    static Properties propertiesOf(const PrimaveraActivity& activity, const PrimaveraWbs* wbs, const std::string& path)
    {
        std::vector<Property> properties;
        properties.reserve(activity.properties.size() + 3);
        if (wbs) {
            properties.push_back({"WBS Code", path});
            properties.push_back({"WBS Name", wbs->name});
        }
        if (activity.type == Type::LevelOfEffort || activity.type == Type::WbsSummary) {
            properties.push_back(
                {"Activity Type", activity.type == Type::WbsSummary ? "WBS Summary" : "Level of Effort"});
        }
        std::size_t bytes = 0;
        for (const Property* property : activity.properties) {
            checkKeptText(bytes += property->key.size() + property->value.size());
            properties.push_back(*property);
        }
        return Properties(std::move(properties));
    }

    /// Gives the number that have only one end in this project.
    std::size_t addDependencies()
    {
        m_byKey.erase("");
        std::size_t outside = 0;
        for (const PrimaveraRelationship& link : m_project.relationships) {
            const auto predecessor = m_byKey.find(link.predecessor);
            const auto successor = m_byKey.find(link.successor);
            if (predecessor != m_byKey.end() && successor != m_byKey.end()) {
                m_list.addDependency({predecessor->second, successor->second, link.type, link.lagHours});
            } else if (predecessor != m_byKey.end() || successor != m_byKey.end()) {
                ++outside;
            }
        }
        return outside;
    }

    PrimaveraProject m_project;
    CalendarSet m_calendars;
    const TaskList::PlaceOf& m_placeOf;
    const Progress& m_progress;
    TaskList m_list;
    std::vector<Node> m_nodes;             ///< One for each WBS element, and last the project's.
    std::unordered_set<std::string> m_ids; ///< By foldCase().
    std::unordered_map<std::string, std::size_t> m_copies;
    std::unordered_map<std::string_view, std::size_t> m_byKey;
};

} // namespace

SourceSchedule scheduleFromPrimavera(PrimaveraProject project, CalendarSet calendars, const TaskList::PlaceOf& placeOf,
                                     const std::string& badTextAdvice, const Progress& progress)
{
    return ScheduleBuilder(std::move(project), std::move(calendars), placeOf, badTextAdvice, progress).build();
}

} // namespace gantry
