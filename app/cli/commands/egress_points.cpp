#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/analysis/egress/egress_edits.h"
#include "core/project/name_pattern.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

std::string listing(const Project& project, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"Name", "Kind", "Where", "In use", "Limit, m"}};
    for (const EgressPoint& point : project.table<EgressPoint>()) {
        const Task* task = project.find(point.task);
        list.push_back({{"name", point.name},
                        {"kind", wordFor(point.kind)},
                        {"point", toJson(point.point)},
                        {"task", task != nullptr ? Json(task->code) : Json()},
                        {"limit", numberJson(point.limitMetres)}});
        rows.push_back({point.name, nounFor(point.kind), pointText(point.point),
                        task != nullptr ? describeTask(*task) : "always",
                        point.limitMetres ? metresText(*point.limitMetres) : ""});
    }
    if (asJson) {
        return jsonText({{"points", list}});
    }
    return list.empty() ? "There is no muster point or work place. Add one with --muster or --work, and --at.\n"
                        : tableText(rows);
}

Change placePoint(const Project& project, const Arguments& arguments)
{
    const bool isMuster = arguments.has("--muster");
    const char* option = isMuster ? "--muster" : "--work";
    const EgressPointKind kind = isMuster ? EgressPointKind::Muster : EgressPointKind::Work;
    if (trimmed(arguments.text(option)).empty()) {
        throw UsageError(option, "it must not be blank");
    }
    const EgressPoint* known = findEgressPoint(project, arguments.text(option));
    if (known != nullptr && known->kind != kind) {
        throw Error({.cause = "'" + known->name + "' is a " + nounFor(known->kind) + " already"});
    }
    if (known == nullptr && !arguments.has("--at")) {
        throw UsageError("--at", "say where the new " + nounFor(kind) + " is");
    }
    EgressPoint point = known != nullptr ? *known : EgressPoint{.name = arguments.text(option), .kind = kind};
    point.name = arguments.has("--rename") ? arguments.text("--rename") : point.name;
    point.point = arguments.point("--at").value_or(point.point);
    if (arguments.has("--task") || arguments.has("--always")) {
        point.task = arguments.has("--task") ? taskWithCode(project, arguments.text("--task")).id : TaskId();
    }
    if (arguments.has("--limit") || arguments.has("--no-limit")) {
        point.limitMetres = arguments.number("--limit");
    }
    return putEgressPoint(project, point);
}

void checkUsage(const Arguments& arguments)
{
    arguments.refuseTogether("--muster", {"--work", "--remove"});
    arguments.refuseTogether("--work", {"--remove"});
    arguments.refuseTogether("--task", {"--always"});
    arguments.refuseTogether("--limit", {"--no-limit"});
    for (const char* option : {"--at", "--task", "--always", "--limit", "--no-limit", "--rename"}) {
        if (arguments.has(option) && !arguments.has("--muster") && !arguments.has("--work")) {
            throw UsageError(option, "say which point with --muster or --work");
        }
    }
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const auto document = Document::open(arguments.project(), progress);
    if (!arguments.has("--muster") && !arguments.has("--work") && !arguments.has("--remove")) {
        return {listing(document->snapshot(), arguments.wantsJson())};
    }
    document->commit([&](const Project& project) {
        return arguments.has("--remove")
                   ? removeEgressPoint(project, egressPointNamed(project, arguments.text("--remove")).id)
                   : placePoint(project, arguments);
    });
    return {listing(document->snapshot(), arguments.wantsJson())};
}

} // namespace

Command egressPointsCommand()
{
    return {.name = "egress-points",
            .topic = Topic::Roam,
            .summary = "Place, change, remove or list muster points and work places",
            .options = {{"--muster", "NAME", "Add or change this muster point"},
                        {"--work", "NAME", "Add or change this work place"},
                        {"--at", "X,Y,Z", "Where it is, on a floor"},
                        {"--task", "ID", "It is in use only during this task"},
                        {"--always", "", "It is always in use (the default)"},
                        {"--limit", "METRES", "The longest walk allowed to it, or from it"},
                        {"--no-limit", "", "Take its limit away"},
                        {"--rename", "NAME", "Give it another name"},
                        {"--remove", "NAME", "Remove this point"}},
            .examples = {"gantry egress-points plant.gantry --muster \"East road\" --at 75,0,0.06 --limit 300",
                         "gantry egress-points plant.gantry --work Airlock --at=-17,0,16.2 --task E190",
                         "gantry egress-points plant.gantry"},
            .run = run};
}

} // namespace gantry
