#include "app/exchange/schedules/column_names.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/schedule_preview.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Keys are separated by spaces.
ColumnNames names(std::string_view word, std::string_view meaning, std::string_view keys, std::string_view loose = {})
{
    return {word, meaning, listEntries(keys, " "), listEntries(loose, " ")};
}

/// In the order of Column. "Task" is the name, unless another column is.
const std::vector<ColumnNames>& allNames()
{
    static const std::vector<ColumnNames> table{
        names(
            "name", "What the task is called",
            "name taskname activityname title tasktitle taskdescription activitydescription 任务名称 作业名称 工作名称 "
            "活动名称 工序名称 名称 任務名稱 作業名稱 工作名稱 名稱 工作内容 施工内容 task activity 任务 作业 工序 "
            "description"),
        names("id", "Identifies the task from one import to the next",
              "activityid uniqueid 唯一标识号 唯一識別碼 taskid id taskcode activitycode uid code 作业代码 作业编码 "
              "作业编号 作业id "
              "任务编号 任务编码 任务代码 任务id 活动编号 活动id 工作编号 作業代碼 任務編號 标识号 識別碼 编号 編號 "
              "编码 代码 taskno "
              "tasknumber activityno no number ref # 序号 序號 task activity"),
        names("start", "The forecast start",
              "start taskstart begin starttime forecaststart currentstart plannedstart scheduledstart earlystart "
              "startplanned planstart activitystart from 开始 開始 计划开始 計劃開始 計畫開始 开工 计划开工 起始 "
              "最早开始"),
        names(
            "finish", "The forecast finish",
            "finish end taskfinish taskend finishtime endtime forecastfinish currentfinish plannedfinish plannedend "
            "scheduledfinish earlyfinish finishplanned planfinish activityfinish due to until 完成 结束 結束 计划完成 "
            "计划结束 計劃完成 計畫完成 完工 计划完工 竣工 截止 最早完成"),
        names("actual start", "When work began", "actualstart actstart startactual 实际开始 實際開始 实际开工"),
        names("actual finish", "When work ended",
              "actualfinish actualend actfinish actend finishactual 实际完成 实际结束 實際完成 實際結束 实际完工"),
        names("baseline start", "The start that was agreed",
              "baselinestart blstart blprojectstart bl1start startbaseline 基线开始 基准开始 比较基准开始 比較基準開始 "
              "目标开始 "
              "目标项目开始 bl项目开始"),
        names("baseline finish", "The finish that was agreed",
              "baselinefinish baselineend blfinish blprojectfinish bl1finish finishbaseline 基线完成 基线结束 基准完成 "
              "比较基准完成 比較基準完成 目标完成 目标项目完成 bl项目完成"),
        names("percent complete", "Progress, from 0 to 100%",
              "percentcomplete %complete activity%complete activitypercentcomplete pctcomplete complete% 完成百分比 "
              "作业完成百分比",
              "physical%complete duration%complete %done progress progress% complete completepct 完成率 进度 完成%"),
        names("type", "build, demolish, temporary or milestone", "type tasktype",
              "activitytype 类型 任务类型 作业类型 類型"),
        names("objects", "Name patterns of the objects to link",
              "objects object objectnames objectname objectpattern elements 构件 构件名称 对象 模型对象"),
        names("guid", "The GUID of an object to link; the task may then take several rows",
              "objectguid objectguids elementguid ifcguid ifcglobalid globalid 构件guid guid guids"),
        names("parent", "The id of the summary task above it",
              "parent parentid parenttask parenttaskid 父任务 上级任务 父级 上级编号"),
        names("predecessors", "The tasks that it waits for, such as A100SS+2d",
              "predecessordetails uniqueidpredecessors predecessors predecessor predecessorids preds pred dependson "
              "dependencies 前置任务 前置任務 紧前作业 紧前工作 紧前任务 前置作业"),
        names("row number", "The number by which predecessors name the task, if that is not its id", ""),
        names("outline level", "How deep the task lies: 1, 2, 3", "", "outlinelevel 大纲级别 大綱階層"),
        names("outline number", "Its place in the outline, such as 1.2.3", "", "outlinenumber 大纲数字 大纲编号 wbs"),
        names("milestone", "Yes for a milestone", "", "milestone ismilestone 里程碑"),
        names("summary", "Yes for a summary task", "", "summary issummary 摘要"),
        names("duration", "0 for a milestone; kept as a property", "", "duration originalduration 工期 原定工期"),
        names("calendar hours", "The working times of the calendar, such as Mon-Fri 08:00-17:00", "calendarhours"),
        names("calendar", "The name of a calendar whose hours are in this table", "calendar"),
        names("data date", "When progress was last recorded", "datadate 数据日期"),
        names("schedule", "Which of several schedules the row belongs to", "schedulename"),
        names("property", "Kept under its heading, for link rules", ""),
        names("ignore", "Not read", "deletethisrow"),
    };
    return table;
}

} // namespace

