#include "app/exchange/schedules/task_rows.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/repeated_warning.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/text_decoder.h"

#include <fmt/format.h>

#include <unordered_set>

namespace gantry {
namespace {

bool lacksDates(const SheetRow& row, const ScheduleColumns& columns)
{
    return std::ranges::all_of(SheetDates::dateColumns, [&](Column one) { return columns.cell(row, one).empty(); });
}

bool lacksIdOrName(const SheetRow& row, const ScheduleColumns& columns)
{
    return columns.cell(row, Column::Id).empty() || columns.cell(row, Column::Name).empty();
}

bool looksLikeNote(const SheetRow& row, const ScheduleColumns& columns)
{
    return lacksIdOrName(row, columns) && lacksDates(row, columns) && columns.cell(row, Column::Objects).empty() &&
           columns.cell(row, Column::Guid).empty();
}

class RowGrouper {
public:
    RowGrouper(const ScheduleColumns& columns, const SheetDates& dates)
        : m_columns(columns), m_dates(dates), m_idColumn(columns.position(Column::Id) ? Column::Id : Column::Name)
    {
    }

    std::vector<TaskRows> group(const std::vector<const SheetRow*>& rows, std::vector<std::string>& warnings)
    {
        joinRows(rows);
        if (isUsed(Column::OutlineLevel) && !isUsed(Column::Parent)) {
            followLevels();
        } else if (!isUsed(Column::Parent) && !followNumbers()) {
            followIndents();
        }
        nameHeadings();
        dropNotes(warnings);
        return std::move(m_tasks);
    }

private:
    std::string_view cell(std::size_t task, Column column) const
    {
        return m_columns.cell(*m_tasks[task].first, column);
    }

    bool isUsed(Column column) const
    {
        return std::ranges::any_of(m_tasks,
                                   [&](const TaskRows& task) { return !m_columns.cell(*task.first, column).empty(); });
    }

    void joinRows(const std::vector<const SheetRow*>& rows)
    {
        std::unordered_map<std::string, std::size_t> byId;
        m_tasks.reserve(rows.size());
        std::optional<std::size_t> previous;
        for (const SheetRow* row : rows) {
            const std::string_view id = m_columns.cell(*row, m_idColumn);
            std::optional<std::size_t> owner;
            if (m_columns.position(Column::Guid) && !id.empty() && !looksLikeNote(*row, m_columns)) {
                const auto [entry, isNew] = byId.try_emplace(comparable(id), m_tasks.size());
                owner = isNew ? std::nullopt : std::optional(entry->second);
            } else if (id.empty() && !m_columns.cell(*row, Column::Guid).empty() &&
                       m_columns.cell(*row, Column::Name).empty() && lacksDates(*row, m_columns)) {
                // Cells that were merged down the rows of a task are saved in the first row only.
                owner = previous;
            }
            if (owner) {
                checkAgreement(*m_tasks[*owner].first, *row);
                m_tasks[*owner].further.push_back(row);
            } else {
                m_tasks.push_back({.first = row, .id = std::string(id)});
            }
            previous = owner.value_or(m_tasks.size() - 1);
        }
    }

    void checkAgreement(const SheetRow& first, const SheetRow& row) const
    {
        for (const Column column : {Column::Name, Column::Type, Column::Parent}) {
            const std::string_view said = m_columns.cell(first, column);
            const std::string_view text = m_columns.cell(row, column);
            if (!text.empty() && text != said && comparable(text) != comparable(said)) {
                throw Error(
                    {.place = m_columns.place(row, column),
                     .cause = fmt::format("task {} has {} here, but {} in {}; make its rows agree, or give each "
                                          "task an id of its own",
                                          quotedValue(m_columns.cell(row, m_idColumn)), quotedValue(text),
                                          quotedValue(said), first.place())});
            }
        }
    }

