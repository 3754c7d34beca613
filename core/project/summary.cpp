#include "core/project/summary.h"

#include <map>
#include <unordered_set>

namespace gantry {

ProjectSummary summarise(const Project& project)
{
    ProjectSummary summary;
    std::map<ModelId, std::size_t> objectsInModel;
    for (const Object& object : project.objects()) {
        if (!object.isGroup()) {
            const Mesh& mesh = project.meshOf(object);
            ++summary.objects;
            ++objectsInModel[object.model];
            summary.triangles += mesh.triangles.size();
            summary.bounds.add(boundsOf(mesh, object.pose));
        }
    }
    for (const Model& model : project.models()) {
        summary.models.push_back({model.name, objectsInModel[model.id]});
    }
    std::unordered_set<ObjectId> linked;
    for (const Link& link : project.links()) {
        linked.insert(link.object);
    }
    summary.linkedObjects = linked.size();
    for (const Task& task : project.tasks()) {
        summary.tasks += task.summary ? 0 : 1;
    }
    return summary;
}

} // namespace gantry
