#include "app/report/sequence_report.h"

#include "app/render/legend.h"
#include "app/render/state_colours.h"
#include "app/report/phase_picture.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

#include <fmt/core.h>

#include <unordered_map>

namespace gantry {
namespace {

struct TaskLinks {
    std::size_t objects = 0;
    LinkKind kind = LinkKind::Build;
};

using LinksByTask = std::unordered_map<TaskId, TaskLinks>;

LinksByTask linksByTask(const Project& project)
{
    LinksByTask links;
    for (const Link& link : project.links()) {
        TaskLinks& task = links[link.task];
        ++task.objects;
        task.kind = link.kind;
    }
    return links;
}

std::string shortDates(const Period& period)
{
    const std::string start = formatDate(period.start, "d MMM yyyy").toStdString();
    const std::string finish = formatDate(period.finish, "d MMM yyyy").toStdString();
    return start == finish ? start : start + " to " + finish;
}

std::string lengthOf(const Period& period)
{
    using std::chrono::days;
    const auto count = static_cast<std::size_t>(
        (std::chrono::floor<days>(period.finish) - std::chrono::floor<days>(period.start)).count() + 1);
    constexpr double daysPerMonth = 30.436875;
    if (count <= 42) {
        return counted(count, "day");
    }
    return count <= 182 ? counted((count + 3) / 7, "week")
                        : counted(std::lround(static_cast<double>(count) / daysPerMonth), "month");
}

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
    ReportTable table{.columns = {{"Id"}, {"Task", true}, {"Start"}, {"Finish"}, {"Objects", false, true}}};
    std::unordered_map<TaskId, int> levels;
    for (const Task* task : phase.tasks) {
        const auto above = levels.find(task->parent);
        const int level = above == levels.end() ? 0 : above->second + 1;
        levels[task->id] = level;
        const auto linked = links.find(task->id);
        const bool hasObjects = linked != links.end();
        const std::string noObjects = task->summary ? "" : "–";
        ReportTable::Row row{.cells = {task->code, task->name, formatDate(task->start), formatDate(task->finish),
                                       hasObjects ? formatCount(linked->second.objects) : noObjects},
                             .level = level,
                             .heading = task->summary};
        if (hasObjects && pictured && task->period().contains(*pictured)) {
            row.mark = workColour(linked->second.kind);
            table.markMeaning = "A dot marks work that is under way in the picture.";
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

/// Framed on what is there then, which leaves no room for cranes that have gone.
ReportPicture coverPicture(const Scene& scene, const SequenceOptions& options, const Camera& wholeView)
{
    const SiteTime time = options.time.value_or(endOfTime);
    std::vector<std::size_t> present;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        if (stateAt(scene.work(item), time) != ObjectState::Absent) {
            present.push_back(item);
        }
    }
    const Camera close = fitted(wholeView, scene, present, ReportPicture::aspect);
    return {.time = time,
            .camera = !options.camera && close.focusMetres < wholeView.focusMetres ? close : wholeView,
            .caption = dateCaption(time).toStdString()};
}

void addCover(Report& report, const Scene& scene, std::size_t phases)
{
    const Project& project = scene.project();
    const std::optional<Period> period = schedulePeriod(project);
    report.figures = {{"Objects", formatCount(scene.items().size())},
                      {"Tasks", formatCount(countWork(project.tasks()))}};
    if (period) {
        report.figures.push_back({"Phases", formatCount(phases)});
        report.figures.push_back({"Duration", lengthOf(*period)});
    }

    std::string models;
    for (const Model& model : project.models()) {
        models += (models.empty() ? "" : ", ") + model.name;
    }
    std::size_t linked = 0;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        linked += scene.work(item).empty() ? 0 : 1;
    }
    const bool hasModel = !scene.items().empty();
    const ProjectInfo info = project.info();
    report.facts = {
        {"Site", info.site},
        {"Client", info.client},
        {"Schedule", period ? longDate(period->start).toStdString() + " to " + longDate(period->finish).toStdString()
                            : "None has been imported, so there is no sequence to show."},
        {project.models().size() > 1 ? "Models" : "Model",
         hasModel ? models : "None has been imported, so there are no pictures."},
        {"Linked", hasModel && period ? formatCount(linked) + " of " + counted(scene.items().size(), "object") : ""},
        {"Notes", info.notes},
    };
    std::erase_if(report.facts, [](const ReportFact& fact) { return fact.value.empty(); });
}

ReportSection overview(const std::vector<Phase>& phases, const Period& period, std::optional<SiteTime> line)
{
    ReportTimeline timeline{.period = period};
    std::string subtitle = shortDates(period) + "  ·  " + lengthOf(period);
    if (line && period.contains(*line)) {
        timeline.line = line;
        subtitle += "  ·  The red line marks " + shortDates({*line, *line});
    }
    for (const Phase& phase : phases) {
        const std::size_t section = timeline.bars.size() + 1;
        timeline.bars.push_back({titleOf(phase), shortDates(phase.period), phase.period, section});
    }
    return {.label = "Overview", .title = "Phases", .subtitle = subtitle, .blocks = {std::move(timeline)}};
}

/// The whole site at even steps through the schedule, one a day at most.
ReportStoryboard storyboard(const Period& period, const Camera& wholeView)
{
    constexpr int steps = 6;
    ReportStoryboard board;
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

Report sequenceReport(ReportPictures& pictures, const SequenceOptions& options, const Progress& progress)
{
    const Scene& scene = pictures.scene();
    const Project& project = scene.project();
    const bool hasModel = !scene.items().empty();
    if (!hasModel && project.tasks().empty()) {
        throw Error({.cause = "there is nothing to report: import a model and a schedule first"});
    }
    const std::vector<Phase> phases = phasesOf(project);
    const Camera wholeView = options.camera ? *options.camera : defaultView(scene, ReportPicture::aspect);

    Report report{.kind = "Construction sequence", .title = project.info().name};
    if (report.title.empty()) {
        report.title = options.untitledName.empty() ? "Untitled project" : options.untitledName;
    }
    if (options.revision) {
        report.edition = fmt::format("Revision {}", *options.revision);
    }
    if (hasModel) {
        report.coverPicture = coverPicture(scene, options, wholeView);
    }
    addCover(report, scene, phases.size());
    if (phases.empty()) {
        return report;
    }

    report.sections.push_back(overview(phases, *schedulePeriod(project), options.time));
    if (hasModel) {
        report.sections.back().blocks.emplace_back(storyboard(*schedulePeriod(project), wholeView));
    }
    const LinksByTask links = linksByTask(project);
    for (const Phase& phase : phases) {
        progress.report("Choosing dates and views",
                        static_cast<double>(report.sections.size() - 1) / static_cast<double>(phases.size()));
        ReportSection section{.label = fmt::format("Phase {} of {}", report.sections.size(), phases.size()),
                              .title = titleOf(phase),
                              .subtitle = fmt::format("{}  ·  {}  ·  {}", shortDates(phase.period),
                                                      lengthOf(phase.period), counted(countWork(phase.tasks), "task"))};
        std::optional<SiteTime> pictured;
        if (hasModel) {
            ReportPicture picture = pictureOf(phase, pictures, wholeView, options.camera.has_value());
            picture.caption = dateCaption(picture.time).toStdString() + (picture.cutAway ? ", cut away" : "");
            pictured = picture.time;
            section.blocks.emplace_back(std::move(picture));
        }
        section.blocks.emplace_back(taskTable(phase, links, pictured));
        report.sections.push_back(std::move(section));
    }
    return report;
}

} // namespace gantry