    /// Each row goes under the nearest above it that lies less deep and `canHold` it.
    template <typename DepthOf, typename CanHold>
    void nest(const DepthOf& depthOf, const CanHold& canHold)
    {
        std::vector<std::pair<double, std::size_t>> open;
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            const std::optional<double> depth = depthOf(task);
            if (!depth) {
                continue;
            }
            while (!open.empty() &&
                   (open.back().first >= *depth || !canHold(open.back().second, task, *depth - open.back().first))) {
                open.pop_back();
            }
            m_tasks[task].parent = open.empty() ? std::nullopt : std::optional(open.back().second);
            open.emplace_back(*depth, task);
        }
    }

    void followLevels()
    {
        const auto levelOf = [&](std::size_t task) {
            const std::string_view text = cell(task, Column::OutlineLevel);
            if (!decimalIn(text) && !meansNone(text)) {
                throw Error({.place = m_columns.place(*m_tasks[task].first, Column::OutlineLevel),
                             .cause = quotedValue(text) + " is not a level, such as 1 or 2"});
            }
            return decimalIn(text);
        };
        nest(levelOf, [](std::size_t, std::size_t, double) { return true; });
    }

    /// True unless the child has a day outside the parent's dates.
    bool spans(std::size_t parent, std::size_t child) const
    {
        const auto day = [&](std::size_t task, Column actual, Column planned) {
            auto time = m_dates.at(*m_tasks[task].first, actual);
            time = time ? time : m_dates.at(*m_tasks[task].first, planned);
            return time ? std::optional(std::chrono::floor<std::chrono::days>(*time)) : std::nullopt;
        };
        const auto start = day(parent, Column::ActualStart, Column::Start);
        const auto finish = day(parent, Column::ActualFinish, Column::Finish);
        const auto isWithin = [&](const auto& time) { return !time || (*start <= *time && *time <= *finish); };
        return (!start && !finish) || (start && finish && isWithin(day(child, Column::ActualStart, Column::Start)) &&
                                       isWithin(day(child, Column::ActualFinish, Column::Finish)));
    }

    /// 1.2.3 lies under 1.2. Where numbers repeat, they are the WBS elements that the tasks belong to.
    bool followNumbers()
    {
        std::unordered_map<std::string_view, std::size_t> byNumber;
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            const std::string_view number = cell(task, Column::OutlineNumber);
            if (!number.empty() && !byNumber.emplace(number, task).second) {
                return false;
            }
        }
        bool isNested = false;
        for (const auto& [number, task] : byNumber) {
            const auto above = byNumber.find(number.substr(0, number.rfind('.')));
            if (above != byNumber.end() && above->second != task && spans(above->second, task)) {
                m_tasks[task].parent = above->second;
                isNested = true;
            }
        }
        return isNested;
    }

    /// Primavera indents ids, under WBS rows that have no name, and Microsoft Project indents names. Stray spaces and
    /// numbers set to the right must not make an outline, so any other parent has to span its child's dates.
    void followIndents()
    {
        const auto indentIn = [&](std::size_t task, Column column) {
            return cell(task, column).empty() ? std::nullopt
                                              : std::optional(m_tasks[task].first->indent(*m_columns.position(column)));
        };
        const auto varies = [&](Column column) {
            std::unordered_set<std::size_t> indents;
            for (std::size_t task = 0; task < m_tasks.size(); ++task) {
                if (const auto indent = indentIn(task, column)) {
                    indents.insert(*indent);
                }
            }
            return indents.size() > 1;
        };
        const Column column = varies(Column::Name) && !varies(Column::Id) ? Column::Name : m_idColumn;
        const auto depthOf = [&](std::size_t task) {
            auto indent = indentIn(task, column);
            indent = indent ? indent : indentIn(task, column == Column::Id ? Column::Name : Column::Id);
            return indent ? std::optional(static_cast<double>(*indent)) : std::nullopt;
        };
        const bool hasBoth = isUsed(Column::Id) && isUsed(Column::Name);
        nest(depthOf, [&](std::size_t parent, std::size_t child, double step) {
            const SheetRow& row = *m_tasks[parent].first;
            return lacksDates(row, m_columns) || (hasBoth && lacksIdOrName(row, m_columns) && step >= 2) ||
                   ((step >= 2 || (hasBoth && lacksIdOrName(row, m_columns))) && spans(parent, child));
        });
    }

