#pragma once

#include "core/project/model_records.h"

namespace gantry {

/// Gives what valueOf gives for one key, for one object after another. It is several times as quick where an object has
/// the same keys as the one before, as most do. The objects must outlive it.
class ValueLookup {
public:
    explicit ValueLookup(std::string_view key);

    std::optional<std::string_view> of(const Object& object);

private:
    std::string m_key;
    bool m_isField;                   ///< Of the object itself, and not one of its properties.
    std::span<const Property> m_last; ///< The latest that were searched.
    std::size_t m_place = 0;          ///< Of the value among those, or past their end.
};

} // namespace gantry
