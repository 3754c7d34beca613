#include "app/exchange/schedules/sheet_schedule.h"

#include "app/exchange/schedules/calendar_text.h"
#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/predecessor_list.h"
#include "app/exchange/schedules/row_dates.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/task_list.h"
#include "app/exchange/schedules/task_type.h"
#include "app/exchange/text_decoder.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <unordered_set>

namespace gantry {
namespace {

/// Tasks by a cell that identifies them.
class TaskIndex {
public:
    /// Gives the task that already has that text, if one does.
    std::optional<std::size_t> add(std::string_view text, std::size_t task)
    {
        const auto [entry, isNew] = m_byText.try_emplace(comparable(text), task);
        return isNew ? std::nullopt : std::optional(entry->second);
    }

    std::optional<std::size_t> find(std::string_view text) const
    {
        if (const auto found = m_byText.find(comparable(text)); found != m_byText.end()) {
            return found->second;
        }
        // Programs that take a column with gaps for real numbers write 12 as 12.0.
        const std::string_view whole = text.substr(0, text.find_first_not_of("0123456789"));
        return text.substr(whole.size()) == ".0" ? find(whole) : std::nullopt;
    }

private:
    std::unordered_map<std::string, std::size_t> m_byText;
};

/// The distinct entries of the lists in a column, over all the task's rows.
std::vector<std::string> entriesOf(const TaskRows& rows, const ScheduleColumns& columns, Column column,
                                   std::string_view separators)
{
    std::vector<std::string> entries;
    std::unordered_set<std::string_view> seen;
    for (std::size_t index = 0; columns.position(column) && index <= rows.further.size(); ++index) {
        const SheetRow& row = index == 0 ? *rows.first : *rows.further[index - 1];
        for (const std::string_view entry : listEntries(columns.cell(row, column), separators)) {
            if ((column != Column::Guid || !meansNone(entry)) && seen.insert(entry).second) {
                entries.emplace_back(entry);
            }
        }
    }
    return entries;
}

class ScheduleBuilder {
public:
    ScheduleBuilder(std::vector<TaskRows> rows, const ScheduleColumns& columns, const SheetDates& dates,
                    std::string encoding, SourceSchedule& schedule)
        : m_rows(std::move(rows)), m_columns(columns), m_dates(dates), m_encoding(std::move(encoding)),
          m_idColumn(columns.position(Column::Id) ? Column::Id : Column::Name), m_schedule(schedule)
    {
    }

    void build(const Progress& progress)
    {
        chooseProperties();
        m_schedule.tasks.reserve(m_rows.size());
        for (const TaskRows& rows : m_rows) {
            if (const std::size_t done = m_schedule.tasks.size(); done % 4096 == 0) {
                progress.report("Reading the schedule", static_cast<double>(done) / static_cast<double>(m_rows.size()));
            }
            addTask(rows);
        }
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            linkParent(task);
        }
        setDates();
        setPercentages();
        setCalendars();
        linkPredecessors();
        m_badText.appendTo(m_schedule.warnings);
        m_schedule.hasPatterns = m_columns.position(Column::Objects).has_value();
        m_schedule.hasKinds = m_columns.position(Column::Type) && (m_hasKindWords || !m_hasSchedulerTypes);
        m_schedule.hasGuids = m_columns.position(Column::Guid).has_value();
    }

private:
    const SheetRow& row(std::size_t task) const { return *m_rows[task].first; }
    std::string_view cell(std::size_t task, Column column) const { return m_columns.cell(row(task), column); }

    [[noreturn]] void fail(const SheetRow& faulty, Column column, std::string cause) const
    {
        throw Error({.place = m_columns.place(faulty, column), .cause = std::move(cause)});
    }

