#include "app/exchange/schedules/task_type.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"

#include <unordered_map>

namespace gantry {

std::optional<TaskType> taskTypeIn(std::string_view text)
{
    static const auto types = [] {
        std::unordered_map<std::string_view, TaskType> all;
        const auto add = [&](std::string_view words, const TaskType& type) {
            for (const std::string_view word : listEntries(words, ",")) {
                all[word] = type;
            }
        };
        add("build, construct, construction, install, installation, erect, new, permanent, 建造, 新建, 施工, 安装, "
            "构造",
            {.kind = LinkKind::Build});
        add("demolish, demolition, demo, remove, removal, dismantle, 拆除", {.kind = LinkKind::Demolish});
        add("temporary, temp, temp., temp works, temporary works, temporary work, 临时, 臨時",
            {.kind = LinkKind::Temporary});
        add("task, summary, 任务, 摘要", {});
        add("milestone, 里程碑", {.isMilestone = true});
        add("start milestone, finish milestone, 开始里程碑, 完成里程碑",
            {.isMilestone = true, .isFromScheduler = true});
        add("task dependent, resource dependent, level of effort, wbs summary, fixed units, fixed duration, fixed "
            "work, "
            "任务作业, 独立式作业, 配合作业, wbs作业, 固定单位, 固定工期, 固定工时",
            {.isFromScheduler = true});
        return all;
    }();
    if (meansNone(text)) {
        return TaskType();
    }
    const auto found = types.find(comparable(text));
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

} // namespace gantry
