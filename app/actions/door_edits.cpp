#include "app/actions/door_edits.h"

#include "core/base/number_text.h"
#include "core/project/object_edits.h"
#include "core/project/object_role.h"
#include "core/schedule/link_rules.h"

namespace gantry {
namespace {

std::vector<ObjectId> thoseToChange(const Project& project, std::span<const ObjectId> objects, bool doors)
{
    std::vector<ObjectId> changed(objects.begin(), objects.end());
    std::erase_if(changed, [&](ObjectId object) {
        return roleOf(project.at(object)) != (doors ? ObjectRole::Solid : ObjectRole::Door);
    });
    return changed;
}

} // namespace

void markDoors(Project& draft, std::span<const ObjectId> objects, bool doors)
{
    editObjects(draft, thoseToChange(draft, objects, doors),
                {.properties = {{std::string(roleProperty), doors ? "door" : ""}}});
}

Change markDoorsChange(const Project& project, std::span<const ObjectId> objects, bool doors)
{
    Project draft = project;
    markDoors(draft, objects, doors);
    applyLinkRules(draft);
    return {(doors ? "Mark " : "Unmark ") + counted(thoseToChange(project, objects, doors).size(), "door"), project,
            draft};
}

} // namespace gantry
