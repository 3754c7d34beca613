#pragma once

#include "core/project/model_records.h"

#include <algorithm>

namespace gantry {

/// Among an object's edited keys, it says that the object itself was made in Gantry. No property can be set under it.
inline constexpr std::string_view madeInGantryKey = "id";

/// A copy, a new group or a piece of equipment. No file has it, so a refresh leaves it alone.
inline bool isMadeInGantry(const Object& object)
{
    return std::ranges::find(object.editedKeys, madeInGantryKey) != object.editedKeys.end();
}

/// With no id, and with nothing by which a refresh or a schedule could take it for an object of a file.
inline Object madeInGantry(Object object)
{
    object.id = {};
    object.guid.clear();
    object.formerGuids.clear();
    object.sourceName.clear();
    object.sourcePose = {};
    object.editedKeys = {std::string(madeInGantryKey)};
    object.regrouped = true;
    return object;
}

} // namespace gantry
