#include "core/project/set_references.h"

#include "core/base/error.h"
#include "core/project/filter_syntax.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t deepestSets = 20;

/// Where the expression has that name, from left to right.
std::vector<std::string_view> mentionsOf(std::string_view expression, std::string_view name)
{
    const FilterTerm filter = parseFilter(expression);
    std::vector<std::string_view> mentions;
    for (const FilterTerm* term : comparisonsIn(filter)) {
        if (term->key == setKey && foldCase(term->pattern) == foldCase(name)) {
            mentions.push_back(term->written);
        }
    }
    return mentions;
}

} // namespace

std::vector<const ObjectSet*> setsNamedBy(const Project& project, const FilterTerm& term, ObjectSetId within)
{
    const bool isPattern = term.pattern.find_first_of("*?") != std::string::npos;
    std::vector<const ObjectSet*> sets;
    for (const ObjectSet& set : project.table<ObjectSet>()) {
        if (term.accepts(set.name) && !(isPattern && set.id == within)) {
            sets.push_back(&set);
        }
    }
    return sets;
}

bool usesSets(std::string_view expression)
{
    const FilterTerm filter = parseFilter(expression);
    return std::ranges::any_of(comparisonsIn(filter), [](const FilterTerm* term) { return term->key == setKey; });
}

bool namesSet(std::string_view expression, std::string_view name)
{
    return !mentionsOf(expression, name).empty();
}

std::string withSetRenamed(std::string_view expression, std::string_view from, std::string_view to)
{
    std::string renamed;
    const char* copied = expression.data();
    for (const std::string_view mention : mentionsOf(expression, from)) {
        renamed.append(copied, mention.data()).append(filterOperand(to));
        copied = mention.data() + mention.size();
    }
    return renamed.append(copied, expression.data() + expression.size());
}

SetTrail::Step::Step(SetTrail& trail, const ObjectSet& set) : m_trail(trail)
{
    std::vector<const ObjectSet*>& sets = trail.m_sets;
    if (auto step = std::ranges::find(sets, set.id, &ObjectSet::id); step != sets.end()) {
        std::string loop = fmt::format("'{}' takes in ", set.name);
        while (++step != sets.end()) {
            loop += fmt::format("'{}', which takes in ", (*step)->name);
        }
        throw Error({.cause = fmt::format("the sets form a loop: {}'{}'", loop, set.name)});
    }
    if (sets.size() == deepestSets) {
        throw Error({.place = fmt::format("the set '{}'", sets.front()->name),
                     .cause = fmt::format("sets may lie within each other {} deep at most", deepestSets)});
    }
    sets.push_back(&set);
}

void checkSets(const Project& project)
{
    Project bare;
    for (const ObjectSet& set : project.table<ObjectSet>()) {
        if (!set.filter.empty()) {
            bare.put(set);
        }
    }
    for (const ObjectSet& set : bare.table<ObjectSet>()) {
        membersOf(bare, set);
    }
}

} // namespace gantry