const ColumnNames& namesOf(Column column)
{
    return allNames()[static_cast<std::size_t>(column)];
}

std::string headingKey(std::string_view heading)
{
    constexpr std::size_t longest = 300;
    const std::string folded = heading.size() <= longest ? comparable(heading) : std::string(heading);
    const std::size_t bracket = folded.find('(', 1);
    const std::string_view hint = std::string_view(folded).substr(std::min(bracket, folded.size()));
    const bool isHint = hint.find("yy") != std::string::npos || hint.find("年") != std::string::npos ||
                        (hint == "(%)" && (folded.find('%') < bracket || folded.find("百分比") < bracket)) ||
                        hint == "(d)" || hint == "(h)" || hint == "(days)" || hint == "(天)";
    std::string key;
    for (const char character : folded.substr(0, isHint ? bracket : folded.size())) {
        if (std::string_view(" \t\n_-.:*()[]").find(character) == std::string_view::npos) {
            key += character;
        }
    }
    if (key.size() > 1 && key.starts_with('#')) {
        key.erase(0, 1);
    }
    for (const std::string_view ending : {"date", "时间", "時間", "日期"}) {
        if (key.size() > ending.size() && key.ends_with(ending) && key != "datadate" && key != "数据日期") {
            key.erase(key.size() - ending.size());
        }
    }
    return key;
}

bool isReservedHeading(std::string_view heading)
{
    const std::string key = headingKey(heading);
    return foldCase(heading).starts_with(propertyMark) || std::ranges::any_of(allNames(), [&](const ColumnNames& one) {
               return std::ranges::count(one.keys, key) + std::ranges::count(one.looseKeys, key) > 0;
           });
}

ColumnMap readColumnMap(const std::vector<std::string>& entries)
{
    ColumnMap map;
    for (const std::string& entry : entries) {
        const std::size_t sign = entry.rfind('=');
        const std::string key = headingKey(std::string_view(entry).substr(sign + 1));
        auto found = std::ranges::find(allNames(), key, [](const ColumnNames& one) { return headingKey(one.word); });
        if (found == allNames().end()) {
            found = std::ranges::find_if(allNames(),
                                         [&](const ColumnNames& one) { return std::ranges::count(one.keys, key) > 0; });
        }
        if (sign == std::string::npos || sign == 0 || found == allNames().end()) {
            std::string words;
            for (const TableField& field : tableFields()) {
                words += (words.empty() ? "" : ", ") + field.word;
            }
            throw Error({.cause = fmt::format("--column {} is not HEADING=FIELD, where FIELD is one of: {}",
                                              quotedValue(entry), words)});
        }
        map.push_back({std::string(trimmed(std::string_view(entry).substr(0, sign))),
                       static_cast<Column>(found - allNames().begin())});
    }
    return map;
}

const std::vector<TableField>& tableFields()
{
    static const std::vector<TableField> fields = [] {
        std::vector<TableField> all;
        for (const ColumnNames& one : allNames()) {
            all.push_back({std::string(one.word), std::string(one.meaning)});
        }
        // The name comes before the id only so that it has the first claim on the heading "Task".
        std::swap(all[0], all[1]);
        return all;
    }();
    return fields;
}

} // namespace gantry
