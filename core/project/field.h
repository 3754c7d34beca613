#pragma once

#include <string_view>
#include <tuple>

namespace gantry {

/// One member of a record and the column that holds it. Each record lists its fields once, in `fields()`, and the
/// store derives loading, writing and history from the list.
template <typename Record, typename Value>
struct Field {
    std::string_view column;
    Value Record::* member;
};

template <typename Record, typename Value>
Field(std::string_view, Value Record::*) -> Field<Record, Value>;

/// Calls `visit(field)` for each of the record's fields, in order.
template <typename Record, typename Visit>
void forEachField(Visit&& visit)
{
    std::apply([&](const auto&... field) { (visit(field), ...); }, Record::fields());
}

} // namespace gantry
