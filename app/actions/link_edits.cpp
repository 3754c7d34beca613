#include "app/actions/link_edits.h"

#include "app/actions/edits.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/filter.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_audit.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"
#include "core/schedule/rule_keys.h"
#include "core/schedule/task_removal.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

void checkKnown(const Project& project, LinkRuleId rule)
{
    if (project.find(rule) == nullptr) {
        throw Error({.cause = fmt::format("no link rule has the id {}", rule.value)});
    }
}

} // namespace

Change linkChange(const Project& project, std::span<const ObjectId> objects, TaskId task, std::optional<LinkKind> kind)
{
    Project draft = project;
    linkObjects(draft, objects, task, kind);
    const Task& chosen = project.at(task);
    return {fmt::format("Link {} to {} '{}'", described(project, objects), chosen.code, chosen.name), project, draft};
}

Change unlinkChange(const Project& project, std::span<const ObjectId> objects, TaskId task)
{
    Project draft = project;
    unlinkObjects(draft, objects, task);
    return {"Unlink " + described(project, objects), project, draft};
}

void checkRule(const Project& project, const LinkRule& rule)
{
    if (rule.id) {
        checkKnown(project, rule.id);
    }
    const auto isBlank = [](const RuleKey& key) { return key.property.empty() || key.taskField.empty(); };
    if (rule.keys.empty() ? trimmed(rule.pattern).empty() : std::ranges::any_of(rule.keys, isBlank)) {
        throw Error({.cause = "a rule needs a name pattern, or keys that each compare a property of the objects with a "
                              "field of the tasks"});
    }
    if (rule.keys.size() > mostRuleKeys) {
        throw Error({.cause = fmt::format("a rule may have {} keys at most", mostRuleKeys)});
    }
    selectObjects(project, rule.where);
}

LinkRuleId keepRule(Project& draft, LinkRule rule)
{
    rule.where = std::string(trimmed(rule.where));
    for (RuleKey& key : rule.keys) {
        key = {std::string(trimmed(key.property)), std::string(trimmed(key.taskField)), key.match};
    }
    checkRule(draft, rule);
    if (const LinkRule* same = findSameRule(draft, rule); same != nullptr && same->id != rule.id) {
        if (rule.id) {
            draft.table<LinkRule>().remove(rule.id);
        }
        rule.id = same->id;
    }
    const LinkRuleId id = draft.put(std::move(rule));
    applyLinkRules(draft);
    return id;
}

Change keepRuleChange(const Project& project, const LinkRule& rule)
{
    Project draft = project;
    const LinkRuleId id = keepRule(draft, rule);
    return {"Link by rule " + describeRule(draft, draft.at(id)), project, draft};
}

Change markExistingChange(const Project& project, std::span<const ObjectId> objects, bool existing)
{
    Project draft = project;
    editObjects(draft, objects, {.properties = {{std::string(existingProperty), existing ? "yes" : ""}}});
    applyLinkRules(draft);
    return {fmt::format("Mark {} as {}existing", described(project, objects), existing ? "" : "not "), project, draft};
}

Change removeRulesChange(const Project& project, std::span<const LinkRuleId> rules)
{
    Project draft = project;
    for (const LinkRuleId rule : rules) {
        checkKnown(project, rule);
        draft.table<LinkRule>().remove(rule);
    }
    applyLinkRules(draft);
    return {rules.size() == 1 ? "Remove rule " + describeRule(project, project.at(rules.front()))
                              : "Remove " + counted(rules.size(), "rule"),
            project, draft};
}

Change handOverChange(const Project& project, TaskId dropped, TaskId heir)
{
    Project draft = project;
    std::map<LinkKind, std::vector<ObjectId>> objects;
    for (const Link& link : project.links()) {
        if (link.task == dropped) {
            objects[link.kind].push_back(link.object);
        }
    }
    for (const auto& [kind, some] : objects) {
        linkObjects(draft, some, heir, kind);
    }
    const auto handOver = [&](const auto& table) {
        for (auto record : table) {
            if (record.task == dropped) {
                record.task = heir;
                draft.put(std::move(record));
            }
        }
    };
    handOver(project.table<Route>());
    handOver(project.table<EgressPoint>());
    removeTasks(draft, {&dropped, 1});
    applyLinkRules(draft);
    return {fmt::format("Hand {} over to {}", project.at(dropped).code, project.at(heir).code), project, draft};
}

} // namespace gantry
