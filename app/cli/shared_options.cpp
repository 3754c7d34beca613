#include "app/cli/shared_options.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/project/filter.h"
#include "core/project/name_pattern.h"
#include "core/schedule/task_queries.h"

namespace gantry {

Option whereOption(bool required)
{
    return {"--where", "FILTER", "Which objects: name=Wall*, model=, group=, task=, PROPERTY=; and, or, not", required};
}

std::vector<ObjectId> pickedObjects(const Project& project, const Arguments& arguments)
{
    try {
        return selectObjects(project, arguments.text("--where"));
    } catch (const Error& error) {
        throw UsageError(error.facts().place, error.facts().cause);
    }
}

std::vector<ObjectId> objectsToChange(const Project& project, const Arguments& arguments, Output& output)
{
    // An unset variable in a script must not delete the plant.
    if (trimmed(arguments.text("--where")).empty()) {
        throw UsageError("--where", "the filter is blank; to pick every object, write name=*");
    }
    std::vector<ObjectId> objects = pickedObjects(project, arguments);
    if (objects.empty()) {
        output.warnings.push_back("no object matches '" + arguments.text("--where") + "'");
    }
    return objects;
}

Option onOption(std::string help)
{
    return {"--on", "DATE", std::move(help)};
}

Option datesOption()
{
    return {.names = "--dates",
            .value = "WORD",
            .help = "Which of the tasks' dates drive the model (default: current)",
            .choices = {"current", "baseline"}};
}

Project withChosenDates(const Project& project, const Arguments& arguments)
{
    return arguments.text("--dates") == "baseline" ? atBaseline(project) : project;
}

Scene openScene(const Arguments& arguments, const Progress& progress)
{
    const SiteTime time = arguments.time("--on").value_or(endOfTime);
    Scene scene(withChosenDates(Document::open(arguments.project(), progress)->snapshot(), arguments));
    scene.setTime(time);
    return scene;
}

std::string outcomeText(const Arguments& arguments, const std::vector<Fact>& facts, const std::string& sentence)
{
    if (!arguments.wantsJson()) {
        return printable(sentence) + '\n';
    }
    Json document = Json::object();
    for (const Fact& fact : facts) {
        std::visit([&](const auto& value) { document[fact.key] = value; }, fact.value);
    }
    return jsonText(document);
}

} // namespace gantry
