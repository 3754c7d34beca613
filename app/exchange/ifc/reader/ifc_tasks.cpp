#include "app/exchange/ifc/reader/ifc_tasks.h"

#include "app/exchange/ifc/reader/entity_classes.h"
#include "core/project/name_pattern.h"

#include <algorithm>

namespace gantry {
namespace {

/// Where IFC4's IfcTaskTime and 2x3's IfcScheduleTimeControl keep the same things.
struct TimeAttributes {
    std::size_t scheduleStart, scheduleFinish, earlyStart, earlyFinish, actualStart, actualFinish;
    std::size_t duration, statusTime, completion;
};

constexpr TimeAttributes taskTime{5, 6, 7, 8, 16, 17, 4, 14, 19};
constexpr TimeAttributes timeControl{8, 12, 6, 10, 5, 9, 13, 19, 22};

/// None for work on objects that are there both before and after it.
std::optional<LinkKind> kindOf(std::string_view type)
{
    const std::string folded = foldCase(type);
    const auto says = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return folded.starts_with(stem); });
    };
    if (says({"demoli", "dismantl", "remov", "dispos"})) {
        return LinkKind::Demolish;
    }
    if (says({"temporary", "logistic", "attendance"})) {
        return LinkKind::Temporary;
    }
    return says({"maintenance", "operation", "renovation", "move"}) ? std::nullopt : std::optional(LinkKind::Build);
}

} // namespace

TaskReader::TaskReader(const StepFile& file)
    : m_is2x3(file.schema().starts_with("IFC2X3")), m_secondsPerUnit(unitsOf(file).seconds),
      m_sets(file, unitsOf(file)), m_timeControls(file, "IFCRELASSIGNSTASKS", 4, 7),
      m_outputs(file, "IFCRELASSIGNSTOPRODUCT", 4, 6), m_inputs(file, "IFCRELASSIGNSTOPROCESS", 6, 4),
      m_members(file, "IFCRELASSIGNSTOGROUP", 6, 4)
{
}

IfcTask TaskReader::read(const StepEntity& entity)
{
    const std::size_t status = m_is2x3 ? 6 : 7;
    const std::string_view predefined = m_is2x3 ? "" : entity[12].word();
    const bool isOwnWord = predefined.empty() || predefined == "USERDEFINED" || predefined == "NOTDEFINED";
    const std::string type = isOwnWord ? entity[4].text() : std::string(predefined);
    const std::optional<LinkKind> kind = kindOf(entity.type() == "IFCMOVE" ? "move" : type);

    std::vector<Property> entries = m_sets.of(entity);
    entries.insert(entries.end(), {{"guid", entity[0].text()},
                                   {"description", entity[3].text()},
                                   {"task_type", type},
                                   {"status", entity[status].text()},
                                   {"work_method", entity[status + 1].text()}});
    IfcTask read{.task = {.code = entity[5].text(),
                          .name = entity[2].text(),
                          .milestone = entity[status + 2].word() == "T",
                          .kind = kind.value_or(LinkKind::Build),
                          .properties = Properties(std::move(entries))}};

    // What a task builds is its output, and what it removes its input. Many programs use one of the two for both.
    std::vector<std::string> meant = guidsOf(m_outputs.all(entity));
    std::vector<std::string> other = guidsOf(m_inputs.all(entity));
    if (meant.empty() || (kind == LinkKind::Demolish && !other.empty())) {
        meant = std::move(other);
    }
    read.hasUnlinkedObjects = !kind && !meant.empty();
    read.task.objectGuids = kind ? std::move(meant) : std::vector<std::string>();
    readTimes(read, entity);
    return read;
}

void TaskReader::readTimes(IfcTask& task, const StepEntity& entity) const
{
    const std::optional<StepEntity> found =
        m_is2x3 ? m_timeControls.first(entity) : (entity[11] ? std::optional(entity[11].entity()) : std::nullopt);
    if (!found) {
        return;
    }
    const StepEntity& times = *found;
    const TimeAttributes& at = m_is2x3 ? timeControl : taskTime;
    const auto either = [&](std::size_t first, std::size_t second, std::chrono::seconds timeOfDay) {
        const std::optional<SiteTime> time = timeOf(times, times[first], timeOfDay);
        return time ? time : timeOf(times, times[second], timeOfDay);
    };
    task.plannedStart = either(at.scheduleStart, at.earlyStart, startOfWork);
    task.plannedFinish = either(at.scheduleFinish, at.earlyFinish, endOfWork);
    task.task.actualStart = timeOf(times, times[at.actualStart], startOfWork);
    task.task.actualFinish = timeOf(times, times[at.actualFinish], endOfWork);
    task.statusTime = timeOf(times, times[at.statusTime], startOfWork);
    if (const StepValue share = times[at.completion]) {
        // The schema asks for a ratio, and some programs write a percentage.
        task.task.percentComplete = std::clamp(share.number() * (share.number() > 1 ? 1 : 100), 0.0, 100.0);
    }
    if (const StepValue duration = times[at.duration]; duration && m_is2x3) {
        task.duration = IfcDuration{.hours = duration.number() * m_secondsPerUnit / 3600};
    } else if (!duration.text().empty()) {
        task.duration = durationOf(times, duration);
        task.durationIsElapsed = times[3].word() == "ELAPSEDTIME";
    }
}

std::vector<std::string> TaskReader::guidsOf(const std::vector<StepEntity>& objects) const
{
    std::vector<std::string> guids;
    for (const StepEntity& object : objects) {
        const bool isProduct = entityClass(object.type()).sort != ProductSort::None;
        for (const StepEntity& member : isProduct ? std::vector{object} : m_members.all(object)) {
            if (entityClass(member.type()).sort != ProductSort::None) {
                guids.push_back(member[0].text());
            }
        }
    }
    std::ranges::sort(guids);
    guids.erase(std::unique(guids.begin(), guids.end()), guids.end());
    return guids;
}

} // namespace gantry
