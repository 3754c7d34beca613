#include "app/actions/edits.h"

#include "core/base/number_text.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/whole_cranes.h"
#include "core/scene/equipment/equipment_edits.h"
#include "core/schedule/link_rules.h"

namespace gantry {
namespace {

std::string verbOf(const ObjectEdit& edit)
{
    const int kinds = int{edit.displaces()} + int{edit.renaming.has_value()} + int{edit.recolouring.has_value()};
    if (kinds != 1 || !edit.properties.empty()) {
        return "Edit ";
    }
    if (!edit.displaces()) {
        return edit.renaming ? "Rename " : "Recolour ";
    }
    if (edit.scales()) {
        return "Scale ";
    }
    return edit.moveMetres == Vec3(0) ? "Rotate " : "Move ";
}

} // namespace

std::string described(const Project& project, std::span<const ObjectId> objects)
{
    return objects.size() == 1 ? project.at(objects.front()).name : counted(objects.size(), "object");
}

Change editObjectsChange(const Project& project, std::span<const ObjectId> objects, const ObjectEdit& edit)
{
    Project draft = project;
    editObjects(draft, objects, edit);
    keepCranesWhole(project, draft);
    if (!edit.properties.empty() || edit.scales()) {
        remakeEditedEquipment(project, draft, objects);
    }
    if (!edit.properties.empty() || edit.scales() || edit.renaming) {
        applyLinkRules(draft);
    }
    return {verbOf(edit) + described(project, objects), project, draft};
}

Change deleteObjectsChange(const Project& project, std::span<const ObjectId> objects)
{
    Project draft = project;
    removeObjects(draft, objects);
    keepCranesWhole(project, draft);
    return {"Delete " + described(project, objects), project, draft};
}

} // namespace gantry
