#include "app/actions/set_edits.h"

#include "core/analysis/ignore_rules.h"
#include "core/base/number_text.h"
#include "core/project/id_set.h"
#include "core/project/named_records.h"
#include "core/project/set_references.h"
#include "core/schedule/link_rules.h"

#include <fmt/format.h>

#include <ranges>

namespace gantry {
namespace {

/// Offers `rewrite(filter, whose)` every filter that the project keeps, and keeps what it returns.
void rewriteFilters(Project& draft, const std::function<std::string(std::string_view, const std::string&)>& rewrite)
{
    const Project before = draft;
    for (const ObjectSet& stored : before.table<ObjectSet>()) {
        if (!stored.filter.empty()) {
            draft.put(
                ObjectSet{stored.id, stored.name, rewrite(stored.filter, fmt::format("the set '{}'", stored.name))});
        }
    }
    for (const LinkRule& stored : before.table<LinkRule>()) {
        if (!stored.where.empty()) {
            LinkRule rule = stored;
            rule.where = rewrite(stored.where, "the link rule " + describeRule(before, stored));
            draft.put(std::move(rule));
        }
    }
    for (ClashTest test : before.table<ClashTest>()) {
        const std::string whose = fmt::format("the saved test '{}'", test.name);
        test.a = rewrite(test.a, whose);
        test.b = rewrite(test.b, whose);
        for (std::string& rule : test.ignoreRules) {
            const std::string whole = rule;
            const std::vector<std::string_view> filters = filtersOfIgnoreRule(whole);
            for (const std::string_view filter : std::views::reverse(filters)) {
                rule.replace(static_cast<std::size_t>(filter.data() - whole.data()), filter.size(),
                             rewrite(filter, whose));
            }
        }
        draft.put(std::move(test));
    }
}

ObjectSetId keepSet(Project& draft, ObjectSet set)
{
    set.name = distinctName(draft, set, "Set", "set");
    if (set.name.find_first_of("*?") != std::string::npos) {
        throw Error({.place = fmt::format("the set '{}'", set.name),
                     .cause = "a set's name cannot hold * or ?, which a filter reads as any characters"});
    }
    set.filter = std::string(trimmed(set.filter));
    IdSet<Object> members;
    for (const ObjectId object : set.filter.empty() ? std::span(set.objects) : std::span<ObjectId>()) {
        if (!draft.at(object).isGroup()) {
            members.insert(object);
        }
    }
    set.objects = members.ids();

    const std::string was = set.id ? draft.at(set.id).name : set.name;
    const std::string is = set.name;
    const ObjectSetId id = draft.put(std::move(set));
    if (was != is) {
        rewriteFilters(draft, [&](std::string_view filter, const auto&) { return withSetRenamed(filter, was, is); });
    }
    checkSets(draft);
    return id;
}

Change finished(std::string summary, const Project& project, Project& draft)
{
    if (std::ranges::any_of(draft.table<LinkRule>(), usesSets, &LinkRule::where)) {
        applyLinkRules(draft);
    }
    return {std::move(summary), project, draft};
}

ObjectSet fixedSet(const Project& project, ObjectSetId id)
{
    const ObjectSet& set = project.at(id);
    if (!set.filter.empty()) {
        throw Error({.place = fmt::format("the set '{}'", set.name),
                     .cause = "its filter decides what it holds; change the filter, or make it a fixed set first"});
    }
    return set;
}

} // namespace

const ObjectSet& setNamed(const Project& project, std::string_view name)
{
    return recordNamed<ObjectSet>(project, name, "set");
}

std::vector<const ObjectSet*> setsInOrder(const Project& project)
{
    std::vector<const ObjectSet*> sets;
    for (const ObjectSet& set : project.table<ObjectSet>()) {
        sets.push_back(&set);
    }
    std::ranges::sort(sets, {}, [](const ObjectSet* set) { return foldCase(set->name); });
    return sets;
}

void checkSet(const Project& project, const ObjectSet& set)
{
    Project draft = project;
    keepSet(draft, {set.id, set.name, set.filter});
}

Change saveSetChange(const Project& project, ObjectSet set)
{
    Project draft = project;
    const ObjectSet& kept = draft.at(keepSet(draft, std::move(set)));
    const ObjectSet* was = project.find(kept.id);
    return finished(was != nullptr && was->name != kept.name ? fmt::format("Rename set {} to {}", was->name, kept.name)
                                                             : "Save set " + kept.name,
                    project, draft);
}

Change addToSetChange(const Project& project, ObjectSetId set, std::span<const ObjectId> objects)
{
    ObjectSet larger = fixedSet(project, set);
    larger.objects.insert(larger.objects.end(), objects.begin(), objects.end());
    Project draft = project;
    keepSet(draft, std::move(larger));
    const std::size_t added = draft.at(set).objects.size() - project.at(set).objects.size();
    return finished(fmt::format("Add {} to set {}", counted(added, "object"), project.at(set).name), project, draft);
}

Change removeFromSetChange(const Project& project, ObjectSetId set, std::span<const ObjectId> objects)
{
    ObjectSet smaller = fixedSet(project, set);
    const IdSet<Object> leaving(objects);
    const std::size_t removed = std::erase_if(smaller.objects, [&](ObjectId one) { return leaving.contains(one); });
    Project draft = project;
    draft.put(std::move(smaller));
    return finished(fmt::format("Remove {} from set {}", counted(removed, "object"), project.at(set).name), project,
                    draft);
}

Change fixSetChange(const Project& project, ObjectSetId set)
{
    const ObjectSet& search = project.at(set);
    Project draft = project;
    draft.put(ObjectSet{.id = set, .name = search.name, .objects = membersOf(project, search)});
    return finished(fmt::format("Make set {} fixed", search.name), project, draft);
}

Change deleteSetsChange(const Project& project, std::span<const ObjectSetId> sets)
{
    Project draft = project;
    for (const ObjectSetId set : sets) {
        draft.table<ObjectSet>().remove(project.at(set).id);
    }
    rewriteFilters(draft, [&](std::string_view filter, const std::string& whose) {
        for (const ObjectSetId set : sets) {
            if (const std::string& name = project.at(set).name; namesSet(filter, name)) {
                throw Error({.place = fmt::format("the set '{}'", name),
                             .cause = fmt::format("{} uses it; change or remove that first", whose)});
            }
        }
        return std::string(filter);
    });
    return finished(sets.size() == 1 ? "Delete set " + project.at(sets.front()).name
                                     : "Delete " + counted(sets.size(), "set"),
                    project, draft);
}

} // namespace gantry
