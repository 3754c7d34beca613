#include "app/exchange/schedules/sheet_schedule.h"

#include "app/exchange/schedules/predecessor_list.h"
#include "app/exchange/schedules/sheet_dates.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace gantry {
namespace {

constexpr std::size_t deepestNesting = 100;
constexpr std::size_t longestIdBytes = 500;

std::optional<LinkKind> kindIn(const std::string& word)
{
    using enum LinkKind;
    static const std::unordered_map<std::string_view, LinkKind> kinds{{"build", Build},
                                                                      {"construct", Build},
                                                                      {"construction", Build},
                                                                      {"install", Build},
                                                                      {"installation", Build},
                                                                      {"erect", Build},
                                                                      {"new", Build},
                                                                      {"permanent", Build},
                                                                      {"task", Build},
                                                                      {"summary", Build},
                                                                      {"demolish", Demolish},
                                                                      {"demolition", Demolish},
                                                                      {"demo", Demolish},
                                                                      {"remove", Demolish},
                                                                      {"removal", Demolish},
                                                                      {"dismantle", Demolish},
                                                                      {"temporary", Temporary},
                                                                      {"temp", Temporary},
                                                                      {"temp.", Temporary},
                                                                      {"temp works", Temporary},
                                                                      {"temporary works", Temporary},
                                                                      {"temporary work", Temporary}};
    const auto found = kinds.find(word);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

/// Gathers the warnings of one kind into one, so that a long file does not bury the others.
class RepeatedWarning {
public:
    void add(const std::string& place, const std::string& text)
    {
        if (m_count++ == 0) {
            m_first = place + ": " + text;
        }
    }

    void appendTo(std::vector<std::string>& warnings) const
    {
        if (m_count > 0) {
            warnings.push_back(m_count == 1 ? m_first
                                            : m_first + " (and " + formatCount(m_count - 1) + " more like it)");
        }
    }

private:
    std::string m_first;
    std::size_t m_count = 0;
};

/// Leaves the rows that are tasks. Printed tables repeat their header, and people add headings, totals and notes.
void keepTaskRows(Sheet& sheet, const ScheduleColumns& columns, RepeatedWarning& skipped)
{
    std::unordered_set<std::string> parents;
    for (const SheetRow& row : sheet) {
        if (const std::string_view parent = columns.cell(row, Column::Parent); !parent.empty()) {
            parents.insert(comparable(parent));
        }
    }
    std::erase_if(sheet, [&](const SheetRow& row) {
        if (row.number <= columns.header().number || row.cells == columns.header().cells) {
            return true;
        }
        const auto isEmpty = [&](Column column) { return columns.cell(row, column).empty(); };
        const bool isNote = std::ranges::all_of(SheetDates::dateColumns, isEmpty) && isEmpty(Column::Objects) &&
                            (isEmpty(Column::Id) || isEmpty(Column::Name)) &&
                            !parents.contains(comparable(columns.cell(row, Column::Id))) &&
                            !parents.contains(comparable(columns.cell(row, Column::Name)));
        if (isNote) {
            const auto text = std::ranges::find_if_not(row.cells, &std::string::empty);
            skipped.add(row.place(), quotedValue(*text) + " has no dates, so it was skipped as a heading or note");
        }
        return isNote;
    });
}

/// A cell that holds an unquoted separator pushes the rest of its row to the right.
void checkWidths(const Sheet& rows, const ScheduleColumns& columns)
{
    for (const SheetRow& row : rows) {
        if (row.cells.size() > columns.header().width) {
            throw Error(
                {.place = row.place(),
                 .cause = fmt::format("has {} cells, but the header has {}, so {} is left over; put quotes "
                                      "round a value that holds the separator, or name the column",
                                      row.cells.size(), columns.header().width, quotedValue(row.cells.back()))});
        }
    }
}

class ScheduleBuilder {
public:
    ScheduleBuilder(const Sheet& rows, const ScheduleColumns& columns, const ReadOptions& options)
        : m_rows(rows), m_columns(columns), m_encoding(options.encoding), m_dates(rows, columns, options.dateOrder),
          m_idColumn(columns.position(Column::Id) ? Column::Id : Column::Name)
    {
    }

    SourceSchedule build(const Progress& progress)
    {
        m_schedule.tasks.reserve(m_rows.size());
        m_byId.reserve(m_rows.size());
        for (const SheetRow& row : m_rows) {
            if (const std::size_t done = m_schedule.tasks.size(); done % 4096 == 0) {
                progress.report("Reading the schedule", static_cast<double>(done) / static_cast<double>(m_rows.size()));
            }
            addTask(row);
        }
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            linkParent(task);
            linkPredecessors(task);
        }
        std::vector<std::optional<Period>> spanOfChildren(m_rows.size());
        for (const std::size_t task : deepestFirst()) {
            const Period own = setDates(task, spanOfChildren[task]);
            if (const auto parent = m_schedule.tasks[task].parent) {
                const Period others = spanOfChildren[*parent].value_or(own);
                spanOfChildren[*parent] = {std::min(own.start, others.start), std::max(own.finish, others.finish)};
            }
        }
        if (m_dates.warning()) {
            m_schedule.warnings.push_back(*m_dates.warning());
        }
        m_badText.appendTo(m_schedule.warnings);
        m_overtaken.appendTo(m_schedule.warnings);
        return std::move(m_schedule);
    }

private:
    [[noreturn]] void fail(const SheetRow& row, Column column, std::string cause) const
    {
        throw Error({.place = m_columns.place(row, column), .cause = std::move(cause)});
    }

    std::optional<std::size_t> find(std::string_view id) const
    {
        const auto found = m_byId.find(comparable(id));
        if (found != m_byId.end()) {
            return found->second;
        }
        // Programs that take a column with gaps for real numbers write 12 as 12.0.
        const std::string_view whole = id.substr(0, id.find_first_not_of("0123456789"));
        return id.substr(whole.size()) == ".0" ? find(whole) : std::nullopt;
    }

    void addTask(const SheetRow& row)
    {
        SourceTask entry;
        entry.task.code = takeId(row);
        const std::string_view name = m_columns.cell(row, Column::Name);
        entry.task.name = name.empty() ? entry.task.code : name;
        setType(entry.task, row);
        for (const std::string_view pattern : listEntries(m_columns.cell(row, Column::Objects), ";|\n")) {
            entry.objectPatterns.emplace_back(pattern);
        }
        std::vector<Property> properties;
        for (std::size_t position = 0; position < row.cells.size(); ++position) {
            const std::string& value = row.cells[position];
            if (value.empty()) {
                continue;
            }
            if (hasBadBytes(value) || hasBadBytes(m_columns.header().cell(position))) {
                m_badText.add(m_columns.place(row, position), quotedValue(value) + " " + badBytesAdvice(m_encoding));
            }
            if (!m_columns.hasMeaning(position)) {
                properties.push_back({propertyKey(position), value});
            }
        }
        entry.task.properties = Properties(std::move(properties));
        m_schedule.tasks.push_back(std::move(entry));
    }

    /// The column's title, with its number if an earlier column has the same.
    const std::string& propertyKey(std::size_t position)
    {
        while (m_keys.size() <= position) {
            const std::string title = m_columns.title(m_keys.size());
            const bool isNew = m_foldedKeys.insert(foldCase(title)).second;
            m_keys.push_back(isNew ? title : fmt::format("{} (column {})", title, m_keys.size() + 1));
        }
        return m_keys[position];
    }

    std::string_view takeId(const SheetRow& row)
    {
        const std::string_view id = m_columns.cell(row, m_idColumn);
        if (id.empty()) {
            fail(row, m_idColumn, "is empty; give every task an id");
        }
        if (id.size() > longestIdBytes) {
            fail(row, m_idColumn,
                 fmt::format("{} is longer than the {} bytes allowed for an id", quotedValue(id), longestIdBytes));
        }
        const auto [entry, isNew] = m_byId.try_emplace(comparable(id), m_schedule.tasks.size());
        if (!isNew) {
            fail(row, m_idColumn,
                 hasBadBytes(id) ? quotedValue(id) + " " + badBytesAdvice(m_encoding)
                                 : fmt::format("{} is already used in {}; give each task an id of its own",
                                               quotedValue(id), m_rows[entry->second].place()));
        }
        return id;
    }

    void setType(Task& task, const SheetRow& row) const
    {
        const std::string_view text = m_columns.cell(row, Column::Type);
        const std::string word = comparable(text);
        if (word == "milestone" || word == "start milestone" || word == "finish milestone") {
            task.milestone = true;
        } else if (const auto kind = kindIn(word)) {
            task.kind = *kind;
        } else if (!meansNone(text)) {
            fail(row, Column::Type,
                 quotedValue(text) + " is not a type; write build, demolish, temporary or milestone, or rename the "
                                     "column to keep it as a property");
        }
    }

    void linkParent(std::size_t task)
    {
        const std::string_view id = m_columns.cell(m_rows[task], Column::Parent);
        if (const auto parent = find(id)) {
            m_schedule.tasks[task].parent = parent;
            m_schedule.tasks[*parent].task.summary = true;
        } else if (!meansNone(id)) {
            fail(m_rows[task], Column::Parent,
                 quotedValue(id) + " is not the id of a task in this file; correct it, or add a row for that task");
        }
    }

    void linkPredecessors(std::size_t task)
    {
        const std::string_view list = m_columns.cell(m_rows[task], Column::Predecessors);
        if (meansNone(list) && !find(list)) {
            return;
        }
        try {
            const auto found =
                readPredecessors(plainCharacters(list), task, [this](std::string_view id) { return find(id); });
            m_schedule.dependencies.insert(m_schedule.dependencies.end(), found.begin(), found.end());
        } catch (const Error& error) {
            fail(m_rows[task], Column::Predecessors, error.facts().cause);
        }
    }

    /// Every task before its parent.
    std::vector<std::size_t> deepestFirst() const
    {
        std::vector<std::size_t> depths(m_rows.size());
        for (std::size_t task = 0; task < m_rows.size(); ++task) {
            for (auto above = m_schedule.tasks[task].parent; above; above = m_schedule.tasks[*above].parent) {
                if (++depths[task] > deepestNesting) {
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
                fail(m_rows[*above], Column::Parent,
                     fmt::format("{} puts task {} inside itself; correct the parents so that they form no loop",
                                 quotedValue(m_columns.cell(m_rows[*above], Column::Parent)),
                                 quotedValue(m_schedule.tasks[*above].task.code)));
            }
            seen[*above] = true;
        }
        fail(m_rows[task], Column::Parent,
             fmt::format("the task lies more than {} levels deep, which is the limit", deepestNesting));
    }

    void checkOrder(std::size_t task, std::optional<SiteTime> start, std::optional<SiteTime> finish,
                    Column column) const
    {
        if (start && finish && *finish < *start) {
            fail(m_rows[task], column,
                 fmt::format("task {} finishes ({}) before it starts ({}); correct one of the dates",
                             quotedValue(m_schedule.tasks[task].task.name), formatTime(*finish), formatTime(*start)));
        }
    }

    Period setDates(std::size_t index, const std::optional<Period>& children)
    {
        const SheetRow& row = m_rows[index];
        Task& task = m_schedule.tasks[index].task;
        const auto actual = [&](Column own, Column marked) {
            const auto time = m_dates.at(row, own);
            return time || !m_dates.isMarkedActual(row, marked) ? time : m_dates.at(row, marked);
        };
        const auto plannedStart = m_dates.at(row, Column::Start);
        const auto plannedFinish = m_dates.at(row, Column::Finish);
        task.actualStart = actual(Column::ActualStart, Column::Start);
        task.actualFinish = actual(Column::ActualFinish, Column::Finish);
        task.baselineStart = m_dates.at(row, Column::BaselineStart);
        task.baselineFinish = m_dates.at(row, Column::BaselineFinish);
        checkOrder(index, plannedStart, plannedFinish, Column::Finish);
        checkOrder(index, task.actualStart, task.actualFinish, Column::ActualFinish);
        checkOrder(index, task.baselineStart, task.baselineFinish, Column::BaselineFinish);

        if (plannedStart && plannedFinish) {
            m_schedule.tasks[index].planned = {*plannedStart, *plannedFinish};
        }

        auto start = task.actualStart ? task.actualStart : plannedStart;
        auto finish = task.actualFinish ? task.actualFinish : plannedFinish;
        if (children) {
            start = start.value_or(children->start);
            finish = finish.value_or(children->finish);
        }
        if (!start && !finish) {
            fail(row, Column::Start, "task " + quotedValue(task.name) + " has no dates; give it a start and a finish");
        }
        task.start = start ? *start : *finish;
        task.finish = finish ? *finish : *start;
        if (task.finish < task.start && (task.actualStart || task.actualFinish)) {
            followActualDate(task, row,
                             plannedStart && plannedFinish ? *plannedFinish - *plannedStart : SiteTime::duration());
        }
        checkOrder(index, task.start, task.finish, Column::Finish);
        task.milestone = !task.summary && (task.milestone || task.start == task.finish);
        return task.period();
    }

    /// For a task that began after its planned finish, or ended before its planned start.
    void followActualDate(Task& task, const SheetRow& row, std::chrono::seconds plannedLength)
    {
        if (task.actualStart) {
            task.finish = task.start + plannedLength;
        } else {
            task.start = task.finish - plannedLength;
        }
        m_overtaken.add(row.place(),
                        fmt::format("the actual date of task {} lies outside its planned dates, so it "
                                    "keeps its length and runs from {} to {}",
                                    quotedValue(task.name), formatDate(task.start), formatDate(task.finish)));
    }

    const Sheet& m_rows; ///< One for each task.
    const ScheduleColumns& m_columns;
    std::string m_encoding;
    SheetDates m_dates;
    Column m_idColumn;
    std::unordered_map<std::string, std::size_t> m_byId; ///< By comparable().
    std::vector<std::string> m_keys;
    std::unordered_set<std::string> m_foldedKeys;
    RepeatedWarning m_badText;
    RepeatedWarning m_overtaken;
    SourceSchedule m_schedule;
};

} // namespace

SourceSchedule scheduleFromSheet(Sheet sheet, const ScheduleColumns& columns, const ReadOptions& options,
                                 const Progress& progress)
{
    columns.check();
    RepeatedWarning skipped;
    keepTaskRows(sheet, columns, skipped);
    if (sheet.empty()) {
        throw Error({.cause = "has no tasks below its header; add a row for each, with its start and finish"});
    }
    checkWidths(sheet, columns);
    SourceSchedule schedule = ScheduleBuilder(sheet, columns, options).build(progress);
    schedule.hasPatterns = columns.position(Column::Objects).has_value();
    schedule.hasKinds = columns.position(Column::Type).has_value();
    skipped.appendTo(schedule.warnings);
    if (std::ranges::all_of(sheet, [&](const SheetRow& row) { return columns.cell(row, Column::Name).empty(); })) {
        schedule.warnings.emplace_back("no column called 'name' holds anything, so the tasks are named by their ids");
    }
    return schedule;
}

} // namespace gantry