    /// A column that differs between the rows of one task describes its objects, and so is no property of tasks.
    void chooseProperties()
    {
        for (const TaskRows& rows : m_rows) {
            while (m_keys.size() < rows.first->cells.size()) {
                const Column meaning = m_columns.meaning(m_keys.size());
                const std::string title = m_columns.title(m_keys.size());
                const std::size_t mark = foldCase(title).starts_with(propertyMark) ? propertyMark.size() : 0;
                const bool isKept =
                    meaning == Column::Property || meaning == Column::OutlineNumber || meaning == Column::Duration;
                m_keys.emplace_back(isKept ? trimmed(std::string_view(title).substr(mark)) : "");
            }
        }
        for (const TaskRows& rows : m_rows) {
            for (const SheetRow* other : rows.further) {
                for (std::size_t position = 0; position < std::min(other->cells.size(), m_keys.size()); ++position) {
                    if (!other->cell(position).empty() && other->cell(position) != rows.first->cell(position)) {
                        m_keys[position].clear();
                    }
                }
            }
        }
    }

    void addTask(const TaskRows& rows)
    {
        const SheetRow& first = *rows.first;
        SourceTask entry{.parent = rows.parent, .objectPatterns = entriesOf(rows, m_columns, Column::Objects, ";|\n")};
        Task& task = entry.task;
        takeId(rows);
        task.code = rows.id;
        const std::string_view name = m_columns.cell(first, Column::Name);
        task.name = name == noName ? "" : name.empty() ? m_columns.cell(first, m_idColumn) : name;
        task.summary = flagIn(first, Column::Summary, m_columns) == true;
        task.objectGuids = entriesOf(rows, m_columns, Column::Guid, ";|,\n ");
        setType(task, first);
        std::vector<Property> properties;
        for (std::size_t position = 0; position < first.cells.size(); ++position) {
            const std::string& value = first.cells[position];
            const std::string& key = m_keys[position];
            if (value.empty() || (key.empty() && m_columns.meaning(position) >= Column::Property)) {
                continue;
            }
            if (hasBadBytes(value) || hasBadBytes(key)) {
                m_badText.add([&] {
                    return fmt::format("{}: {} {}", m_columns.place(first, position),
                                       quotedValue(hasBadBytes(value) ? value : key), badBytesAdvice(m_encoding));
                });
            }
            if (!key.empty()) {
                checkKeptText(m_textBytes += key.size() + value.size());
                properties.push_back({key, value});
            }
        }
        task.properties = Properties(std::move(properties));
        if (!m_schedule.dataDate) {
            m_schedule.dataDate = m_dates.at(first, Column::DataDate);
        }
        m_schedule.tasks.push_back(std::move(entry));
    }

    void takeId(const TaskRows& rows)
    {
        const std::string& id = rows.id;
        if (id.empty()) {
            fail(*rows.first, m_idColumn, "is empty; give every task an id");
        }
        if (id.size() > schedule_limits::idBytes) {
            fail(*rows.first, m_idColumn,
                 fmt::format("{} is longer than the {} bytes allowed for an id", quotedValue(id),
                             schedule_limits::idBytes));
        }
        if (const auto other = m_byId.add(id, m_schedule.tasks.size())) {
            fail(*rows.first, m_idColumn,
                 hasBadBytes(id) ? quotedValue(id) + " " + badBytesAdvice(m_encoding)
                                 : fmt::format("{} is already used in {}; give each task an id of its own",
                                               quotedValue(id), row(*other).place()));
        }
    }

    void setType(Task& task, const SheetRow& first)
    {
        const std::string_view text = m_columns.cell(first, Column::Type);
        const std::optional<TaskType> type = taskTypeIn(text);
        if (!type) {
            fail(
                first, Column::Type,
                fmt::format("{} is not a type; write build, demolish, temporary or milestone, or keep the column as it "
                            "is with --column \"{}=property\"",
                            quotedValue(text), m_columns.title(*m_columns.position(Column::Type))));
        }
        task.kind = type->kind.value_or(LinkKind::Build);
        task.milestone = type->isMilestone;
        m_hasKindWords = m_hasKindWords || type->kind;
        m_hasSchedulerTypes = m_hasSchedulerTypes || type->isFromScheduler;
    }

