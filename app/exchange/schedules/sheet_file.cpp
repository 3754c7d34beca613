#include "app/exchange/schedules/sheet_file.h"

#include "app/exchange/input_file.h"
#include "app/exchange/named_error.h"
#include "app/exchange/schedules/csv_file.h"
#include "app/exchange/schedules/schedule_kind.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/workbook.h"

namespace gantry {

Sheet readSheetFile(const std::filesystem::path& file, const std::string& encoding)
{
    try {
        inputFileSize(file);
        if (scheduleKindOf(file) != ScheduleKind::Workbook) {
            return readCsvFile(file, encoding, {}, {}).rows;
        }
        std::vector<NamedSheet> sheets = readWorkbook(readFileWhole(file, schedule_limits::tableMegabytes), {});
        if (sheets.empty()) {
            throw Error({.cause = "the workbook is empty"});
        }
        return std::move(std::ranges::min_element(sheets, {}, &NamedSheet::isHidden)->rows);
    } catch (const Error&) {
        rethrowNaming(file);
    }
}

} // namespace gantry
