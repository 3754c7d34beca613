#include "app/exchange/schedules/csv_schedule_writer.h"

#include "app/exchange/schedules/calendar_text.h"
#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/column_names.h"
#include "app/exchange/schedules/predecessor_list.h"
#include "app/exchange/schedules/sheet_schedule.h"
#include "core/project/name_pattern.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <unordered_map>

namespace gantry {
namespace {

/// Spreadsheets hold 32,767 characters in a cell. Further GUIDs go into further rows.
constexpr std::size_t guidsInRow = 500;

void appendEntry(std::string& list, std::string_view entry)
{
    list.append(list.empty() ? "" : "; ").append(entry);
}

class CsvWriter {
public:
    explicit CsvWriter(const Project& project) : m_project(project), m_tasks(tasksInOrder(project))
    {
        for (const Dependency& dependency : project.dependencies()) {
            const Task& predecessor = project.at(dependency.predecessor);
            if (predecessor.schedule == project.at(dependency.successor).schedule) {
                appendEntry(m_predecessors[dependency.successor],
                            predecessorAsText(predecessor.code, dependency.type, dependency.lagHours));
            }
        }
        for (const LinkRule& rule : project.table<LinkRule>()) {
            if (rule.keys.empty() && rule.task) {
                std::string pattern = rule.pattern;
                std::ranges::replace_if(pattern, [](char one) { return one == ';' || one == '|' || one == '\n'; }, '?');
                appendEntry(m_patterns[rule.task], pattern);
            }
        }
        for (const Schedule& schedule : project.table<Schedule>()) {
            if (schedule.dataDate) {
                m_dataDates[schedule.name] = *schedule.dataDate;
            }
        }
        for (const Task* task : m_tasks) {
            for (const Property& property : task->properties.entries()) {
                m_properties.try_emplace(foldCase(property.key), property.key);
            }
        }
        chooseColumns();
    }

    std::string write()
    {
        m_text = "\uFEFF";
        for (const Column column : m_columns) {
            m_text.append(column == Column::Schedule ? "schedule name" : namesOf(column).word).append(",");
        }
        for (const auto& [folded, key] : m_properties) {
            m_text += csvTextCell(isReservedHeading(key) ? fmt::format("{} {}", propertyMark, key) : key) + ",";
        }
        endRow();
        for (const Task* task : m_tasks) {
            for (const Column column : m_columns) {
                m_text.append(cellOf(*task, column)).append(",");
            }
            appendProperties(*task);
            endRow();
            for (std::size_t first = guidsInRow; first < task->objectGuids.size(); first += guidsInRow) {
                for (const Column column : m_columns) {
                    m_text += column == Column::Guid ? guidsOf(*task, first)
                              : column == Column::Id ? cellOf(*task, column)
                                                     : "";
                    m_text += ',';
                }
                m_text.append(m_properties.size(), ',');
                endRow();
            }
        }
        return std::move(m_text);
    }

private:
    /// A column of objects or GUIDs with nothing in it would remove links when the table is imported.
    void chooseColumns()
    {
        using enum Column;
        const auto any = [&](const auto& has) {
            return std::ranges::any_of(m_tasks, [&](const Task* task) { return has(*task); });
        };
        const bool hasCalendars = any([](const Task& task) { return static_cast<bool>(task.calendar); });
        m_columns = {Id,           Name,        Start,        Finish,        Type,           Parent,
                     Predecessors, ActualStart, ActualFinish, BaselineStart, BaselineFinish, PercentComplete,
                     Milestone,    Summary};
        for (const auto& [column, isWanted] :
             {std::pair(Objects, !m_patterns.empty()),
              std::pair(Guid, any([](const Task& task) { return !task.objectGuids.empty(); })),
              std::pair(Calendar, hasCalendars), std::pair(CalendarHours, hasCalendars),
              std::pair(DataDate, !m_dataDates.empty()),
              std::pair(Schedule, any([&](const Task& task) { return task.schedule != m_tasks[0]->schedule; }))}) {
            if (isWanted) {
                m_columns.push_back(column);
            }
        }
        const auto isMidnight = [](SiteTime time) { return time == std::chrono::floor<std::chrono::days>(time); };
        m_isAllMidnight = !any([&](const Task& task) { return !isMidnight(task.start) || !isMidnight(task.finish); });
    }

