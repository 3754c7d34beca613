#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/summary.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const auto document = Document::open(arguments.project(), progress);
    const Project project = document->snapshot();
    const ProjectInfo info = project.info();
    const ProjectSummary summary = summarise(project);
    const std::optional<Period> period = schedulePeriod(project);

    if (arguments.wantsJson()) {
        Json models = Json::array();
        for (const ModelSummary& model : summary.models) {
            models.push_back({{"name", model.name}, {"objects", model.objects}});
        }
        return {jsonText({{"name", info.name},
                          {"site", info.site},
                          {"client", info.client},
                          {"objects", summary.objects},
                          {"linked_objects", summary.linkedObjects},
                          {"triangles", summary.triangles},
                          {"bounds", toJson(summary.bounds)},
                          {"tasks", summary.tasks},
                          {"start", period ? toJson(period->start) : Json()},
                          {"finish", period ? toJson(period->finish) : Json()},
                          {"revision", document->revision()},
                          {"models", models}})};
    }

    std::vector<TextRow> rows{{"Project", info.name}, {"Site", info.site}, {"Client", info.client}};
    std::erase_if(rows, [](const TextRow& row) { return row.back().empty(); });
    rows.push_back({"Revision", std::to_string(document->revision())});
    rows.push_back({"Objects", fmt::format("{}, of which {} linked to tasks", formatCount(summary.objects),
                                           formatCount(summary.linkedObjects))});
    rows.push_back({"Triangles", formatCount(summary.triangles)});
    if (!summary.bounds.empty()) {
        rows.push_back({"Size", fmt::format("{} m, from {} to {}", sizeText(summary.bounds),
                                            pointText(summary.bounds.min), pointText(summary.bounds.max))});
    }
    rows.push_back(
        {"Tasks", formatCount(summary.tasks) +
                      (period ? ", from " + formatDate(period->start) + " to " + formatDate(period->finish) : "")});
    for (const ModelSummary& model : summary.models) {
        rows.push_back({&model == &summary.models.front() ? "Models" : "",
                        fmt::format("{} ({})", model.name, counted(model.objects, "object"))});
    }
    return {tableText(rows)};
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .topic = Topic::Project,
            .summary = "Say what the project holds",
            .examples = {"gantry info plant.gantry", "gantry info plant.gantry --json"},
            .run = run};
}

} // namespace gantry
