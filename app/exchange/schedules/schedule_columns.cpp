#include "app/exchange/schedules/schedule_columns.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/task_type.h"
#include "app/exchange/text_decoder.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <unordered_set>

namespace gantry {
namespace {

/// Titles and notes may stand above the header.
constexpr std::size_t rowsSearched = 50;

std::size_t filledCells(const SheetRow& row)
{
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, std::string()));
}

/// A header of two rows, such as "Actual" merged across "Start" and "Finish".
SheetRow joined(const SheetRow& above, SheetRow row)
{
    row.cells.resize(std::max(row.cells.size(), above.cells.size()));
    row.width = std::max(row.width, above.width);
    std::string_view group;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        constexpr std::size_t longestGroup = 100;
        std::string& own = row.cells[column];
        group = above.cell(column).empty() ? group : above.cell(column);
        if (own.empty() || own == above.cell(column)) {
            own = above.cell(column);
            group = {};
        } else if (!group.empty() && group.size() <= longestGroup) {
            own = fmt::format("{} {}", group, own);
        }
    }
    return row;
}

bool fits(Column column, std::string_view text)
{
    switch (column) {
    case Column::PercentComplete:
        return percentIn(text).has_value();
    case Column::Type:
        return taskTypeIn(text).has_value();
    case Column::OutlineLevel:
        return decimalIn(text).has_value();
    case Column::Milestone:
    case Column::Summary:
        return yesOrNoIn(text).has_value();
    default:
        return true;
    }
}

} // namespace

ScheduleColumns::ScheduleColumns(SheetRow header, const ColumnMap& map, std::span<const SheetRow> body)
    : m_header(std::move(header)), m_headerAsWritten(m_header.cells), m_meanings(m_header.cells.size())
{
    std::unordered_set<std::string> taken;
    for (const std::string& text : m_header.cells) {
        const std::string number = fmt::format("column {}", m_titles.size() + 1);
        const bool isNew = taken.insert(foldCase(text)).second;
        m_titles.push_back(text.empty() ? number : isNew ? text : fmt::format("{} ({})", text, number));
        m_keys.push_back(headingKey(text));
        m_distinctKeys.insert(m_keys.back());
    }
    applyMap(map);
    for (std::size_t index = 0; index < singleColumnCount; ++index) {
        const auto column = static_cast<Column>(index);
        // Primavera's column of calendars gives only their names, which makes it a property.
        if (position(column) || (column == Column::Calendar && !position(Column::CalendarHours))) {
            continue;
        }
        const auto claims = [&](std::string_view key) { return claimByKey(column, key, body, false); };
        const auto claimsLoosely = [&](std::string_view key) { return claimByKey(column, key, body, true); };
        if (std::ranges::none_of(namesOf(column).keys, claims)) {
            std::ignore = std::ranges::any_of(namesOf(column).looseKeys, claimsLoosely);
        }
    }
    // Microsoft Project's ID is the number of the row.
    const auto id = position(Column::Id);
    if (id && !position(Column::RowNumber) && (m_keys[*id] == "uniqueid" || m_keys[*id].starts_with("唯一"))) {
        std::ignore = claimByKey(Column::RowNumber, "id", body, true) ||
                      claimByKey(Column::RowNumber, "标识号", body, true) ||
                      claimByKey(Column::RowNumber, "識別碼", body, true);
    }
    for (const std::string_view key : namesOf(Column::Ignore).keys) {
        claimByKey(Column::Ignore, key, body, true);
    }
}

ScheduleColumns::ScheduleColumns(const Sheet& sheet, const ColumnMap& map)
{
    const std::span<const SheetRow> top(sheet.data(), std::min(sheet.size(), rowsSearched));
    if (top.empty()) {
        return;
    }
    // A column that holds something needs a title, so that it can be shown and mapped.
    const std::size_t widest =
        std::ranges::max_element(top, {}, [](const SheetRow& row) { return row.cells.size(); })->cells.size();
    const auto padded = [&](SheetRow row) {
        row.cells.resize(std::max(row.cells.size(), std::min(row.width, widest)));
        return row;
    };
    // With no headings to go by, it is the first row that is nearly as full as any.
    const std::size_t fullest = filledCells(*std::ranges::max_element(top, {}, filledCells));
    auto at = std::ranges::find_if(top, [&](const SheetRow& row) { return 3 * filledCells(row) >= 2 * fullest; });
    SheetRow header = *at;
    std::size_t most = 1;
    const auto consider = [&](auto row, const SheetRow& candidate) {
        if (const std::size_t count = ScheduleColumns(candidate, map, {}).recognised(); count > most) {
            std::tie(at, header, most) = std::tuple(row, candidate, count);
        }
    };
    for (auto row = top.begin(); row != top.end(); ++row) {
        consider(row, *row);
        if (row != top.begin() && (row - 1)->number + 1 == row->number && filledCells(*(row - 1)) > 1 &&
            (at != row - 1 || ScheduleColumns(*row, map, {}).recognised() > 1)) {
            consider(row, joined(*(row - 1), *row));
        }
    }
    // Primavera's workbooks have a row of its database's names above the headings that people see.
    std::span<const SheetRow> body = std::span(sheet).subspan(static_cast<std::size_t>(at - top.begin()) + 1);
    if (!body.empty() && std::ranges::count(header.cells, "task_code") == 1 &&
        ScheduleColumns(body.front(), {}, {}).recognised() > 1) {
        header = body.front();
        body = body.subspan(1);
        ++at;
    }
    *this = ScheduleColumns(padded(std::move(header)), map, body);
    m_headerAsWritten = at->cells;
}

