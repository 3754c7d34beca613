#include "app/report/progress_report.h"

#include "app/render/variance_colours.h"
#include "app/report/quantities.h"
#include "app/report/report_cover.h"
#include "app/report/report_text.h"
#include "app/report/status_date.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

using Tasks = std::vector<const Task*>;
using enum CellKind;

constexpr Colour plannedColour{130, 142, 158};
constexpr Colour actualColour{31, 78, 140};
constexpr Colour forecastColour{75, 155, 232};
constexpr int mostCurvePoints = 260;

std::string percentText(double share)
{
    return groupedNumber(100 * share, 1) + '%';
}

SiteTime lastFinish(const Tasks& tasks)
{
    return std::ranges::max(tasks, {}, &Task::finish)->finish;
}

std::optional<SiteTime> lastBaselineFinish(const Tasks& tasks)
{
    return std::ranges::max(tasks, {}, &Task::baselineFinish)->baselineFinish;
}

void dropColumns(ReportTable& table, std::initializer_list<std::string_view> titles)
{
    for (std::ptrdiff_t column = std::ssize(table.columns) - 1; column >= 0; --column) {
        if (std::ranges::count(titles, table.columns[column].title) > 0) {
            table.columns.erase(table.columns.begin() + column);
            for (ReportTable::Row& row : table.rows) {
                row.cells.erase(row.cells.begin() + column);
            }
        }
    }
}

class ProgressWriter {
public:
    ProgressWriter(const Scene& scene, const ReportOptions& options)
        : m_scene(scene), m_options(options), m_codes(scene.project()), m_work(scene.project()),
          m_tasks(m_codes.tasksMatching(options.only)), m_now(statusDate(scene.project(), options)),
          m_baselined(std::ranges::count_if(m_tasks, [](const Task* task) { return hasBaseline(*task); })),
          m_knowsLateness(lastBaselineFinish(m_tasks).has_value()),
          m_current(m_now <= m_work.recordedUntil() ? "Actual" : "Forecast"),
          m_key(options.groupBy.empty() ? "phase" : options.groupBy)
    {
        m_codes.requireKey(m_key);
        // A date alone means noon, and the records of that same day are still actual.
        const std::optional<SiteTime> recorded = m_work.recordedUntil();
        if (recorded && formatDate(*recorded) == formatDate(m_now)) {
            m_now = *recorded;
            m_current = "Actual";
        }
    }

    Report write(const Progress& progress) const
    {
        const std::optional<SiteTime> recorded = m_work.recordedUntil();
        Report report = startReport(m_scene, m_options, "Progress report",
                                    {{"Status date", shortDate(m_now)},
                                     {"Progress recorded to", recorded ? shortDate(*recorded) : "None recorded"},
                                     {"Only", describeFilter(m_options.only)}});
        report.items = m_tasks.size();
        report.subtitle = "As of " + shortDate(m_now);
        report.coverPicture = coverPicture();
        report.warnings = caveats();
        for (const std::string& caveat : report.warnings) {
            report.facts.insert(report.facts.begin(), {"Note", capitalised(caveat) + '.'});
        }
        const ReportTable late = lateTable();
        report.figures = figures(late.rows.size());

        progress.report("Adding up progress", 0);
        ReportTable points;
        ReportCurves chart = curves(points, progress);
        const ReportTable groups = groupTable();
        const ReportTable quantities = quantityTable();
        report.sections = {
            {.label = "Overview",
             .title = "S-curve",
             .subtitle = joinedFacts({"Share of the work done, each task counting for its duration",
                                      chart.line ? "The red line marks " + shortDate(m_now) : ""}),
             .blocks = {std::move(chart), groups}},
            {.label = "Tasks",
             .title = "Late tasks",
             .subtitle = m_knowsLateness
                             ? "Those that finish a working day or more after their baselines, or are overdue"
                             : "Those that are overdue",
             .blocks = {forPages(late)},
             .runsOn = true},
            {.label = "Model",
             .title = "Quantities",
             .subtitle = fmt::format("What is built by {}, in proportion to each task's progress", shortDate(m_now)),
             .blocks = {forPages(quantities)},
             .runsOn = true}};
        if (m_scene.items().empty()) {
            report.sections.pop_back();
        }
        report.sheets = {{taskTable()}, {late}, {groups}, {quantities}, {.table = points, .charted = true}};
        return report;
    }

private:
    /// Its section has the title, and a run of rows names its group once.
    static ReportTable forPages(ReportTable table)
    {
        table.title.clear();
        for (std::size_t row = table.rows.size(); row-- > 1;) {
            if (table.rows[row].cells[0] == table.rows[row - 1].cells[0]) {
                table.rows[row].cells[0] = {};
            }
        }
        return table;
    }