    void endRow()
    {
        m_text.back() = '\r';
        m_text += '\n';
    }

    /// Both are in the order of the folded keys.
    void appendProperties(const Task& task)
    {
        auto column = m_properties.begin();
        for (const Property& property : task.properties.entries()) {
            for (const std::string key = foldCase(property.key); column->first != key; ++column) {
                m_text += ',';
            }
            m_text += csvTextCell(property.value);
        }
        m_text.append(static_cast<std::size_t>(std::distance(column, m_properties.end())), ',');
    }

    static std::string timeCell(std::optional<SiteTime> time)
    {
        std::string text = time ? formatTime(*time) : "";
        std::ranges::replace(text, 'T', ' ');
        return text.ends_with(":00") ? text.substr(0, text.size() - 3) : text;
    }

    static std::string guidsOf(const Task& task, std::size_t first)
    {
        std::string list;
        for (std::size_t index = first; index < std::min(first + guidsInRow, task.objectGuids.size()); ++index) {
            appendEntry(list, task.objectGuids[index]);
        }
        return csvTextCell(list);
    }

    /// The hours of a calendar, and the data date of a schedule, stand in the first row that has them.
    std::string cellOf(const Task& task, Column column)
    {
        const auto listed = [&](const std::unordered_map<TaskId, std::string>& lists) {
            const auto found = lists.find(task.id);
            return found == lists.end() ? "" : csvTextCell(found->second);
        };
        switch (column) {
        case Column::Id:
            return csvTextCell(task.code);
        case Column::Name:
            return task.name.empty() ? std::string(noName) : csvTextCell(task.name);
        case Column::Start:
            return timeCell(task.start);
        case Column::Finish:
            // A table in which every time is 00:00 would be taken to have no times.
            return m_isAllMidnight ? formatDate(task.finish - std::chrono::days(1)) + " 24:00" : timeCell(task.finish);
        case Column::ActualStart:
            return timeCell(task.actualStart);
        case Column::ActualFinish:
            return timeCell(task.actualFinish);
        case Column::BaselineStart:
            return timeCell(task.baselineStart);
        case Column::BaselineFinish:
            return timeCell(task.baselineFinish);
        case Column::PercentComplete:
            return task.percentComplete ? fmt::format("{}%", *task.percentComplete) : "";
        case Column::Type:
            return std::string(wordFor(task.kind));
        case Column::Parent:
            return task.parent ? csvTextCell(m_project.at(task.parent).code) : "";
        case Column::Predecessors:
            return listed(m_predecessors);
        case Column::Objects:
            return listed(m_patterns);
        case Column::Guid:
            return guidsOf(task, 0);
        case Column::Milestone:
            return task.milestone ? "yes" : "no";
        case Column::Summary:
            return task.summary ? "yes" : "no";
        case Column::Calendar:
            return task.calendar ? csvTextCell(m_project.at(task.calendar).name) : "";
        case Column::CalendarHours:
            return task.calendar && m_writtenCalendars.emplace(task.schedule, task.calendar).second
                       ? csvTextCell(calendarAsText(m_project.at(task.calendar)))
                       : "";
        case Column::DataDate: {
            const auto entry = m_dataDates.extract(task.schedule);
            return entry ? timeCell(entry.mapped()) : "";
        }
        default:
            return csvTextCell(task.schedule.empty() ? "master" : task.schedule);
        }
    }

    const Project& m_project;
    std::vector<const Task*> m_tasks;
    std::vector<Column> m_columns;
    std::map<std::string, std::string> m_properties; ///< Each key, by foldCase().
    std::unordered_map<TaskId, std::string> m_predecessors;
    std::unordered_map<TaskId, std::string> m_patterns;
    std::map<std::string, SiteTime> m_dataDates; ///< Those not yet written, by schedule.
    std::set<std::pair<std::string, CalendarId>> m_writtenCalendars;
    bool m_isAllMidnight = false;
    std::string m_text;
};

} // namespace

std::string scheduleAsCsv(const Project& project)
{
    return CsvWriter(project).write();
}

} // namespace gantry
