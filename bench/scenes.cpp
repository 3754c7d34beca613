#include "bench/scenes.h"

#include "app/actions/import_files.h"
#include "app/actions/new_project.h"
#include "core/project/object_edits.h"

#include <QTemporaryDir>

#include <unordered_map>

namespace gantry {

BenchScene::BenchScene(Project project) : scene(std::move(project)), solids(scene)
{
    std::unordered_map<const Mesh*, std::size_t> known;
    for (const SceneItem& item : items()) {
        const auto [entry, isNew] = known.try_emplace(item.mesh.get(), meshes.size());
        if (isNew) {
            meshes.push_back(item.mesh.get());
            distinctTriangles += item.mesh->triangles.size();
        }
        meshOfItem.push_back(entry->second);
        triangles += item.mesh->triangles.size();
    }
}

Project demoProject()
{
    const QTemporaryDir folder;
    Project project = newDemoProject(folder.filePath("demo.gantry").toStdString())->snapshot();
    std::vector<ObjectId> zones;
    for (const Object& object : project.objects()) {
        if (roleOf(object) == ObjectRole::Zone) {
            zones.push_back(object.id);
        }
    }
    removeObjects(project, zones);
    return project;
}

Project tiled(const Project& project, std::size_t copies)
{
    const Vec3 pitch = Scene(project).bounds().size() + 1.0;
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(copies)));
    Project whole = project;
    for (std::size_t copy = 1; copy < copies; ++copy) {
        const std::size_t row = copy / columns;
        std::unordered_map<MeshId, MeshId> meshes;
        for (const MeshRecord& record : project.table<MeshRecord>()) {
            meshes[record.id] =
                whole.put(MeshRecord{.hash = record.hash, .mesh = std::make_shared<Mesh>(*record.mesh)});
        }
        std::unordered_map<ObjectId, ObjectId> objects;
        for (const Object& original : project.objects()) {
            Object object = original;
            object.id = {};
            object.parent = objects[original.parent];
            object.mesh = meshes[original.mesh];
            object.pose.position += pitch * Vec3(copy % columns, row, 0);
            objects[original.id] = whole.put(std::move(object));
        }
        for (const Link& link : project.links()) {
            whole.put(Link{.object = objects[link.object], .task = link.task, .kind = link.kind});
        }
    }
    return whole;
}

std::optional<Project> realProject()
{
    const auto file = std::filesystem::path(GANTRY_SOURCE_DIR) / "../shared/data/models/sponza/sponza.3ds";
    if (!std::filesystem::exists(file)) {
        return std::nullopt;
    }
    const QTemporaryDir folder;
    const std::unique_ptr<Document> document = newProject(folder.filePath("real.gantry").toStdString());
    importFiles(*document, {.files = {file}});
    return document->snapshot();
}

Vec3 placeNearAnObject(const BenchScene& scene, Dice& dice)
{
    return dice.pointIn(scene.items()[dice.below(scene.items().size())].bounds.grown(2));
}

} // namespace gantry
