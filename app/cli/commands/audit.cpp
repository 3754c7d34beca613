#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/link_audit.h"
#include "core/schedule/link_rules.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t mostRowsShown = 20;

Json entryOf(const Project& project, const Object& object)
{
    return {{"id", object.id.value},
            {"name", object.name},
            {"model", project.at(object.model).name},
            {"parent", object.parent ? Json(project.at(object.parent).name) : Json()}};
}

Json entryOf(const Project&, const Task& task)
{
    return {{"id", task.code}, {"name", task.name}, {"start", toJson(task.start)}, {"finish", toJson(task.finish)}};
}

Json entryOf(const Project& project, const LinkRule& rule)
{
    return {{"id", rule.id.value}, {"rule", describeRule(project, rule)}};
}

Json entryOf(const Project&, const Crane& crane)
{
    return {{"name", crane.name}};
}

template <typename Record>
Json listOf(const Project& project, const std::vector<Id<Record>>& ids)
{
    Json list = Json::array();
    for (const Id<Record> id : ids) {
        list.push_back(entryOf(project, project.at(id)));
    }
    return list;
}

struct Section {
    std::string key;
    std::string title;
    std::string advice;
    Json entries;
};

std::string cellText(const std::string& key, const Json& value)
{
    const std::string text = value.is_string() ? value.get<std::string>() : (value.is_null() ? "" : value.dump());
    return key == "start" || key == "finish" ? text.substr(0, text.find('T')) : text;
}

std::string sectionText(const Section& section, std::size_t mostRows)
{
    const std::size_t shown = std::min(section.entries.size(), mostRows);
    std::vector<TextRow> rows(shown + 1);
    for (std::size_t row = 0; row < shown; ++row) {
        for (const auto& [key, value] : section.entries[row].items()) {
            rows[row + 1].push_back(cellText(key, value));
            if (row == 0) {
                rows.front().push_back(static_cast<char>(key.front() - 'a' + 'A') + key.substr(1));
            }
        }
    }
    std::string text = fmt::format("{}: {}\n{}\n", section.title, formatCount(section.entries.size()), section.advice);
    for (const std::string& line : tableLines(rows)) {
        text += "  " + line;
    }
    if (shown < section.entries.size()) {
        text += fmt::format("  and {} more, which --all lists\n", formatCount(section.entries.size() - shown));
    }
    return text;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const Project project = Document::open(arguments.project(), progress)->snapshot();
    const LinkAudit audit = auditLinks(project);
    const std::array<Section, 6> sections{{
        {"unlinked_objects", "Objects with no task",
         "They stand from the first day. Link them, or mark them with: gantry edit --where ... --set existing=yes",
         listOf(project, audit.unlinkedObjects)},
        {"empty_tasks", "Tasks with no objects", "They show nothing in the model.", listOf(project, audit.emptyTasks)},
        {"idle_rules", "Rules that match nothing", "Remove one with: gantry rules --remove ID",
         listOf(project, audit.idleRules)},
        {"orphaned_tasks", "Tasks that the schedule has dropped",
         "They were kept for their objects. Link those to other tasks.", listOf(project, audit.orphanedTasks)},
        {"unlinked_cranes", "Cranes with no task", "They are on site throughout. This does not fail --check.",
         listOf(project, audit.unlinkedCranes)},
        {"unlinked_zones", "Work zones with no task", "No task claims them. This does not fail --check.",
         listOf(project, audit.unlinkedZones)},
    }};

    Output output{.failsCheck = arguments.has("--check") && !audit.passes()};
    if (arguments.wantsJson()) {
        Json json = Json::object();
        for (const Section& section : sections) {
            json[section.key] = section.entries;
        }
        output.text = jsonText(json);
        return output;
    }
    output.text = audit.passes() ? "Every object has a task or is existing, every task has objects, and every rule "
                                   "matches.\n"
                                 : "";
    for (const Section& section : sections) {
        if (!section.entries.empty()) {
            output.text += (output.text.empty() ? "" : "\n") +
                           sectionText(section, arguments.has("--all") ? section.entries.size() : mostRowsShown);
        }
    }
    return output;
}

} // namespace

Command auditCommand()
{
    return {.name = "audit",
            .topic = Topic::Import,
            .summary = "List objects with no task, tasks with no objects and rules that match nothing",
            .options = {{"--check", "", "Exit with status 3 if there are any"},
                        {"--all", "", "List every one, not just the first 20 of each kind"}},
            .examples = {"gantry audit plant.gantry", "gantry audit plant.gantry --check --json"},
            .run = run};
}

} // namespace gantry
