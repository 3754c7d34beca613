#include "core/schedule/rule_outcome.h"

#include "core/base/error.h"
#include "core/project/filter.h"
#include "core/schedule/key_join.h"
#include "core/schedule/rule_keys.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

template <typename Record>
std::optional<std::string_view> firstValue(FieldReader field, const Table<Record>& records)
{
    for (const Record& record : records) {
        if (const auto values = field.valuesOf(record); !values.empty()) {
            return values.front();
        }
    }
    return std::nullopt;
}

bool matchesAlone(const Project& project, const RuleKey& key, std::span<const ObjectId> objects)
{
    try {
        return !joinByKeys(project, {&key, 1}, objects).empty();
    } catch (const Error&) {
        return true; // It matches more than a rule may.
    }
}

} // namespace

RuleOutcome outcomeOf(const Project& project, LinkRuleId rule)
{
    RuleOutcome outcome;
    std::unordered_map<TaskId, std::vector<ObjectId>> shares;
    std::unordered_map<ObjectId, std::size_t> tasksOfObject;
    for (const Link& link : project.links()) {
        if (link.rule == rule) {
            shares[link.task].push_back(link.object);
            ++outcome.links;
            outcome.objectsWithSeveralTasks += ++tasksOfObject[link.object] == 2 ? 1 : 0;
        }
    }
    outcome.objects = tasksOfObject.size();
    for (const Task* task : tasksInOrder(project)) {
        if (const auto share = shares.find(task->id); share != shares.end()) {
            outcome.tasks.push_back({task->id, std::move(share->second)});
        }
    }
    return outcome;
}

std::string whyIdle(const Project& project, const LinkRule& rule)
{
    if (rule.keys.empty()) {
        return "no object has such a name";
    }
    const std::vector<ObjectId> objects = selectObjects(project, rule.where);
    if (objects.empty()) {
        return rule.where.empty() ? "there are no objects" : "its filter picks no object";
    }
    Table<Object> picked;
    for (const ObjectId object : objects) {
        picked.set(object, project.objects().shared(object));
    }
    for (const RuleKey& key : rule.keys) {
        const auto ofObject = firstValue({project, key.property}, picked);
        const auto ofTask = firstValue({project, key.taskField}, project.tasks());
        if (!ofObject || !ofTask) {
            return fmt::format("no {} has a value for '{}'", ofObject ? "task" : "object",
                               ofObject ? key.taskField : key.property);
        }
        if (!matchesAlone(project, key, objects)) {
            return fmt::format("{} never holds: objects have values such as '{}', and tasks such as '{}'",
                               describeKey(key), *ofObject, *ofTask);
        }
    }
    return rule.keys.size() > 1 ? "each key matches something, but never all at once"
                                : "all that it matches is linked or unlinked in another way";
}

std::unordered_map<LinkRuleId, std::size_t> linksOfEachRule(const Project& project)
{
    std::unordered_map<LinkRuleId, std::size_t> counts;
    for (const Link& link : project.links()) {
        if (link.rule) {
            ++counts[link.rule];
        }
    }
    return counts;
}

} // namespace gantry
