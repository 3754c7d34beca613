#include "app/cli/commands.h"

#include "app/actions/link_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/rule_outcome.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::optional<std::int64_t> doomed = arguments.wholeNumber("--remove", 1, std::numeric_limits<int>::max());
    const auto document = Document::open(arguments.project(), progress);
    if (doomed) {
        document->commit(
            [&](const Project& project) { return removeRulesChange(project, std::array{LinkRuleId{*doomed}}); });
    }
    const Project project = document->snapshot();
    auto links = linksOfEachRule(project);
    Json list = Json::array();
    std::vector<TextRow> rows{{"Id", "Rule", "As", "Links"}};
    for (const LinkRule& rule : project.table<LinkRule>()) {
        const std::string text = describeRule(project, rule);
        const std::string kind(rule.kind ? wordFor(*rule.kind) : "");
        list.push_back({{"id", rule.id.value}, {"rule", text}, {"type", textJson(kind)}, {"links", links[rule.id]}});
        rows.push_back({std::to_string(rule.id.value), text, kind, formatCount(links[rule.id])});
    }
    const auto fromFiles = static_cast<std::size_t>(std::ranges::count_if(project.links(), &Link::fromFile));
    const auto byHand = static_cast<std::size_t>(std::ranges::count_if(project.links(), &Link::isByHand));
    if (arguments.wantsJson()) {
        return {jsonText({{"rules", list}, {"links_by_guid", fromFiles}, {"links_by_hand", byHand}})};
    }
    return {(list.empty() ? "There are no link rules.\n" : tableText(rows)) + "Other links: " + formatCount(fromFiles) +
            " by the schedule's GUIDs, " + formatCount(byHand) + " by hand.\n"};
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
