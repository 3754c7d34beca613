#include "app/cli/commands.h"

#include "app/actions/edits.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/link_rules.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::optional<std::int64_t> doomed = arguments.wholeNumber("--remove", 1, std::numeric_limits<int>::max());
    const auto document = Document::open(arguments.project(), progress);
    if (doomed) {
        document->commit([&](const Project& project) { return removeRuleChange(project, {*doomed}); });
    }
    const Project project = document->snapshot();
    std::unordered_map<LinkRuleId, std::size_t> links;
    for (const Link& link : project.links()) {
        ++links[link.rule];
    }
    Json list = Json::array();
    std::vector<TextRow> rows{{"Id", "Rule", "Links"}};
    for (const LinkRule& rule : project.table<LinkRule>()) {
        const std::string text = describeRule(project, rule);
        list.push_back({{"id", rule.id.value}, {"rule", text}, {"links", links[rule.id]}});
        rows.push_back({std::to_string(rule.id.value), text, formatCount(links[rule.id])});
    }
    if (arguments.wantsJson()) {
        return {jsonText({{"rules", list}})};
    }
    return {list.empty() ? "There are no link rules.\n" : tableText(rows)};
}

} // namespace

Command rulesCommand()
{
    return {.name = "rules",
            .topic = Topic::Import,
            .summary = "List the link rules, or remove one",
            .options = {{"--remove", "ID", "First remove this rule, and the links that it made"}},
            .examples = {"gantry rules plant.gantry", "gantry rules plant.gantry --remove 12"},
            .run = run};
}

} // namespace gantry
