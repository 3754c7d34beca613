#include "app/exchange/schedules/sheet_dates.h"

#include "app/exchange/schedules/cell_format.h"

namespace gantry {

SheetDates::SheetDates(const ScheduleColumns& columns, bool countsFrom1904)
    : m_columns(columns), m_countsFrom1904(countsFrom1904)
{
    for (std::size_t position = 0; position < columns.header().cells.size(); ++position) {
        const std::string key =
            columns.meaning(position) == Column::Property ? headingKey(columns.title(position)) : "";
        if (key == "starttime") {
            m_startClocks = position;
        } else if (key == "finishtime" || key == "endtime") {
            m_finishClocks = position;
        }
    }
}

std::optional<std::chrono::seconds> SheetDates::clockOf(const SheetRow& row, Column column,
                                                        const WrittenTime& time) const
{
    if (time.clock && m_survey.hasClocks()) {
        return time.clock;
    }
    if (!m_startClocks || !m_finishClocks || (column != Column::Start && column != Column::Finish)) {
        return std::nullopt;
    }
    return readClock(row.cell(column == Column::Start ? *m_startClocks : *m_finishClocks));
}

void SheetDates::add(const SheetRow& row)
{
    const auto addCell = [&](Column column) {
        m_survey.add(m_columns.cell(row, column), [&] { return m_columns.place(row, column); });
    };
    std::ranges::for_each(dateColumns, addCell);
    addCell(Column::DataDate);
}

std::optional<SiteTime> SheetDates::at(const SheetRow& row, Column column) const
{
    const WrittenTime* time = m_survey.find(m_columns.cell(row, column));
    if (!time) {
        return std::nullopt;
    }
    const bool isFinish =
        column == Column::Finish || column == Column::ActualFinish || column == Column::BaselineFinish;
    const std::chrono::days offset(time->isSerial && m_countsFrom1904 ? daysFrom1900To1904 : 0);
    return time->day(m_survey.order()) + offset +
           clockOf(row, column, *time).value_or(isFinish ? endOfWork : startOfWork);
}

bool SheetDates::isMarkedActual(const SheetRow& row, Column column) const
{
    const WrittenTime* time = m_survey.find(m_columns.cell(row, column));
    return time && time->isActual;
}

bool SheetDates::hasClock(const SheetRow& row, Column column) const
{
    const WrittenTime* time = m_survey.find(m_columns.cell(row, column));
    return time && clockOf(row, column, *time);
}

} // namespace gantry
