#include "core/project/object_matching.h"

#include "core/project/folded_text.h"
#include "core/project/object_origin.h"
#include "core/project/object_scaling.h"
#include "core/project/solid_matching.h"

#include <bit>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

using Digest = std::uint64_t;

Digest digestOf(std::string_view text)
{
    return text.empty() ? 0 : std::hash<std::string_view>()(text);
}

/// Turns objects, deleted objects and a file's objects into likenesses that can be compared.
class Describer {
public:
    Describer(const Project& project, std::span<const Object* const> objects,
              std::span<const DeletedObject* const> deleted)
        : m_project(project)
    {
        for (const Object* object : objects) {
            m_editedKeys.insert(object->editedKeys.begin(), object->editedKeys.end());
            if (!object->scaling.empty()) {
                m_meshesByHash[object->sourceMeshHash] = {};
            }
        }
        for (const DeletedObject* gone : deleted) {
            m_deletedNames.insert(digestOf(gone->sourceName));
            m_meshesByHash[gone->meshHash] = {};
        }
        for (const MeshRecord& mesh : project.table<MeshRecord>()) {
            if (const auto found = m_meshesByHash.find(mesh.hash); found != m_meshesByHash.end()) {
                found->second = mesh.id;
            }
        }
    }

    /// The children of a deleted object have moved up the tree, so such names count in no path.
    Digest pathBelow(Digest path, std::string_view name) const
    {
        return m_deletedNames.contains(digestOf(name)) ? path : mixed(path, digestOf(name));
    }

    Digest pathOf(const Object& object)
    {
        std::vector<const Object*> unknown;
        ObjectId id = object.parent;
        for (; !m_pathsBelow.contains(id); id = unknown.back()->parent) {
            unknown.push_back(&m_project.at(id));
        }
        Digest path = m_pathsBelow[id];
        for (; !unknown.empty(); unknown.pop_back()) {
            const Object& above = *unknown.back();
            path = m_pathsBelow[above.id] = isMadeInGantry(above) ? path : pathBelow(path, above.sourceName);
        }
        return path;
    }

    Likeness likenessOf(const Object& object)
    {
        Likeness likeness{.guid = digestOf(object.guid),
                          .name = digestOf(object.sourceName),
                          .path = pathOf(object),
                          .details = detailsOf(object.properties),
                          .placed = {importedShapeOf(object), object.sourcePose}};
        std::ranges::transform(object.formerGuids, std::back_inserter(likeness.formerGuids), digestOf);
        for (const MaterialId material : object.materials) {
            addMaterial(likeness, m_project.at(material));
        }
        return likeness;
    }

    Likeness likenessOf(const DeletedObject& gone)
    {
        Likeness likeness{.guid = digestOf(gone.guid),
                          .name = digestOf(gone.sourceName),
                          .placed = {shapeOf(m_meshesByHash[gone.meshHash]), gone.sourcePose},
                          .deleted = true};
        for (const std::string& name : gone.sourcePath) {
            likeness.path = pathBelow(likeness.path, name);
        }
        return likeness;
    }

    Likeness likenessOf(const SourceModel& source, const SourceObject& object, Digest path, MeshId mesh)
    {
        Likeness likeness{.guid = digestOf(object.guid),
                          .name = digestOf(object.name),
                          .path = path,
                          .details = detailsOf(object.properties),
                          .placed = {shapeOf(mesh), object.pose}};
        for (const std::size_t material : object.materials) {
            addMaterial(likeness, source.materials[material]);
        }
        return likeness;
    }

private:
    static void addMaterial(Likeness& likeness, const Material& material)
    {
        likeness.details =
            mixed(mixed(likeness.details, digestOf(material.name)), std::bit_cast<std::uint32_t>(material.colour));
    }

    Digest detailsOf(const Properties& properties) const
    {
        Digest details = 0;
        for (const Property& property : properties.entries()) {
            if (m_editedKeys.empty() || !m_editedKeys.contains(foldCase(property.key))) {
                details = mixed(mixed(details, digestOf(property.key)), digestOf(property.value));
            }
        }
        return details;
    }

