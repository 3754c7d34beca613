#include "core/analysis/ignore_rules.h"

#include "core/base/error.h"
#include "core/project/filter.h"
#include "core/project/name_pattern.h"

namespace gantry {
namespace {

constexpr std::string_view versus = " vs ";

/// Outside double quotes. The rule's length if it has none.
std::size_t findVersus(std::string_view rule)
{
    bool quoted = false;
    std::size_t at = 0;
    for (; at < rule.size() && (quoted || foldCase(rule.substr(at, versus.size())) != versus); ++at) {
        quoted = quoted != (rule[at] == '"');
    }
    return at;
}

} // namespace

std::vector<std::string_view> filtersOfIgnoreRule(std::string_view rule)
{
    if (rule.find_first_of("=<>") == std::string_view::npos) {
        return {};
    }
    const std::size_t split = findVersus(rule);
    if (split == rule.size()) {
        return {rule};
    }
    return {rule.substr(0, split), rule.substr(split + versus.size())};
}

IgnoreRules::IgnoreRules(const Project& project, std::span<const std::string> rules)
{
    for (const std::string& given : rules) {
        const std::string_view rule = trimmed(given);
        const std::vector<std::string_view> filters = filtersOfIgnoreRule(rule);
        if (NamePattern("same?model").matches(rule)) {
            m_sameModel = true;
        } else if (NamePattern("same?parent").matches(rule)) {
            m_sameParent = true;
        } else if (filters.empty()) {
            throw Error({.place = "the ignore rule '" + given + "'",
                         .cause = "write same-model, same-parent, a filter, or two filters with 'vs' between them"});
        } else {
            m_sides.push_back({selectObjects(project, filters.front()),
                               selectObjects(project, filters.size() > 1 ? filters.back() : "")});
            if (m_sides.back().first.empty() || m_sides.back().second.empty()) {
                m_idleRules.push_back(given);
            }
        }
    }
}

bool IgnoreRules::ignores(const Object& one, const Object& other) const
{
    const auto covers = [&](const Sides& sides) {
        using std::ranges::binary_search;
        return (binary_search(sides.first, one.id) && binary_search(sides.second, other.id)) ||
               (binary_search(sides.first, other.id) && binary_search(sides.second, one.id));
    };
    return (m_sameModel && one.model == other.model) || (m_sameParent && one.parent && one.parent == other.parent) ||
           std::ranges::any_of(m_sides, covers);
}

} // namespace gantry
