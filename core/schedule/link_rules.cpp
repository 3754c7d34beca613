#include "core/schedule/link_rules.h"

#include "core/project/filter.h"
#include "core/project/name_pattern.h"

#include <fmt/core.h>

#include <map>

namespace gantry {
namespace {

/// Objects in order of one folded value, so that each of 100,000 tasks finds its own without reading them all.
class ValueIndex {
public:
    ValueIndex(const Project& project, std::string_view key)
    {
        for (const Object& object : project.objects()) {
            if (const std::optional<std::string_view> value = valueOf(object, key); value && !object.isGroup()) {
                m_entries.emplace_back(foldCase(trimmed(*value)), object.id);
            }
        }
        std::ranges::sort(m_entries);
    }

    std::vector<ObjectId> equalTo(std::string_view value) const
    {
        const std::string folded = foldCase(trimmed(value));
        std::vector<ObjectId> found;
        for (auto entry = from(folded); !folded.empty() && entry != m_entries.end() && entry->first == folded;
             ++entry) {
            found.push_back(entry->second);
        }
        return found;
    }

    std::vector<ObjectId> matching(const NamePattern& pattern) const
    {
        const std::string_view prefix = pattern.prefix();
        std::vector<ObjectId> found;
        for (auto entry = from(prefix); entry != m_entries.end() && entry->first.starts_with(prefix); ++entry) {
            if (pattern.matchesFolded(entry->first)) {
                found.push_back(entry->second);
            }
        }
        return found;
    }

private:
    using Entry = std::pair<std::string, ObjectId>;

    std::vector<Entry>::const_iterator from(std::string_view value) const
    {
        return std::ranges::lower_bound(m_entries, value, {},
                                        [](const Entry& entry) { return std::string_view(entry.first); });
    }

    std::vector<Entry> m_entries;
};

using Pair = std::pair<ObjectId, TaskId>;

/// Returns whether the rule matches anything.
bool addLinksOf(const LinkRule& rule, const Project& project, const ValueIndex& index, std::map<Pair, Link>& wanted)
{
    bool matched = false;
    const auto add = [&](const Task& task, const std::vector<ObjectId>& objects) {
        for (const ObjectId object : objects) {
            wanted[{object, task.id}] = {
                .object = object, .task = task.id, .kind = rule.kind.value_or(task.kind), .rule = rule.id};
            matched = true;
        }
    };
    if (rule.keys.empty()) {
        add(project.at(rule.task), index.matching(NamePattern(rule.pattern)));
    } else {
        for (const Task& task : project.tasks()) {
            add(task, index.equalTo(rule.keys.front().taskField == "id" ? task.code : task.name));
        }
    }
    return matched;
}

} // namespace

std::vector<LinkRuleId> applyLinkRules(Project& draft)
{
    std::map<std::string, ValueIndex> indexes;
    std::map<Pair, Link> wanted;
    std::vector<LinkRuleId> idle;
    for (const LinkRule& rule : draft.table<LinkRule>()) {
        const std::string property = rule.keys.empty() ? "name" : rule.keys.front().property;
        const ValueIndex& index = indexes.try_emplace(foldCase(property), draft, property).first->second;
        if (!addLinksOf(rule, draft, index, wanted)) {
            idle.push_back(rule.id);
        }
    }
    for (const LinkExclusion& exclusion : draft.table<LinkExclusion>()) {
        wanted.erase({exclusion.object, exclusion.task});
    }
    for (const Link& link : Table<Link>(draft.links())) {
        const auto found = wanted.find({link.object, link.task});
        if (found != wanted.end()) {
            found->second = link.rule ? found->second : link;
            found->second.id = link.id;
        } else if (link.rule) {
            draft.table<Link>().remove(link.id);
        }
    }
    for (const auto& [pair, link] : wanted) {
        draft.put(link);
    }
    return idle;
}

const LinkRule* findMatchRule(const Project& project, std::string_view property, std::string_view target)
{
    for (const LinkRule& rule : project.table<LinkRule>()) {
        if (!rule.keys.empty() && rule.keys.front().taskField == target &&
            foldCase(rule.keys.front().property) == foldCase(trimmed(property))) {
            return &rule;
        }
    }
    return nullptr;
}

std::string describeRule(const Project& project, const LinkRule& rule)
{
    if (rule.keys.empty()) {
        return fmt::format("name = {} (task {})", rule.pattern, project.at(rule.task).code);
    }
    return fmt::format("{} = task {}", rule.keys.front().property, rule.keys.front().taskField);
}

} // namespace gantry
