#include "core/project/object_removal.h"

#include "core/project/orphaned_findings.h"

#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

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

/// Sets, views and notes stay, even if they are left with no objects.
void dropFromViews(Project& draft, const std::unordered_set<ObjectId>& doomed)
{
    const auto isDoomed = [&](ObjectId object) { return doomed.contains(object); };
    for (ObjectSet set : Table<ObjectSet>(draft.table<ObjectSet>())) {
        if (std::erase_if(set.objects, isDoomed) > 0) {
            draft.put(std::move(set));
        }
    }
    for (SavedView view : Table<SavedView>(draft.table<SavedView>())) {
        if (std::erase_if(view.hidden, isDoomed) + std::erase_if(view.isolated, isDoomed) > 0) {
            draft.put(std::move(view));
        }
    }
    for (Note note : Table<Note>(draft.table<Note>())) {
        if (isDoomed(note.object)) {
            note.object = {};
            draft.put(std::move(note));
        }
    }
}

} // namespace

void discardObjects(Project& draft, std::span<const ObjectId> objects)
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
                orphan.regrouped = orphan.regrouped || before.at(orphan.parent).regrouped;
                orphan.parent = before.at(orphan.parent).parent;
            }
            draft.put(std::move(orphan));
        }
    }
    const auto refersToDoomed = [&](const auto& record) { return doomed.contains(record.object); };
    draft.table<Link>().removeIf(refersToDoomed);
    draft.table<LinkExclusion>().removeIf(refersToDoomed);
    resolveFindingsOf(draft, doomed, &Finding::a, &Finding::b);
    dropFromMotions(draft, doomed);
    dropFromViews(draft, doomed);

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