    /// The mesh that a scaled object came with is in the project only if the file, or another object, still has it.
    const ShapeFacts* importedShapeOf(const Object& object)
    {
        const MeshId mesh = object.scaling.empty() ? object.mesh : m_meshesByHash[object.sourceMeshHash];
        if (mesh) {
            return shapeOf(mesh);
        }
        const auto [entry, isNew] = m_unscaledShapes.try_emplace(object.sourceMeshHash);
        if (isNew) {
            entry->second = factsOf(scaledMesh(m_project.meshOf(object), glm::inverse(scalingOf(object))));
        }
        return &entry->second;
    }

    const ShapeFacts* shapeOf(MeshId mesh)
    {
        if (!mesh) {
            return nullptr;
        }
        const auto [entry, isNew] = m_shapes.try_emplace(mesh);
        if (isNew) {
            entry->second = factsOf(*m_project.at(mesh).mesh);
        }
        return &entry->second;
    }

    const Project& m_project;
    std::unordered_set<std::string> m_editedKeys;
    std::unordered_set<Digest> m_deletedNames;
    std::unordered_map<std::string, MeshId> m_meshesByHash;
    std::unordered_map<ObjectId, Digest> m_pathsBelow{{ObjectId(), 0}};
    std::unordered_map<MeshId, ShapeFacts> m_shapes;
    std::unordered_map<std::string, ShapeFacts> m_unscaledShapes;
};

bool isOutOfPlace(const Project& project, const Object& object)
{
    const Object* above = &object;
    while (above != nullptr && !above->regrouped) {
        above = project.find(above->parent);
    }
    return above != nullptr;
}

/// Regrouping loses the path that the file gave an object. It is taken to be that of the file's one object of that
/// name or, of several, of the one in the same place.
void recoverPaths(std::span<Likeness> before, std::span<const ObjectMatch> candidates, std::span<const Likeness> after,
                  const Project& project)
{
    const auto keysOf = [](const Likeness& likeness) {
        const Vec3& place = likeness.placed.pose.position;
        Digest exact = likeness.name;
        for (const double metres : {place.x, place.y, place.z}) {
            exact = mixed(exact, std::bit_cast<Digest>(metres));
        }
        return std::array{likeness.name, exact};
    };
    std::vector<std::size_t> lost;
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (candidates[index].object != nullptr && isOutOfPlace(project, *candidates[index].object)) {
            lost.push_back(index);
        }
    }
    if (lost.empty()) {
        return;
    }
    std::unordered_map<Digest, std::optional<Digest>> paths;
    for (const Likeness& read : after) {
        for (const Digest key : keysOf(read)) {
            std::optional<Digest>& path = paths.try_emplace(key, read.path).first->second;
            path = path == read.path ? path : std::nullopt;
        }
    }
    for (const std::size_t index : lost) {
        for (const Digest key : keysOf(before[index])) {
            if (const auto found = paths.find(key); found != paths.end() && found->second) {
                before[index].path = *found->second;
            }
        }
    }
}

