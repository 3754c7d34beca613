#pragma once

#include "app/exchange/read_options.h"
#include "core/base/site_time.h"

namespace gantry {

/// A date as someone wrote it, before the order of day and month is settled.
struct WrittenTime {
    // Both are the same where the spelling leaves no doubt, and one is missing where that order gives no date.
    std::optional<std::chrono::local_days> dayFirst;
    std::optional<std::chrono::local_days> monthFirst;

    std::optional<std::chrono::seconds> clock;
    bool isActual = false; ///< Primavera marks an actual date with a trailing A.
    bool isSerial = false; ///< A spreadsheet's count of days, taken to start in 1900.

    bool isAmbiguous() const { return dayFirst && monthFirst && dayFirst != monthFirst; }

    /// The only order in which it is a date, if there is just one.
    std::optional<DateOrder> provenOrder() const;

    /// Midnight at the start of the date. `order` matters only if it is ambiguous.
    SiteTime day(DateOrder order) const;
};

/// Throws, with a cause alone, if the text is no date.
WrittenTime readWrittenTime(std::string_view text);

/// A time of day alone, such as "8:00 PM". "24:00" is the end of the day.
std::optional<std::chrono::seconds> readClock(std::string_view text);

/// Gives both readings of an ambiguous date, and the flag that settles it.
std::string ambiguityOf(std::string_view text, const WrittenTime& time);

} // namespace gantry
