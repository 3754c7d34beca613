#pragma once

#include "core/project/project.h"
#include "core/scene/equipment/equipment.h"

namespace gantry {

/// None unless the object was made by addEquipment, or is a copy of such a one.
std::optional<Equipment> equipmentOf(const Object& object);

/// Into the model that the other equipment is in, or a new one. With a blank name, "Cabin 1", "Cabin 2" and so on.
ObjectId addEquipment(Project& draft, const Equipment& equipment, std::string_view name);

/// To be called after an edit of the objects. Equipment whose kind or measures were set is made afresh where it stands,
/// and so is that which was scaled along its own axes: a scaffold gains bays and is not stretched. Throws if a measure
/// is out of range.
void remakeEditedEquipment(const Project& before, Project& draft, std::span<const ObjectId> objects);

} // namespace gantry
