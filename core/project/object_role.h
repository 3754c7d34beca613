#pragma once

#include "core/project/model_records.h"

namespace gantry {

enum class ObjectRole {
    Solid,
    Door, ///< Solid to clashes and rays, but lets a walker through.
    Zone, ///< Only describes space, so nothing collides with it.
};

/// The property that holds "door" or "zone". A role never comes from an object's name.
inline constexpr std::string_view roleProperty = "role";

ObjectRole roleOf(const Object& object);

} // namespace gantry
