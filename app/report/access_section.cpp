#include "app/report/access_section.h"

#include "app/report/finding_colours.h"
#include "app/report/finding_text.h"
#include "app/report/report_text.h"
#include "core/analysis/access/access_wording.h"
#include "core/scene/route_edits.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using enum CellKind;

constexpr Colour windowColour{168, 222, 196};
constexpr Colour insideColour{32, 40, 52};
constexpr Colour outsideColour = statusColour(FindingStatus::New);

std::string objectOf(const Project& project, const std::optional<Obstruction>& obstruction)
{
    return obstruction ? project.at(obstruction->object).name : "";
}

/// A row for each window, or one with no dates for a route that has none.
void addToSheet(ReportTable& sheet, const Project& project, const RouteAccess& access)
{
    const Route& route = project.at(access.route);
    const std::vector<ReportCell> ofRoute{static_cast<double>(route.id.value), loadName(project, route),
                                          project.at(route.task).code, access.period.start,
                                          std::string(wordFor(access.verdict))};
    for (std::size_t index = 0; index < std::max<std::size_t>(access.windows.size(), 1); ++index) {
        std::vector<ReportCell>& cells = sheet.rows.emplace_back(ReportTable::Row{ofRoute}).cells;
        if (index < access.windows.size()) {
            const AccessWindow& window = access.windows[index];
            using Days = std::chrono::duration<double, std::chrono::days::period>;
            const bool hasFloat = access.window == index && access.floatLeft;
            cells.insert(cells.end(), {endCell(window.period.start), endCell(window.period.finish),
                                       hasFloat ? ReportCell(Days(*access.floatLeft).count()) : ReportCell(),
                                       objectOf(project, window.closedBy),
                                       window.closedBy ? taskText(project, window.closedBy->task) : ""});
        }
        cells.resize(sheet.columns.size());
    }
}

} // namespace

void addAccessSection(Report& report, ReportPictures& pictures, double toleranceMetres, const Progress& progress)
{
    const Project& project = pictures.scene().project();
    if (project.table<Route>().empty()) {
        return;
    }
    ReportTimeline timeline{.period = *schedulePeriod(project),
                            .key = {{windowColour, "The route is clear"},
                                    {insideColour, "The move"},
                                    {outsideColour, "A move outside its window"}}};
    ReportTable table{.columns = {{"Route", Number}, {"Float"}, {"What limits it", LongText}}};
    ReportTable sheet{.title = "Access windows",
                      .columns = {{"Route", Number},
                                  {"Load"},
                                  {"Task"},
                                  {"Move starts", Time},
                                  {"Verdict"},
                                  {"Clear from", Time},
                                  {"Clear until", Time},
                                  {"Float, days", Number, 1},
                                  {"Closed by"},
                                  {"Closing task"}}};
    for (const RouteAccess& access :
         findAccess(pictures.scene(), pictures.solids(), {.toleranceMetres = toleranceMetres}, progress)) {
        const Route& route = project.at(access.route);
        const bool inside = access.verdict == AccessVerdict::Inside;
        ReportTimeline::Row row{
            loadName(project, route),
            joinedFacts({fmt::format("Route {}", route.id.value), shortDate(access.period.start), floatText(access)})};
        for (const AccessWindow& window : access.windows) {
            row.bars.push_back({window.period, windowColour});
        }
        row.bars.push_back({access.period, inside ? insideColour : outsideColour, true});
        timeline.rows.push_back(std::move(row));
        table.rows.push_back(
            {.cells = {static_cast<double>(route.id.value), floatText(access), accessSentence(project, access)},
             .mark = inside ? std::nullopt : std::optional(outsideColour)});
        addToSheet(sheet, project, access);
    }
    report.sections.push_back({.label = "Getting in",
                               .title = "Access windows",
                               .subtitle = "When each route is clear, least float first",
                               .blocks = {std::move(timeline), std::move(table)}});
    report.sheets.push_back({std::move(sheet)});
}

} // namespace gantry
