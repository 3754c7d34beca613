#pragma once

#include "app/exchange/ifc/reader/property_sets.h"

namespace gantry {

/// Gathers what a file says about a product, other than its shape and where it belongs.
class ProductFacts {
public:
    ProductFacts(const StepFile& file, const IfcUnits& units);

    /// Its own name, or else its type's or its class's.
    std::string nameOf(const StepEntity& product) const;

    /// docs/ifc.md lists the keys.
    std::vector<Property> propertiesOf(const StepEntity& product);

    /// Its IfcMaterials, or else its type's, from the outside in.
    std::vector<StepEntity> substancesOf(const StepEntity& product) const;

private:
    std::string layerOf(const StepEntity& product) const;

    PropertySets m_sets;
    Relation m_materials;
    Relation m_groups;
    Relation m_classifications;
    std::unordered_map<std::uint32_t, std::string> m_layers; ///< Of representations.
};

} // namespace gantry
