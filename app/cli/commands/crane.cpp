#include "app/cli/commands.h"

#include "app/actions/crane_changes.h"
#include "app/actions/load_chart_file.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/analysis/lift_summary.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "core/schedule/task_queries.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

constexpr auto numberOptions = std::to_array<std::pair<const char*, double Crane::*>>({
    {"--heading", &Crane::headingDegrees},
    {"--height", &Crane::heightMetres},
    {"--length", &Crane::lengthMetres},
    {"--tail", &Crane::tailMetres},
    {"--width", &Crane::widthMetres},
    {"--least-radius", &Crane::leastRadiusMetres},
});

bool asksForChange(const Arguments& arguments)
{
    const auto given = [&](const char* option) { return arguments.has(option); };
    return std::ranges::any_of(numberOptions, given, &decltype(numberOptions)::value_type::first) ||
           std::ranges::any_of(
               std::array{"--kind", "--base", "--chart", "--chart-file", "--task", "--always", "--rename"}, given);
}

void checkUsage(const Arguments& arguments)
{
    for (const auto& [one, other] : {std::pair("--chart", "--chart-file"), {"--task", "--always"}}) {
        if (arguments.has(one) && arguments.has(other)) {
            throw UsageError("crane", fmt::format("give {} or {}, not both", one, other));
        }
    }
    if (arguments.has("--remove") && asksForChange(arguments)) {
        throw UsageError("crane", "give --remove alone");
    }
    if (!arguments.has("NAME") && (arguments.has("--remove") || asksForChange(arguments))) {
        throw UsageError("crane", "name the crane, after the project");
    }
}

/// None if it is to be the typical one or stay as it is.
std::optional<std::vector<Capacity>> givenChart(const Arguments& arguments)
{
    if (arguments.has("--chart-file")) {
        return readLoadChart(pathFrom(arguments.text("--chart-file")), arguments.text("--encoding"));
    }
    if (!arguments.has("--chart") || arguments.text("--chart") == "typical") {
        return std::nullopt;
    }
    try {
        return arguments.text("--chart") == "none" ? std::vector<Capacity>() : parseChart(arguments.text("--chart"));
    } catch (const Error& error) {
        throw UsageError("--chart", error.what());
    }
}

CranePlan planFrom(const Project& project, const Arguments& arguments,
                   const std::optional<std::vector<Capacity>>& chart)
{
    const std::string name = arguments.text("NAME");
    const std::optional<CraneKind> kind = arguments.choice<CraneKind>("--kind");
    const bool isNew = findCrane(project, name) == nullptr && (kind || arguments.has("--base"));
    if (isNew && !(kind && arguments.has("--base"))) {
        throw Error({.cause = fmt::format("no crane is named '{}'; to add it, give both --kind and --base", name)});
    }
    CranePlan plan = isNew ? CranePlan{.crane = {.name = name}} : planOf(craneNamed(project, name));
    if (kind && (isNew || *kind != plan.crane.kind)) {
        plan = planAsKind(std::move(plan), *kind);
    }
    Crane& crane = plan.crane;
    crane.name = arguments.has("--rename") ? arguments.text("--rename") : crane.name;
    crane.base = arguments.point("--base").value_or(crane.base);
    for (const auto& [option, member] : numberOptions) {
        crane.*member = arguments.number(option).value_or(crane.*member);
    }
    if (chart || arguments.has("--chart")) {
        crane.chart = chart.value_or(std::vector<Capacity>());
        plan.typicalChart = !chart;
    }
    if (arguments.has("--task") || arguments.has("--always")) {
        plan.tasks.emplace();
        for (const std::string& code : arguments.texts("--task")) {
            plan.tasks->push_back(taskWithCode(project, code).id);
        }
    }
    return plan;
}

std::vector<std::string> taskCodesOf(const Project& project, const Crane& crane)
{
    std::vector<std::string> codes;
    for (const Task* task : tasksOfCrane(project, crane)) {
        codes.push_back(task->code);
    }
    return codes;
}

