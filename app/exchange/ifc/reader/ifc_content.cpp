#include "app/exchange/ifc/reader/ifc_content.h"

#include "app/exchange/ifc/reader/ifc_model.h"
#include "app/exchange/ifc/reader/ifc_schedule.h"
#include "app/exchange/ifc/reader/ifc_text.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string choiceAmong(const std::vector<TaskOutline>& outlines)
{
    std::string names;
    for (const TaskOutline& outline : outlines) {
        names += (names.empty() ? "" : ", ") + quotedValue(outline.name);
    }
    return "choose one with --project: " + names;
}

/// Null if there are several and none is asked for. A baseline counts only if it is alone or asked for.
const TaskOutline* chosenOutline(const std::vector<TaskOutline>& outlines, const std::string& asked)
{
    if (outlines.size() == 1) {
        return &outlines.front();
    }
    if (asked.empty()) {
        const bool isClear = std::ranges::count(outlines, false, &TaskOutline::isBaseline) == 1;
        return isClear ? &*std::ranges::find(outlines, false, &TaskOutline::isBaseline) : nullptr;
    }
    const auto named = std::ranges::find(outlines, foldCase(trimmed(asked)),
                                         [](const TaskOutline& one) { return foldCase(one.name); });
    if (named == outlines.end()) {
        throw Error(
            {.cause = fmt::format("it has no work schedule {}; {}", quotedValue(asked), choiceAmong(outlines))});
    }
    return &*named;
}

SourceSchedule chosenSchedule(const StepFile& file, const ReadOptions& options)
{
    const std::vector<TaskOutline> outlines = taskOutlinesOf(file);
    if (outlines.empty()) {
        return {};
    }
    const TaskOutline* chosen = chosenOutline(outlines, options.project);
    if (chosen == nullptr) {
        return {.warnings = {"it has several work schedules, and none is imported until you " + choiceAmong(outlines)}};
    }
    SourceSchedule schedule = scheduleOf(file, *chosen);
    const auto baseline = std::ranges::find(outlines, true, &TaskOutline::isBaseline);
    if (!chosen->isBaseline && baseline != outlines.end()) {
        takeBaseline(schedule, scheduleOf(file, *baseline));
    }
    if (const auto bad =
            std::ranges::find_if(schedule.tasks, [](const SourceTask& one) { return hasBadBytes(one.task.name); });
        bad != schedule.tasks.end()) {
        schedule.warnings.push_back(
            fmt::format("the name of task {} {}", quotedValue(bad->task.name), badBytesAdvice(options.encoding)));
    }
    return schedule;
}

} // namespace

SourceContent readIfc(const std::filesystem::path& file, const ReadOptions& options)
{
    const StepFile step(ifcTextOf(file, options.encoding));
    checkIfcSchema(step.schema());
    SourceSchedule schedule = chosenSchedule(step, options);
    SourceModel model = modelOf(step, options);
    if (!model.objects.empty() && !schedule.tasks.empty()) {
        return {std::move(model), std::move(schedule)};
    }

    std::vector<std::string> warnings = std::move(schedule.warnings);
    std::ranges::move(model.warnings, std::back_inserter(warnings));
    if (!model.objects.empty()) {
        model.warnings = std::move(warnings);
        return {.model = std::move(model)};
    }
    if (!schedule.tasks.empty()) {
        schedule.warnings = std::move(warnings);
        return {.schedule = std::move(schedule)};
    }
    throw Error({.cause = warnings.empty() ? "it holds neither objects with a shape nor tasks"
                                           : "nothing in it can be imported: " + warnings.front()});
}

} // namespace gantry
