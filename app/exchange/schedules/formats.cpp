#include "app/exchange/format.h"
#include "app/exchange/schedules/schedule_kind.h"

namespace gantry {

std::vector<Format> scheduleFormats()
{
    using enum Format::Holds;
    return {
        {{"xer"}, "Primavera XER", Schedule, readSchedule},
        {{"xml"}, "XML", Schedule, readSchedule},
        {{"xlsx", "xlsm"}, "XLSX", Schedule, readSchedule},
        {{"csv", "tsv", "txt"}, "CSV", Schedule, readSchedule},
        {{"mpp", "mpt", "mpx", "mpd"},
         "Microsoft Project",
         Schedule,
         nullptr,
         "in Project, choose Save As and the type XML"},
        {{"xls", "xlsb"}, "Binary Excel", Schedule, nullptr, "save the workbook as XLSX, or the sheet as CSV"},
        {{"ods"}, "OpenDocument", Schedule, nullptr, "save the workbook as XLSX, or the sheet as CSV"},
        {{"pp"}, "Asta Powerproject", Schedule, nullptr, "export XER or Microsoft Project XML from Powerproject"},
        {{"prx", "stx", "p3", "plf"},
         "Primavera backup and layout",
         Schedule,
         nullptr,
         "export the project from P6 as XER or XML"},
        {{"sp", "spx"},
         "SYNCHRO",
         Schedule,
         nullptr,
         "export the schedule as Primavera or Microsoft Project XML, and the model as IFC"},
        {{"pod", "gan"}, "ProjectLibre and GanttProject", Schedule, nullptr, "export Microsoft Project XML instead"},
        {{"pdf"}, "PDF", Schedule, nullptr, "ask for the schedule as XER, XML, XLSX or CSV"},
    };
}

} // namespace gantry
