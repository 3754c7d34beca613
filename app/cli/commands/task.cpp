#include "app/cli/commands.h"

#include "app/cli/schedule_output.h"
#include "core/project/name_pattern.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_edits.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

const std::vector<Option>& fieldOptions()
{
    static const std::vector<Option> options{
        {"--id", "ID", "Of a local task (default: the next free one)"},
        {"--name", "TEXT", "What it is called"},
        {"--start", "DATE", "Alone, it moves the task"},
        {"--finish", "DATE", "Alone, it makes the task longer or shorter"},
        {"--duration", "SPAN", "Working time: 2w, 3d, 4h, or 0 for a milestone"},
        {"--actual-start", "DATE", "Or 'none'"},
        {"--actual-finish", "DATE", "Or 'none'"},
        {"--percent", "NUMBER", "How much is complete, or 'none'"},
        choiceOption<LinkKind>("--as", "What it does to its objects"),
        choiceOption<Growth>("--growth", "The direction in which its objects are drawn growing"),
        {"--calendar", "NAME", "One that was imported, or 'none' for Monday to Friday"},
        {"--after", "ID", "Add a predecessor: A100, or with a type and a lag, A100SS+2d", false, true},
        {"--not-after", "ID", "Remove its dependencies on that task", false, true}};
    return options;
}

bool saysNone(const Arguments& arguments, const std::string& option)
{
    return foldCase(arguments.text(option)) == "none";
}

TaskEdit editFrom(const Arguments& arguments)
{
    TaskEdit edit{.start = arguments.time("--start", startOfWork),
                  .finish = arguments.time("--finish", endOfWork),
                  .duration = spanFrom(arguments, "--duration"),
                  .kind = arguments.choice<LinkKind>("--as"),
                  .growth = arguments.choice<Growth>("--growth"),
                  .successors = successorsFrom(arguments)};
    const auto actual = [&](const std::string& option, std::chrono::hours timeOfDay) {
        return saysNone(arguments, option) ? std::nullopt : arguments.time(option, timeOfDay);
    };
    if (arguments.has("--id")) {
        edit.code = arguments.text("--id");
    }
    if (arguments.has("--name")) {
        edit.name = arguments.text("--name");
    }
    if (arguments.has("--actual-start")) {
        edit.actualStart.emplace(actual("--actual-start", startOfWork));
    }
    if (arguments.has("--actual-finish")) {
        edit.actualFinish.emplace(actual("--actual-finish", endOfWork));
    }
    if (arguments.has("--percent")) {
        edit.percentComplete.emplace(saysNone(arguments, "--percent") ? std::nullopt : arguments.number("--percent"));
    }
    return edit;
}

CalendarId calendarNamed(const Project& project, const std::string& name, const Task* near)
{
    const Calendar* best = nullptr;
    std::string names;
    for (const Calendar& calendar : project.table<Calendar>()) {
        names += "'" + calendar.name + "', ";
        if (foldCase(calendar.name) == foldCase(name) &&
            (best == nullptr || (near != nullptr && calendar.schedule == near->schedule))) {
            best = &calendar;
        }
    }
    if (best == nullptr && foldCase(name) != "none") {
        throw Error({.cause = fmt::format("no calendar is named '{}'; give {}{}'none'", name, names,
                                          names.empty() ? "" : "or ")});
    }
    return best != nullptr ? best->id : CalendarId();
}

std::vector<Dependency> predecessorsFrom(const Project& project, TaskId task, const Arguments& arguments)
{
    std::vector<Dependency> all = task ? predecessorsOf(project, task) : std::vector<Dependency>();
    for (const std::string& code : arguments.texts("--not-after")) {
        const TaskId unwanted = taskWithCode(project, code).id;
        if (std::erase_if(all, [&](const Dependency& one) { return one.predecessor == unwanted; }) == 0) {
            throw Error({.cause = fmt::format("the task does not wait for {}", code)});
        }
    }
    for (const std::string& text : arguments.texts("--after")) {
        const Dependency wanted = parsePredecessor(project, text);
        std::erase_if(all, [&](const Dependency& one) {
            return one.predecessor == wanted.predecessor && one.type == wanted.type;
        });
        all.push_back(wanted);
    }
    return all;
}

void checkUsage(const Arguments& arguments)
{
    const bool setsSomething =
        std::ranges::any_of(fieldOptions(), [&](const Option& option) { return arguments.has(option.names); });
    if (arguments.has("--add") == arguments.has("--task")) {
        throw UsageError("task", "give --add for a new task, or --task ID for one to change or remove");
    }
    if (arguments.has("--add") && (!arguments.has("--name") || arguments.has("--remove"))) {
        throw UsageError("task", "--add needs --name, and cannot go with --remove");
    }
    if (arguments.has("--task") && arguments.has("--parent")) {
        throw UsageError("task", "--parent goes only with --add");
    }
    if (arguments.has("--task") && setsSomething == arguments.has("--remove")) {
        throw UsageError("task", "give something to change, such as --start, or --remove alone");
    }
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const TaskEdit given = editFrom(arguments);
    const auto change = [&](const Project& project) {
        const auto taskFrom = [&](const std::string& option) {
            return arguments.has(option) ? taskWithCode(project, arguments.text(option)).id : TaskId();
        };
        const TaskId task = taskFrom("--task");
        const TaskId parent = taskFrom("--parent");
        if (arguments.has("--remove")) {
            return removeTaskChange(project, task);
        }
        TaskEdit edit = given;
        if (arguments.has("--calendar")) {
            edit.calendar = calendarNamed(project, arguments.text("--calendar"), project.find(task ? task : parent));
        }
        if (arguments.has("--after") || arguments.has("--not-after")) {
            edit.predecessors = predecessorsFrom(project, task, arguments);
        }
        return task ? editTaskChange(project, task, edit) : addTaskChange(project, parent, edit);
    };
    return runScheduleEdit(arguments, change, arguments.has("--findings") ? Findings::Compare : Findings::Skip,
                           progress);
}

} // namespace

Command taskCommand()
{
    std::vector<Option> options{
        {"--task", "ID", "The task to change or remove"},
        {"--add", "", "Add a local task, which imports leave alone"},
        {"--parent", "ID", "Add it under this task, with which it then moves"},
        {"--remove", "", "Remove the task and those under it, with their links, routes and egress points"}};
    options.insert(options.end(), fieldOptions().begin(), fieldOptions().end());
    options.insert(
        options.end(),
        {successorsOption(), {"--findings", "", "Also say which findings that adds and clears"}, dryRunOption()});
    return {.name = "task",
            .topic = Topic::Schedule,
            .summary = "Add, change or remove a task and its dependencies",
            .options = options,
            .examples = {"gantry task plant.gantry --add --parent E140 --name \"Rig the slings\" --duration 4h",
                         "gantry task plant.gantry --task E140 --start 2028-12-04 --after E130FS+2d",
                         "gantry task plant.gantry --task E130 --actual-start 2028-10-30 --percent 40"},
            .run = run};
}

} // namespace gantry
