#include "app/exchange/schedules/schedule_columns.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

#include <fmt/core.h>

#include <algorithm>

namespace gantry {
namespace {

/// Titles and notes may stand above the header.
constexpr std::size_t rowsSearched = 50;

/// The keys that name each column, best first, in the order of Column. "Task" is the name, unless another column is.
const std::vector<std::vector<std::string_view>>& synonyms()
{
    static const std::vector<std::vector<std::string_view>> table{
        {"name", "taskname", "activityname", "title", "tasktitle", "taskdescription", "activitydescription", "task",
         "activity", "description"},
        {"activityid", "taskid", "id", "taskcode", "activitycode", "uniqueid", "uid", "code", "taskno", "tasknumber",
         "activityno", "no", "number", "ref", "#", "task", "activity"},
        {"start", "taskstart", "begin", "starttime", "forecaststart", "currentstart", "plannedstart", "scheduledstart",
         "earlystart", "from"},
        {"finish", "end", "taskfinish", "taskend", "finishtime", "endtime", "forecastfinish", "currentfinish",
         "plannedfinish", "plannedend", "scheduledfinish", "earlyfinish", "due", "to", "until"},
        {"actualstart", "actstart", "startactual"},
        {"actualfinish", "actualend", "actfinish", "finishactual"},
        {"baselinestart", "blstart", "blprojectstart", "bl1start", "startbaseline"},
        {"baselinefinish", "baselineend", "blfinish", "blprojectfinish", "bl1finish", "finishbaseline"},
        {"type", "tasktype"},
        {"objects", "object", "objectnames", "objectname", "objectpattern", "elements"},
        {"parent", "parentid", "parenttask", "parenttaskid"},
        {"predecessors", "predecessor", "predecessorids", "preds", "pred", "dependson", "dependencies"},
    };
    return table;
}

/// "Start_Date (dd/mm/yyyy)" and "START" give one key.
std::string keyOf(std::string_view title)
{
    std::string key;
    const std::string folded = comparable(title);
    const std::size_t bracket = folded.find('(', 1);
    const bool isHint = bracket != std::string::npos && folded.find("yy", bracket) != std::string::npos;
    for (const char character : folded.substr(0, isHint ? bracket : folded.size())) {
        if (std::string_view(" \t\n_-.:*()[]").find(character) == std::string_view::npos) {
            key += character;
        }
    }
    if (key.size() > 1 && key.starts_with('#')) {
        key.erase(0, 1);
    }
    if (key.size() > 4 && key.ends_with("date")) {
        key.resize(key.size() - 4);
    }
    return key;
}

} // namespace

ScheduleColumns::ScheduleColumns(SheetRow header) : m_header(std::move(header))
{
    std::vector<std::string> keys(m_header.cells.size());
    std::ranges::transform(m_header.cells, keys.begin(), keyOf);
    for (std::size_t column = 0; column < m_positions.size(); ++column) {
        for (const std::string_view synonym : synonyms()[column]) {
            if (const auto found = std::ranges::find(keys, synonym); found != keys.end()) {
                m_positions[column] = static_cast<std::size_t>(found - keys.begin());
                found->clear();
                break;
            }
        }
    }
}

ScheduleColumns::ScheduleColumns(const Sheet& sheet) : ScheduleColumns(sheet.empty() ? SheetRow() : sheet.front())
{
    for (std::size_t row = 1; row < std::min(sheet.size(), rowsSearched); ++row) {
        ScheduleColumns candidate(sheet[row]);
        if (candidate.recognised() > recognised()) {
            *this = std::move(candidate);
        }
    }
}

std::size_t ScheduleColumns::recognised() const
{
    return m_positions.size() -
           static_cast<std::size_t>(std::count(m_positions.begin(), m_positions.end(), std::nullopt));
}

void ScheduleColumns::check() const
{
    constexpr std::string_view needed = "a schedule needs a header row with the columns id, name, start and finish";
    if (recognised() == 0) {
        throw Error({.cause = fmt::format("is not a schedule table: {}", needed)});
    }
    const char* missing = !position(Column::Id) && !position(Column::Name) ? "id"
                          : !position(Column::Start)                       ? "start"
                          : !position(Column::Finish)                      ? "finish"
                                                                           : nullptr;
    if (missing) {
        throw Error({.place = m_header.place(),
                     .cause = fmt::format("no column is called '{}'; rename or add one, since {}", missing, needed)});
    }
    for (const auto& known : m_positions) {
        for (std::size_t other = 0; known && other < m_header.cells.size(); ++other) {
            if (!hasMeaning(other) && keyOf(m_header.cells[other]) == keyOf(m_header.cells[*known])) {
                throw Error({.place = m_header.place(),
                             .cause = fmt::format("columns {} and {} are both called {}; rename or remove one",
                                                  *known + 1, other + 1, quotedValue(title(*known)))});
            }
        }
    }
}

bool ScheduleColumns::hasMeaning(std::size_t position) const
{
    return std::find(m_positions.begin(), m_positions.end(), position) != m_positions.end();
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
    const std::string_view text = m_header.cell(position);
    return text.empty() ? "column " + std::to_string(position + 1) : std::string(text);
}

} // namespace gantry
