#include "app/actions/export_schedule.h"

#include "app/exchange/format.h"
#include "app/exchange/output_file.h"
#include "app/exchange/schedules/csv_schedule_writer.h"
#include "core/base/error.h"
#include "core/base/path_text.h"

namespace gantry {

std::size_t exportSchedule(const Project& project, const std::filesystem::path& file)
{
    if (extensionOf(file) != "csv") {
        throw Error({.file = pathText(file), .cause = "the name must end in .csv"});
    }
    if (project.tasks().empty()) {
        throw Error({.file = pathText(file), .cause = "there is nothing to write: the project has no schedule"});
    }
    writeFileWhole(file, scheduleAsCsv(project));
    return project.tasks().size();
}

} // namespace gantry
