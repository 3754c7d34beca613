#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

struct Property {
    std::string key;
    std::string value;

    bool operator==(const Property&) const = default;
};

/// An immutable set of named values, shared between its copies. Keys are distinct without regard to letter case.
class Properties {
public:
    Properties() = default;

    /// Where a key repeats, the last value counts.
    explicit Properties(std::vector<Property> entries);

    /// Ordered by key.
    std::span<const Property> entries() const;
    std::optional<std::string_view> find(std::string_view key) const;

    /// An empty value removes the key.
    Properties with(const Property& property) const;

    bool operator==(const Properties& other) const;

private:
    std::shared_ptr<const std::vector<Property>> m_entries;
};

} // namespace gantry
