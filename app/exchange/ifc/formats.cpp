#include "app/exchange/format.h"

namespace gantry {

std::vector<Format> ifcFormats()
{
    return {{{"ifc", "ifczip", "ifcxml"}, "IFC", Format::Holds::Model, nullptr, "export the model as 3DS"}};
}

} // namespace gantry
