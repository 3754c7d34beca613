#include "app/exchange/ifc/reader/task_outline.h"

#include "app/exchange/ifc/reader/relation.h"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_set>

namespace gantry {
namespace {

constexpr int deepestOutline = 100;

bool isTask(const StepEntity& entity)
{
    return entity.type() == "IFCTASK" || entity.type() == "IFCMOVE" || entity.type() == "IFCORDERACTION";
}

class Outliner {
public:
    explicit Outliner(const StepFile& file)
        : m_nested(file, "IFCRELNESTS", 4, 5), m_aggregated(file, "IFCRELAGGREGATES", 4, 5),
          m_controls(file, "IFCRELASSIGNSTOCONTROL", 4, 6), m_oldControls(file, "IFCRELASSIGNSTASKS", 4, 6)
    {
    }

    std::vector<StepEntity> childrenOf(const StepEntity& task) const
    {
        std::vector<StepEntity> children = m_nested.all(task);
        std::ranges::move(m_aggregated.all(task), std::back_inserter(children));
        std::erase_if(children, std::not_fn(isTask));
        return children;
    }

    std::optional<StepEntity> controlOf(const StepEntity& entity, std::string_view type) const
    {
        for (const Relation* relation : {&m_controls, &m_oldControls}) {
            for (StepEntity& control : relation->all(entity)) {
                if (control.type() == type) {
                    return std::move(control);
                }
            }
        }
        return std::nullopt;
    }

    /// With all below it.
    void add(TaskOutline& outline, OutlinedTask task, int depth)
    {
        if (!m_seen.insert(task.entity.index()).second) {
            return;
        }
        if (depth > deepestOutline) {
            task.entity.fail("is nested more than 100 deep");
        }
        if (std::optional<StepEntity> own = controlOf(task.entity, "IFCWORKCALENDAR")) {
            task.calendar = std::move(own);
        }
        const std::size_t place = outline.tasks.size();
        outline.tasks.push_back(task);
        for (StepEntity& child : childrenOf(task.entity)) {
            add(outline, {std::move(child), place, task.calendar}, depth + 1);
        }
    }

    bool hasSeen(const StepEntity& task) const { return m_seen.contains(task.index()); }

private:
    Relation m_nested;
    Relation m_aggregated;
    Relation m_controls;
    Relation m_oldControls;
    std::unordered_set<std::uint32_t> m_seen;
};

} // namespace

std::vector<TaskOutline> taskOutlinesOf(const StepFile& file)
{
    std::vector<StepEntity> tasks;
    for (const std::string_view type : {"IFCTASK", "IFCMOVE", "IFCORDERACTION"}) {
        std::ranges::move(file.allOf(type), std::back_inserter(tasks));
    }
    if (tasks.empty()) {
        return {};
    }
    std::ranges::sort(tasks, {}, &StepEntity::index);
    Outliner outliner(file);
    std::unordered_set<std::uint32_t> children;
    for (const StepEntity& task : tasks) {
        for (const StepEntity& child : outliner.childrenOf(task)) {
            children.insert(child.index());
        }
    }

    std::vector<TaskOutline> outlines;
    std::map<std::uint32_t, std::size_t> places;
    for (const StepEntity& task : tasks) {
        const std::optional<StepEntity> schedule = outliner.controlOf(task, "IFCWORKSCHEDULE");
        if (!schedule || children.contains(task.index())) {
            continue;
        }
        const auto [place, isNew] = places.try_emplace(schedule->index(), outlines.size());
        if (isNew) {
            const std::string name = (*schedule)[2].text();
            outlines.push_back({name.empty() ? (*schedule)[0].text() : name, (*schedule)[13].word() == "BASELINE"});
        }
        outliner.add(outlines[place->second], {task, {}, outliner.controlOf(*schedule, "IFCWORKCALENDAR")}, 0);
    }
    for (const StepEntity& task : tasks) {
        if (!children.contains(task.index()) && !outliner.hasSeen(task)) {
            const auto current = std::ranges::find(outlines, false, &TaskOutline::isBaseline);
            outliner.add(current != outlines.end() ? *current : outlines.emplace_back(), {task}, 0);
        }
    }
    if (const auto lost = std::ranges::find_if(tasks, [&](const StepEntity& task) { return !outliner.hasSeen(task); });
        lost != tasks.end()) {
        lost->fail("is nested in itself, or under a task that is");
    }
    return outlines;
}

} // namespace gantry
