#include "core/schedule/link_rules.h"

#include "core/base/error.h"
#include "core/project/filter.h"
#include "core/project/name_pattern.h"
#include "core/schedule/guid_links.h"
#include "core/schedule/rule_keys.h"

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

/// Objects in order of name, so that the patterns of 100,000 tasks each find their own without reading them all.
class NameIndex {
public:
    explicit NameIndex(const Project& project)
    {
        for (const Object& object : project.objects()) {
            if (!object.isGroup()) {
                m_entries.emplace_back(foldCase(trimmed(object.name)), object.id);
            }
        }
        std::ranges::sort(m_entries);
    }

    std::vector<ObjectAndTask> pairsOf(const LinkRule& rule) const
    {
        const NamePattern pattern(rule.pattern);
        const std::string_view prefix = pattern.prefix();
        const auto nameOf = [](const Entry& entry) { return std::string_view(entry.first); };
        std::vector<ObjectAndTask> found;
        for (auto entry = std::ranges::lower_bound(m_entries, prefix, {}, nameOf);
             entry != m_entries.end() && entry->first.starts_with(prefix); ++entry) {
            if (pattern.matchesFolded(entry->first)) {
                found.emplace_back(entry->second, rule.task);
            }
        }
        return found;
    }

private:
    using Entry = std::pair<std::string, ObjectId>;

    std::vector<Entry> m_entries;
};

ObjectAndTask pairOf(const Link& link)
{
    return {link.object, link.task};
}

/// Runs the GUIDs and then each rule, oldest first.
class Linker {
public:
    explicit Linker(const Project& project) : m_project(project), m_soFar(project)
    {
        m_soFar.table<Link>() = {};
        for (const LinkExclusion& exclusion : project.table<LinkExclusion>()) {
            m_excluded.emplace_back(exclusion.object, exclusion.task);
        }
        std::ranges::sort(m_excluded);
        add(joinByGuids(project), {});
        for (const LinkRule& rule : project.table<LinkRule>()) {
            const std::vector<ObjectAndTask> pairs = pairsOf(rule);
            if (pairs.empty()) {
                m_idle.push_back(rule.id);
            }
            add(pairs, rule);
        }
    }

    const std::vector<LinkRuleId>& idleRules() const { return m_idle; }

    /// One for each pair, in order, with no ids.
    std::vector<Link> takeLinks()
    {
        std::ranges::reverse(m_links);
        std::ranges::stable_sort(m_links, {}, pairOf);
        m_links.erase(std::ranges::unique(m_links, {}, pairOf).begin(), m_links.end());
        releaseFromDroppedTasks();
        return std::move(m_links);
    }

private:
    /// Or an object whose task has a new id would still be built on the old one's dates.
    void releaseFromDroppedTasks()
    {
        const auto isDropped = [&](const Link& link) { return m_project.at(link.task).origin == TaskOrigin::Dropped; };
        if (std::ranges::none_of(m_links, isDropped)) {
            return;
        }
        std::set<std::pair<ObjectId, LinkKind>> claimed;
        for (const Link& link : m_links) {
            if (!isDropped(link)) {
                claimed.emplace(link.object, link.kind);
            }
        }
        std::erase_if(m_links,
                      [&](const Link& link) { return isDropped(link) && claimed.contains({link.object, link.kind}); });
    }

    void add(const std::vector<ObjectAndTask>& pairs, const LinkRule& rule)
    {
        for (const ObjectAndTask& pair : pairs) {
            if (!std::ranges::binary_search(m_excluded, pair)) {
                m_links.push_back({.object = pair.first,
                                   .task = pair.second,
                                   .kind = rule.kind.value_or(m_project.at(pair.second).kind),
                                   .rule = rule.id,
                                   .fromFile = !rule.id});
            }
        }
    }

    std::vector<ObjectAndTask> pairsOf(const LinkRule& rule)
    {
        if (rule.keys.empty()) {
            if (!m_names) {
                m_names.emplace(m_project);
            }
            return m_names->pairsOf(rule);
        }
        try {
            return joinByKeys(m_project, rule.keys,
                              selectObjects(rule.where.empty() ? m_project : withLinksSoFar(), rule.where));
        } catch (const Error& error) {
            throw Error({.place = "the link rule " + describeRule(m_project, rule), .cause = error.what()});
        }
    }

    /// A filter such as "not task=*" must not see its own rule's links, or they would come and go at each import.
    const Project& withLinksSoFar()
    {
        if (m_soFar.links().empty()) {
            for (Link link : m_project.links()) {
                if (link.isByHand()) {
                    link.id = {};
                    m_soFar.put(link);
                }
            }
        }
        for (; m_linksShown < m_links.size(); ++m_linksShown) {
            m_soFar.put(m_links[m_linksShown]);
        }
        return m_soFar;
    }

    const Project& m_project;
    Project m_soFar;
    std::size_t m_linksShown = 0;
    std::optional<NameIndex> m_names;
    std::vector<ObjectAndTask> m_excluded;
    std::vector<Link> m_links;
    std::vector<LinkRuleId> m_idle;
};

} // namespace

std::vector<LinkRuleId> applyLinkRules(Project& draft)
{
    const Project before = draft;
    Linker linker(before);
    std::vector<Link> wanted = linker.takeLinks();
    for (const Link& link : before.links()) {
        const auto found = std::ranges::lower_bound(wanted, pairOf(link), {}, pairOf);
        if (found != wanted.end() && pairOf(*found) == pairOf(link)) {
            *found = link.isByHand() ? link : *found;
            found->id = link.id;
        } else if (!link.isByHand()) {
            draft.table<Link>().remove(link.id);
        }
    }
    for (const Link& link : wanted) {
        draft.put(link);
    }
    return linker.idleRules();
}

std::vector<LinkRuleId> idleLinkRules(const Project& project)
{
    return Linker(project).idleRules();
}

const LinkRule* findSameRule(const Project& project, const LinkRule& rule)
{
    for (const LinkRule& other : project.table<LinkRule>()) {
        if (!other.keys.empty() && sameKeys(other.keys, rule.keys) && other.where == trimmed(rule.where)) {
            return &other;
        }
    }
    return nullptr;
}

std::string describeRule(const Project& project, const LinkRule& rule)
{
    if (rule.keys.empty()) {
        return fmt::format("name = {} (task {})", rule.pattern, project.at(rule.task).code);
    }
    std::string text;
    for (const RuleKey& key : rule.keys) {
        text += (text.empty() ? "" : " and ") + describeKey(key);
    }
    return rule.where.empty() ? text : text + ", where " + rule.where;
}

} // namespace gantry
