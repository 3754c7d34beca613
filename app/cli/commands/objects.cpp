#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/base/number_text.h"
#include "core/project/summary.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

std::vector<std::string> taskCodes(const Scene& scene, std::size_t item)
{
    std::vector<Work> work(scene.work(item).begin(), scene.work(item).end());
    std::ranges::stable_sort(work, {}, [](const Work& one) { return one.period.start; });
    std::vector<std::string> codes;
    codes.reserve(work.size());
    for (const Work& one : work) {
        codes.push_back(scene.project().at(one.task).code);
    }
    return codes;
}

Json objectJson(const Scene& scene, std::size_t index, bool withState)
{
    const Project& project = scene.project();
    const SceneItem& item = scene.items()[index];
    const Object& object = *item.object;
    std::vector<std::string> materials;
    materials.reserve(object.materials.size());
    for (const MaterialId id : object.materials) {
        materials.push_back(project.at(id).name);
    }
    Json json{{"id", object.id.value},
              {"name", object.name},
              {"model", project.at(object.model).name},
              {"parent", object.parent ? Json(project.at(object.parent).name) : Json()},
              {"guid", object.guid.empty() ? Json() : Json(object.guid)},
              {"triangles", item.mesh->triangles.size()},
              {"materials", materials},
              {"bounds", toJson(item.bounds)},
              {"properties", toJson(object.properties)},
              {"tasks", taskCodes(scene, index)}};
    if (withState) {
        json["state"] = wordFor(scene.state(index));
    }
    return json;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const Scene scene = openScene(arguments, progress);
    std::vector<ObjectId> objects = pickedObjects(scene.project(), arguments);
    if (!arguments.has("--zones")) {
        std::erase_if(objects, [&](ObjectId id) { return isIfcZone(scene.project().at(id)); });
    }
    const bool withState = arguments.has("--on");

    if (arguments.wantsJson()) {
        Json list = Json::array();
        for (const ObjectId id : objects) {
            list.push_back(objectJson(scene, *scene.itemOf(id), withState));
        }
        return {jsonText({{"objects", std::move(list)}})};
    }
    std::vector<TextRow> rows{{"Id", "Name", "Model", "Triangles", "Size (m)", "Tasks", withState ? "State" : ""}};
    for (const ObjectId id : objects) {
        const std::size_t index = *scene.itemOf(id);
        const SceneItem& item = scene.items()[index];
        rows.push_back({std::to_string(id.value), item.object->name, scene.project().at(item.object->model).name,
                        formatCount(item.mesh->triangles.size()), sizeText(item.bounds),
                        fmt::to_string(fmt::join(taskCodes(scene, index), ", ")),
                        std::string(withState ? wordFor(scene.state(index)) : "")});
    }
    return {(objects.empty() ? "" : tableText(rows)) + counted(objects.size(), "object") + '\n'};
}

} // namespace

Command objectsCommand()
{
    return {.name = "objects",
            .topic = Topic::Project,
            .summary = "List objects",
            .options = {whereOption(false),
                        onOption("Also give each one's state on that date"),
                        datesOption(),
                        {"--zones", "", "Also list the zones that IFC files draw"}},
            .examples = {"gantry objects plant.gantry --where \"name=*Steam generator*\"",
                         "gantry objects plant.gantry --where \"role=door and level>3\" --on 2028-06-01"},
            .run = run};
}

} // namespace gantry
