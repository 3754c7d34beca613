#include "core/project/properties.h"

#include "core/project/folded_text.h"

#include <algorithm>
#include <map>

namespace gantry {

Properties::Properties(std::vector<Property> entries)
{
    std::map<std::string, Property> byKey;
    for (Property& entry : entries) {
        std::string key = foldCase(entry.key);
        byKey[std::move(key)] = std::move(entry);
    }
    entries.clear();
    for (auto& [key, entry] : byKey) {
        if (!entry.value.empty()) {
            entries.push_back(std::move(entry));
        }
    }
    if (!entries.empty()) {
        m_entries = std::make_shared<const std::vector<Property>>(std::move(entries));
    }
}

std::span<const Property> Properties::entries() const
{
    return m_entries ? std::span(*m_entries) : std::span<const Property>();
}

std::optional<std::string_view> Properties::find(std::string_view key) const
{
    if (!m_entries) {
        return std::nullopt;
    }
    const std::string folded = foldCase(key);
    const auto found =
        std::ranges::lower_bound(*m_entries, folded, {}, [](const Property& entry) { return foldCase(entry.key); });
    if (found == m_entries->end() || foldCase(found->key) != folded) {
        return std::nullopt;
    }
    return found->value;
}

Properties Properties::with(const Property& property) const
{
    std::vector<Property> all(entries().begin(), entries().end());
    all.push_back(property);
    return Properties(std::move(all));
}

bool Properties::operator==(const Properties& other) const
{
    return m_entries == other.m_entries || std::ranges::equal(entries(), other.entries());
}

} // namespace gantry
