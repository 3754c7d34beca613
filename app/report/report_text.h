#pragma once

#include "app/report/report.h"

namespace gantry {

/// Between short facts on one line.
inline constexpr std::string_view factSeparator = "  ·  ";

/// Those that are not empty, with the separator between them.
std::string joinedFacts(const std::vector<std::string>& facts, std::string_view separator = factSeparator);

/// "1 Mar 2027"
std::string shortDate(SiteTime time);

/// "1 Mar 2027 08:00"
std::string shortTime(SiteTime time);

/// "1 Mar 2027 to 5 Mar 2027", or the one date.
std::string shortDates(const Period& period);

/// "5 days", "12 weeks" or "40 months".
std::string lengthOf(const Period& period);

/// "1,250.5"
std::string groupedNumber(double number, int decimals);

/// "40 mm", or from a metre up, "1.25 m".
std::string lengthText(double metres);

/// With its first letter, if that is Latin, in upper case.
std::string capitalised(std::string_view text);

/// Empty for the open end of a period.
inline ReportCell endCell(SiteTime time)
{
    return isOpenEnd(time) ? ReportCell() : ReportCell(time);
}

/// As a page shows it.
std::string cellText(const ReportCell& cell, const ReportTable::Column& column);

/// Without the characters that XML forbids, which no page can show either.
std::string withoutControls(std::string_view text);

} // namespace gantry
