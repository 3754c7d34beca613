#include "app/actions/export_model.h"

#include "app/exchange/format.h"
#include "app/exchange/models/model_3ds_writer.h"
#include "app/exchange/models/model_glb_writer.h"
#include "app/exchange/models/model_obj_writer.h"
#include "app/exchange/output_file.h"
#include "app/exchange/schedules/csv_schedule_writer.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/scene/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace gantry {
namespace {

/// From here on, a float's steps are a millimetre or more.
constexpr double farMetres = 8192;

/// Where each object goes, in the file's coordinates.
struct Placements {
    std::map<ObjectId, Pose> poses;
    Box bounds;
};

Placements placementsFor(const Project& project, const ModelExportRequest& request)
{
    Scene scene(project);
    scene.setTime(request.time.value_or(endOfTime));
    const Vec3 origin = request.origin.value_or(Vec3(0));
    Placements placements;
    const auto add = [&](std::size_t index) {
        const SceneItem& item = scene.items()[index];
        if (!request.time || scene.isPresent(index)) {
            const Pose& pose = request.time ? item.pose : item.object->pose;
            placements.poses[item.object->id] = {pose.position - origin, pose.rotation};
            placements.bounds.add(Box{item.bounds.min - origin, item.bounds.max - origin});
        }
    };
    if (request.objects) {
        for (const ObjectId object : *request.objects) {
            if (const std::optional<std::size_t> item = scene.itemOf(object)) {
                add(*item);
            }
        }
    } else {
        for (std::size_t item = 0; item < scene.items().size(); ++item) {
            add(item);
        }
    }
    return placements;
}

/// Copies objects out of a project, with the groups above them and the meshes, materials and textures that they use.
class Extract {
public:
    /// Several models each become a group. So does one that is far out: the group then lies at `anchor`, and leaves
    /// its objects offsets that a float can hold.
    Extract(const Project& project, const Placements& placements, const std::optional<Vec3>& anchor)
        : m_project(project), m_poses(placements.poses), m_groupPose{anchor.value_or(Vec3(0))}
    {
        std::set<ModelId> models;
        for (const auto& [id, pose] : m_poses) {
            models.insert(project.at(id).model);
        }
        for (const ModelId id : anchor || models.size() > 1 ? models : std::set<ModelId>()) {
            m_modelGroups[id] = model.objects.size();
            model.objects.push_back({.name = project.at(id).name, .pose = m_groupPose});
        }
        for (const auto& [id, pose] : m_poses) {
            addWithAncestors(id);
        }
    }

    SourceModel model;

private:
    void addWithAncestors(ObjectId id)
    {
        std::vector<const Object*> waiting;
        for (; id && !m_objects.contains(id) && waiting.size() < m_project.objects().size();
             id = waiting.back()->parent) {
            waiting.push_back(&m_project.at(id));
        }
        std::for_each(waiting.rbegin(), waiting.rend(), [&](const Object* object) { add(*object); });
    }

    void add(const Object& object)
    {
        SourceObject copy{
            .name = object.name, .guid = object.guid, .pose = m_groupPose, .properties = object.properties};
        if (const auto parent = m_objects.find(object.parent); parent != m_objects.end()) {
            copy.parent = parent->second;
        } else if (const auto group = m_modelGroups.find(object.model); group != m_modelGroups.end()) {
            copy.parent = group->second;
        }
        if (const auto pose = m_poses.find(object.id); pose != m_poses.end()) {
            copy.pose = pose->second;
            const auto [mesh, isNew] = m_meshes.try_emplace(object.mesh, model.meshes.size());
            if (isNew) {
                model.meshes.push_back(m_project.at(object.mesh).mesh);
            }
            copy.mesh = mesh->second;
            for (std::size_t part = 0; part < model.meshes[mesh->second]->partEnds.size(); ++part) {
                copy.materials.push_back(materialOf(object, part));
            }
        }
        m_objects[object.id] = model.objects.size();
        model.objects.push_back(std::move(copy));
    }