    ReportTable withinWhatIsKnown(ReportTable table) const
    {
        if (m_baselined == 0) {
            dropColumns(table, {"Planned", "Difference", "Baseline start"});
        }
        if (!m_knowsLateness) {
            dropColumns(table, {"Baseline finish", "Days late"});
        }
        return table;
    }

    std::vector<std::string> caveats() const
    {
        std::vector<std::string> caveats;
        if (m_baselined == 0) {
            caveats.emplace_back(m_knowsLateness
                                     ? "the baseline has no start dates, so only finishes are compared with it"
                                     : "the schedule has no baseline, so there is no plan to compare with");
        } else if (m_baselined < m_tasks.size()) {
            caveats.push_back(fmt::format("{} of {} have no baseline, and count as planned for their current dates",
                                          formatCount(m_tasks.size() - m_baselined), counted(m_tasks.size(), "task")));
        }
        if (!m_work.recordedUntil()) {
            caveats.emplace_back("the schedule has no actual dates, so this shows the forecast and not what was done");
        } else if (m_now > m_work.recordedUntil()) {
            caveats.push_back(fmt::format("progress is recorded only up to {}, so the figures for {} are a forecast",
                                          shortDate(*m_work.recordedUntil()), shortDate(m_now)));
        }
        return caveats;
    }

    std::optional<ReportPicture> coverPicture() const
    {
        std::optional<ReportPicture> picture = plantPicture(m_scene, m_options, m_now);
        if (picture && m_knowsLateness) {
            picture->colours = lateAndEarlyColours(m_scene.project());
            picture->others = ReportPicture::Others::Plain;
            picture->key = {{lateColour, "Later than baseline"}, {earlyColour, "Earlier than baseline"}};
        }
        return picture;
    }

    std::vector<ReportFact> figures(std::size_t lateTasks) const
    {
        const WorkDone::Shares shares = m_work.of(m_tasks, m_now);
        std::vector<ReportFact> figures{{m_current, percentText(shares.current)}};
        if (m_baselined > 0) {
            figures.insert(figures.begin(), {"Planned", percentText(shares.planned)});
        }
        if (m_knowsLateness || m_work.recordedUntil()) {
            figures.push_back({m_knowsLateness ? "Late tasks" : "Overdue tasks", formatCount(lateTasks)});
        }
        figures.push_back({"Forecast finish", shortDate(lastFinish(m_tasks))});
        return figures;
    }

    /// Days or whole weeks apart, with the status date and the end of the records among them.
    std::vector<SiteTime> curveTimes(const Period& period) const
    {
        using namespace std::chrono;
        const days length = ceil<days>(period.finish - period.start);
        const days step = length.count() <= mostCurvePoints ? days(1) : ceil<weeks>(length / mostCurvePoints);
        std::set<SiteTime> times{period.start, period.finish};
        for (SiteTime time = floor<days>(period.start) + step; time < period.finish; time += step) {
            times.insert(time);
        }
        for (const SiteTime time : {m_now, m_work.recordedUntil().value_or(m_now)}) {
            times.insert(std::clamp(time, period.start, period.finish));
        }
        return {times.begin(), times.end()};
    }

    ReportCurves curves(ReportTable& points, const Progress& progress) const
    {
        Period period = m_tasks.front()->period();
        for (const Task* task : m_tasks) {
            period = {std::min({period.start, task->start, task->baselineStart.value_or(task->start)}),
                      std::max({period.finish, task->finish, task->baselineFinish.value_or(task->finish)})};
        }
        ReportCurves::Curve planned{{plannedColour, "Planned (baseline)"}};
        ReportCurves::Curve actual{{actualColour, "Actual"}};
        ReportCurves::Curve forecast{{forecastColour, "Forecast"}, true};
        points = {
            .title = "S-curve",
            .columns = {{"Date", Time}, {"Planned", Percent, 1}, {"Actual", Percent, 1}, {"Forecast", Percent, 1}}};
        const std::optional<SiteTime> recorded = m_work.recordedUntil();
        for (const SiteTime time : curveTimes(period)) {
            progress.throwIfCancelled();
            const WorkDone::Shares shares = m_work.of(m_tasks, time);
            const auto add = [&](bool holds, ReportCurves::Curve& curve, double share) {
                if (holds) {
                    curve.points.push_back({time, share});
                }
                return holds ? ReportCell(share) : ReportCell();
            };
            points.rows.push_back(
                {{time, add(m_baselined > 0, planned, shares.planned), add(time <= recorded, actual, shares.current),
                  add(time >= recorded, forecast, shares.current)}});
        }
        points = withinWhatIsKnown(std::move(points));
        dropColumns(points, {recorded ? "" : "Actual"});

        ReportCurves chart{.period = period, .curves = {planned, actual, forecast}};
        std::erase_if(chart.curves, [](const ReportCurves::Curve& curve) { return curve.points.size() < 2; });
        if (period.start <= m_now && m_now <= period.finish) {
            chart.line = m_now;
        }
        return chart;
    }

