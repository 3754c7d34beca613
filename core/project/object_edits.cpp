#include "core/project/object_edits.h"

#include "core/base/error.h"
#include "core/project/name_pattern.h"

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
        object.properties = object.properties.with({std::string(trimmed(property.key)), property.value});
    } else if (trimmed(property.value).empty()) {
        throw Error({.cause = "an object's name cannot be empty"});
    } else {
        object.name = property.value;
    }
}

Vec3 centreOf(const Project& project, std::span<const ObjectId> objects)
{
    Box bounds;
    for (const ObjectId id : objects) {
        if (const Object& object = project.at(id); !object.isGroup()) {
            bounds.add(boundsOf(project.meshOf(object), object.pose));
        }
    }
    return bounds.empty() ? Vec3(0) : bounds.centre();
}

/// Adds the groups that would be left with nothing in them.
void addEmptiedGroups(const Project& project, std::unordered_set<ObjectId>& doomed)
{
    std::unordered_map<ObjectId, std::size_t> children;
    for (const Object& object : project.objects()) {
        ++children[object.parent];
    }
    for (const ObjectId id : std::vector(doomed.begin(), doomed.end())) {
        // A doomed object that still has children hands them to its parent, which is then not empty.
        for (ObjectId gone = id; gone && doomed.contains(gone) && children[gone] == 0;) {
            children[gone] = std::numeric_limits<std::size_t>::max();
            gone = project.at(gone).parent;
            if (gone && --children[gone] == 0 && project.at(gone).isGroup()) {
                doomed.insert(gone);
            }
        }
    }
}

/// They stay, for their comments.
void resolveFindingsOf(Project& draft, const std::unordered_set<ObjectId>& doomed)
{
    for (const Finding& finding : Table<Finding>(draft.table<Finding>())) {
        if (doomed.contains(finding.a) || doomed.contains(finding.b)) {
            Finding resolved = finding;
            resolved.a = doomed.contains(finding.a) ? ObjectId() : finding.a;
            resolved.b = doomed.contains(finding.b) ? ObjectId() : finding.b;
            resolved.status = FindingStatus::Resolved;
            resolved.approvedShapes.clear();
            draft.put(std::move(resolved));
        }
    }
}

/// One that is left with no objects goes too.
template <typename Record>
void dropFromLists(Project& draft, std::vector<ObjectId> Record::* list, const std::unordered_set<ObjectId>& doomed)
{
    for (Record record : Table<Record>(draft.table<Record>())) {
        std::erase_if(record.*list, [&](ObjectId object) { return doomed.contains(object); });
        if ((record.*list).empty()) {
            draft.table<Record>().remove(record.id);
        } else {
            draft.put(std::move(record));
        }
    }
}

void dropFromMotions(Project& draft, const std::unordered_set<ObjectId>& doomed)
{
    dropFromLists(draft, &Route::objects, doomed);
    dropFromLists(draft, &Elevator::objects, doomed);
    dropFromLists(draft, &Crane::parts, doomed);
    for (Route route : Table<Route>(draft.table<Route>())) {
        if (route.crane && draft.find(route.crane) == nullptr) {
            route.crane = {};
            route.craneStands.clear();
            draft.put(std::move(route));
        }
    }
}

} // namespace

void editObjects(Project& draft, std::span<const ObjectId> objects, const ObjectEdit& edit)
{
    if (!std::isfinite(edit.turnRadians)) {
        throw Error({.cause = "the angle is not a number"});
    }
    const bool turns = edit.turnRadians != 0;
    const Pose turn{turns ? centreOf(draft, objects) : Vec3(0), turnAboutZ(edit.turnRadians)};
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
    const Project before = draft;
    std::unordered_set<ObjectId> doomed(objects.begin(), objects.end());
    addEmptiedGroups(before, doomed);
    for (const Object& object : before.objects()) {
        if (doomed.contains(object.id)) {
            draft.table<Object>().remove(object.id);
        } else if (doomed.contains(object.parent)) {
            Object orphan = object;
            while (doomed.contains(orphan.parent)) {
                orphan.parent = before.at(orphan.parent).parent;
            }
            draft.put(std::move(orphan));
        }
    }
    const auto refersToDoomed = [&](const auto& record) { return doomed.contains(record.object); };
    draft.table<Link>().removeIf(refersToDoomed);
    draft.table<LinkExclusion>().removeIf(refersToDoomed);
    resolveFindingsOf(draft, doomed);
    dropFromMotions(draft, doomed);

    std::unordered_set<ModelId> models;
    std::unordered_set<MeshId> meshes;
    std::unordered_set<MaterialId> materials;
    for (const Object& object : draft.objects()) {
        models.insert(object.model);
        meshes.insert(object.mesh);
        materials.insert(object.materials.begin(), object.materials.end());
    }
    draft.table<Model>().removeIf([&](const Model& model) { return !models.contains(model.id); });
    draft.table<MeshRecord>().removeIf([&](const MeshRecord& mesh) { return !meshes.contains(mesh.id); });
    draft.table<Material>().removeIf([&](const Material& material) { return !materials.contains(material.id); });
    draft.table<DeletedObject>().removeIf([&](const DeletedObject& gone) { return !models.contains(gone.model); });

    std::unordered_set<TextureId> textures;
    for (const Material& material : draft.table<Material>()) {
        textures.insert(material.texture);
    }
    draft.table<Texture>().removeIf([&](const Texture& texture) { return !textures.contains(texture.id); });
}

} // namespace gantry