Json optionalJson(std::optional<double> value)
{
    return value ? Json(*value) : Json();
}

Json liftJson(const Project& project, const Route& route)
{
    const LiftSummary lift = summariseLift(project, route);
    const Period period = periodOf(project, route);
    Json faults = Json::array();
    for (const LiftFault& fault : lift.faults) {
        faults.push_back(
            {{"kind", wordFor(fault.kind)}, {"time", toJson(fault.time)}, {"at", fault.at}, {"detail", fault.detail}});
    }
    return {{"route", route.id.value},
            {"task", project.at(route.task).code},
            {"load", loadName(project, route)},
            {"from", toJson(period.start)},
            {"until", toJson(period.finish)},
            {"load_tonnes", lift.unweighed == 0 ? Json(lift.loadTonnes) : Json()},
            {"rigging_tonnes", lift.riggingTonnes},
            {"least_radius", lift.leastRadiusMetres},
            {"greatest_radius", lift.greatestRadiusMetres},
            {"capacity_tonnes", optionalJson(lift.capacityTonnes)},
            {"utilisation", optionalJson(lift.utilisation())},
            {"faults", faults}};
}

Json craneJson(const Project& project, const Crane& crane)
{
    Json chart = Json::array();
    for (const Capacity& row : crane.chart) {
        chart.push_back({{"radius", row.radiusMetres}, {"tonnes", row.tonnes}});
    }
    Json lifts = Json::array();
    for (const Route* route : liftsOfCrane(project, crane.id)) {
        lifts.push_back(liftJson(project, *route));
    }
    return {{"name", crane.name},
            {"kind", wordFor(crane.kind)},
            {"base", toJson(crane.base)},
            {"heading", crane.headingDegrees},
            {"height", crane.heightMetres},
            {"length", crane.lengthMetres},
            {"tail", crane.tailMetres},
            {"width", crane.widthMetres},
            {"least_radius", crane.leastRadiusMetres},
            {"reach", reachOf(crane)},
            {"chart", chart},
            {"typical_chart", hasTypicalChart(crane)},
            {"tasks", taskCodesOf(project, crane)},
            {"lifts", lifts}};
}

std::string listing(const Project& project, const std::vector<const Crane*>& cranes)
{
    if (cranes.empty()) {
        return "There are no cranes. Add one with: gantry crane PROJECT NAME --kind tower --base X,Y,Z\n";
    }
    std::vector<TextRow> rows{
        {"Crane", "Kind", "Base", "Heading", "Height", "Length", "Tail", "Width", "Radii", "On site", "Lifts"}};
    for (const Crane* crane : cranes) {
        const std::vector<std::string> codes = taskCodesOf(project, *crane);
        rows.push_back({crane->name, std::string(wordFor(crane->kind)), pointText(crane->base),
                        metresText(crane->headingDegrees), metresText(crane->heightMetres),
                        metresText(crane->lengthMetres), metresText(crane->tailMetres), metresText(crane->widthMetres),
                        fmt::format("{} to {}", metresText(crane->leastRadiusMetres), metresText(reachOf(*crane))),
                        codes.empty() ? "always" : fmt::to_string(fmt::join(codes, ", ")),
                        formatCount(liftsOfCrane(project, crane->id).size())});
    }
    return tableText(rows);
}

std::string details(const Project& project, const Crane& crane)
{
    std::vector<TextRow> chart{{"Radius (m)", "Capacity (t)"}};
    for (const Capacity& row : crane.chart) {
        chart.push_back({metresText(row.radiusMetres), metresText(row.tonnes)});
    }
    std::string text = "\n" + (crane.chart.empty() ? "It has no load chart.\n" : tableText(chart));
    if (hasTypicalChart(crane)) {
        text += "This chart is only typical. Give the maker's with --chart or --chart-file.\n";
    }
    std::vector<TextRow> lifts{{"Task", "From", "Load", "Lift", "Faults"}};
    for (const Route* route : liftsOfCrane(project, crane.id)) {
        const LiftSummary lift = summariseLift(project, *route);
        std::vector<std::string> faults;
        std::ranges::transform(lift.faults, std::back_inserter(faults), &LiftFault::detail);
        lifts.push_back({project.at(route->task).code, timeText(periodOf(project, *route).start),
                         loadName(project, *route), describeLift(lift), fmt::to_string(fmt::join(faults, " "))});
    }
    return lifts.size() == 1 ? text : text + "\n" + tableText(lifts);
}

