#include "app/exchange/ifc/reader/entity_classes.h"

#include <ifcpp/IFC4/EntityFactory.h>
#include <ifcpp/IFC4/include/IfcDoor.h>
#include <ifcpp/IFC4/include/IfcFeatureElementSubtraction.h>
#include <ifcpp/IFC4/include/IfcSite.h>
#include <ifcpp/IFC4/include/IfcSpatialZone.h>
#include <ifcpp/IFC4/include/IfcVirtualElement.h>

#include <unordered_map>

namespace gantry {
namespace {

template <typename Class>
bool is(const BuildingEntity* entity)
{
    return dynamic_cast<const Class*>(entity) != nullptr;
}

ProductSort sortOf(const BuildingEntity* entity)
{
    if (is<IfcSpatialElement>(entity)) {
        const ProductSort other = is<IfcSpatialZone>(entity) ? ProductSort::Zone : ProductSort::Place;
        return is<IfcSite>(entity) ? ProductSort::Site : other;
    }
    if (is<IfcFeatureElementSubtraction>(entity)) {
        return ProductSort::Opening;
    }
    if (is<IfcElement>(entity) && !is<IfcVirtualElement>(entity)) {
        return is<IfcDoor>(entity) ? ProductSort::Door : ProductSort::Element;
    }
    return is<IfcProduct>(entity) ? ProductSort::DrawingAid : ProductSort::None;
}

} // namespace

const EntityClass& entityClass(const std::string& type)
{
    // It starts with the products that IFC4 dropped, and one that is matter though it is no element.
    static std::unordered_map<std::string, EntityClass> known{
        {"IFCELECTRICDISTRIBUTIONPOINT", {"IfcElectricDistributionPoint", ProductSort::Element}},
        {"IFCELECTRICALELEMENT", {"IfcElectricalElement", ProductSort::Element}},
        {"IFCEQUIPMENTELEMENT", {"IfcEquipmentElement", ProductSort::Element}},
        {"IFCCHAMFEREDGEFEATURE", {"IfcChamferEdgeFeature", ProductSort::Opening}},
        {"IFCROUNDEDEDGEFEATURE", {"IfcRoundedEdgeFeature", ProductSort::Opening}},
        {"IFCPROXY", {"IfcProxy", ProductSort::Element}},
    };
    const auto [found, isNew] = known.try_emplace(type);
    if (isNew) {
        const std::unique_ptr<BuildingEntity> entity(EntityFactory::createEntityObject(type));
        found->second = {entity ? entity->className() : type, sortOf(entity.get())};
    }
    return found->second;
}

} // namespace gantry
