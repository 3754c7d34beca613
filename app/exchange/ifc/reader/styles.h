#pragma once

#include "app/exchange/ifc/reader/relation.h"
#include "core/project/model_records.h"

#include <map>

namespace gantry {

/// Turns surface styles into materials, which it adds to the list that it is given.
class Styles {
public:
    Styles(const StepFile& file, std::vector<Material>& materials);

    /// The material of a representation item, if it has a style.
    std::optional<std::size_t> ofItem(const StepEntity& item);

    /// For items with none: that of the first of these IfcMaterials to have a style, or else one by the product's
    /// class.
    std::size_t ofProduct(const std::vector<StepEntity>& substances, const std::string& className);

private:
    std::optional<std::size_t> ofStyledItem(const StepEntity& styled, const std::string& otherName);
    std::size_t add(const std::string& name, Colour colour);

    Relation m_styledItems;
    Relation m_colourMaps;
    Relation m_representations;
    std::vector<Material>& m_materials;
    std::map<std::pair<std::string, Colour>, std::size_t> m_known;
};

} // namespace gantry
