#include "app/report/lookahead_report.h"

#include "app/render/state_colours.h"
#include "app/report/phase_picture.h"
#include "app/report/report_cover.h"
#include "app/report/report_text.h"
#include "app/report/status_date.h"
#include "app/report/task_codes.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using Tasks = std::vector<const Task*>;

constexpr Colour milestoneColour{32, 40, 52};

bool startsIn(const Task& task, const Period& period)
{
    return period.contains(task.start);
}

/// Work that runs up to midnight on Sunday belongs to the week that ends then.
bool finishesIn(const Task& task, const Period& period)
{
    return period.contains(std::max(task.start, task.finish - std::chrono::seconds(1)));
}

Tasks tasksIn(const Tasks& tasks, const Period& period)
{
    Tasks within;
    std::ranges::copy_if(tasks, std::back_inserter(within), [&](const Task* task) {
        return startsIn(*task, period) || task->period().contains(period.start);
    });
    std::ranges::stable_sort(within, {}, &Task::start);
    return within;
}

std::size_t countOf(const Tasks& tasks, bool (*holds)(const Task&, const Period&), const Period& period)
{
    return std::ranges::count_if(tasks, [&](const Task* task) { return holds(*task, period); });
}

std::string eventIn(const Task& task, const Period& week)
{
    if (task.milestone && startsIn(task, week)) {
        return "Milestone";
    }
    if (startsIn(task, week)) {
        return finishesIn(task, week) ? "Starts and finishes" : "Starts";
    }
    return finishesIn(task, week) ? "Finishes" : "Continues";
}

/// Up to its last second, so that its dates read from Monday to Sunday.
Period closed(const Period& period)
{
    return {period.start, period.finish - std::chrono::seconds(1)};
}

class Lookahead {
public:
    Lookahead(ReportPictures& pictures, const ReportOptions& options)
        : m_pictures(pictures), m_options(options), m_codes(pictures.scene().project())
    {
        using namespace std::chrono;
        const Tasks matching = m_codes.tasksMatching(options.only);
        if (!options.groupBy.empty()) {
            m_codes.requireKey(options.groupBy);
        }
        m_now = statusDate(pictures.scene().project(), options);
        const local_days today = floor<days>(m_now);
        const local_days monday = today - (weekday(today) - Monday);
        m_period = {monday, monday + weeks(options.weeks)};
        m_tasks = tasksIn(matching, m_period);
        m_wholeView = wholeViewOf(pictures.scene(), options);
    }

    Report write(const Progress& progress)
    {
        const Scene& scene = m_pictures.scene();
        Report report = startReport(scene, m_options, fmt::format("{}-week look-ahead", m_options.weeks),
                                    {{"Only", describeFilter(m_options.only)}, {"Grouped by", m_options.groupBy}});
        report.items = static_cast<std::size_t>(m_options.weeks);
        report.subtitle = shortDates(closed(m_period));
        report.coverPicture = plantPicture(scene, m_options, m_now);
        report.figures = {{"Tasks under way", formatCount(m_tasks.size())},
                          {"Start", formatCount(countOf(m_tasks, startsIn, m_period))},
                          {"Finish", formatCount(countOf(m_tasks, finishesIn, m_period))},
                          {"Milestones", formatCount(std::ranges::count(m_tasks, true, &Task::milestone))}};
        if (m_tasks.empty()) {
            report.warnings.push_back(fmt::format("no task is under way from {}; the schedule runs from {}",
                                                  report.subtitle, shortDates(*schedulePeriod(scene.project()))));
        }
        report.sheets = {emptySheet()};
        report.sections.push_back(overview());
        for (int number = 1; number <= m_options.weeks; ++number) {
            progress.report("Choosing dates and views", static_cast<double>(number - 1) / m_options.weeks);
            report.sections.push_back(week(number, report.sheets.front().table));
        }
        return report;
    }

private:
    ReportSection overview() const
    {
        ReportTimeline timeline{.period = closed(m_period), .line = m_now, .key = stateKey()};
        timeline.key.push_back({milestoneColour, "Milestone"});
        for (const TaskGroup& group : m_codes.grouped(m_tasks, m_options.groupBy)) {
            if (!group.name.empty()) {
                timeline.rows.push_back({group.name});
            }
            for (const Task* task : group.tasks) {
                const Colour colour = task->milestone ? milestoneColour : workColour(m_codes.links().kindOf(*task));
                timeline.rows.push_back(
                    {task->name, joinedFacts({task->code, shortDates(task->period())}), {{task->period(), colour}}});
            }
        }
        return {.label = "Overview",
                .title = "The weeks ahead",
                .subtitle = joinedFacts({shortDates(closed(m_period)), counted(m_tasks.size(), "task"),
                                         m_tasks.empty() ? "" : "The red line marks " + shortDate(m_now)}),
                .blocks = {m_tasks.empty() ? ReportBlock(ReportParagraph{"No task is under way in these weeks."})
                                           : ReportBlock(std::move(timeline))}};
    }

