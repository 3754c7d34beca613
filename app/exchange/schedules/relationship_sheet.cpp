#include "app/exchange/schedules/relationship_sheet.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <unordered_map>

namespace gantry {

void takeRelationships(const Sheet& sheet, SourceSchedule& schedule)
{
    // The first row has the database's names, and the second the headings that people see.
    if (sheet.size() <= 2) {
        return;
    }
    const auto column = [&](std::string_view name) {
        return static_cast<std::size_t>(std::ranges::find(sheet[0].cells, name) - sheet[0].cells.begin());
    };
    const std::size_t from = column("pred_task_id");
    const std::size_t to = column("task_id");
    const std::size_t typeColumn = column("pred_type");
    const std::size_t lagColumn = column("lag_hr_cnt");
    const std::string_view lagHeading = sheet[1].cell(lagColumn);
    const double hoursInUnit = lagHeading.ends_with("(d)") ? 8 : lagHeading.ends_with("(w)") ? 40 : 1;

    std::unordered_map<std::string, std::size_t> byId;
    for (std::size_t task = 0; task < schedule.tasks.size(); ++task) {
        byId[comparable(schedule.tasks[task].task.code)] = task;
    }
    schedule.dependencies.clear();
    std::size_t outside = 0;
    for (const SheetRow& row : std::span(sheet).subspan(2)) {
        const auto fail = [&](std::size_t position, std::string_view cause) {
            throw Error({.place = fmt::format("{}, column {}", row.place(), quotedValue(sheet[1].cell(position))),
                         .cause = fmt::format("{} is not {}", quotedValue(row.cell(position)), cause)});
        };
        const auto type = fromWord<DependencyType>(row.cell(typeColumn).empty() ? "FS" : row.cell(typeColumn));
        const auto lag = decimalIn(row.cell(lagColumn).empty() ? "0" : row.cell(lagColumn));
        if (!type) {
            fail(typeColumn, "FS, SS, FF or SF");
        }
        if (!lag || std::abs(*lag * hoursInUnit) > schedule_limits::lagHours) {
            fail(lagColumn, "a lag");
        }
        const auto predecessor = byId.find(comparable(row.cell(from)));
        const auto successor = byId.find(comparable(row.cell(to)));
        if (predecessor == byId.end() || successor == byId.end() || predecessor == successor) {
            ++outside;
        } else {
            schedule.dependencies.push_back({predecessor->second, successor->second, *type, *lag * hoursInUnit});
        }
    }
    if (outside > 0) {
        schedule.warnings.push_back(fmt::format("left out {} on activities that are not in the workbook",
                                                counted(outside, "dependency", "dependencies")));
    }
}

} // namespace gantry
