#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/critical_path.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/variance.h"

#include <fmt/format.h>

#include <unordered_set>

namespace gantry {
namespace {

/// The tasks to list, and what is worked out about them.
struct Listing {
    explicit Listing(Project snapshot) : project(std::move(snapshot)), calendars(project), objects(project) {}

    std::optional<Worked> floatOf(const Task& task) const { return path ? path->totalFloat(task.id) : std::nullopt; }
    bool isCritical(const Task& task) const { return path && path->isCritical(task.id); }

    Project project;
    WorkingTimes calendars;
    PerTask<std::size_t> objects;
    std::optional<CriticalPath> path; ///< None if there is a loop.
    std::vector<const Task*> tasks;
};

Json hoursJson(std::optional<Worked> work)
{
    return work ? Json(static_cast<double>(work->count()) / 3600) : Json();
}

Json nameJson(const std::string& name)
{
    return name.empty() ? Json() : Json(name);
}

Json taskJson(const Listing& listing, const Task& task)
{
    const Project& project = listing.project;
    const WorkingTime& calendar = listing.calendars.of(task);
    const std::optional<Worked> slack = listing.floatOf(task);
    return {{"id", task.code},
            {"name", task.name},
            {"schedule", nameJson(task.schedule)},
            {"parent", task.parent ? Json(project.at(task.parent).code) : Json()},
            {"summary", task.summary},
            {"milestone", task.milestone},
            {"type", wordFor(task.kind)},
            {"origin", wordFor(task.origin)},
            {"start", toJson(task.start)},
            {"finish", toJson(task.finish)},
            {"actual_start", toJson(task.actualStart)},
            {"actual_finish", toJson(task.actualFinish)},
            {"baseline_start", toJson(task.baselineStart)},
            {"baseline_finish", toJson(task.baselineFinish)},
            {"imported_start", toJson(task.sourceStart)},
            {"imported_finish", toJson(task.sourceFinish)},
            {"calendar", task.calendar ? Json(project.at(task.calendar).name) : Json()},
            {"duration_hours", hoursJson(calendar.between(task.start, task.finish))},
            {"float_hours", hoursJson(slack)},
            {"float_days", slack ? Json(calendar.daysIn(*slack)) : Json()},
            {"critical", listing.isCritical(task)},
            {"late_hours", hoursJson(finishVariance(task, listing.calendars))},
            {"percent_complete", task.percentComplete ? Json(*task.percentComplete) : Json()},
            {"growth", wordFor(task.growth)},
            {"objects", listing.objects[task.id]},
            {"properties", toJson(task.properties)}};
}

Json listingJson(const Listing& listing)
{
    const Project& project = listing.project;
    Json tasks = Json::array();
    std::unordered_set<TaskId> listed;
    for (const Task* task : listing.tasks) {
        tasks.push_back(taskJson(listing, *task));
        listed.insert(task->id);
    }
    std::unordered_set<DependencyId> broken;
    for (const BrokenDependency& one : brokenDependencies(project)) {
        broken.insert(one.dependency);
    }
    Json links = Json::array();
    for (const Dependency& dependency : project.dependencies()) {
        if (listed.contains(dependency.predecessor) || listed.contains(dependency.successor)) {
            links.push_back({{"from", project.at(dependency.predecessor).code},
                             {"to", project.at(dependency.successor).code},
                             {"type", wordFor(dependency.type)},
                             {"lag_hours", dependency.lagHours},
                             {"local", dependency.local},
                             {"broken", broken.contains(dependency.id)}});
        }
    }
    Json schedules = Json::array();
    for (const Schedule& schedule : project.table<Schedule>()) {
        schedules.push_back({{"name", nameJson(schedule.name)},
                             {"file", schedule.sourceFile},
                             {"data_date", toJson(schedule.dataDate)}});
    }
    return {{"tasks", std::move(tasks)},
            {"links", std::move(links)},
            {"data_date", toJson(dataDateOf(project, ""))},
            {"schedules", std::move(schedules)}};
}

std::string daysText(std::optional<Worked> work, const WorkingTime& calendar)
{
    return work ? fmt::format("{}", std::round(calendar.daysIn(*work) * 10) / 10 + 0.0) : "";
}

std::string notesOn(const Listing& listing, const Task& task)
{
    std::string notes = listing.isCritical(task) && !task.summary ? "critical " : "";
    if (task.origin != TaskOrigin::Imported) {
        notes += wordFor(task.origin);
    } else if (task.sourceStart && !task.summary) {
        notes += "moved";
    }
    return notes;
}

/// A column that is blank all the way down is left out.
void dropBlankColumns(std::vector<TextRow>& rows)
{
    for (std::size_t column = rows.front().size(); column-- > 0;) {
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const TextRow& row) { return row[column].empty(); })) {
            for (TextRow& row : rows) {
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
            }
        }
    }
}