    /// Only the listed tasks' work is coloured, so that a contractor sees their own.
    ReportPicture pictureOfWeek(const Tasks& tasks, const Period& period) const
    {
        // On a weekday, unless all the work is at the weekend.
        const Period weekdays{period.start, period.start + std::chrono::days(5)};
        const Period shown = tasksIn(tasks, weekdays).empty() ? period : weekdays;
        ReportPicture picture = pictureOf({.period = closed(shown), .tasks = tasksIn(tasks, shown)}, m_pictures,
                                          m_wholeView, m_options.camera.has_value());
        if (!m_options.only.empty()) {
            picture.others = ReportPicture::Others::Plain;
            for (const Task* task : tasks) {
                for (const Link* link : m_codes.links().of(task->id)) {
                    if (task->period().contains(picture.time)) {
                        picture.colours[link->object] = workColour(link->kind);
                    }
                }
            }
        }
        return picture;
    }

    ReportSheet emptySheet() const
    {
        using enum CellKind;
        ReportTable table{.title = "Look-ahead",
                          .columns = {{"Week", Number},
                                      {"Week of", Date},
                                      {"Id"},
                                      {"Task", LongText},
                                      {"This week"},
                                      {"Work"},
                                      {"Start", Time},
                                      {"Finish", Time},
                                      {"Objects", Number}}};
        if (!m_options.groupBy.empty()) {
            table.columns.push_back({capitalised(m_options.groupBy)});
        }
        return {std::move(table)};
    }

    ReportSection week(int number, ReportTable& sheet) const
    {
        using enum CellKind;
        const SiteTime monday = m_period.start + std::chrono::weeks(number - 1);
        const Period period{monday, monday + std::chrono::weeks(1)};
        Tasks tasks = tasksIn(m_tasks, period);
        std::ranges::stable_partition(
            tasks, [&](const Task* task) { return startsIn(*task, period) || finishesIn(*task, period); });
        ReportSection section{.label = fmt::format("Week {} of {}", number, m_options.weeks),
                              .title = shortDates(closed(period)),
                              .subtitle =
                                  joinedFacts({counted(tasks.size(), "task") + " under way",
                                               formatCount(countOf(tasks, startsIn, period)) + " starting",
                                               formatCount(countOf(tasks, finishesIn, period)) + " finishing"})};
        std::optional<SiteTime> shown;
        if (!m_pictures.scene().items().empty() && m_options.mostPictures > 0) {
            ReportPicture picture = pictureOfWeek(tasks, period);
            shown = picture.time;
            section.blocks.emplace_back(std::move(picture));
        }

        ReportTable table{.columns = {{"Id"}, {"Task", LongText}, {"This week"}, {"Start", Date}, {"Finish", Date}},
                          .note = tasks.empty() ? "No task is under way in this week." : ""};
        for (const TaskGroup& group : m_codes.grouped(tasks, m_options.groupBy)) {
            if (!group.name.empty()) {
                table.rows.push_back({.cells = {group.name}, .heading = true});
            }
            for (const Task* task : group.tasks) {
                const std::size_t objects = m_codes.links().of(task->id).size();
                const std::string event = eventIn(*task, period);
                table.rows.push_back({{task->code, task->name, event, task->start, task->finish}});
                if (objects > 0 && shown && task->period().contains(*shown)) {
                    table.rows.back().mark = workColour(m_codes.links().kindOf(*task));
                    table.note = "A dot marks work that is under way in the picture.";
                }
                sheet.rows.push_back({{static_cast<double>(number), monday, task->code, task->name, event,
                                       m_codes.links().workOf(*task), task->start, task->finish, objects}});
                if (!m_options.groupBy.empty()) {
                    sheet.rows.back().cells.emplace_back(group.name);
                }
            }
        }
        section.blocks.emplace_back(std::move(table));
        return section;
    }

    ReportPictures& m_pictures;
    const ReportOptions& m_options;
    TaskCodes m_codes;
    SiteTime m_now;
    Period m_period;
    Tasks m_tasks;
    Camera m_wholeView;
};

} // namespace

Report lookaheadReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress)
{
    if (options.weeks < 1 || options.weeks > mostLookaheadWeeks) {
        throw Error({.cause = fmt::format("a look-ahead covers from 1 to {} weeks", mostLookaheadWeeks)});
    }
    return Lookahead(pictures, options).write(progress);
}

} // namespace gantry
