#include "app/cli/commands.h"

#include "app/actions/edits.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/rule_keys.h"
#include "core/schedule/rule_outcome.h"
#include "core/schedule/task_queries.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

/// The first few names, as many as suit a column.
std::string examplesOf(std::span<const std::string_view> names)
{
    constexpr std::size_t usualWidth = 50;
    std::string text;
    for (const std::string_view name : names) {
        if (!text.empty() && text.size() + name.size() > usualWidth) {
            break;
        }
        text.append(text.empty() ? "" : ", ").append(name);
    }
    return text;
}

std::vector<RuleKey> keysOf(const Arguments& arguments)
{
    std::vector<RuleKey> keys;
    for (const std::string& text : arguments.texts("--match")) {
        const std::optional<RuleKey> key = parseRuleKey(text);
        if (!key) {
            throw UsageError("--match", fmt::format("'{}' is not a key; write PROPERTY=FIELD, \"PROPERTY in FIELD\" or "
                                                    "\"PROPERTY has FIELD\", such as activity=id",
                                                    text));
        }
        keys.push_back(*key);
    }
    return keys;
}

void checkTaskFields(const Project& project, std::span<const RuleKey> keys)
{
    const std::vector<std::string> fields = taskFieldNames(project);
    for (const RuleKey& key : keys) {
        if (std::ranges::find(fields, foldCase(key.taskField), foldCase) == fields.end()) {
            throw UsageError("--match", fmt::format("no task has a field '{}'; the tasks have: {}", key.taskField,
                                                    fmt::join(fields, ", ")));
        }
    }
}

/// The JSON or the table of who would get what.
std::string previewText(const Arguments& arguments, const Project& project, const RuleOutcome& outcome)
{
    Json matches = Json::array();
    std::vector<TextRow> rows{{"Task", "Name", "Objects", "Such as"}};
    for (const auto& [id, objects] : outcome.tasks) {
        const Task& task = project.at(id);
        std::vector<std::string_view> names;
        Json ids = Json::array();
        for (const ObjectId object : objects) {
            names.emplace_back(project.at(object).name);
            ids.push_back(object.value);
        }
        matches.push_back({{"task", task.code}, {"name", task.name}, {"objects", names}, {"object_ids", ids}});
        rows.push_back({task.code, task.name, formatCount(objects.size()), examplesOf(names)});
    }
    if (arguments.wantsJson()) {
        return jsonText({{"linked", outcome.links}, {"matches", matches}});
    }
    return (outcome.tasks.empty() ? "" : tableText(rows)) +
           fmt::format("This would link {} to {}. Nothing was changed.\n", counted(outcome.objects, "object"),
                       counted(outcome.tasks.size(), "task"));
}

Change linkByHand(const Project& project, const Arguments& arguments, Output& output)
{
    const std::vector<ObjectId> objects = objectsToChange(project, arguments, output);
    const Task& task = taskWithCode(project, arguments.text("--task"));
    const LinkKind kind = arguments.choice<LinkKind>("--as").value_or(task.kind);
    if (arguments.has("--dry-run")) {
        output.text = previewText(arguments, project, {{{task.id, objects}}, objects.size(), objects.size()});
    } else {
        output.text = outcomeText(arguments, {{"linked", objects.size()}},
                                  fmt::format("Linked {} to {} '{}' as {}.", counted(objects.size(), "object"),
                                              task.code, task.name, wordFor(kind)));
    }
    return linkChange(project, objects, task.id, kind);
}

Change linkByRule(const Project& project, const Arguments& arguments, Output& output)
{
    const LinkRule asked{.id = {arguments.wholeNumber("--replace", 1, std::numeric_limits<int>::max()).value_or(0)},
                         .keys = keysOf(arguments),
                         .where = arguments.text("--where"),
                         .kind = arguments.choice<LinkKind>("--as")};
    checkTaskFields(project, asked.keys);
    Change change = keepRuleChange(project, asked);
    Project after = project;
    change.applyTo(after);

    const LinkRule& rule = *findSameRule(after, asked);
    const RuleOutcome outcome = outcomeOf(after, rule.id);
    if (outcome.links == 0) {
        output.warnings.push_back("the rule links nothing as yet: " + whyIdle(after, rule));
    } else if (outcome.objectsWithSeveralTasks > 0) {
        output.warnings.push_back("the rule gives more than one task to " +
                                  counted(outcome.objectsWithSeveralTasks, "object") +
                                  "; if that is not meant, add a key that tells the tasks apart");
    }
    if (arguments.has("--dry-run")) {
        output.text = previewText(arguments, after, outcome);
    } else {
        output.text =
            outcomeText(arguments, {{"linked", outcome.links}},
                        fmt::format("Kept rule {}: {}. It links {} to {}, and will follow later imports.",
                                    rule.id.value, describeRule(after, rule), counted(outcome.objects, "object"),
                                    counted(outcome.tasks.size(), "task")));
    }
    return change;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const bool byRule = !keysOf(arguments).empty();
    if (arguments.has("--task") == byRule || (!byRule && (!arguments.has("--where") || arguments.has("--replace")))) {
        throw UsageError("link", "give --task and --where to link by hand, or --match to keep a rule");
    }
    Output output;
    const Edit edit = [&](const Project& project) {
        return (byRule ? linkByRule : linkByHand)(project, arguments, output);
    };
    const auto document = Document::open(arguments.project(), progress);
    if (arguments.has("--dry-run")) {
        edit(document->snapshot());
    } else {
        document->commit(edit);
    }
    return output;
}

} // namespace

Command linkCommand()
{
    return {.name = "link",
            .topic = Topic::Import,
            .summary = "Tie objects to a task, by hand or by a rule",
            .options = {{"--task", "ID", "The task"},
                        whereOption(false),
                        {.names = "--match",
                         .value = "KEY",
                         .help = "Keep a rule: each object goes to the tasks that every key matches. A key is "
                                 "PROPERTY=FIELD, \"PROPERTY in FIELD\" or \"PROPERTY has FIELD\"; FIELD is the task's "
                                 "id, name, summary, or one of its codes",
                         .repeats = true},
                        {"--replace", "ID", "Keep the rule in place of this one"},
                        choiceOption<LinkKind>("--as", "What the task does (default: its type, or build)"),
                        {"--dry-run", "", "Show what would be linked, and change nothing"}},
            .examples = {"gantry link plant.gantry --task A120 --where \"name=*Site cabin*\"",
                         "gantry link plant.gantry --task A170 --where \"name=*Old shed*\" --as demolish",
                         "gantry link plant.gantry --match activity=id",
                         "gantry link plant.gantry --match \"level in name\" --match \"group in summary\" --dry-run"},
            .run = run};
}

} // namespace gantry
