#include "app/exchange/format.h"
#include "app/exchange/schedules/csv_schedule.h"

namespace gantry {
namespace {

SourceContent readCsv(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    return {.schedule = readCsvSchedule(file, options, progress)};
}

} // namespace

std::vector<Format> scheduleFormats()
{
    using enum Format::Holds;
    constexpr std::string_view taskTable = "export the tasks to a spreadsheet with their id, name, start and finish, "
                                           "and save that as CSV";
    return {
        {{"csv", "tsv", "txt"}, "CSV", Schedule, readCsv},
        {{"xer"}, "Primavera XER", Schedule, nullptr, taskTable},
        {{"xml"}, "XML", Schedule, nullptr, taskTable},
        {{"mpp"}, "Microsoft Project", Schedule, nullptr, taskTable},
        {{"xlsx", "xlsm", "xls", "ods"}, "workbook", Schedule, nullptr, "save the sheet as CSV"},
    };
}

} // namespace gantry