Output remove(Document& document, const Arguments& arguments)
{
    std::string name;
    const Change change = document.commit([&](const Project& project) {
        const Crane& crane = craneNamed(project, arguments.text("NAME"));
        name = crane.name;
        return removeCraneChange(project, crane.id);
    });
    Output output{outcomeText(arguments, {{"removed", name}}, fmt::format("Removed the crane '{}'.", printable(name)))};
    if (change.touches<Route>()) {
        output.warnings.push_back(
            fmt::format("that leaves {} with no crane", counted(change.of<Route>().size(), "route")));
    }
    return output;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const std::optional<std::vector<Capacity>> chart = givenChart(arguments);
    const auto document = Document::open(arguments.project(), progress);
    if (arguments.has("--remove")) {
        return remove(*document, arguments);
    }
    if (asksForChange(arguments)) {
        document->commit(
            [&](const Project& project) { return craneChange(project, planFrom(project, arguments, chart)); });
    }

    const Project project = document->snapshot();
    std::vector<const Crane*> cranes;
    if (arguments.has("NAME")) {
        cranes.push_back(&craneNamed(project, arguments.text(arguments.has("--rename") ? "--rename" : "NAME")));
    } else {
        std::ranges::transform(project.table<Crane>(), std::back_inserter(cranes),
                               [](const Crane& crane) { return &crane; });
    }
    if (!arguments.wantsJson()) {
        return {listing(project, cranes) + (arguments.has("NAME") ? details(project, *cranes.front()) : "")};
    }
    Json list = Json::array();
    for (const Crane* crane : cranes) {
        list.push_back(craneJson(project, *crane));
    }
    return {jsonText({{"cranes", list}})};
}

} // namespace

Command craneCommand()
{
    return {
        .name = "crane",
        .topic = Topic::Rehearse,
        .summary = "List the cranes, or show, add, change or remove one",
        .options = {{"NAME", "NAME", "The crane. Alone, it shows its load chart and its lifts"},
                    choiceOption<CraneKind>("--kind",
                                            "With --base, adds a crane. What is not given is typical of the kind"),
                    {"--base", "X,Y,Z", "Where it stands, on the axis that it slews about"},
                    {"--heading", "DEGREES", "Where it points when parked, anticlockwise from X"},
                    {"--height", "METRES", "Of the jib, the boom's foot or the bridge's rail, above the base"},
                    {"--length", "METRES", "The jib's reach, the boom's length or the rail's radius"},
                    {"--tail", "METRES", "From the axis to the end of the counterweight"},
                    {"--width", "METRES", "Of the mast, the tracks or the bridge"},
                    {"--least-radius", "METRES", "The nearest that the hook comes to the axis"},
                    {"--chart", "M:T,M:T,...", "The load chart, in metres and tonnes; or 'typical' or 'none'"},
                    {"--chart-file", "FILE", "The load chart, from a CSV or XLSX table of radius and capacity"},
                    {"--encoding", "NAME", "Of that file, if it is not UTF-8"},
                    {"--task", "ID", "It is on site only during this task. May be repeated", false, true},
                    {"--always", "", "It is always on site"},
                    {"--rename", "NAME", "Give it another name"},
                    {"--remove", "", "Remove it. Its lifts stay, as routes with no crane"}},
        .examples = {"gantry crane plant.gantry",
                     "gantry crane plant.gantry TC4 --kind tower --base=-60,40,0 --height 40 --chart 20:12,35:6.5,50:4",
                     "gantry crane plant.gantry TC4 --length 45 --heading 90",
                     "gantry crane plant.gantry TC4 --remove"},
        .run = run};
}

} // namespace gantry