    ReportTable groupTable() const
    {
        ReportTable table{.title = "By " + m_key,
                          .columns = {{capitalised(m_key), LongText},
                                      {"Tasks", Number},
                                      {"Planned", Percent, 1},
                                      {m_current, Percent, 1},
                                      {"Difference", Percent, 1},
                                      {"Baseline finish", Date},
                                      {"Finish", Date}}};
        for (const TaskGroup& group : m_codes.grouped(m_tasks, m_key)) {
            const WorkDone::Shares shares = m_work.of(group.tasks, m_now);
            table.rows.push_back(
                {{group.name, group.tasks.size(), shares.planned, shares.current, shares.current - shares.planned,
                  lastBaselineFinish(group.tasks), lastFinish(group.tasks)}});
        }
        return withinWhatIsKnown(std::move(table));
    }

    ReportTable lateTable() const
    {
        Tasks late;
        std::ranges::copy_if(m_tasks, std::back_inserter(late), [&](const Task* task) {
            return m_work.workingDaysLate(*task) >= 1 || m_work.isOverdue(*task, m_now);
        });
        std::ranges::stable_sort(late, std::greater(), [&](const Task* task) { return m_work.workingDaysLate(*task); });
        ReportTable table{.title = "Late tasks",
                          .columns = {{"Id"},
                                      {"Task", LongText},
                                      {"State"},
                                      {"Baseline finish", Date},
                                      {"Finish", Date},
                                      {"Days late", Number}}};
        for (const Task* task : late) {
            table.rows.push_back({{task->code, task->name, m_work.stateOf(*task, m_now), task->baselineFinish,
                                   task->finish, m_work.workingDaysLate(*task)}});
        }
        if (late.empty()) {
            table.note = m_knowsLateness || m_work.recordedUntil()
                             ? "No task is late."
                             : "With no baseline and no actual dates, there is no telling which tasks are late.";
        }
        return withinWhatIsKnown(std::move(table));
    }

    ReportTable quantityTable() const
    {
        ReportTable table{.title = "Quantities",
                          .columns = {{capitalised(m_key), LongText},
                                      {"Unit"},
                                      {"Total", Number, 1},
                                      {"Planned", Number, 1},
                                      {m_current, Number, 1},
                                      {"Difference", Number, 1},
                                      {"Done", Percent}}};
        for (const BuiltQuantity& one : builtQuantities(m_scene.project(), m_codes, m_work, m_tasks, m_key, m_now)) {
            table.rows.push_back({{one.group, one.unit, one.total, one.planned, one.current, one.current - one.planned,
                                   one.current / one.total}});
        }
        table.note = table.rows.empty() ? "No object is linked to a task that builds it."
                                        : "Volumes are those of closed shapes as modelled. Weights are of the objects "
                                          "that state one. Temporary works and demolition are left out.";
        return withinWhatIsKnown(std::move(table));
    }

    ReportTable taskTable() const
    {
        ReportTable table{.title = "Tasks",
                          .columns = {{"Id"},
                                      {"Task", LongText},
                                      {capitalised(m_key)},
                                      {"State"},
                                      {"Planned", Percent, 1},
                                      {m_current, Percent, 1},
                                      {"Baseline start", Time},
                                      {"Baseline finish", Time},
                                      {"Start", Time},
                                      {"Finish", Time},
                                      {"Actual start", Time},
                                      {"Actual finish", Time},
                                      {"Days late", Number, 1},
                                      {"Objects", Number}}};
        for (const Task* task : m_tasks) {
            const WorkDone::Shares shares = m_work.of(*task, m_now);
            table.rows.push_back(
                {{task->code, task->name, m_codes.valueOf(*task, m_key), m_work.stateOf(*task, m_now),
                  hasBaseline(*task) ? ReportCell(shares.planned) : ReportCell(), shares.current, task->baselineStart,
                  task->baselineFinish, task->start, task->finish, task->actualStart, task->actualFinish,
                  m_work.workingDaysLate(*task), m_codes.links().of(task->id).size()}});
        }
        return withinWhatIsKnown(std::move(table));
    }

    const Scene& m_scene;
    const ReportOptions& m_options;
    TaskCodes m_codes;
    WorkDone m_work;
    Tasks m_tasks;
    SiteTime m_now;
    std::size_t m_baselined;
    bool m_knowsLateness;  ///< A baseline finish is enough for that.
    std::string m_current; ///< What the current dates give on the status date: "Actual" or "Forecast".
    std::string m_key;
};

} // namespace

Report progressReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress)
{
    if (options.baselineDates) {
        throw Error({.cause = "a progress report compares the current dates with the baseline, so it needs both"});
    }
    return ProgressWriter(pictures.scene(), options).write(progress);
}

} // namespace gantry
