#include "app/exchange/schedules/primavera_project.h"

#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {

std::vector<PrimaveraHeading> importableProjects(const std::vector<PrimaveraHeading>& headings)
{
    const auto rank = [](const PrimaveraHeading& heading) {
        return heading.isExternal ? 2 : heading.isBaseline ? 1 : 0;
    };
    std::vector<PrimaveraHeading> best = headings;
    std::erase_if(best, [](const PrimaveraHeading& heading) { return heading.choice.tasks == 0; });
    if (!best.empty()) {
        const int lowest = rank(std::ranges::min(best, {}, rank));
        std::erase_if(best, [&](const PrimaveraHeading& heading) { return rank(heading) > lowest; });
    }
    return best;
}

std::vector<ProjectChoice> choicesAmong(const std::vector<PrimaveraHeading>& headings)
{
    std::vector<ProjectChoice> choices(headings.size());
    std::ranges::transform(headings, choices.begin(), &PrimaveraHeading::choice);
    return choices;
}

void PrimaveraCodes::addType(std::string_view key, std::string name, std::string_view scope)
{
    ++m_uses[foldCase(name)];
    m_types[key] = {std::move(name), scope};
}

void PrimaveraCodes::addField(std::string_view key, std::string name)
{
    ++m_uses[foldCase(name)];
    m_fields[key] = {std::move(name), "User Field"};
}

std::string PrimaveraCodes::nameOf(const Type& type) const
{
    const bool isShared = !type.scope.empty() && m_uses.at(foldCase(type.name)) > 1;
    return isShared ? fmt::format("{} ({})", type.name, type.scope) : type.name;
}

const Property* PrimaveraCodes::keep(Property property)
{
    m_textBytes += property.key.size() + property.value.size();
    checkKeptText(m_textBytes);
    return &m_properties.emplace_back(std::move(property));
}

void PrimaveraCodes::addValue(std::string_view key, std::string_view type, std::string code, std::string description)
{
    const auto found = m_types.find(type);
    if (found == m_types.end() || found->second.name.empty()) {
        return;
    }
    const std::string name = nameOf(found->second);
    m_values[key] = {keep({name, std::move(code)}), keep({name + " Description", std::move(description)})};
}

void PrimaveraCodes::assignValue(PrimaveraActivity& activity, std::string_view value) const
{
    if (const auto found = m_values.find(value); found != m_values.end()) {
        activity.properties.insert(activity.properties.end(), found->second.begin(), found->second.end());
    }
}

void PrimaveraCodes::assignField(PrimaveraActivity& activity, std::string_view field, std::string value)
{
    if (const auto found = m_fields.find(field); found != m_fields.end() && !found->second.name.empty()) {
        activity.properties.push_back(keep({nameOf(found->second), std::move(value)}));
    }
}

} // namespace gantry
