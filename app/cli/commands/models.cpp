#include "app/cli/commands.h"

#include "app/actions/model_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string jsonOf(const std::vector<ModelFacts>& models)
{
    Json list = Json::array();
    for (const ModelFacts& facts : models) {
        Json deleted = Json::array();
        for (const DeletedObject* gone : facts.deleted) {
            deleted.push_back(gone->sourceName);
        }
        const Model& model = *facts.model;
        list.push_back({{"name", model.name},
                        {"file", textJson(model.sourceFile)},
                        {"objects", facts.objects.size()},
                        {"linked", facts.linked},
                        {"unit", textJson(model.unit)},
                        {"up", textJson(model.upAxis)},
                        {"encoding", textJson(model.encoding)},
                        {"map_conversion", model.mapConversion},
                        {"at", toJson(model.placement.position)},
                        {"turn", turnDegreesOf(model.placement)},
                        {"deleted", std::move(deleted)}});
    }
    return jsonText({{"models", std::move(list)}});
}

std::string textOf(const std::vector<ModelFacts>& models, bool namesDeleted)
{
    if (models.empty()) {
        return "The project has no models.\n";
    }
    const auto orDash = [](const std::string& text) { return text.empty() ? "-" : text; };
    std::vector<TextRow> rows{{"Model", "File", "Objects", "Linked", "Deleted", "Unit", "Up", "At", "Turn"}};
    std::string deleted;
    for (const ModelFacts& facts : models) {
        const Model& model = *facts.model;
        rows.push_back({model.name, orDash(model.sourceFile), formatCount(facts.objects.size()),
                        formatCount(facts.linked), formatCount(facts.deleted.size()), orDash(model.unit),
                        orDash(model.upAxis), pointText(model.placement.position),
                        fmt::format("{}", turnDegreesOf(model.placement))});
        for (const DeletedObject* gone : facts.deleted) {
            deleted += namesDeleted ? "  " + printable(gone->sourceName) + '\n' : "";
        }
    }
    return tableText(rows) +
           (deleted.empty() ? "" : "\nDeleted in Gantry (import --restore brings them back):\n" + deleted);
}

Output removeModel(Document& document, const Arguments& arguments)
{
    std::string name;
    std::size_t objects = 0;
    document.commit([&](const Project& project) {
        const Model& model = modelNamed(project, arguments.text("--name"));
        name = model.name;
        objects = static_cast<std::size_t>(std::ranges::count_if(
            project.objects(), [&](const Object& object) { return object.model == model.id && !object.isGroup(); }));
        return removeModelChange(project, model.id);
    });
    return {outcomeText(arguments, {{"removed", objects}},
                        fmt::format("Removed the model '{}', with {}.", name, counted(objects, "object")))};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const ModelEdit edit{{arguments.point("--at"), arguments.number("--turn")},
                         arguments.has("--rename") ? std::optional(arguments.text("--rename")) : std::nullopt};
    const bool edits = edit.name || edit.placing != Placing();
    if ((edits || arguments.has("--remove")) && !arguments.has("--name")) {
        throw UsageError("models", "say which model, with --name");
    }
    if (edits && arguments.has("--remove")) {
        throw UsageError("models", "give any of --at, --turn and --rename, or --remove alone");
    }
    const std::unique_ptr<Document> document = Document::open(arguments.project(), progress);
    if (arguments.has("--remove")) {
        return removeModel(*document, arguments);
    }

    Output output;
    const Project before = document->snapshot();
    const ModelId chosen = arguments.has("--name") ? modelNamed(before, arguments.text("--name")).id : ModelId();
    if (edits) {
        document->commit([&](const Project& project) { return editModelChange(project, chosen, edit); });
    }
    const Project after = document->snapshot();
    for (const std::string& filter : edit.name ? filtersUpsetBy(before, after) : std::vector<std::string>()) {
        output.warnings.push_back(filter + " picks objects by their model's name, and now picks others");
    }
    std::vector<ModelFacts> models = factsOfModels(after);
    std::erase_if(models, [&](const ModelFacts& facts) { return chosen && facts.model->id != chosen; });
    output.text = arguments.wantsJson() ? jsonOf(models) : textOf(models, chosen && !edits);
    return output;
}

} // namespace

Command modelsCommand()
{
    return {.name = "models",
            .topic = Topic::Import,
            .summary = "List the models, or place, rename or remove one",
            .options = {{"--name", "MODEL", "Which model. Alone, it also lists the objects deleted from it"},
                        {"--at", "X,Y,Z", "Put its origin here, in metres"},
                        {"--turn", "DEGREES", "From how its file has it: about its origin, anticlockwise from above"},
                        {"--rename", "NAME", "A file with this stem will then refresh it"},
                        {"--remove", "", "Remove it, with its objects and their links"}},
            .examples = {"gantry models plant.gantry",
                         "gantry models plant.gantry --name steel --at 120,40,0 --turn 90",
                         "gantry models plant.gantry --name steel-week-12 --rename steel"},
            .run = run};
}

} // namespace gantry