    void linkParent(std::size_t task)
    {
        std::optional<std::size_t>& parent = m_schedule.tasks[task].parent;
        if (const std::string_view id = cell(task, Column::Parent); !id.empty()) {
            parent = m_byId.find(id);
            if (!parent && !meansNone(id)) {
                fail(row(task), Column::Parent,
                     quotedValue(id) + " is not the id of a task in this file; correct it, or add a row for that task");
            }
        }
        // A task that is not a summary may have sub-tasks, if the table says so.
        if (parent && flagIn(row(*parent), Column::Summary, m_columns) != false) {
            m_schedule.tasks[*parent].task.summary = true;
        }
    }

    /// Every task before its parent.
    std::vector<std::size_t> deepestFirst() const
    {
        std::vector<std::size_t> depths(m_rows.size());
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            for (auto above = m_schedule.tasks[task].parent; above; above = m_schedule.tasks[*above].parent) {
                if (++depths[task] > schedule_limits::nesting) {
                    failNesting(task);
                }
            }
        }
        std::vector<std::size_t> order(m_rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(
            order, [&](std::size_t a, std::size_t b) { return std::tie(depths[b], a) < std::tie(depths[a], b); });
        return order;
    }

    [[noreturn]] void failNesting(std::size_t task) const
    {
        std::vector<bool> seen(m_rows.size());
        for (std::optional<std::size_t> above = task; above; above = m_schedule.tasks[*above].parent) {
            if (seen[*above]) {
                fail(row(*above), Column::Parent,
                     fmt::format("{} puts task {} inside itself; correct the parents so that they form no loop",
                                 quotedValue(cell(*above, Column::Parent)),
                                 quotedValue(m_schedule.tasks[*above].task.code)));
            }
            seen[*above] = true;
        }
        fail(row(task), Column::Parent,
             fmt::format("the task lies more than {} levels deep, which is the limit", schedule_limits::nesting));
    }

    void setDates()
    {
        RowDates dates(m_columns, m_dates);
        std::vector<std::optional<Period>> spanOfChildren(m_rows.size());
        for (const std::size_t index : deepestFirst()) {
            SourceTask& entry = m_schedule.tasks[index];
            dates.assign(entry, m_rows[index], spanOfChildren[index]);
            if (entry.parent) {
                const Period own = entry.task.period();
                const Period others = spanOfChildren[*entry.parent].value_or(own);
                spanOfChildren[*entry.parent] = {std::min(own.start, others.start),
                                                 std::max(own.finish, others.finish)};
            }
        }
        dates.appendWarnings(m_schedule.warnings);
    }

    /// A column with no percent signs and nothing above 1 holds fractions.
    void setPercentages()
    {
        bool areFractions = true;
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            const std::string_view text = cell(task, Column::PercentComplete);
            if (meansNone(text)) {
                continue;
            }
            const auto percent = m_schedule.tasks[task].task.percentComplete = percentIn(text);
            if (!percent) {
                fail(row(task), Column::PercentComplete, quotedValue(text) + " is not a percentage from 0 to 100");
            }
            areFractions = areFractions && *percent <= 1 && decimalIn(text);
        }
        for (SourceTask& entry : m_schedule.tasks) {
            if (areFractions && entry.task.percentComplete) {
                entry.task.percentComplete = std::round(*entry.task.percentComplete * 1e8) / 1e6;
            }
        }
    }

