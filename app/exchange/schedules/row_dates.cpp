#include "app/exchange/schedules/row_dates.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

/// "0", "0d" or "0 days?"
bool isZero(std::string_view duration)
{
    return duration.starts_with('0') && duration.find_first_of("123456789") == std::string_view::npos;
}

} // namespace

std::optional<bool> flagIn(const SheetRow& row, Column column, const ScheduleColumns& columns)
{
    const std::string_view text = columns.cell(row, column);
    if (meansNone(text)) {
        return std::nullopt;
    }
    const auto flag = yesOrNoIn(text);
    if (!flag) {
        throw Error({.place = columns.place(row, column), .cause = quotedValue(text) + " is neither yes nor no"});
    }
    return flag;
}

/// The earliest start, or the latest finish, in any of its rows.
std::optional<SiteTime> RowDates::timeOf(const TaskRows& rows, Column column)
{
    const bool isStart = column == Column::Start || column == Column::ActualStart || column == Column::BaselineStart;
    std::optional<SiteTime> time = m_dates.at(*rows.first, column);
    bool differs = false;
    for (const SheetRow* row : rows.further) {
        const auto other = m_dates.at(*row, column);
        if (time && other && time != other && !std::exchange(differs, true)) {
            m_differing.add([&] {
                return fmt::format("{}: the rows of task {} have different dates, so it spans them all",
                                   m_columns.place(*row, column), quotedValue(rows.id));
            });
        }
        time = !time || (other && (*other < *time) == isStart) ? other : time;
    }
    return time;
}

void RowDates::checkOrder(const Task& task, const SheetRow& row, std::optional<SiteTime> start,
                          std::optional<SiteTime> finish, Column column) const
{
    if (start && finish && *finish < *start) {
        throw Error({.place = m_columns.place(row, column),
                     .cause = fmt::format("task {} finishes ({}) before it starts ({}); correct one of the dates",
                                          quotedValue(task.name), formatTime(*finish), formatTime(*start))});
    }
}

void RowDates::assign(SourceTask& entry, const TaskRows& rows, const std::optional<Period>& children)
{
    const SheetRow& row = *rows.first;
    Task& task = entry.task;
    const auto plannedStart = timeOf(rows, Column::Start);
    const auto plannedFinish = timeOf(rows, Column::Finish);
    task.actualStart = timeOf(rows, Column::ActualStart);
    task.actualFinish = timeOf(rows, Column::ActualFinish);
    if (!task.actualStart && m_dates.isMarkedActual(row, Column::Start)) {
        task.actualStart = plannedStart;
    }
    if (!task.actualFinish && m_dates.isMarkedActual(row, Column::Finish)) {
        task.actualFinish = plannedFinish;
    }
    task.baselineStart = timeOf(rows, Column::BaselineStart);
    task.baselineFinish = timeOf(rows, Column::BaselineFinish);
    checkOrder(task, row, plannedStart, plannedFinish, Column::Finish);
    checkOrder(task, row, task.actualStart, task.actualFinish, Column::ActualFinish);
    checkOrder(task, row, task.baselineStart, task.baselineFinish, Column::BaselineFinish);
    if (plannedStart && plannedFinish) {
        entry.planned = {*plannedStart, *plannedFinish};
    }

    auto start = task.actualStart ? task.actualStart : plannedStart;
    auto finish = task.actualFinish ? task.actualFinish : plannedFinish;
    if (children) {
        start = start.value_or(children->start);
        finish = finish.value_or(children->finish);
    }
    if (!start && !finish) {
        throw Error({.place = m_columns.place(row, Column::Start),
                     .cause = "task " + quotedValue(task.name) + " has no dates; give it a start and a finish"});
    }
    task.start = start ? *start : *finish;
    task.finish = finish ? *finish : *start;
    if (task.finish < task.start && (task.actualStart || task.actualFinish)) {
        followActualDate(entry, row);
    }
    checkOrder(task, row, task.start, task.finish, Column::Finish);
    const std::string_view duration = m_columns.cell(row, Column::Duration);
    if ((!start || !finish) && duration.find_first_of("123456789") != std::string_view::npos) {
        m_openEnded.add([&] {
            return fmt::format("{}: task {} has the duration {} but only one date, so it takes no time; give it both",
                               m_columns.place(row, start ? Column::Finish : Column::Start), quotedValue(task.name),
                               quotedValue(duration));
        });
    }
    settleMilestone(entry, row);
}

/// For a task that began after its planned finish, or ended before its planned start.
void RowDates::followActualDate(SourceTask& entry, const SheetRow& row)
{
    Task& task = entry.task;
    const auto length = entry.planned ? entry.planned->finish - entry.planned->start : SiteTime::duration();
    if (task.actualStart) {
        task.finish = task.start + length;
    } else {
        task.start = task.finish - length;
    }
    m_overtaken.add([&] {
        return fmt::format("{}: the actual date of task {} lies outside its planned dates, so it keeps its length and "
                           "runs from {} to {}",
                           row.place(), quotedValue(task.name), formatDate(task.start), formatDate(task.finish));
    });
}

void RowDates::settleMilestone(SourceTask& entry, const SheetRow& row) const
{
    Task& task = entry.task;
    const std::optional<bool> said = flagIn(row, Column::Milestone, m_columns);
    const bool isOneDay = task.finish - task.start == endOfWork - startOfWork &&
                          !m_dates.hasClock(row, Column::Start) && !m_dates.hasClock(row, Column::Finish);
    // Microsoft Project shows a milestone with the same day twice. It lies where the work before it ends.
    if (!task.summary && isOneDay && said.value_or(isZero(m_columns.cell(row, Column::Duration)))) {
        task.start = task.finish = m_columns.cell(row, Column::Predecessors).empty() ? task.start : task.finish;
        task.actualStart = task.actualStart ? std::optional(task.start) : std::nullopt;
        task.actualFinish = task.actualFinish ? std::optional(task.start) : std::nullopt;
        entry.planned.reset();
    }
    task.milestone = !task.summary && said.value_or(task.milestone || task.start == task.finish);
}

void RowDates::appendWarnings(std::vector<std::string>& warnings) const
{
    m_overtaken.appendTo(warnings);
    m_differing.appendTo(warnings);
    m_openEnded.appendTo(warnings);
}

} // namespace gantry
