#pragma once

#include <string>

namespace gantry {

/// What a class of product means to a planner.
enum class ProductSort {
    None,       ///< No product.
    Element,    ///< Matter.
    Door,       ///< Matter that lets a walker through.
    Site,       ///< Holds other products, and may have a terrain.
    Place,      ///< A building, a storey or a room: it holds other products, and is no matter.
    Zone,       ///< A volume that is kept as a work zone.
    Opening,    ///< Cut from another element.
    DrawingAid, ///< An annotation, a grid, a port or an analyst's model.
};

struct EntityClass {
    std::string name; ///< "IfcWall"
    ProductSort sort = ProductSort::None;
};

/// By IFC++'s schema. Takes the name as a file writes it, in upper case.
const EntityClass& entityClass(const std::string& type);

} // namespace gantry
