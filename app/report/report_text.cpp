#include "app/report/report_text.h"

#include "app/render/legend.h"
#include "core/base/number_text.h"

#include <QLocale>
#include <fmt/format.h>

#include <cmath>

namespace gantry {

std::string joinedFacts(const std::vector<std::string>& facts, std::string_view separator)
{
    std::string text;
    for (const std::string& fact : facts) {
        text.append(text.empty() || fact.empty() ? "" : separator).append(fact);
    }
    return text;
}

std::string shortDate(SiteTime time)
{
    return formatDate(time, "d MMM yyyy").toStdString();
}

std::string shortTime(SiteTime time)
{
    return shortDate(time) + ' ' + formatClock(time);
}

std::string shortDates(const Period& period)
{
    const std::string start = shortDate(period.start);
    const std::string finish = shortDate(period.finish);
    return start == finish ? start : start + " to " + finish;
}

std::string lengthOf(const Period& period)
{
    using std::chrono::days;
    const auto count = static_cast<std::size_t>(
        (std::chrono::floor<days>(period.finish) - std::chrono::floor<days>(period.start)).count() + 1);
    constexpr double daysPerMonth = 30.436875;
    if (count <= 42) {
        return counted(count, "day");
    }
    return count <= 182 ? counted((count + 3) / 7, "week")
                        : counted(std::lround(static_cast<double>(count) / daysPerMonth), "month");
}

std::string groupedNumber(double number, int decimals)
{
    static const QLocale english(QLocale::English);
    const bool roundsToNothing = std::abs(number) < 0.5 * std::pow(10, -decimals);
    return english.toString(roundsToNothing ? 0.0 : number, 'f', decimals).toStdString();
}

std::string lengthText(double metres)
{
    return metres < 1 ? fmt::format("{} mm", std::round(metres * 10'000) / 10)
                      : fmt::format("{} m", std::round(metres * 100) / 100);
}

std::string capitalised(std::string_view text)
{
    std::string result(text);
    if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') {
        result.front() = static_cast<char>(result.front() - 'a' + 'A');
    }
    return result;
}

std::string cellText(const ReportCell& cell, const ReportTable::Column& column)
{
    if (const auto* number = std::get_if<double>(&cell.value)) {
        return column.kind == CellKind::Percent ? groupedNumber(100 * *number, column.decimals) + '%'
                                                : groupedNumber(*number, column.decimals);
    }
    if (const auto* time = std::get_if<SiteTime>(&cell.value)) {
        return column.kind == CellKind::Time ? formatDate(*time) + ' ' + formatClock(*time) : formatDate(*time);
    }
    return std::get<std::string>(cell.value);
}

std::string withoutControls(std::string_view text)
{
    QString letters = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    letters.removeIf([](QChar letter) {
        return (letter < u' ' && letter != u'\n' && letter != u'\t') || letter.unicode() >= 0xFFFE;
    });
    return letters.toStdString();
}

} // namespace gantry
