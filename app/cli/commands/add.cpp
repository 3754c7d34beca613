#include "app/cli/commands.h"

#include "app/actions/scene_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/installed_bounds.h"
#include "core/schedule/task_queries.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

void refuseAny(const Arguments& arguments, std::initializer_list<const char*> options, const std::string& cause)
{
    for (const char* option : options) {
        if (arguments.has(option)) {
            throw UsageError(option, cause);
        }
    }
}

Equipment equipmentFrom(const Arguments& arguments, EquipmentKind kind)
{
    refuseAny(arguments, {"--unit", "--up"}, "it is only for a model's file");
    Equipment equipment = usualEquipment(kind);
    for (const std::string_view word : wordsFor(EquipmentMeasure{})) {
        const std::string option = fmt::format("--{}", word);
        const EquipmentMeasure measure = fromWord<EquipmentMeasure>(word).value();
        if (arguments.has(option) && std::ranges::count(rangesOf(kind), measure, &EquipmentRange::measure) == 0) {
            throw UsageError(option, fmt::format("a {} has no {} to set", wordFor(kind), word));
        }
        equipment[measure] = arguments.number(option).value_or(equipment[measure]);
    }
    equipment.at = arguments.point("--at").value();
    equipment.headingDegrees = arguments.number("--turn").value_or(0);
    if (const std::optional<Vec3> to = arguments.point("--to")) {
        refuseAny(arguments, {"--length", "--diameter", "--turn"}, "it follows from --at and --to");
        return spanning(equipment, equipment.at, *to);
    }
    return equipment;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    Output output;
    std::optional<Equipment> equipment;
    LooseModel model;
    const std::filesystem::path file = pathFrom(arguments.text("WHAT"));
    if (const std::optional<EquipmentKind> kind = arguments.choice<EquipmentKind>("WHAT")) {
        equipment = equipmentFrom(arguments, *kind);
    } else if (isModelFile(file)) {
        refuseAny(arguments, {"--length", "--width", "--height", "--diameter", "--to"}, "it is only for equipment");
        model = readLooseModel(
            file, {.unit = arguments.choice<LengthUnit>("--unit"), .up = arguments.choice<UpAxis>("--up")}, progress);
        output.warnings = model.read->content.model.value().warnings;
    } else {
        throw UsageError("WHAT", fmt::format("'{}' is neither a model's file nor one of {}", arguments.text("WHAT"),
                                             fmt::join(wordsFor(EquipmentKind{}), ", ")));
    }

    const std::unique_ptr<Document> document = Document::open(arguments.project(), progress);
    const Change change = document->commit([&](const Project& project) {
        const Addition addition{arguments.text("--name"), arguments.has("--task")
                                                              ? taskWithCode(project, arguments.text("--task")).id
                                                              : TaskId()};
        return equipment ? addEquipmentChange(project, *equipment, addition)
                         : addModelChange(project, model, arguments.point("--at").value(),
                                          arguments.number("--turn").value_or(0), addition);
    });
    const Project project = document->snapshot();
    const std::vector<ObjectId> objects = addedObjects(change);
    const Object& first = project.at(objects.at(0));
    const std::string& name = equipment ? first.name : project.at(first.model).name;
    const Box bounds = installedBounds(project, objects);
    Json ids = Json::array();
    for (const ObjectId id : objects) {
        ids.push_back(id.value);
    }
    output.text =
        arguments.wantsJson()
            ? jsonText({{"added", ids.size()}, {"name", name}, {"ids", ids}, {"bounds", toJson(bounds)}})
            : fmt::format("Added '{}': {}, {} m.\n", printable(name), counted(ids.size(), "object"), sizeText(bounds));
    return output;
}

} // namespace

Command addCommand()
{
    return {
        .name = "add",
        .topic = Topic::Project,
        .summary = "Add site equipment, or stand a model at a point",
        .options = {{"WHAT", "WHAT", "box, cylinder, scaffold, fence, cabin, truck, work-zone, or a model's file",
                     true},
                    {"--at", "X,Y,Z", "Where the middle of its underside goes", true},
                    {"--to", "X,Y,Z", "It runs from --at to here instead, as a fence does"},
                    {"--turn", "DEGREES", "Anticlockwise from X, seen from above"},
                    {"--length", "METRES", "Each measure has a usual value; change it later with edit --set"},
                    {"--width", "METRES", "Of all but a cylinder and a fence"},
                    {"--diameter", "METRES", "Of a cylinder"},
                    {"--height", "METRES", "Overall"},
                    {"--name", "NAME", "Of the object or the model (default: its kind and a number, or the file's)"},
                    {"--task", "ID", "Link it to this task as temporary"},
                    choiceOption<LengthUnit>("--unit", "The model's unit (default: the file's, or m)"),
                    choiceOption<UpAxis>("--up", "The model's up axis (default: as is usual for the format)")},
        .examples = {"gantry add plant.gantry scaffold --at 30,-20,0 --length 18 --height 10 --task A120",
                     "gantry add plant.gantry fence --at 0,-60,0 --to 40,-60,0",
                     "gantry add plant.gantry pump.stl --unit mm --at 40,12,0 --turn 90"},
        .run = run};
}

} // namespace gantry
