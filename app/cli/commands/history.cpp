#include "app/cli/commands.h"

#include "app/cli/history_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"
#include "db/history.h"
#include "db/store.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

void changeNames(Store& store, const Arguments& arguments)
{
    if (arguments.has("--name")) {
        const std::string which = arguments.has("--revision") ? arguments.text("--revision") : "latest";
        nameRevision(store, arguments.text("--name"), revisionCalled(revisionsOf(store), which).number);
    } else if (arguments.has("--revision")) {
        throw UsageError("--revision", "it goes with --name; 'gantry compare' shows what a revision changed");
    }
    if (arguments.has("--remove-name")) {
        nameRevision(store, arguments.text("--remove-name"), std::nullopt);
    }
}

ObjectId theObject(const Project& project, const Arguments& arguments)
{
    if (const std::optional<std::int64_t> id = arguments.wholeNumber("--object", 1, std::numeric_limits<int>::max())) {
        return {*id};
    }
    const std::vector<ObjectId> objects = pickedObjects(project, arguments);
    if (objects.size() != 1) {
        throw Error({.cause = fmt::format("'{}' picks {}, and a history is of one", arguments.text("--where"),
                                          counted(objects.size(), "object"))});
    }
    return objects.front();
}

std::vector<HistoryEntry> entriesFor(Store& store, const Arguments& arguments)
{
    if (arguments.has("--task")) {
        return historyOf(store, taskWithCode(store.project(), arguments.text("--task")).id);
    }
    if (arguments.has("--where") || arguments.has("--object")) {
        return historyOf(store, theObject(store.project(), arguments));
    }
    std::vector<HistoryEntry> entries;
    for (Revision& revision : revisionsOf(store)) {
        entries.push_back({std::move(revision)});
    }
    return entries;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    if (std::ranges::count_if(std::array{"--task", "--where", "--object"},
                              [&](const char* option) { return arguments.has(option); }) > 1) {
        throw UsageError("history", "give one of --task, --where and --object at most");
    }
    Store store = Store::open(arguments.project(), progress);
    changeNames(store, arguments);
    const std::vector<HistoryEntry> entries = entriesFor(store, arguments);

    Json list = Json::array();
    std::vector<TextRow> rows{{"Revision", "When", "Who", "What", "Name"}};
    for (const auto& [revision, differences] : entries) {
        list.push_back({{"revision", revision.number},
                        {"user", revision.author},
                        {"time", toJson(revision.time)},
                        {"summary", revision.summary},
                        {"names", revision.names},
                        {"restorable", revision.restorable}});
        if (!differences.empty()) {
            list.back()["differences"] = toJson(differences);
        }
        rows.push_back({std::to_string(revision.number), timeText(revision.time), revision.author, revision.summary,
                        fmt::to_string(fmt::join(revision.names, ", "))});
    }
    if (arguments.wantsJson()) {
        return {jsonText({{"revisions", list}})};
    }
    const std::vector<std::string> lines = tableLines(rows);
    std::string text = lines.front();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        text += lines[index + 1] + differencesText(entries[index].differences, "            ");
    }
    return {entries.empty() ? "No revision that is still kept has touched it.\n" : text};
}

} // namespace

Command historyCommand()
{
    return {.name = "history",
            .topic = Topic::Team,
            .summary = "List who changed what and when, or name a revision",
            .options = {{"--task", "ID", "Only what happened to this task, its links, routes and predecessors"},
                        {"--where", "FILTER", "Only what happened to this one object and its links"},
                        {"--object", "ID", "The same by its id, so it may be one that was deleted"},
                        {"--name", "NAME", "First give a revision this name"},
                        {"--revision", "REVISION", "The one to name (default: the latest)"},
                        {"--remove-name", "NAME", "First take this name away"}},
            .examples = {"gantry history plant.gantry", "gantry history plant.gantry --task A120",
                         "gantry history plant.gantry --name \"Issued for tender\""},
            .run = run};
}

} // namespace gantry
