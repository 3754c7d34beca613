#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace gantry {

/// Names one record of one kind. The default, zero, names none.
template <typename Record>
struct Id {
    std::int64_t value = 0; ///< Never reused, so undo can restore it.

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

} // namespace gantry

template <typename Record>
struct std::hash<gantry::Id<Record>> {
    std::size_t operator()(gantry::Id<Record> id) const noexcept { return static_cast<std::size_t>(id.value); }
};
