#include "app/cli/crane_output.h"

#include "app/actions/crane_changes.h"
#include "app/cli/text_output.h"
#include "core/analysis/lift_summary.h"
#include "core/base/number_text.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "core/schedule/task_queries.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

std::vector<std::string> taskCodesOf(const Project& project, const Crane& crane)
{
    std::vector<std::string> codes;
    for (const Task* task : tasksOfCrane(project, crane)) {
        codes.push_back(task->code);
    }
    return codes;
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
            {"capacity_tonnes", numberJson(lift.capacityTonnes)},
            {"utilisation", numberJson(lift.utilisation())},
            {"faults", faults}};
}

} // namespace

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

std::string cranesText(const Project& project, const std::vector<const Crane*>& cranes)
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

std::string chartAndLiftsText(const Project& project, const Crane& crane)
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

} // namespace gantry