    /// A row of an outline that has only a title takes that as its id, with those above it if the title repeats.
    void nameHeadings()
    {
        m_hasChildren.resize(m_tasks.size());
        for (const TaskRows& task : m_tasks) {
            if (task.parent) {
                m_hasChildren[*task.parent] = true;
            }
        }
        if (std::ranges::count(m_hasChildren, true) == 0) {
            return;
        }
        std::unordered_map<std::string, std::size_t> uses;
        for (std::size_t index = 0; index < m_tasks.size(); ++index) {
            std::string& id = m_tasks[index].id;
            id = id.empty() && m_hasChildren[index] ? std::string(cell(index, Column::Name)) : id;
            ++uses[comparable(id)];
        }
        for (TaskRows& task : m_tasks) {
            if (task.parent && !task.id.empty() && lacksIdOrName(*task.first, m_columns) &&
                uses[comparable(task.id)] > 1 && m_tasks[*task.parent].id.size() <= schedule_limits::idBytes) {
                task.id = m_tasks[*task.parent].id + " / " + task.id;
            }
        }
    }

    /// People add headings, totals and notes.
    void dropNotes(std::vector<std::string>& warnings)
    {
        std::unordered_set<std::string> parents;
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            if (const std::string_view parent = cell(task, Column::Parent); !parent.empty()) {
                parents.insert(comparable(parent));
            }
        }
        std::vector<bool> isKept(m_tasks.size());
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            if (!looksLikeNote(*m_tasks[task].first, m_columns) ||
                parents.contains(comparable(cell(task, Column::Id))) ||
                parents.contains(comparable(cell(task, Column::Name)))) {
                for (std::optional above = task; above && !isKept[*above]; above = m_tasks[*above].parent) {
                    isKept[*above] = true;
                }
            }
        }
        RepeatedWarning skipped;
        std::vector<TaskRows> kept;
        std::vector<std::size_t> newIndex(m_tasks.size());
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            const SheetRow& row = *m_tasks[task].first;
            if (isKept[task]) {
                newIndex[task] = kept.size();
                kept.push_back(std::move(m_tasks[task]));
                continue;
            }
            skipped.add([&] {
                return fmt::format("{}: {} has no dates, so it was skipped as a heading or note", row.place(),
                                   quotedValue(*std::ranges::find_if_not(row.cells, &std::string::empty)));
            });
        }
        for (TaskRows& task : kept) {
            task.parent = task.parent ? std::optional(newIndex[*task.parent]) : std::nullopt;
        }
        m_tasks = std::move(kept);
        skipped.appendTo(warnings);
    }

    const ScheduleColumns& m_columns;
    const SheetDates& m_dates;
    Column m_idColumn;
    std::vector<TaskRows> m_tasks;
    std::vector<bool> m_hasChildren;
};

} // namespace

void checkWidth(const SheetRow& row, const ScheduleColumns& columns)
{
    if (row.cells.size() > columns.header().width && !looksLikeNote(row, columns)) {
        throw Error({.place = row.place(),
                     .cause = fmt::format("has {} cells, but the header has {}, so {} is left over; put quotes round a "
                                          "value that holds the separator, or name the column",
                                          row.cells.size(), columns.header().width, quotedValue(row.cells.back()))});
    }
}

std::vector<TaskRows> groupTaskRows(const std::vector<const SheetRow*>& rows, const ScheduleColumns& columns,
                                    const SheetDates& dates, std::vector<std::string>& warnings)
{
    return RowGrouper(columns, dates).group(rows, warnings);
}

} // namespace gantry
