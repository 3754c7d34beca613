#include "app/exchange/schedules/sheet_dates.h"

#include "app/exchange/schedules/cell_format.h"

namespace gantry {

SheetDates::SheetDates(const ScheduleColumns& columns, bool countsFrom1904)
    : m_columns(columns), m_countsFrom1904(countsFrom1904)
{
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
           (m_survey.hasClocks() && time->clock ? *time->clock
            : isFinish                          ? endOfWork
                                                : startOfWork);
}

bool SheetDates::isMarkedActual(const SheetRow& row, Column column) const
{
    const WrittenTime* time = m_survey.find(m_columns.cell(row, column));
    return time && time->isActual;
}

bool SheetDates::hasClock(const SheetRow& row, Column column) const
{
    const WrittenTime* time = m_survey.find(m_columns.cell(row, column));
    return time && time->clock && m_survey.hasClocks();
}

} // namespace gantry
