#include "app/report/route_sections.h"

#include "app/report/finding_colours.h"
#include "app/report/finding_text.h"
#include "app/report/report_text.h"
#include "core/analysis/lift_summary.h"
#include "core/analysis/planning/route_moves.h"
#include "core/base/number_text.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using enum CellKind;

/// Room round the load's whole way, as a share of the distance at which that would fill the view.
constexpr double roomShare = 1.25;

SiteTime timeAt(const RouteMotion& motion, double at)
{
    return motion.period.start +
           std::chrono::round<std::chrono::seconds>(at * (motion.period.finish - motion.period.start));
}

/// The load where it comes nearest to anything, with the line that its centre follows.
ReportPicture routePicture(const RouteMotion& motion, const RouteGap* gap)
{
    ReportPicture picture{.time = gap != nullptr ? gap->time : timeAt(motion, 0.5),
                          .others = ReportPicture::Others::Ghosted};
    std::vector<Vec3> corners;
    for (const RouteKey& key : motion.route.keys) {
        picture.trail.push_back(motion.bounds.centre() + key.offset);
        for (int corner = 0; corner < 8; ++corner) {
            corners.push_back(motion.shiftAt(key.at).toWorld(motion.bounds.corner(corner)));
        }
    }
    // From the side of the way, so that it is not seen end on.
    Camera camera{.pitchRadians = glm::radians(-22.0)};
    if (const Vec3 way = picture.trail.back() - picture.trail.front(); std::hypot(way.x, way.y) > 1) {
        camera.yawRadians = std::atan2(way.y, way.x) + glm::radians(way.x >= 0 ? 105.0 : -75.0);
    }
    camera = fitted(camera, corners, ReportPicture::aspect);
    picture.camera = zoomed(camera, camera.target(), roomShare);
    for (const ObjectId object : motion.route.objects) {
        picture.colours[object] = pairColours[0];
    }
    if (gap != nullptr) {
        Colour faint = pairColours[1];
        faint.opacity = 130;
        picture.colours.emplace(gap->obstacle, faint);
        picture.spot = gap->point;
    }
    return picture;
}

ReportCard routeCard(const Project& project, const RouteMotion& motion, const RouteGap* gap)
{
    const Route& route = motion.route;
    const bool oneDay = formatDate(motion.period.start) == formatDate(motion.period.finish);
    const SiteTime finish = motion.period.finish;
    ReportCard card{.label = fmt::format("Route {}", route.id.value),
                    .title = loadName(project, route),
                    .facts = {{"Load", loadName(project, route), pairColours[0]},
                              {"Task", taskText(project, route.task)},
                              {"When", shortTime(motion.period.start) + " to " +
                                           (oneDay ? formatClock(finish) : shortTime(finish))}}};
    if (route.crane) {
        card.facts.push_back({"Crane", project.at(route.crane).name});
        card.facts.push_back({"Lift", capitalised(describeLift(summariseLift(project, route)))});
    }
    if (gap != nullptr) {
        card.facts.push_back(
            {"Least gap", fmt::format("{}, {:.0f}% along the route", gap->metres > 0 ? lengthText(gap->metres) : "None",
                                      100 * gap->at)});
        card.facts.push_back({"Nearest", project.at(gap->obstacle).name, pairColours[1]});
    }
    return card;
}

ReportTable keyTable(const RouteMotion& motion)
{
    ReportTable table{.columns = {{"At", Percent},
                                  {"Time", Time},
                                  {"Move"},
                                  {"X, m", Number, 2},
                                  {"Y, m", Number, 2},
                                  {"Z, m", Number, 2},
                                  {"Yaw, °", Number, 1},
                                  {"Pitch, °", Number, 1},
                                  {"Roll, °", Number, 1}}};
    const std::vector<MoveKind> moves = movesOf(motion.route);
    for (const RouteKey& key : motion.route.keys) {
        const std::string move = table.rows.empty() ? "Start" : capitalised(wordFor(moves[table.rows.size() - 1]));
        const Vec3 centre = motion.bounds.centre() + key.offset;
        table.rows.push_back({{key.at, timeAt(motion, key.at), move, centre.x, centre.y, centre.z, key.yawDegrees,
                               key.pitchDegrees, key.rollDegrees}});
    }
    return table;
}

void addToKeySheet(ReportTable& sheet, ReportTable keys, RouteId route)
{
    sheet.columns = std::move(keys.columns);
    sheet.columns.insert(sheet.columns.begin(), {"Route", Number});
    for (ReportTable::Row& row : keys.rows) {
        row.cells.insert(row.cells.begin(), static_cast<double>(route.value));
        sheet.rows.push_back(std::move(row));
    }
}

} // namespace

void addRouteSections(Report& report, ReportPictures& pictures, const TestRun& run, const ReportOptions& options,
                      const Progress& progress)
{
    const Project& project = pictures.scene().project();
    const std::vector<const Route*> routes = routesInOrder(project);
    if (routes.empty()) {
        report.facts.insert(report.facts.begin(), {"Note", "Nothing has a route, so only the sequence was checked."});
        return;
    }
    ReportTable overview{.title = "Routes",
                         .columns = {{"Route", Number},
                                     {"Load", LongText},
                                     {"Task"},
                                     {"Start", Time},
                                     {"Least gap, m", Number, 3},
                                     {"Nearest", LongText}}};
    ReportTable keySheet{.title = "Route keys"};
    ReportSection section{.label = "Lifts and moves",
                          .title = "Routes",
                          .subtitle =
                              joinedFacts({counted(routes.size(), "route"),
                                           "A key gives the centre of the load, and its turn from as installed"})};
    for (const Route* route : routes) {
        progress.report("Routes", static_cast<double>(overview.rows.size()) / static_cast<double>(routes.size()));
        const RouteMotion motion(project, *route);
        const auto found = std::ranges::find(run.gaps, route->id, &RouteGap::route);
        const RouteGap* gap = found == run.gaps.end() ? nullptr : &*found;
        overview.rows.push_back(
            {{static_cast<double>(route->id.value), loadName(project, *route), project.at(route->task).code,
              motion.period.start, gap != nullptr ? ReportCell(gap->metres) : ReportCell(),
              gap != nullptr ? project.at(gap->obstacle).name : ""}});
        ReportCard card = routeCard(project, motion, gap);
        if (overview.rows.size() <= options.mostPictures) {
            card.picture = routePicture(motion, gap);
        }
        section.blocks.emplace_back(std::move(card));
        section.blocks.emplace_back(keyTable(motion));
        addToKeySheet(keySheet, keyTable(motion), route->id);
    }
    report.sheets.push_back({overview});
    report.sheets.push_back({std::move(keySheet)});
    overview.title.clear();
    section.blocks.insert(section.blocks.begin(), std::move(overview));
    report.sections.push_back(std::move(section));
}

} // namespace gantry
