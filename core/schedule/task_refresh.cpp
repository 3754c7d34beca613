#include "core/schedule/task_refresh.h"

#include "core/schedule/local_tasks.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Dates and progress that were set in Gantry stay for as long as the file has no news of the task. Returns a warning,
/// or nothing.
std::string carryOverDates(Task& task, const Task& old, bool fileHasProgress)
{
    const bool isEdited = old.period() != fileDatesOf(old);
    const bool hasProgressed = (task.actualStart && !old.actualStart) || (task.actualFinish && !old.actualFinish);
    if (task.period() != fileDatesOf(old) || hasProgressed) {
        if (!isEdited || task.period() == old.period()) {
            return {};
        }
        return fmt::format(
            "task {} '{}' has {} in the file, so the dates set in Gantry ({} to {}) give way to {} to {}", task.code,
            task.name, hasProgressed ? "actual dates" : "moved", formatDate(old.start), formatDate(old.finish),
            formatDate(task.start), formatDate(task.finish));
    }
    if (!isEdited && fileHasProgress) {
        const bool isWithdrawn = (old.actualStart && !task.actualStart) || (old.actualFinish && !task.actualFinish);
        return isWithdrawn ? fmt::format("task {} '{}' loses an actual date, which the file does not have", task.code,
                                         task.name)
                           : "";
    }
    task.start = old.start;
    task.finish = old.finish;
    task.sourceStart = old.sourceStart;
    task.sourceFinish = old.sourceFinish;
    task.actualStart = task.actualStart && !isEdited ? task.actualStart : old.actualStart;
    task.actualFinish = task.actualFinish && !isEdited ? task.actualFinish : old.actualFinish;
    if (task.percentComplete.value_or(0) == 0 && (old.actualStart || !task.percentComplete)) {
        task.percentComplete = old.percentComplete;
    }
    return {};
}

} // namespace

std::string carryOver(Task& task, const Task& old, const SourceSchedule& source, bool fileHasProgress)
{
    task.position = old.position;
    task.growth = task.growth == Growth::None ? old.growth : task.growth;
    task.kind = source.hasKinds ? task.kind : old.kind;
    task.calendar = source.calendars.empty() ? old.calendar : task.calendar;
    if (!source.hasGuids && task.objectGuids.empty()) {
        task.objectGuids = old.objectGuids;
    }
    if (!task.baselineStart && !task.baselineFinish) {
        task.baselineStart = old.baselineStart;
        task.baselineFinish = old.baselineFinish;
    }
    if (old.origin == TaskOrigin::Local) {
        return fmt::format("task {} '{}' was added in Gantry, and gives way to the file's task with that id", old.code,
                           old.name);
    }
    // A summary's dates follow from those below it.
    return task.summary ? std::string() : carryOverDates(task, old, fileHasProgress);
}

} // namespace gantry
