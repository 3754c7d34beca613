#pragma once

#include "app/exchange/ifc/reader/step_file.h"

#include <unordered_map>

namespace gantry {

/// Follows one kind of relationship from one of its attributes to another. Either may be a list.
class Relation {
public:
    /// For `to`: the relationship itself.
    static constexpr std::size_t itself = 1000;

    Relation(const StepFile& file, std::string_view type, std::size_t from, std::size_t to);

    /// In the file's order.
    std::vector<StepEntity> all(const StepEntity& from) const;
    std::optional<StepEntity> first(const StepEntity& from) const;

private:
    const StepFile& m_file;
    std::vector<std::vector<std::uint32_t>> m_targets;                           ///< Of each relationship.
    std::unordered_map<std::uint32_t, std::vector<std::size_t>> m_relationships; ///< Of each entity.
};

} // namespace gantry
