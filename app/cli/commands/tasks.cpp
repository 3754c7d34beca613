#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

using LinkCounts = std::unordered_map<TaskId, std::size_t>;

Json tasksJson(const Project& project, LinkCounts& objects)
{
    Json tasks = Json::array();
    for (const Task* task : tasksInOrder(project)) {
        tasks.push_back({{"id", task->code},
                         {"name", task->name},
                         {"schedule", task->schedule.empty() ? Json() : Json(task->schedule)},
                         {"parent", task->parent ? Json(project.at(task->parent).code) : Json()},
                         {"summary", task->summary},
                         {"milestone", task->milestone},
                         {"type", wordFor(task->kind)},
                         {"start", toJson(task->start)},
                         {"finish", toJson(task->finish)},
                         {"actual_start", toJson(task->actualStart)},
                         {"actual_finish", toJson(task->actualFinish)},
                         {"baseline_start", toJson(task->baselineStart)},
                         {"baseline_finish", toJson(task->baselineFinish)},
                         {"objects", objects[task->id]},
                         {"properties", toJson(task->properties)}});
    }
    Json links = Json::array();
    for (const Dependency& dependency : project.dependencies()) {
        links.push_back({{"from", project.at(dependency.predecessor).code},
                         {"to", project.at(dependency.successor).code},
                         {"type", wordFor(dependency.type)},
                         {"lag_hours", dependency.lagHours}});
    }
    return {{"tasks", std::move(tasks)}, {"links", std::move(links)}};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const Project project = Document::open(arguments.project(), progress)->snapshot();
    LinkCounts objects;
    for (const Link& link : project.links()) {
        ++objects[link.task];
    }
    if (arguments.wantsJson()) {
        return {jsonText(tasksJson(project, objects))};
    }
    if (project.tasks().empty()) {
        return {"There are no tasks. Add a schedule with 'gantry import'.\n"};
    }
    std::vector<TextRow> rows{{"Id", "Name", "Start", "Finish", "Type", "Objects"}};
    std::unordered_map<TaskId, std::string> indents;
    for (const Task* task : tasksInOrder(project)) {
        const std::string indent = task->parent ? indents[task->parent] + "  " : "";
        indents[task->id] = indent;
        const std::string_view type = task->summary ? "summary" : (task->milestone ? "milestone" : wordFor(task->kind));
        rows.push_back({task->code + (task->schedule.empty() ? "" : " (" + task->schedule + ")"), indent + task->name,
                        timeText(task->start), timeText(task->finish), std::string(type),
                        objects[task->id] > 0 ? formatCount(objects[task->id]) : ""});
    }
    return {tableText(rows)};
}

} // namespace

Command tasksCommand()
{
    return {.name = "tasks",
            .topic = Topic::Schedule,
            .summary = "List the schedule",
            .examples = {"gantry tasks plant.gantry", "gantry tasks plant.gantry --json"},
            .run = run};
}

} // namespace gantry
