#include "app/cli/commands.h"

#include "app/actions/edits.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/task_queries.h"

#include <fmt/core.h>

namespace gantry {
namespace {

Output linkByHand(const Arguments& arguments, const Progress& progress)
{
    Output output;
    const Edit edit = [&](const Project& project) {
        const std::vector<ObjectId> objects = objectsToChange(project, arguments, output);
        const Task& task = taskWithCode(project, arguments.text("--task"));
        const LinkKind kind = arguments.choice<LinkKind>("--as").value_or(task.kind);
        output.text = outcomeText(arguments, {{"linked", objects.size()}},
                                  fmt::format("Linked {} to {} '{}' as {}.", counted(objects.size(), "object"),
                                              task.code, task.name, wordFor(kind)));
        return linkChange(project, objects, task.id, kind);
    };
    Document::open(arguments.project(), progress)->commit(edit);
    return output;
}

Output linkByRule(const Arguments& arguments, const Progress& progress)
{
    const std::pair<std::string, std::string> match = arguments.assignments("--match").front();
    const std::string target = foldCase(trimmed(match.second));
    if (target != "id" && target != "name") {
        throw UsageError("--match", fmt::format("write {0}=id or {0}=name, to compare that property with the tasks' "
                                                "ids or names",
                                                match.first));
    }
    const auto document = Document::open(arguments.project(), progress);
    document->commit([&](const Project& project) {
        return matchRuleChange(project, match.first, target, arguments.choice<LinkKind>("--as"));
    });

    const Project project = document->snapshot();
    const LinkRule& rule = *findMatchRule(project, match.first, target);
    const auto linked = static_cast<std::size_t>(std::ranges::count(project.links(), rule.id, &Link::rule));
    std::vector<std::string> warnings;
    if (linked == 0) {
        warnings.push_back(fmt::format("as yet, no object has a '{}' that equals a task's {}", match.first, target));
    }
    return {outcomeText(arguments, {{"linked", linked}},
                        fmt::format("Kept the rule {}. It makes {}, and will follow later imports.",
                                    describeRule(project, rule), counted(linked, "link"))),
            warnings};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const bool byRule = arguments.has("--match");
    if (arguments.has("--task") == byRule || arguments.has("--where") == byRule) {
        throw UsageError("link", "give --task and --where together, or --match alone");
    }
    return byRule ? linkByRule(arguments, progress) : linkByHand(arguments, progress);
}

} // namespace

Command linkCommand()
{
    return {
        .name = "link",
        .topic = Topic::Import,
        .summary = "Tie objects to a task, by hand or by a rule",
        .options = {{"--task", "ID", "The task"},
                    whereOption(false),
                    {"--match", "PROPERTY=id|name", "Keep a rule: each object goes to the task with that id or name"},
                    choiceOption<LinkKind>("--as", "What the task does (default: its type, or build)")},
        .examples = {"gantry link plant.gantry --task A120 --where \"name=*Site cabin*\"",
                     "gantry link plant.gantry --task A170 --where \"name=*Old shed*\" --as demolish",
                     "gantry link plant.gantry --match activity=id"},
        .run = run};
}

} // namespace gantry
