#include "core/project/value_lookup.h"

#include "core/project/filter.h"

#include <algorithm>

namespace gantry {

ValueLookup::ValueLookup(std::string_view key) : m_key(key), m_isField(valueOf(Object{.guid = "any"}, key).has_value())
{
}

std::optional<std::string_view> ValueLookup::of(const Object& object)
{
    if (m_isField) {
        return valueOf(object, m_key);
    }
    const std::span<const Property> entries = object.properties.entries();
    if (!std::ranges::equal(entries, m_last, {}, &Property::key, &Property::key)) {
        const std::optional<std::string_view> value = valueOf(object, m_key);
        const auto holder = std::ranges::find_if(
            entries, [&](const Property& entry) { return value && entry.value.data() == value->data(); });
        m_last = entries;
        m_place = static_cast<std::size_t>(holder - entries.begin());
    }
    return m_place < entries.size() ? std::optional<std::string_view>(entries[m_place].value) : std::nullopt;
}

} // namespace gantry