    std::size_t materialOf(const Object& object, std::size_t part)
    {
        const MaterialId id = !object.colour && part < object.materials.size() ? object.materials[part] : MaterialId();
        const Colour colour = object.colour.value_or(Colour());
        const auto [known, isNew] = m_materials.try_emplace({id, colour}, model.materials.size());
        if (isNew && id) {
            const Material& material = m_project.at(id);
            model.materials.push_back(
                {.name = material.name, .colour = material.colour, .texture = textureOf(material)});
        } else if (isNew) {
            model.materials.push_back(
                {.name = fmt::format("Colour {:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue),
                 .colour = colour});
        }
        return known->second;
    }

    TextureId textureOf(const Material& material)
    {
        if (!material.texture) {
            return {};
        }
        const auto [known, isNew] = m_textures.try_emplace(material.texture, TextureId{std::ssize(model.textures) + 1});
        if (isNew) {
            model.textures.push_back(m_project.at(material.texture));
        }
        return known->second;
    }

    const Project& m_project;
    const std::map<ObjectId, Pose>& m_poses;
    Pose m_groupPose;
    std::map<ModelId, std::size_t> m_modelGroups;
    std::unordered_map<ObjectId, std::size_t> m_objects;
    std::unordered_map<MeshId, std::size_t> m_meshes;
    std::map<std::pair<MaterialId, Colour>, std::size_t> m_materials;
    std::map<TextureId, TextureId> m_textures;
};

std::string whyNothing(const Project& project, const ModelExportRequest& request)
{
    if (project.objects().empty()) {
        return "the project has no model";
    }
    const bool picksNone = request.objects && request.objects->empty();
    return request.time && !picksNone ? "none of the objects is there on " + formatDate(*request.time)
                                      : "no object is picked";
}

std::string farWarning(const Vec3& anchor, const Vec3& origin)
{
    const Vec3 advised = origin + anchor;
    return fmt::format(
        "the objects lie {:.0f} km from the file's origin, where most other programs round coordinates by "
        "up to {:.0f} mm; for those, choose local coordinates (--origin {},{},{})",
        glm::length(anchor) / 1000, std::ceil(1000 * glm::length(anchor) * 0x1p-24), advised.x, advised.y, advised.z);
}

} // namespace

std::optional<Vec3> localOriginFor(const Box& bounds)
{
    if (bounds.empty() || glm::length(bounds.centre()) < farMetres) {
        return std::nullopt;
    }
    const Vec3 kilometres = glm::round(bounds.centre() / 1000.0);
    return Vec3(kilometres.x, kilometres.y, std::abs(bounds.centre().z) < farMetres / 2 ? 0 : kilometres.z) * 1000.0 +
           0.0;
}

ModelExportResult exportModel(const Project& project, const ModelExportRequest& request, const Progress& progress)
{
    const std::string format = extensionOf(request.file);
    const auto refusal = [&](std::string cause) {
        return Error({.file = pathText(request.file), .cause = std::move(cause)});
    };
    if (format != "3ds" && format != "glb" && format != "obj") {
        throw refusal("the name must end in .glb, .obj or .3ds for a model, or in .csv for the schedule");
    }
    progress.report("Gathering the objects", 0);
    const Placements placements = placementsFor(project, request);
    if (placements.poses.empty()) {
        throw refusal("there is nothing to write: " + whyNothing(project, request));
    }
    const std::optional<Vec3> anchor = localOriginFor(placements.bounds);
    const SourceModel model = std::move(Extract(project, placements, anchor).model);

    ModelExportResult result{.objects = placements.poses.size()};
    for (const SourceObject& object : model.objects) {
        result.triangles += object.mesh ? model.meshes[*object.mesh]->triangles.size() : 0;
    }
    progress.report("Writing", 0.2);
    if (format == "3ds") {
        result.warnings = writeModel3ds(request.file, model);
        result.filesBeside = model.textures.size();
    } else if (format == "glb") {
        writeModelGlb(request.file, model);
    } else {
        writeModelObj(request.file, model, progress.part(0.2, 1));
        result.filesBeside = model.textures.size() + 1;
    }
    if (anchor) {
        result.warnings.push_back(farWarning(*anchor, request.origin.value_or(Vec3(0))));
    }
    return result;
}

std::size_t exportSchedule(const Project& project, const std::filesystem::path& file)
{
    if (extensionOf(file) != "csv") {
        throw Error({.file = pathText(file), .cause = "the name must end in .csv"});
    }
    if (project.tasks().empty()) {
        throw Error({.file = pathText(file), .cause = "there is nothing to write: the project has no schedule"});
    }
    writeFileWhole(file, scheduleAsCsv(project));
    return project.tasks().size();
}

} // namespace gantry
