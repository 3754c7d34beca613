#include "app/exchange/input_file.h"
#include "app/exchange/schedules/csv_file.h"
#include "app/exchange/schedules/project_choice.h"
#include "app/exchange/schedules/relationship_sheet.h"
#include "app/exchange/schedules/schedule_kind.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/schedule_readers.h"
#include "app/exchange/schedules/sheet_dates.h"
#include "app/exchange/schedules/sheet_schedule.h"
#include "app/exchange/schedules/workbook.h"
#include "app/exchange/text_decoder.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

/// Rows that could be read as one schedule: those of a sheet, or those in it that name one schedule.
struct Part {
    ProjectChoice choice;
    std::size_t sheet = 0;
    std::vector<const SheetRow*> rows;
    int rank = 0; ///< Lower is likelier to be meant.
};

class TableFile {
public:
    TableFile(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
        : m_options(options), m_isWorkbook(scheduleKindOf(file) == ScheduleKind::Workbook)
    {
        const ColumnMap map = readColumnMap(options.columns);
        if (m_isWorkbook) {
            m_sheets = readWorkbook(readFileWhole(file, schedule_limits::tableMegabytes), progress);
        } else {
            CsvFile csv = readCsvFile(file, options.encoding, map, progress);
            m_sheets.push_back({.rows = std::move(csv.rows)});
            m_lacksLastLineEnd = csv.lacksLastLineEnd;
        }
        if (m_sheets.empty()) {
            throw Error({.cause = "the workbook is empty"});
        }
        for (const NamedSheet& sheet : m_sheets) {
            progress.throwIfCancelled();
            m_columns.emplace_back(sheet.rows, map);
            addParts(m_columns.size() - 1);
        }
        std::ranges::stable_sort(m_parts, {}, &Part::rank);
    }

    SourceSchedule read(const Progress& progress) const
    {
        const Part& part = chosen();
        const NamedSheet& sheet = m_sheets[part.sheet];
        const ScheduleColumns& columns = m_columns[part.sheet];
        SourceSchedule schedule;
        naming(sheet, [&] {
            if (auto fault = columns.fault(m_options.encoding)) {
                throw Error(std::move(*fault));
            }
            if (m_lacksLastLineEnd) {
                checkLastRowIsWhole(sheet.rows, columns);
            }
            schedule = scheduleFromRows(part.rows, columns, sheet.countsFrom1904, m_options, progress);
        });
        schedule.warnings.insert(schedule.warnings.end(), sheet.warnings.begin(), sheet.warnings.end());
        for (std::string& warning : schedule.warnings) {
            if (m_isWorkbook && warning.starts_with("row ")) {
                warning = fmt::format("{}, {}", placeOf(sheet), warning);
            }
        }
        const auto links = std::ranges::find(m_sheets, relationshipSheetName, &NamedSheet::name);
        if (links != m_sheets.end() && sheet.name == "TASK") {
            naming(*links, [&] { takeRelationships(links->rows, schedule); });
        } else if (const Part& largest = *std::ranges::max_element(m_parts, {}, &TableFile::visibleRows);
                   m_options.project.empty() && visibleRows(largest) > part.rows.size()) {
            schedule.warnings.push_back(
                fmt::format("read {}, as the larger {} has no header that Gantry knows; name that "
                            "one with --project if it is the schedule",
                            placeOf(sheet), placeOf(m_sheets[largest.sheet])));
        }
        return schedule;
    }

    SchedulePreview preview() const
    {
        constexpr std::size_t rowsShown = 50;
        const Part& part = m_parts[findProject(choices(m_parts.size()), m_options.project).value_or(0)];
        const ScheduleColumns& columns = m_columns[part.sheet];
        TablePreview table{.rowCount = part.rows.size()};
        for (std::size_t position = 0; position < columns.header().cells.size(); ++position) {
            table.headings.push_back(columns.title(position));
            table.fields.emplace_back(namesOf(columns.meaning(position)).word);
        }
        for (std::size_t index = 0; index < std::min(rowsShown, part.rows.size()); ++index) {
            table.rows.emplace_back(part.rows[index]->cells).resize(table.headings.size());
        }
        SheetDates dates(columns, false);
        try {
            for (const SheetRow* row : part.rows) {
                dates.add(*row);
            }
            if (const auto ambiguous = dates.survey().ambiguous()) {
                table.ambiguousDate = *ambiguous;
            }
        } catch (const Error&) {
            // Reading names the cell that is no date, and until it is put right the order cannot be known.
            table.ambiguousDate.reset();
        }
        // A larger sheet may be the schedule, once its columns are mapped.
        std::vector<ProjectChoice> offered;
        for (const Part& other : m_parts) {
            if (m_parts.size() > 1 && (other.rank == m_parts.front().rank || &other == &part ||
                                       visibleRows(other) > m_parts.front().rows.size())) {
                offered.push_back(other.choice);
            }
        }
        return {std::move(offered), std::move(table), !m_isWorkbook};
    }

private:
    enum Rank { Usable = 0, Unusable = 1, Hidden = 2 };

    static std::size_t visibleRows(const Part& part) { return part.rank < Hidden ? part.rows.size() : 0; }
    static std::string placeOf(const NamedSheet& sheet) { return "sheet " + quotedValue(sheet.name); }

    template <typename Action>
    void naming(const NamedSheet& sheet, const Action& action) const
    {
        try {
            action();
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            const std::string& place = error.facts().place;
            throw Error({.place = m_isWorkbook ? placeOf(sheet) + (place.empty() ? "" : ", " + place) : place,
                         .cause = error.facts().cause});
        }
    }

    void addParts(std::size_t index)
    {
        const NamedSheet& sheet = m_sheets[index];
        const ScheduleColumns& columns = m_columns[index];
        const std::size_t first = m_parts.size();
        const int rank = (sheet.isHidden ? Hidden : 0) + (columns.fault({}) ? Unusable : 0);
        m_parts.push_back({{sheet.name}, index, {}, rank});
        std::map<std::string_view, std::size_t> bySchedule;
        std::size_t current = first;
        for (const SheetRow& row : sheet.rows) {
            if (!columns.isInBody(row)) {
                continue;
            }
            // A row that names no schedule belongs with the one above it.
            if (const std::string_view name = columns.cell(row, Column::Schedule); !name.empty()) {
                current = bySchedule.try_emplace(name, first + bySchedule.size()).first->second;
                m_parts.resize(std::max(m_parts.size(), current + 1), {.sheet = index, .rank = rank});
            }
            m_parts[current].rows.push_back(&row);
            ++m_parts[current].choice.tasks;
        }
        for (const auto& [name, part] : bySchedule) {
            m_parts[part].choice.name = bySchedule.size() > 1 ? std::string(name) : sheet.name;
        }
        if (m_parts[first].rows.empty()) {
            m_parts[first].rank |= Unusable;
        }
    }

    std::size_t likelyCount() const
    {
        return static_cast<std::size_t>(std::ranges::count(m_parts, m_parts.front().rank, &Part::rank));
    }

    std::vector<ProjectChoice> choices(std::size_t count) const
    {
        std::vector<ProjectChoice> all(count);
        std::ranges::transform(std::span(m_parts).first(count), all.begin(), &Part::choice);
        return all;
    }

    const Part& chosen() const
    {
        if (m_parts.size() == 1) {
            return m_parts.front();
        }
        const std::string_view noun = m_sheets.size() > 1 ? "sheet" : "schedule";
        if (!m_options.project.empty()) {
            return m_parts[chooseProject(choices(m_parts.size()), m_options.project, noun)];
        }
        // If none can be read, the nearest to a schedule has the most useful fault.
        if ((m_parts.front().rank & Unusable) != 0) {
            return *std::ranges::max_element(m_parts, {}, [&](const Part& part) {
                return std::pair(m_columns[part.sheet].recognised(), part.rows.size());
            });
        }
        return m_parts[chooseProject(choices(likelyCount()), "", noun)];
    }

    const ReadOptions& m_options;
    bool m_isWorkbook;
    bool m_lacksLastLineEnd = false;
    std::vector<NamedSheet> m_sheets;
    std::vector<ScheduleColumns> m_columns; ///< For each sheet.
    std::vector<Part> m_parts;              ///< By rank.
};

} // namespace

SourceSchedule readTableSchedule(const std::filesystem::path& file, const ReadOptions& options,
                                 const Progress& progress)
{
    return TableFile(file, options, progress.part(0, 0.5)).read(progress.part(0.5, 1));
}

SchedulePreview previewTable(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    return TableFile(file, options, progress).preview();
}

} // namespace gantry
