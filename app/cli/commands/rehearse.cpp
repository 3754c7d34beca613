#include "app/cli/commands.h"

#include "app/cli/finding_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/test_options.h"
#include "app/cli/text_output.h"
#include "core/scene/route_edits.h"

namespace gantry {
namespace {

Json gapsJson(const Project& project, std::span<const RouteGap> gaps)
{
    Json list = Json::array();
    for (const RouteGap& gap : gaps) {
        const Route& route = project.at(gap.route);
        list.push_back({{"route", route.id.value},
                        {"load", loadName(project, route)},
                        {"task", project.at(route.task).code},
                        {"least_gap", gap.metres},
                        {"mover", project.at(gap.mover).name},
                        {"obstacle", project.at(gap.obstacle).name},
                        {"time", toJson(gap.time)},
                        {"at", gap.at},
                        {"point", toJson(gap.point)}});
    }
    return list;
}

std::string gapsText(const Project& project, std::span<const RouteGap> gaps)
{
    std::vector<TextRow> rows{{"Route", "Task", "Load", "Least gap, m", "To", "When", "Where"}};
    for (const RouteGap& gap : gaps) {
        const Route& route = project.at(gap.route);
        rows.push_back({std::to_string(route.id.value), project.at(route.task).code, loadName(project, route),
                        metresText(gap.metres), project.at(gap.obstacle).name, timeText(gap.time),
                        pointText(gap.point)});
    }
    return gaps.empty() ? "" : tableText(rows) + '\n';
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const RanTest ran = runTestOf(arguments, true, progress);
    Output output{.warnings = ran.run.warnings, .failsCheck = failsCheck(ran.run.findings, arguments)};
    if (arguments.wantsJson()) {
        Json document = rehearsalJson(ran.project, ran.run.findings);
        document["routes"] = gapsJson(ran.project, ran.run.gaps);
        output.text = jsonText(document);
        return output;
    }
    output.text = gapsText(ran.project, ran.run.gaps) +
                  rehearsalText(ran.project, ran.run.findings, arguments.choice<Grouping>("--group-by")) + ran.note;
    if (ran.project.table<Route>().empty()) {
        output.text += "Nothing has a route yet, so nothing moved. Give a load one with 'gantry route'.\n";
    }
    return output;
}

} // namespace

Command rehearseCommand()
{
    return {.name = "rehearse",
            .topic = Topic::Rehearse,
            .summary = "Move every load and crane through the build, and find collisions and faults of sequence",
            .options = {{"--task", "ID", "Only the routes, zones and sequence of this task and those under it"},
                        toleranceOption(),
                        {"--clearance", "METRES", "Also find movers that pass nearer than this"},
                        {"--egress", "", "Also check that people can get out, as a saved rehearsal always does"},
                        datesOption(),
                        ignoreOption(),
                        testOption(),
                        groupByOption(),
                        {"--check", "", "Exit with status 3 if a finding is not approved"}},
            .examples = {"gantry rehearse plant.gantry", "gantry rehearse plant.gantry --clearance 0.3",
                         "gantry rehearse plant.gantry --test Lifts --check"},
            .run = run};
}

} // namespace gantry
