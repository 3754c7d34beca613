#include "app/cli/schedule_output.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/schedule_effects.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// In words. JSON has them all.
constexpr std::size_t mostRows = 25;

struct Outcome {
    Project before;
    Project after;
    Change change;
    std::optional<FindingChanges> findings;
    bool isCommitted = false;
};

std::optional<SiteTime> finishOf(const Project& project)
{
    const std::optional<Period> period = schedulePeriod(project);
    return period ? std::optional(period->finish) : std::nullopt;
}

Json findingsJson(const Project& project, const std::vector<Finding>& findings)
{
    Json list = Json::array();
    for (const Finding& finding : findings) {
        list.push_back({{"id", finding.code},
                        {"kind", wordFor(finding.kind)},
                        {"a", finding.aName},
                        {"b", finding.bName.empty() ? Json() : Json(finding.bName)},
                        {"task", finding.task ? Json(project.at(finding.task).code) : Json()},
                        {"time", toJson(findingTime(finding))},
                        {"point", toJson(finding.point)},
                        {"detail", findingSentence(finding)}});
    }
    return list;
}

Json outcomeJson(const Outcome& outcome, const std::vector<std::string>& warnings)
{
    Json added = Json::array();
    Json removed = Json::array();
    for (const RecordChange<Task>& task : outcome.change.of<Task>()) {
        if (!task.before) {
            added.push_back(task.after->code);
        } else if (!task.after) {
            removed.push_back(task.before->code);
        }
    }
    Json moved = Json::array();
    for (const TaskMove& move : movedTasks(outcome.before, outcome.after)) {
        moved.push_back({{"id", outcome.after.at(move.task).code},
                         {"name", outcome.after.at(move.task).name},
                         {"start", toJson(move.after.start)},
                         {"finish", toJson(move.after.finish)},
                         {"was_start", toJson(move.before.start)},
                         {"was_finish", toJson(move.before.finish)}});
    }
    Json document{{"committed", outcome.isCommitted},
                  {"added", added},
                  {"removed", removed},
                  {"moved", moved},
                  {"finish", toJson(finishOf(outcome.after))},
                  {"was_finish", toJson(finishOf(outcome.before))}};
    if (outcome.findings) {
        document["findings"] = {{"added", findingsJson(outcome.after, outcome.findings->added)},
                                {"cleared", findingsJson(outcome.before, outcome.findings->cleared)}};
    }
    document["warnings"] = warnings;
    return document;
}

std::string someRows(std::vector<TextRow> rows)
{
    const std::size_t count = rows.size() - 1;
    rows.resize(std::min(count, mostRows) + 1);
    return tableText(rows) +
           (count > mostRows ? fmt::format("and {} more; --json lists them all\n", formatCount(count - mostRows)) : "");
}

std::string movesText(const Outcome& outcome)
{
    const WorkingTimes calendars(outcome.after);
    std::vector<TextRow> rows{{"Id", "Name", "Start", "Finish", "Finishes"}};
    const auto add = [&](const Task& task, const std::string& note) {
        rows.push_back({task.code, task.name, timeText(task.start), timeText(task.finish), note});
    };
    for (const RecordChange<Task>& task : outcome.change.of<Task>()) {
        if (!task.before) {
            add(*task.after, "(new)");
        }
    }
    const std::vector<TaskMove> moves = movedTasks(outcome.before, outcome.after);
    for (const TaskMove& move : moves) {
        const Task& task = outcome.after.at(move.task);
        const Worked later = calendars.of(task).between(move.before.finish, move.after.finish);
        add(task, later == Worked(0)
                      ? "as before"
                      : workText(later, calendars.of(task)) + (later > Worked(0) ? " later" : " earlier"));
    }
    if (rows.size() == 1) {
        return {};
    }
    std::string text = "\n" + someRows(std::move(rows)) + "\n";
    text += moves.empty() ? "" : counted(moves.size(), "task moves", "tasks move") + ". ";
    const std::optional<SiteTime> was = finishOf(outcome.before);
    const SiteTime finish = *finishOf(outcome.after);
    if (was && formatDate(*was) != formatDate(finish)) {
        return text + fmt::format("The schedule finishes on {}, not {}.\n", formatDate(finish), formatDate(*was));
    }
    return text + fmt::format("The schedule {}finishes on {}.\n", was ? "still " : "", formatDate(finish));
}

std::string findingsText(std::string_view verb, const std::vector<Finding>& findings)
{
    if (findings.empty()) {
        return {};
    }
    std::vector<TextRow> rows{{"When", "Kind", "Finding"}};
    for (const Finding& finding : findings) {
        const std::optional<SiteTime> time = findingTime(finding);
        rows.push_back({time ? timeText(*time) : "", std::string(wordFor(finding.kind)), findingSentence(finding)});
    }
    return fmt::format("\nIt {} {}:\n{}", verb, counted(findings.size(), "finding"), someRows(std::move(rows)));
}

std::string outcomeWords(const Outcome& outcome)
{
    if (outcome.change.empty()) {
        return "That changes nothing.\n";
    }
    std::string text = printable(outcome.change.summary()) + "\n" + movesText(outcome);
    if (outcome.findings) {
        const std::string lists =
            findingsText("adds", outcome.findings->added) + findingsText("clears", outcome.findings->cleared);
        text += lists.empty() ? "It adds no finding, and clears none.\n" : lists;
    }
    return text + (outcome.isCommitted ? "\nSaved.\n" : "\nNothing was saved.\n");
}

} // namespace

Option successorsOption()
{
    return choiceOption<Successors>(
        "--successors", "Push them as far as they must go (default), leave them, or also pull them earlier");
}

Option dryRunOption()
{
    return {"--dry-run", "", "Only say what would happen"};
}

Successors successorsFrom(const Arguments& arguments)
{
    return arguments.choice<Successors>("--successors").value_or(Successors::Push);
}

std::optional<WorkSpan> spanFrom(const Arguments& arguments, const std::string& option)
{
    try {
        return arguments.has(option) ? std::optional(parseWorkSpan(arguments.text(option))) : std::nullopt;
    } catch (const Error& error) {
        throw UsageError(option, error.facts().cause);
    }
}

Output runScheduleEdit(const Arguments& arguments, const Edit& edit, Findings findings, const Progress& progress)
{
    const auto document = Document::open(arguments.project(), progress.part(0, 0.2));
    Outcome outcome;
    const auto tryOn = [&](const Project& project) {
        outcome.change = edit(project);
        outcome.before = outcome.after = project;
        outcome.change.applyTo(outcome.after);
        return outcome.change;
    };
    Output output;
    const bool isDry = arguments.has("--dry-run");
    if (isDry || findings == Findings::Compare) {
        tryOn(document->snapshot());
    }
    if (findings == Findings::Compare) {
        outcome.findings =
            outcome.change.empty() ? FindingChanges() : whatIf(outcome.before, outcome.after, progress.part(0.2, 0.9));
        output.failsCheck = arguments.has("--check") && !outcome.findings->added.empty();
    }
    if (!isDry && !output.failsCheck) {
        const Project checked = outcome.before;
        const auto commit = [&](const Project& project) {
            if (outcome.findings && project != checked) {
                throw Error({.cause = "someone changed the project while it was being checked; try again"});
            }
            return tryOn(project);
        };
        outcome.isCommitted = !document->commit(commit, progress.part(0.9, 1)).empty();
    }
    output.warnings = scheduleWarnings(outcome.before, outcome.after);
    output.text = arguments.wantsJson() ? jsonText(outcomeJson(outcome, output.warnings)) : outcomeWords(outcome);
    return output;
}

} // namespace gantry
