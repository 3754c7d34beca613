#include "app/exchange/time_parser.h"

#include "app/exchange/schedules/written_time.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

namespace gantry {

SiteTime parseTime(std::string_view text, std::chrono::seconds timeOfDay, std::optional<DateOrder> order)
{
    const WrittenTime time = readWrittenTime(text);
    if (time.isAmbiguous() && !order) {
        throw Error({.cause = quotedValue(text) + " could have the day or the month first; write it like 2027-03-01"});
    }
    return time.day(order.value_or(DateOrder::DayFirst)) + time.clock.value_or(timeOfDay);
}

} // namespace gantry
