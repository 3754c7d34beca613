#include "core/project/summary.h"

#include "core/project/object_role.h"

#include <map>
#include <unordered_set>

namespace gantry {

bool isIfcZone(const Object& object)
{
    const std::optional<std::string_view> ifcClass = object.properties.find("class");
    return (ifcClass == "IfcSpace" || ifcClass == "IfcSpatialZone") && roleOf(object) == ObjectRole::Zone;
}

ProjectSummary summarise(const Project& project)
{
    ProjectSummary summary;
    std::unordered_set<ObjectId> linked;
    for (const Link& link : project.links()) {
        linked.insert(link.object);
    }
    std::map<ModelId, std::size_t> objectsInModel;
    for (const Object& object : project.objects()) {
        if (!object.isGroup() && !isIfcZone(object)) {
            const Mesh& mesh = project.meshOf(object);
            ++summary.objects;
            summary.linkedObjects += linked.count(object.id);
            ++objectsInModel[object.model];
            summary.triangles += mesh.triangles.size();
            summary.bounds.add(boundsOf(mesh, object.pose));
        }
    }
    for (const Model& model : project.models()) {
        summary.models.push_back({model.name, objectsInModel[model.id]});
    }
    for (const Task& task : project.tasks()) {
        summary.tasks += task.summary ? 0 : 1;
    }
    return summary;
}

} // namespace gantry
