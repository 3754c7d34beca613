#include "app/exchange/schedules/sheet_dates.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/core.h>

#include <algorithm>

namespace gantry {
namespace {

std::string_view firstPart(DateOrder order)
{
    return order == DateOrder::DayFirst ? "day" : "month";
}

} // namespace

SheetDates::SheetDates(std::span<const SheetRow> rows, const ScheduleColumns& columns, std::optional<DateOrder> given)
    : m_columns(columns)
{
    std::optional<DateOrder> proven;
    std::string proof;
    std::optional<ErrorFacts> firstAmbiguity;
    for (const SheetRow& row : rows) {
        for (const Column column : dateColumns) {
            const std::string_view text = columns.cell(row, column);
            if (m_byText.contains(text) || meansNone(text)) {
                continue;
            }
            WrittenTime time;
            try {
                time = readWrittenTime(text);
            } catch (const Error& error) {
                throw Error({.place = columns.place(row, column), .cause = error.facts().cause});
            }
            m_byText.emplace(text, time);
            m_hasClocks = m_hasClocks || time.clock.value_or(std::chrono::seconds(0)).count() != 0;
            if (time.isAmbiguous() && !firstAmbiguity) {
                firstAmbiguity = {.place = columns.place(row, column), .cause = ambiguityOf(text, time)};
            }
            const auto order = time.provenOrder();
            if (order && !proven) {
                proven = order;
                proof = fmt::format("{} in {} has the {} first", quotedValue(text), row.place(), firstPart(*order));
            } else if (order && order != proven) {
                throw Error({.place = columns.place(row, column),
                             .cause = fmt::format("{} has the {} first, but {}; write all dates one way",
                                                  quotedValue(text), firstPart(*order), proof)});
            }
        }
    }
    if (firstAmbiguity && !proven && !given) {
        throw Error(*firstAmbiguity);
    }
    if (proven && given && proven != given) {
        m_warning = fmt::format("--date-order {} was not used, because {}", wordFor(*given), proof);
    }
    m_order = proven.value_or(given.value_or(m_order));
}

const WrittenTime* SheetDates::written(const SheetRow& row, Column column) const
{
    const auto found = m_byText.find(m_columns.cell(row, column));
    return found == m_byText.end() ? nullptr : &found->second;
}

std::optional<SiteTime> SheetDates::at(const SheetRow& row, Column column) const
{
    const WrittenTime* time = written(row, column);
    if (!time) {
        return std::nullopt;
    }
    const bool isStart = column == Column::Start || column == Column::ActualStart || column == Column::BaselineStart;
    return time->day(m_order) + (m_hasClocks && time->clock ? *time->clock : isStart ? startOfWork : endOfWork);
}

bool SheetDates::isMarkedActual(const SheetRow& row, Column column) const
{
    const WrittenTime* time = written(row, column);
    return time && time->isActual;
}

bool meansNone(std::string_view text)
{
    constexpr std::array<std::string_view, 9> words{"", "-", "--", "\u2013", "\u2014", "na", "n/a", "none", "null"};
    return text.size() <= 4 && std::ranges::find(words, foldCase(text)) != words.end();
}

} // namespace gantry
