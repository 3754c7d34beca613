#include "core/project/model_import.h"

#include "core/project/folded_text.h"
#include "core/project/mesh_hash.h"
#include "core/project/model_placement.h"
#include "core/project/object_grouping.h"
#include "core/project/object_matching.h"
#include "core/project/object_origin.h"
#include "core/project/object_removal.h"
#include "core/project/object_scaling.h"
#include "core/project/refresh_warnings.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

/// An exporter that makes new GUIDs every week would otherwise grow every object without end.
constexpr std::size_t mostFormerGuids = 8;

/// The id of each item's record, which is made where the project has none with that hash.
template <typename Record, typename Item, typename RecordOf>
std::vector<Id<Record>> shareByHash(Project& draft, const std::vector<Item>& items, const RecordOf& recordOf)
{
    std::unordered_map<std::string, Id<Record>> byHash;
    for (const Record& record : draft.table<Record>()) {
        byHash.emplace(record.hash, record.id);
    }
    std::vector<Id<Record>> ids;
    for (const Item& item : items) {
        Record record = recordOf(item);
        Id<Record>& id = byHash[record.hash];
        id = id ? id : draft.put(std::move(record));
        ids.push_back(id);
    }
    return ids;
}

std::vector<MaterialId> shareMaterials(Project& draft, const SourceModel& source)
{
    const std::vector<TextureId> textures = shareByHash<Texture>(draft, source.textures, [](const Texture& read) {
        return Texture{.name = read.name, .hash = contentHash(*read.picture), .picture = read.picture};
    });
    std::map<std::tuple<std::string, Colour, TextureId>, MaterialId> known;
    for (const Material& material : draft.table<Material>()) {
        known[{material.name, material.colour, material.texture}] = material.id;
    }
    std::vector<MaterialId> ids;
    for (const Material& read : source.materials) {
        const TextureId texture =
            read.texture ? textures.at(static_cast<std::size_t>(read.texture.value - 1)) : TextureId();
        MaterialId& id = known[{read.name, read.colour, texture}];
        id = id ? id : draft.put(Material{.name = read.name, .colour = read.colour, .texture = texture});
        ids.push_back(id);
    }
    return ids;
}

/// What was moved or turned in Gantry is moved and turned by as much from the new pose.
Pose refreshedPose(const Object& object, const Pose& placement, const Pose& read)
{
    if (read == object.sourcePose) {
        return object.pose;
    }
    const Pose was = placed(placement, object.sourcePose);
    const Pose is = placed(placement, read);
    if (object.pose.rotation == was.rotation) {
        return {is.position + (object.pose.position - was.position), is.rotation};
    }
    return {is.position + (object.pose.position - was.position),
            glm::normalize(object.pose.rotation * glm::conjugate(was.rotation) * is.rotation)};
}

Properties refreshedProperties(const Object& object, const Properties& read)
{
    if (object.editedKeys.empty()) {
        return read;
    }
    std::vector<Property> entries(read.entries().begin(), read.entries().end());
    for (const std::string& key : object.editedKeys) {
        entries.push_back({key, ""});
    }
    for (const Property& property : object.properties.entries()) {
        if (std::ranges::count(object.editedKeys, foldCase(property.key)) > 0) {
            entries.push_back(property);
        }
    }
    return Properties(std::move(entries));
}

/// The first GUID is always kept, and so are those that tasks name.
void changeGuid(Object& object, const std::string& guid, const std::unordered_set<std::string_view>& namedByTasks)
{
    if (guid == object.guid) {
        return;
    }
    std::vector<std::string>& former = object.formerGuids;
    std::erase(former, guid);
    if (!object.guid.empty()) {
        former.push_back(object.guid);
    }
    if (former.size() > mostFormerGuids) {
        const auto isIdle = [&](const std::string& one) { return !namedByTasks.contains(one); };
        if (const auto idle = std::find_if(former.begin() + 1, former.end(), isIdle); idle != former.end()) {
            former.erase(idle);
        }
    }
    object.guid = guid;
}

bool isGuess(const ObjectMatch& match, const SourceObject& read)
{
    if (match.object == nullptr || !read.mesh || match.basis == MatchBasis::Guid) {
        return false;
    }
    const bool hasNewGuid = !read.guid.empty() && !match.object->guid.empty() && read.guid != match.object->guid;
    return match.basis != MatchBasis::NameAndPath || hasNewGuid;
}

/// What was deleted, and each new group that would hold nothing, as all in it was deleted or regrouped.
std::vector<bool> leftOut(const SourceModel& source, std::span<const ObjectMatch> matches)
{
    std::vector<bool> out(matches.size());
    std::vector<bool> losesChild(matches.size());
    std::vector<bool> keepsChild(matches.size());
    for (std::size_t index = matches.size(); index-- > 0;) {
        const SourceObject& read = source.objects[index];
        const Object* known = matches[index].object;
        out[index] =
            read.mesh ? matches[index].deleted != nullptr : known == nullptr && losesChild[index] && !keepsChild[index];
        if (read.parent) {
            const bool leaves = (out[index] && !keepsChild[index]) || (known != nullptr && known->regrouped);
            (leaves ? losesChild : keepsChild)[*read.parent] = true;
        }
    }
    return out;
}

/// Puts the file's objects into the draft, and takes out what the file no longer has.
class ModelMerge {
public:
    ModelMerge(Project& draft, ModelId model, const SourceModel& source)
        : m_draft(draft), m_model(draft.at(model)), m_source(source),
          m_meshes(shareByHash<MeshRecord>(
              draft, source.meshes,
              [](const SharedMesh& mesh) { return MeshRecord{.hash = contentHash(*mesh), .mesh = mesh}; })),
          m_materials(shareMaterials(draft, source)), m_before(draft), m_scaler(draft)
    {
        for (const Task& task : m_before.tasks()) {
            m_namedByTasks.insert(task.objectGuids.begin(), task.objectGuids.end());
        }
    }