void ScheduleColumns::applyMap(const ColumnMap& map)
{
    std::vector<std::optional<Column>> chosen(m_titles.size());
    for (const ColumnChoice& choice : map) {
        auto position = static_cast<std::size_t>(std::ranges::find(m_titles, choice.heading) - m_titles.begin());
        for (std::size_t other = 0; position == m_titles.size() && other < m_titles.size(); ++other) {
            position = headingKey(m_titles[other]) == headingKey(choice.heading) ? other : position;
        }
        if (position < m_titles.size()) {
            chosen[position] = choice.column;
        } else {
            m_unmatched.push_back(choice.heading);
        }
    }
    for (std::size_t position = 0; position < chosen.size(); ++position) {
        if (!chosen[position]) {
            continue;
        }
        const Column column = *chosen[position];
        if (column < Column::Property && this->position(column)) {
            m_conflict = fmt::format("the columns {} and {} are both given as the {}; choose one",
                                     quotedValue(title(*this->position(column))), quotedValue(title(position)),
                                     namesOf(column).word);
        }
        claim(column, position);
    }
}

void ScheduleColumns::claim(Column column, std::size_t position)
{
    m_meanings[position] = column;
    if (column < Column::Property) {
        m_positions[static_cast<std::size_t>(column)] = position;
    }
}

bool ScheduleColumns::claimByKey(Column column, std::string_view key, std::span<const SheetRow> body, bool isLoose)
{
    if (!m_distinctKeys.contains(key)) {
        return false;
    }
    std::optional<std::size_t> found;
    for (std::size_t position = 0; position < m_keys.size(); ++position) {
        if (m_meanings[position] || m_keys[position] != key) {
            continue;
        }
        if (found && !isLoose && m_conflict.empty()) {
            m_conflict = fmt::format("columns {} and {} are both called {}; rename one, or say which it is with "
                                     "--column \"{}={}\"",
                                     *found + 1, position + 1, quotedValue(title(*found)), title(position),
                                     namesOf(column).word);
        }
        found = found.value_or(position);
    }
    const auto isFitting = [&](const SheetRow& row) {
        const std::string_view text = row.cell(*found);
        return meansNone(text) || fits(column, text) || text == m_header.cell(*found);
    };
    if (!found || (isLoose && !std::ranges::all_of(body, isFitting))) {
        return false;
    }
    claim(column, *found);
    return true;
}

std::size_t ScheduleColumns::recognised() const
{
    return m_positions.size() -
           static_cast<std::size_t>(std::count(m_positions.begin(), m_positions.end(), std::nullopt));
}

std::optional<ErrorFacts> ScheduleColumns::fault(const std::string& encoding) const
{
    const char* missing = !position(Column::Id) && !position(Column::Name) ? "id"
                          : !position(Column::Start)                       ? "start"
                          : !position(Column::Finish)                      ? "finish"
                                                                           : nullptr;
    if (!m_conflict.empty()) {
        return ErrorFacts{.place = m_header.place(), .cause = m_conflict};
    }
    if (!missing) {
        return std::nullopt;
    }
    if (const auto garbled = std::ranges::find_if(m_header.cells, hasBadBytes); garbled != m_header.cells.end()) {
        return ErrorFacts{.place = m_header.place(), .cause = quotedValue(*garbled) + " " + badBytesAdvice(encoding)};
    }
    constexpr std::size_t mostListed = 12;
    std::string unknown;
    for (std::size_t position = 0, listed = 0; position < m_titles.size() && listed < mostListed; ++position) {
        if (!m_meanings[position] && !m_header.cells[position].empty()) {
            unknown += (listed++ == 0 ? "" : ", ") + quotedValue(m_titles[position]);
        }
    }
    std::string cause = recognised() == 0 ? "a schedule needs a header row with the columns id, name, start and finish"
                                          : fmt::format("no column is called '{}'", missing);
    cause += unknown.empty() ? "; add one"
                             : fmt::format("; say which it is with --column \"HEADING={}\". The headings with no "
                                           "meaning are {}",
                                           missing, unknown);
    if (!m_unmatched.empty()) {
        cause += ". There is no heading " + quotedValue(m_unmatched.front());
    }
    return ErrorFacts{.place = m_header.number == 0 ? "" : m_header.place(), .cause = cause};
}

bool ScheduleColumns::isInBody(const SheetRow& row) const
{
    return row.number > m_header.number && row.cells != m_headerAsWritten;
}

Column ScheduleColumns::meaning(std::size_t position) const
{
    return position < m_meanings.size() ? m_meanings[position].value_or(Column::Property) : Column::Property;
}

std::string_view ScheduleColumns::cell(const SheetRow& row, Column column) const
{
    return position(column) ? row.cell(*position(column)) : std::string_view();
}

std::string ScheduleColumns::place(const SheetRow& row, Column column) const
{
    return position(column) ? place(row, *position(column)) : row.place();
}

std::string ScheduleColumns::place(const SheetRow& row, std::size_t position) const
{
    const std::string_view text = m_header.cell(position);
    return row.place() + ", column " + (text.empty() ? std::to_string(position + 1) : quotedValue(text));
}

std::string ScheduleColumns::title(std::size_t position) const
{
    return position < m_titles.size() ? m_titles[position] : fmt::format("column {}", position + 1);
}

} // namespace gantry