/// A group has no shape or place to be known by. It follows what is in it, and an empty one its GUID, name and path.
void matchGroups(std::vector<ObjectMatch>& matches, const Project& project, std::span<const Object* const> objects,
                 const SourceModel& source, std::span<const Digest> paths, Describer& describer)
{
    std::unordered_set<ObjectId> taken;
    std::unordered_map<std::size_t, std::map<ObjectId, std::size_t>> votes;
    for (std::size_t index = matches.size(); index-- > 0;) {
        const SourceObject& read = source.objects[index];
        if (const auto cast = votes.find(index); cast != votes.end() && !read.mesh) {
            std::pair<bool, std::size_t> best;
            for (const auto& [id, count] : cast->second) {
                const Object& group = project.at(id);
                const std::pair claim(group.sourceName == read.name && group.guid == read.guid, count);
                if (group.isGroup() && !isMadeInGantry(group) && !taken.contains(id) && claim > best) {
                    best = claim;
                    matches[index].object = &group;
                }
            }
            taken.insert(matches[index].object != nullptr ? matches[index].object->id : ObjectId());
        }
        if (const Object* object = matches[index].object;
            object != nullptr && object->parent && !object->regrouped && read.parent) {
            ++votes[*read.parent][object->parent];
        }
    }

    // A group that has been moved in the tree has lost its path, so the last pass does without.
    for (const auto& pass : {std::pair(true, true), std::pair(false, true), std::pair(false, false)}) {
        const bool byGuid = pass.first;
        const bool byPath = pass.second;
        const auto keyOf = [&](Digest path, std::string_view name, std::string_view guid) {
            return mixed(mixed(byPath ? path : 0, digestOf(name)), byGuid ? digestOf(guid) : 0);
        };
        std::multimap<Digest, const Object*> left;
        for (const Object* object : objects) {
            if (object->isGroup() && !taken.contains(object->id) && (byPath || isOutOfPlace(project, *object))) {
                left.emplace(keyOf(describer.pathOf(*object), object->sourceName, object->guid), object);
            }
        }
        for (std::size_t index = 0; index < matches.size() && !left.empty(); ++index) {
            const SourceObject& read = source.objects[index];
            if (read.mesh || matches[index].object != nullptr) {
                continue;
            }
            const Digest key = keyOf(paths[index], read.name, read.guid);
            if (const auto found = left.lower_bound(key); found != left.end() && found->first == key) {
                matches[index].object = found->second;
                taken.insert(found->second->id);
                left.erase(found);
            }
        }
    }
}

} // namespace

std::vector<const Object*> importedObjects(const Project& project, ModelId model)
{
    std::unordered_set<ObjectId> craneParts;
    for (const Crane& crane : project.table<Crane>()) {
        for (ObjectId id : crane.parts) {
            while (id && craneParts.insert(id).second) {
                id = project.at(id).parent;
            }
        }
    }
    std::vector<const Object*> objects;
    for (const Object& object : project.objects()) {
        if (object.model == model && !craneParts.contains(object.id) && !isMadeInGantry(object)) {
            objects.push_back(&object);
        }
    }
    return objects;
}

ModelMatch matchObjects(const Project& project, ModelId model, const SourceModel& source,
                        std::span<const MeshId> meshes, const Progress& progress)
{
    ModelMatch result{.objects = std::vector<ObjectMatch>(source.objects.size())};
    const std::vector<const Object*> objects = importedObjects(project, model);
    std::vector<const DeletedObject*> deleted;
    for (const DeletedObject& gone : project.table<DeletedObject>()) {
        if (gone.model == model) {
            deleted.push_back(&gone);
        }
    }
    if (objects.empty() && deleted.empty()) {
        return result;
    }

    Describer describer(project, objects, deleted);
    std::vector<Likeness> before;
    std::vector<ObjectMatch> candidates;
    for (const Object* object : objects) {
        if (!object->isGroup()) {
            before.push_back(describer.likenessOf(*object));
            candidates.push_back({.object = object});
        }
    }
    for (const DeletedObject* gone : deleted) {
        before.push_back(describer.likenessOf(*gone));
        candidates.push_back({.deleted = gone});
    }
    std::vector<Digest> paths;
    std::vector<Likeness> after;
    std::vector<std::size_t> places;
    for (const SourceObject& read : source.objects) {
        paths.push_back(read.parent ? describer.pathBelow(paths[*read.parent], source.objects[*read.parent].name) : 0);
        if (read.mesh) {
            after.push_back(describer.likenessOf(source, read, paths.back(), meshes[*read.mesh]));
            places.push_back(paths.size() - 1);
        }
    }

    recoverPaths(before, candidates, after, project);
    const SolidMatches solids = matchSolids(before, after, progress);
    result.moveOfAll = solids.moveOfAll;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (const std::optional<SolidMatch>& found = solids.ofAfter[index]) {
            const ShapeFacts* shape = before[found->before].placed.shape;
            ObjectMatch& match = result.objects[places[index]] = candidates[found->before];
            match.basis = found->basis;
            match.sameTriangles = shape != nullptr && shape->digest == after[index].placed.shape->digest;
        }
    }
    matchGroups(result.objects, project, objects, source, paths, describer);
    return result;
}

} // namespace gantry