    ModelImport run(const Progress& progress)
    {
        const ModelMatch match = matchObjects(m_before, m_model.id, m_source, m_meshes, progress);
        const std::vector<bool> out = leftOut(m_source, match.objects);
        m_draft.table<DeletedObject>().removeIf([&](const DeletedObject& gone) { return gone.model == m_model.id; });

        ModelImport result;
        std::vector<ObjectId> ids; // For one that is left out, that of its nearest ancestor.
        for (const SourceObject& read : m_source.objects) {
            const ObjectMatch& found = match.objects[ids.size()];
            const ObjectId parent = read.parent ? ids[*read.parent] : ObjectId();
            ids.push_back(out[ids.size()] ? parent : m_draft.put(merged(read, found, parent)));
            if (found.deleted != nullptr) {
                m_draft.put(renewed(*found.deleted, read));
                ++result.stayDeleted;
            } else if (isGuess(found, read) && m_draft.at(ids.back()) != *found.object) {
                result.guesses.push_back({ids.back(), found.basis});
            }
        }
        untangle(ids, out);
        dropAllBut({ids.begin(), ids.end()});
        dropEmptiedGroups(ids, out);
        if (match.moveOfAll && match.moveOfAll->scale == 1) {
            shiftStops(m_draft, m_before, m_model.id);
        }
        result.warnings = refreshWarnings(m_before, m_draft, m_model.id, result.guesses, match.moveOfAll);
        return result;
    }

private:
    Object merged(const SourceObject& read, const ObjectMatch& match, ObjectId parent)
    {
        Object object =
            match.object != nullptr
                ? *match.object
                : Object{.model = m_model.id, .pose = placed(m_model.placement, read.pose), .sourcePose = read.pose};
        object.parent = object.regrouped ? object.parent : parent;
        object.name = object.name == object.sourceName ? read.name : object.name;
        object.sourceName = read.name;
        changeGuid(object, read.guid, m_namedByTasks);
        if (read.mesh && !match.sameTriangles && object.scaling.empty()) {
            object.mesh = m_meshes[*read.mesh];
        } else if (read.mesh && !match.sameTriangles) {
            m_scaler.scaleAgain(object, m_meshes[*read.mesh]);
        }
        object.pose = refreshedPose(object, m_model.placement, read.pose);
        object.sourcePose = read.pose;
        checkPlace(object);
        object.materials.clear();
        for (const std::size_t material : read.materials) {
            object.materials.push_back(m_materials[material]);
        }
        object.properties = refreshedProperties(object, read.properties);
        return object;
    }

    DeletedObject renewed(const DeletedObject& gone, const SourceObject& read) const
    {
        DeletedObject trace{.id = gone.id,
                            .model = gone.model,
                            .guid = read.guid,
                            .sourceName = read.name,
                            .meshHash = m_before.at(m_meshes[*read.mesh]).hash,
                            .sourcePose = read.pose};
        for (auto above = read.parent; above; above = m_source.objects[*above].parent) {
            trace.sourcePath.push_back(m_source.objects[*above].name);
        }
        std::ranges::reverse(trace.sourcePath);
        return trace;
    }

    /// The file may have put an object's new parent below that object. Then the file has its way.
    void untangle(std::span<const ObjectId> ids, const std::vector<bool>& out)
    {
        const auto reachesTheTop = [&](ObjectId id) {
            std::unordered_set<ObjectId> seen;
            while (id && seen.insert(id).second) {
                id = m_draft.at(id).parent;
            }
            return !id;
        };
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (!out[index] && m_draft.at(ids[index]).regrouped && !reachesTheTop(ids[index])) {
                Object object = m_draft.at(ids[index]);
                const std::optional<std::size_t> parent = m_source.objects[index].parent;
                object.parent = parent ? ids[*parent] : ObjectId();
                object.regrouped = false;
                m_draft.put(std::move(object));
            }
        }
    }

    /// Only a group that is empty in the file may be empty here.
    void dropEmptiedGroups(std::span<const ObjectId> ids, const std::vector<bool>& out)
    {
        std::vector<ObjectId> groups;
        for (const SourceObject& read : m_source.objects) {
            if (read.parent && !out[*read.parent]) {
                groups.push_back(ids[*read.parent]);
            }
        }
        for (const Object& object : m_draft.objects()) {
            if (object.isGroup() && isMadeInGantry(object)) {
                groups.push_back(object.id);
            }
        }
        removeEmptyGroups(m_draft, std::move(groups));
    }

    void dropAllBut(const std::unordered_set<ObjectId>& kept)
    {
        std::vector<ObjectId> dropped;
        for (const Object* object : importedObjects(m_before, m_model.id)) {
            if (!kept.contains(object->id)) {
                // Taken out of the tree first, or a group that the file still has would go with its last child.
                Object loose = *object;
                loose.parent = {};
                dropped.push_back(m_draft.put(std::move(loose)));
            }
        }
        discardObjects(m_draft, dropped);
    }

    Project& m_draft;
    const Model m_model;
    const SourceModel& m_source;
    const std::vector<MeshId> m_meshes;
    const std::vector<MaterialId> m_materials;
    const Project m_before;
    MeshScaler m_scaler;
    std::unordered_set<std::string_view> m_namedByTasks;
};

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

ModelImport importModel(Project& draft, Model model, const SourceModel& source, const Progress& progress)
{
    if (const Model* same = findModel(draft, model.name)) {
        model.id = same->id;
        model.name = same->name;
        model.placement = same->placement;
    }
    return ModelMerge(draft, draft.put(std::move(model)), source).run(progress);
}

} // namespace gantry
