#include "core/project/model_import.h"

#include "core/base/number_text.h"
#include "core/project/mesh_hash.h"
#include "core/project/name_pattern.h"
#include "core/project/object_edits.h"

#include <fmt/core.h>

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

std::vector<MeshId> shareMeshes(Project& draft, const std::vector<SharedMesh>& meshes)
{
    std::unordered_map<std::string, MeshId> byHash;
    for (const MeshRecord& record : draft.table<MeshRecord>()) {
        byHash.emplace(record.hash, record.id);
    }
    std::vector<MeshId> ids;
    for (const SharedMesh& mesh : meshes) {
        const std::string hash = contentHash(*mesh);
        MeshId& id = byHash[hash];
        id = id ? id : draft.put(MeshRecord{.hash = hash, .mesh = mesh});
        ids.push_back(id);
    }
    return ids;
}

std::vector<MaterialId> shareMaterials(Project& draft, const std::vector<Material>& materials)
{
    std::map<std::pair<std::string, Colour>, MaterialId> known;
    for (const Material& material : draft.table<Material>()) {
        known[{material.name, material.colour}] = material.id;
    }
    std::vector<MaterialId> ids;
    for (const Material& material : materials) {
        MaterialId& id = known[{material.name, material.colour}];
        id = id ? id : draft.put(Material{.name = material.name, .colour = material.colour});
        ids.push_back(id);
    }
    return ids;
}

/// Finds the object that each of the file's objects continues, if any. Names repeat, so the surest likeness is tried
/// first for all, and what it leaves is paired in order.
std::vector<const Object*> matchObjects(const Project& before, ModelId model, const SourceModel& source)
{
    std::vector<const Object*> matches(source.objects.size());
    std::unordered_set<ObjectId> taken;
    using Likeness = std::tuple<std::string_view, bool, std::string_view, std::array<double, 3>>;
    for (const auto& [byParent, byPlace] : {std::pair(true, true), {false, true}, {true, false}, {false, false}}) {
        const auto likeness = [byParent = byParent, byPlace = byPlace](std::string_view name, bool hasMesh,
                                                                       std::string_view parent, const Pose& pose) {
            const Vec3 millimetres = byPlace ? glm::round(pose.position * 1000.0) : Vec3(0);
            return Likeness(name, hasMesh, byParent ? parent : "", {millimetres.x, millimetres.y, millimetres.z});
        };
        std::multimap<Likeness, const Object*> candidates;
        for (const Object& object : before.objects()) {
            if (object.model == model && !taken.contains(object.id)) {
                const std::string_view parent =
                    object.parent ? before.at(object.parent).sourceName : std::string_view();
                candidates.emplace(likeness(object.sourceName, !object.isGroup(), parent, object.sourcePose), &object);
            }
        }
        for (std::size_t index = 0; index < matches.size() && !candidates.empty(); ++index) {
            if (matches[index] != nullptr) {
                continue;
            }
            const SourceObject& object = source.objects[index];
            const std::string_view parent = object.parent ? source.objects[*object.parent].name : std::string_view();
            const Likeness key = likeness(object.name, object.mesh.has_value(), parent, object.pose);
            if (const auto found = candidates.lower_bound(key); found != candidates.end() && found->first == key) {
                matches[index] = found->second;
                taken.insert(found->second->id);
                candidates.erase(found);
            }
        }
    }
    return matches;
}

/// A move made in Gantry is made again from the new place.
Pose refreshedPose(const Object& object, const Pose& read)
{
    if (object.pose == object.sourcePose) {
        return read;
    }
    return read == object.sourcePose ? object.pose : object.pose * object.sourcePose.inverse() * read;
}

} // namespace

const Model* findModel(const Project& project, std::string_view name)
{
    for (const Model& model : project.models()) {
        if (foldCase(model.name) == foldCase(name)) {
            return &model;
        }
    }
    return nullptr;
}

std::vector<std::string> importModel(Project& draft, Model model, const SourceModel& source)
{
    const Project before = draft;
    if (const Model* same = findModel(before, model.name)) {
        model.id = same->id;
    }
    const ModelId modelId = draft.put(std::move(model));
    const std::vector<MeshId> meshes = shareMeshes(draft, source.meshes);
    const std::vector<MaterialId> materials = shareMaterials(draft, source.materials);
    const std::vector<const Object*> matches = matchObjects(before, modelId, source);

    std::vector<ObjectId> ids;
    for (const SourceObject& read : source.objects) {
        const Object* match = matches[ids.size()];
        Object object =
            match != nullptr ? *match : Object{.model = modelId, .name = read.name, .sourceName = read.name};
        object.parent = read.parent ? ids[*read.parent] : ObjectId();
        object.guid = read.guid;
        object.mesh = read.mesh ? meshes[*read.mesh] : MeshId();
        object.pose = refreshedPose(object, read.pose);
        object.sourcePose = read.pose;
        object.materials.clear();
        for (const std::size_t material : read.materials) {
            object.materials.push_back(materials[material]);
        }
        if (match == nullptr) {
            object.properties = read.properties;
        } else {
            for (const Property& property : read.properties.entries()) {
                object.properties = object.properties.with(property);
            }
        }
        ids.push_back(draft.put(std::move(object)));
    }

    const std::unordered_set<ObjectId> kept(ids.begin(), ids.end());
    std::vector<ObjectId> dropped;
    for (const Object& object : before.objects()) {
        if (object.model == modelId && !kept.contains(object.id)) {
            dropped.push_back(object.id);
        }
    }
    removeObjects(draft, dropped);

    const auto isLost = [&](const Link& link) { return !link.rule && draft.find(link.object) == nullptr; };
    const auto lost = std::ranges::find_if(before.links(), isLost);
    if (lost == before.links().end()) {
        return {};
    }
    return {fmt::format("lost {} made by hand, as objects such as '{}' are no longer in the file",
                        counted(static_cast<std::size_t>(std::ranges::count_if(before.links(), isLost)), "link"),
                        before.at(lost->object).name)};
}

} // namespace gantry
