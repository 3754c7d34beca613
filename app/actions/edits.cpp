#include "app/actions/edits.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"

#include <fmt/core.h>

namespace gantry {
namespace {

std::string described(const Project& project, std::span<const ObjectId> objects)
{
    return objects.size() == 1 ? project.at(objects.front()).name : counted(objects.size(), "object");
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

Change matchRuleChange(const Project& project, const std::string& property, const std::string& target,
                       std::optional<LinkKind> kind)
{
    LinkRule rule{.keys = {{std::string(trimmed(property)), target}}, .kind = kind};
    if (trimmed(property).empty()) {
        throw Error({.cause = "a rule compares a property with the tasks' ids or names"});
    }
    if (const LinkRule* same = findMatchRule(project, property, target)) {
        rule.id = same->id;
    }
    Project draft = project;
    draft.put(rule);
    applyLinkRules(draft);
    return {"Link by rule " + describeRule(project, rule), project, draft};
}

Change removeRuleChange(const Project& project, LinkRuleId rule)
{
    if (project.find(rule) == nullptr) {
        throw Error({.cause = fmt::format("no link rule has the id {}", rule.value)});
    }
    const std::string summary = "Remove rule " + describeRule(project, project.at(rule));
    Project draft = project;
    draft.table<LinkRule>().remove(rule);
    applyLinkRules(draft);
    return {summary, project, draft};
}

} // namespace gantry
