#include "core/project/object_role.h"

#include "core/project/folded_text.h"

namespace gantry {

ObjectRole roleOf(const Object& object)
{
    const std::string role = foldCase(object.properties.find(roleProperty).value_or(""));
    if (role == "door") {
        return ObjectRole::Door;
    }
    return role == "zone" ? ObjectRole::Zone : ObjectRole::Solid;
}

} // namespace gantry