std::string listingText(const Listing& listing, bool withDetails)
{
    const Project& project = listing.project;
    PerTask<std::string> waits(project);
    for (const Dependency& dependency : withDetails ? project.dependencies() : Table<Dependency>()) {
        std::string& text = waits[dependency.successor];
        text += (text.empty() ? "" : ", ") + dependencyText(project, dependency, listing.calendars);
    }
    std::vector<TextRow> rows{{"Id", "Name", "Start", "Finish", "Type", "Objects", "Done", "Float", "Late", "Notes",
                               "Calendar", "After", "Codes"}};
    PerTask<std::optional<std::string>> indents(project);
    for (const Task* task : listing.tasks) {
        const std::string indent = indents[task->parent] ? *indents[task->parent] + "  " : "";
        indents[task->id] = indent;
        const WorkingTime& calendar = listing.calendars.of(*task);
        const std::string_view type = task->summary ? "summary" : (task->milestone ? "milestone" : wordFor(task->kind));
        std::string codes;
        for (const Property& property : withDetails ? task->properties.entries() : std::span<const Property>()) {
            codes += (codes.empty() ? "" : "; ") + property.key + "=" + property.value;
        }
        rows.push_back({task->code + (task->schedule.empty() ? "" : " (" + task->schedule + ")"), indent + task->name,
                        timeText(task->start), timeText(task->finish), std::string(type),
                        listing.objects[task->id] > 0 ? formatCount(listing.objects[task->id]) : "",
                        task->percentComplete.value_or(0) > 0 ? fmt::format("{:.0f}%", *task->percentComplete) : "",
                        daysText(listing.floatOf(*task), calendar),
                        daysText(finishVariance(*task, listing.calendars), calendar), notesOn(listing, *task),
                        withDetails && task->calendar ? project.at(task->calendar).name : "", waits[task->id], codes});
    }
    dropBlankColumns(rows);
    std::string text = tableText(rows);
    for (const Schedule& schedule : project.table<Schedule>()) {
        if (schedule.dataDate) {
            text += fmt::format("Data date{}: {}\n", schedule.name.empty() ? "" : " of " + printable(schedule.name),
                                timeText(*schedule.dataDate));
        }
    }
    return text;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    Listing listing(Document::open(arguments.project(), progress)->snapshot());
    const Project& project = listing.project;
    Output output;
    for (const Link& link : project.links()) {
        ++listing.objects[link.task];
    }
    try {
        listing.path.emplace(project);
    } catch (const Error& loop) {
        if (arguments.has("--critical")) {
            throw;
        }
        output.warnings.push_back(fmt::format("no task has a float, as {}", loop.what()));
    }
    listing.tasks = arguments.has("--task") ? tasksWithin(project, taskWithCode(project, arguments.text("--task")).id)
                                            : tasksInOrder(project);
    if (arguments.has("--critical")) {
        std::erase_if(listing.tasks, [&](const Task* task) { return task->summary || !listing.isCritical(*task); });
        std::ranges::stable_sort(listing.tasks, {}, &Task::start);
    }
    if (arguments.wantsJson()) {
        output.text = jsonText(listingJson(listing));
    } else if (listing.tasks.empty()) {
        output.text = project.tasks().empty() ? "There are no tasks. Add a schedule with 'gantry import'.\n"
                                              : "No unfinished task there is critical.\n";
    } else {
        output.text = listingText(listing, arguments.has("--details"));
    }
    return output;
}

} // namespace

Command tasksCommand()
{
    return {.name = "tasks",
            .topic = Topic::Schedule,
            .summary = "List the schedule, with each task's float and lateness in working days",
            .options = {{"--task", "ID", "Only this task and those under it"},
                        {"--critical", "", "Only the critical path, in order of time"},
                        {"--details", "", "Also calendars, predecessors and codes, which JSON always has"}},
            .examples = {"gantry tasks plant.gantry", "gantry tasks plant.gantry --critical",
                         "gantry tasks plant.gantry --json"},
            .run = run};
}

} // namespace gantry
