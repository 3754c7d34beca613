#include "app/window/tasks/task_filter.h"

#include "core/project/filter_syntax.h"
#include "core/project/folded_text.h"
#include "core/project/object_search.h"

namespace gantry {
namespace {

using Row = TaskFacts::Row;

FilterTest<Row> testFor(const TaskFacts& facts, const FilterTerm& term)
{
    if (term.key == "id" || term.key == "name") {
        return [&term, field = term.key == "id" ? &Task::code : &Task::name](const Row& row) {
            return term.accepts(row.task->*field);
        };
    }
    if (term.key == "summary") {
        LineageTest<Task> isNamed(facts.project(), [&term](const Task& task) { return term.accepts(task.name); });
        return [isNamed = std::move(isNamed)](const Row& row) mutable { return isNamed(row.task->parent); };
    }
    return [&term](const Row& row) {
        return std::ranges::any_of(row.task->properties.entries(), [&](const Property& property) {
            return compareFolded(property.key, term.key) == 0 && term.accepts(property.value);
        });
    };
}

/// By row.
std::vector<bool> matchingText(const TaskFacts& facts, const std::string& text)
{
    const std::vector<Row>& rows = facts.rows();
    std::vector<bool> matches(rows.size(), true);
    if (isFilterText(text)) {
        const FilterTerm filter = parseFilter(text);
        const auto test = joinedTest<Row>(filter, [&](const FilterTerm& term) { return testFor(facts, term); });
        for (std::size_t row = 1; row < rows.size(); ++row) {
            matches[row] = test(rows[row]);
        }
        return matches;
    }
    for (const std::string& word : searchWords(text)) {
        std::vector<bool> hasWord(rows.size());
        for (std::size_t row = 1; row < rows.size(); ++row) {
            hasWord[row] = hasWord[rows[row].parent] || rows[row].words.find(word) != std::string::npos;
            matches[row] = matches[row] && hasWord[row];
        }
    }
    return matches;
}

bool meetsSwitches(const Row& row, const TaskFilter& filter)
{
    return (!filter.underWayAt || row.task->period().contains(*filter.underWayAt)) && (!filter.late || row.isLate) &&
           (!filter.critical || row.isCritical()) && (!filter.unlinked || row.isUnlinked) &&
           (!filter.milestones || row.task->milestone);
}

} // namespace

ListedTasks listTasks(const TaskFacts& facts, const TaskFilter& filter)
{
    const std::vector<Row>& rows = facts.rows();
    const std::vector<bool> matches = matchingText(facts, filter.text);
    // "not Area=North" is true of every summary, and a summary is under way between its tasks.
    const bool listsBareSummaries = filter == TaskFilter{filter.text} && !isFilterText(filter.text);
    ListedTasks listed;
    std::vector<bool> holdsAMatch(rows.size());
    for (std::size_t number = rows.size() - 1; number > 0; --number) {
        const Row& row = rows[number];
        const bool isMatch = matches[number] && (row.task->summary ? listsBareSummaries : meetsSwitches(row, filter));
        listed.matches += isMatch && !row.task->summary ? 1 : 0;
        if (isMatch || holdsAMatch[number]) {
            holdsAMatch[row.parent] = true;
            listed.rows.push_back(number);
        }
    }
    std::ranges::reverse(listed.rows);
    return listed;
}

} // namespace gantry
