#pragma once

#include "app/exchange/ifc/reader/relation.h"
#include "app/exchange/ifc/reader/units.h"
#include "core/project/properties.h"

namespace gantry {

/// Reads the property sets and quantities of products and tasks.
class PropertySets {
public:
    PropertySets(const StepFile& file, const IfcUnits& units);

    /// Keys are "Set.Property". Lengths, areas, volumes and masses are in metres and kilograms. The type's come first,
    /// so that the object's own overrule them.
    std::vector<Property> of(const StepEntity& object);

    std::optional<StepEntity> typeOf(const StepEntity& object) const { return m_types.first(object); }

private:
    const std::vector<Property>& entriesOf(const StepEntity& set);
    void add(std::vector<Property>& entries, const std::string& prefix, const StepValue& list, int depth) const;
    std::string textOf(const StepValue& value, std::string_view measure, const StepValue& unit) const;

    IfcUnits m_units;
    Relation m_sets;
    Relation m_types;
    std::unordered_map<std::uint32_t, std::vector<Property>> m_entries;
};

} // namespace gantry
