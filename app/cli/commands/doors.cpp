#include "app/cli/commands.h"

#include "app/actions/door_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"

namespace gantry {
namespace {

std::string listing(const Project& project, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"Id", "Door", "Model"}};
    for (const Object& object : project.objects()) {
        if (!object.isGroup() && roleOf(object) == ObjectRole::Door) {
            const std::string& model = project.at(object.model).name;
            list.push_back({{"id", object.id.value}, {"name", object.name}, {"model", model}});
            rows.push_back({std::to_string(object.id.value), object.name, model});
        }
    }
    if (asJson) {
        return jsonText({{"doors", list}});
    }
    return list.empty() ? "No object is marked as a door. Mark some with --where.\n" : tableText(rows);
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const bool marks = !arguments.has("--unmark");
    if (!marks && !arguments.has("--where")) {
        throw UsageError("--unmark", "say which doors with --where");
    }
    const auto document = Document::open(arguments.project(), progress);
    if (!arguments.has("--where")) {
        return {listing(document->snapshot(), arguments.wantsJson())};
    }
    Output output;
    const Change change = document->commit([&](const Project& project) {
        return markDoorsChange(project, objectsToChange(project, arguments, output), marks);
    });
    const std::size_t changed = change.of<Object>().size();
    output.text = outcomeText(arguments, {{"changed", changed}},
                              (marks ? "Marked " : "Unmarked ") + counted(changed, "door") + ".");
    return output;
}

} // namespace

Command doorsCommand()
{
    return {
        .name = "doors",
        .topic = Topic::Roam,
        .summary = "Mark objects as doors, which let a walker through, or list those that are",
        .options = {whereOption(false), {"--unmark", "", "Make them stop a walker again"}},
        .examples = {"gantry doors plant.gantry --where \"name=*door* or name=*gate*\"", "gantry doors plant.gantry"},
        .run = run};
}

} // namespace gantry
