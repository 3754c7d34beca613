#include "core/project/object_edits.h"

#include "core/base/error.h"
#include "core/project/installed_bounds.h"
#include "core/project/name_pattern.h"
#include "core/project/object_removal.h"

#include <fmt/core.h>

#include <cmath>
#include <unordered_set>

namespace gantry {
namespace {

void setProperty(Object& object, const Property& property)
{
    const std::string key = foldCase(trimmed(property.key));
    if (key.empty()) {
        throw Error({.cause = "a property needs a name"});
    }
    if (key == "id" || key == "model" || key == "group" || key == "task") {
        throw Error({.cause = fmt::format("'{}' has a meaning of its own in filters, so it cannot be set", key)});
    }
    if (key != "name") {
        Properties edited = object.properties.with({std::string(trimmed(property.key)), property.value});
        if (edited != object.properties && std::ranges::count(object.editedKeys, key) == 0) {
            object.editedKeys.push_back(key);
        }
        object.properties = std::move(edited);
    } else if (trimmed(property.value).empty()) {
        throw Error({.cause = "an object's name cannot be empty"});
    } else {
        object.name = property.value;
    }
}

bool isImported(const Project& project, const Object& object)
{
    return !object.isGroup() &&
           (!object.sourceName.empty() || !object.guid.empty() || !project.at(object.model).sourceFile.empty());
}

DeletedObject traceOf(const Project& project, const Object& object)
{
    DeletedObject trace{.model = object.model,
                        .guid = object.guid,
                        .sourceName = object.sourceName,
                        .meshHash = project.at(object.mesh).hash,
                        .sourcePose = object.sourcePose};
    for (ObjectId id = object.parent; id; id = project.at(id).parent) {
        trace.sourcePath.push_back(project.at(id).sourceName);
    }
    std::ranges::reverse(trace.sourcePath);
    return trace;
}

} // namespace

void editObjects(Project& draft, std::span<const ObjectId> objects, const ObjectEdit& edit)
{
    if (!std::isfinite(edit.turnRadians)) {
        throw Error({.cause = "the angle is not a number"});
    }
    const bool turns = edit.turnRadians != 0;
    const Box bounds = turns ? installedBounds(draft, objects) : Box();
    const Pose turn{bounds.empty() ? Vec3(0) : bounds.centre(), turnAboutZ(edit.turnRadians)};
    for (const ObjectId id : objects) {
        Object object = draft.at(id);
        if (turns) {
            object.pose = turn * Pose{object.pose.position - turn.position, object.pose.rotation};
        }
        object.pose.position += edit.moveMetres;
        if (!isPlausible(object.pose.position)) {
            throw Error({.place = fmt::format("object '{}'", object.name),
                         .cause = "the move would take it more than 100,000 km from the origin"});
        }
        for (const Property& property : edit.properties) {
            setProperty(object, property);
        }
        draft.put(std::move(object));
    }
}

void removeObjects(Project& draft, std::span<const ObjectId> objects)
{
    std::unordered_set<ObjectId> traceless;
    for (const Crane& crane : draft.table<Crane>()) {
        traceless.insert(crane.parts.begin(), crane.parts.end());
    }
    for (const ObjectId id : objects) {
        if (const Object& object = draft.at(id); isImported(draft, object) && traceless.insert(id).second) {
            draft.put(traceOf(draft, object));
        }
    }
    discardObjects(draft, objects);
}

} // namespace gantry
