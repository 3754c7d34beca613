#include "app/report/sequence_report.h"

#include "app/render/legend.h"
#include "app/render/state_colours.h"
#include "app/report/phase_picture.h"
#include "app/report/report_cover.h"
#include "app/report/report_text.h"
#include "app/report/task_links.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <unordered_map>

namespace gantry {
namespace {

template <typename Tasks>
std::size_t countWork(const Tasks& tasks)
{
    return std::ranges::count(tasks, false, &Task::summary);
}

std::string titleOf(const Phase& phase)
{
    return phase.name.empty() ? phase.code : phase.name;
}

ReportTable taskTable(const Phase& phase, const LinksByTask& links, std::optional<SiteTime> pictured)
{
    using enum CellKind;
    ReportTable table{.columns = {{"Id"}, {"Task", LongText}, {"Start", Date}, {"Finish", Date}, {"Objects", Number}}};
    std::unordered_map<TaskId, int> levels;
    for (const Task* task : phase.tasks) {
        const auto above = levels.find(task->parent);
        const int level = above == levels.end() ? 0 : above->second + 1;
        levels[task->id] = level;
        const std::span<const Link* const> linked = links.of(task->id);
        const ReportCell noObjects = task->summary ? "" : "–";
        ReportTable::Row row{.cells = {task->code, task->name, task->start, task->finish,
                                       linked.empty() ? noObjects : ReportCell(linked.size())},
                             .level = level,
                             .heading = task->summary};
        if (!linked.empty() && pictured && task->period().contains(*pictured)) {
            row.mark = workColour(linked.front()->kind);
            table.note = "A dot marks work that is under way in the picture.";
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

ReportSheet taskSheet(const std::vector<Phase>& phases, const LinksByTask& links)
{
    using enum CellKind;
    ReportTable table{
        .title = "Tasks",
        .columns = {
            {"Phase"}, {"Id"}, {"Task", LongText}, {"Work"}, {"Start", Time}, {"Finish", Time}, {"Objects", Number}}};
    for (const Phase& phase : phases) {
        for (const Task* task : phase.tasks) {
            if (!task->summary || !links.of(task->id).empty()) {
                table.rows.push_back({{titleOf(phase), task->code, task->name, links.workOf(*task), task->start,
                                       task->finish, links.of(task->id).size()}});
            }
        }
    }
    return {std::move(table)};
}

ReportSheet phaseSheet(const std::vector<Phase>& phases)
{
    using enum CellKind;
    ReportTable table{.title = "Phases",
                      .columns = {{"Id"}, {"Phase", LongText}, {"Start", Time}, {"Finish", Time}, {"Tasks", Number}}};
    for (const Phase& phase : phases) {
        table.rows.push_back(
            {{phase.code, phase.name, phase.period.start, phase.period.finish, countWork(phase.tasks)}});
    }
    return {std::move(table)};
}

void addFigures(Report& report, const Scene& scene)
{
    const Project& project = scene.project();
    const std::optional<Period> period = schedulePeriod(project);
    report.figures = {{"Objects", formatCount(scene.items().size())},
                      {"Tasks", formatCount(countWork(project.tasks()))}};
    if (!period) {
        report.facts.push_back({"Schedule", "None has been imported, so there is no sequence to show."});
        return;
    }
    report.figures.push_back({"Phases", formatCount(report.items)});
    report.figures.push_back({"Duration", lengthOf(*period)});
    std::size_t linked = 0;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        linked += scene.work(item).empty() ? 0 : 1;
    }
    if (!scene.items().empty()) {
        report.facts.push_back({"Linked", formatCount(linked) + " of " + counted(scene.items().size(), "object")});
    }
}

ReportSection overview(const std::vector<Phase>& phases, const Period& period, std::optional<SiteTime> line)
{
    constexpr Colour barColour{31, 78, 140};
    ReportTimeline timeline{.period = period};
    if (line && period.contains(*line)) {
        timeline.line = line;
    }
    for (const Phase& phase : phases) {
        timeline.rows.push_back({titleOf(phase), shortDates(phase.period), {{phase.period, barColour}}});
    }
    return {.label = "Overview",
            .title = "Phases",
            .subtitle = joinedFacts(
                {shortDates(period), lengthOf(period), timeline.line ? "The red line marks " + shortDate(*line) : ""}),
            .blocks = {timeline}};
}

/// The whole site at even steps through the schedule, one a day at most.
ReportStoryboard storyboard(const Period& period, const Camera& wholeView)
{
    constexpr int steps = 6;
    ReportStoryboard board{.key = stateKey()};
    for (int step = 0; step < steps; ++step) {
        const SiteTime even = period.start + (period.finish - period.start) * (2 * step + 1) / (2 * steps);
        const SiteTime time =
            std::clamp<SiteTime>(std::chrono::floor<std::chrono::days>(even) + noon, period.start, period.finish);
        if (board.pictures.empty() || board.pictures.back().time != time) {
            board.pictures.push_back({.time = time, .camera = wholeView, .caption = longDate(time).toStdString()});
        }
    }
    return board;
}

} // namespace

Report sequenceReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress)
{
    const Scene& scene = pictures.scene();
    const Project& project = scene.project();
    const bool hasModel = !scene.items().empty();
    if (!hasModel && project.tasks().empty()) {
        throw Error({.cause = "there is nothing to report: import a model and a schedule first"});
    }
    const std::vector<Phase> phases = phasesOf(project);
    const LinksByTask links(project);
    const Camera wholeView = wholeViewOf(scene, options);

    Report report = startReport(scene, options, "Construction sequence");
    report.items = phases.size();
    report.coverPicture = plantPicture(scene, options, options.time.value_or(endOfTime));
    report.sheets = {taskSheet(phases, links), phaseSheet(phases)};
    addFigures(report, scene);
    if (phases.empty()) {
        report.warnings.emplace_back("the project has no schedule, so there is no sequence to show");
        return report;
    }

    report.sections.push_back(overview(phases, *schedulePeriod(project), options.time));
    const bool pictured = hasModel && options.mostPictures > 0;
    if (pictured) {
        report.sections.back().blocks.emplace_back(storyboard(*schedulePeriod(project), wholeView));
    }
    for (const Phase& phase : phases) {
        progress.report("Choosing dates and views",
                        static_cast<double>(report.sections.size() - 1) / static_cast<double>(phases.size()));
        ReportSection section{.label = fmt::format("Phase {} of {}", report.sections.size(), phases.size()),
                              .title = titleOf(phase),
                              .subtitle = joinedFacts({shortDates(phase.period), lengthOf(phase.period),
                                                       counted(countWork(phase.tasks), "task")})};
        std::optional<SiteTime> shown;
        if (pictured) {
            ReportPicture picture = pictureOf(phase, pictures, wholeView, options.camera.has_value());
            shown = picture.time;
            report.sheets.back().pictures.emplace_back(picture);
            section.blocks.emplace_back(std::move(picture));
        }
        section.blocks.emplace_back(taskTable(phase, links, shown));
        report.sections.push_back(std::move(section));
    }
    return report;
}

} // namespace gantry