    /// A calendar's hours stand in any one of the rows that name it.
    void setCalendars()
    {
        const auto nameIn = [&](std::size_t task) {
            return cell(task, cell(task, Column::Calendar).empty() ? Column::CalendarHours : Column::Calendar);
        };
        std::map<std::string_view, CalendarDraft> drafts;
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            if (const std::string_view hours = cell(task, Column::CalendarHours);
                !hours.empty() && !drafts.contains(nameIn(task))) {
                try {
                    (drafts[nameIn(task)] = readCalendarText(hours)).name = nameIn(task);
                } catch (const Error& error) {
                    fail(row(task), Column::CalendarHours, error.facts().cause);
                }
            }
        }
        CalendarSet calendars([&](const std::string& name) {
            if (!drafts.contains(name)) {
                throw Error({.cause = "no row gives the hours of calendar " + quotedValue(name)});
            }
            return std::optional(drafts.at(name));
        });
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            m_schedule.tasks[task].calendar = calendars.use(nameIn(task));
        }
        calendars.moveInto(m_schedule);
    }

    void linkPredecessors()
    {
        const auto position = m_columns.position(Column::Predecessors);
        if (!position) {
            return;
        }
        const bool namesRows =
            m_columns.position(Column::RowNumber) && !headingKey(m_columns.title(*position)).starts_with("uniqueid");
        TaskIndex byRow;
        for (std::size_t task = 0; namesRows && task < m_rows.size(); ++task) {
            byRow.add(cell(task, Column::RowNumber), task);
        }
        const TaskFinder find = [&index = namesRows ? byRow : m_byId](std::string_view id) {
            return id.empty() ? std::nullopt : index.find(id);
        };
        LagConverter lags(m_schedule);
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            const std::string_view list = cell(task, Column::Predecessors);
            if (meansNone(list) && !find(list)) {
                continue;
            }
            try {
                for (auto [dependency, basis] : readPredecessors(plainCharacters(list), task, find)) {
                    dependency.lagHours = lags.workingHours(dependency, basis);
                    m_schedule.dependencies.push_back(dependency);
                }
            } catch (const Error& error) {
                fail(row(task), Column::Predecessors, error.facts().cause);
            }
            checkDependencyCount(m_schedule.dependencies.size());
        }
    }

    std::vector<TaskRows> m_rows;
    const ScheduleColumns& m_columns;
    const SheetDates& m_dates;
    std::string m_encoding;
    Column m_idColumn;
    SourceSchedule& m_schedule;
    TaskIndex m_byId;
    std::vector<std::string> m_keys; ///< For each column: that of its property, or empty.
    std::size_t m_textBytes = 0;
    bool m_hasKindWords = false;
    bool m_hasSchedulerTypes = false;
    RepeatedWarning m_badText;
};

} // namespace

SourceSchedule scheduleFromRows(const std::vector<const SheetRow*>& rows, const ScheduleColumns& columns,
                                bool countsFrom1904, const ReadOptions& options, const Progress& progress)
{
    SourceSchedule schedule;
    SheetDates dates(columns, countsFrom1904);
    for (const SheetRow* row : rows) {
        progress.throwIfCancelled();
        checkWidth(*row, columns);
        dates.add(*row);
    }
    dates.survey().settle(options.dateOrder, schedule.warnings);
    std::vector<TaskRows> tasks = groupTaskRows(rows, columns, dates, schedule.warnings);
    if (tasks.empty()) {
        throw Error({.cause = "has no tasks below its header; add a row for each, with its start and finish"});
    }
    ScheduleBuilder(std::move(tasks), columns, dates, options.encoding, schedule).build(progress);
    if (std::ranges::all_of(rows, [&](const SheetRow* row) { return columns.cell(*row, Column::Name).empty(); })) {
        schedule.warnings.emplace_back("no column called 'name' holds anything, so the tasks are named by their ids; "
                                       "say which holds the names with --column \"HEADING=name\"");
    }
    for (const std::string& heading : columns.unmatched()) {
        schedule.warnings.push_back("--column was not used for " + quotedValue(heading) +
                                    ", as no column is called that");
    }
    return schedule;
}

} // namespace gantry
