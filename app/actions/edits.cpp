#include "app/actions/edits.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_audit.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"
#include "core/schedule/rule_keys.h"

#include <fmt/core.h>

namespace gantry {
namespace {

std::string described(const Project& project, std::span<const ObjectId> objects)
{
    return objects.size() == 1 ? project.at(objects.front()).name : counted(objects.size(), "object");
}

void checkKnown(const Project& project, LinkRuleId rule)
{
    if (project.find(rule) == nullptr) {
        throw Error({.cause = fmt::format("no link rule has the id {}", rule.value)});
    }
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
}

} // namespace

Change editObjectsChange(const Project& project, std::span<const ObjectId> objects, const ObjectEdit& edit)
{
    Project draft = project;
    editObjects(draft, objects, edit);
    std::string verb = edit.moveMetres == Vec3(0) ? "Rotate " : "Move ";
    if (!edit.properties.empty()) {
        verb = "Edit ";
        applyLinkRules(draft);
    }
    return {verb + described(project, objects), project, draft};
}

Change deleteObjectsChange(const Project& project, std::span<const ObjectId> objects)
{
    Project draft = project;
    removeObjects(draft, objects);
    return {"Delete " + described(project, objects), project, draft};
}

Change linkChange(const Project& project, std::span<const ObjectId> objects, TaskId task, std::optional<LinkKind> kind)
{
    Project draft = project;
    linkObjects(draft, objects, task, kind);
    return {fmt::format("Link {} to {}", described(project, objects), project.at(task).code), project, draft};
}

Change unlinkChange(const Project& project, std::span<const ObjectId> objects, TaskId task)
{
    Project draft = project;
    unlinkObjects(draft, objects, task);
    return {"Unlink " + described(project, objects), project, draft};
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

Change removeRuleChange(const Project& project, LinkRuleId rule)
{
    checkKnown(project, rule);
    const std::string summary = "Remove rule " + describeRule(project, project.at(rule));
    Project draft = project;
    draft.table<LinkRule>().remove(rule);
    applyLinkRules(draft);
    return {summary, project, draft};
}

} // namespace gantry
