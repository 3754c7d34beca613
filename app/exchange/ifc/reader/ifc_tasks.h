#pragma once

#include "app/exchange/ifc/reader/ifc_times.h"
#include "app/exchange/ifc/reader/property_sets.h"
#include "core/project/schedule_records.h"

namespace gantry {

/// One IfcTask, before its place among the others is known.
struct IfcTask {
    Task task; ///< With neither start nor finish, and perhaps no id.
    std::optional<SiteTime> plannedStart;
    std::optional<SiteTime> plannedFinish;
    std::optional<IfcDuration> duration;
    bool durationIsElapsed = false;
    std::optional<SiteTime> statusTime;
    bool hasUnlinkedObjects = false; ///< It works on objects that it neither builds nor removes.
};

/// Reads tasks, as either schema writes them.
class TaskReader {
public:
    explicit TaskReader(const StepFile& file);

    IfcTask read(const StepEntity& entity);

private:
    void readTimes(IfcTask& task, const StepEntity& entity) const;
    std::vector<std::string> guidsOf(const std::vector<StepEntity>& objects) const;

    bool m_is2x3;
    double m_secondsPerUnit;
    PropertySets m_sets;
    Relation m_timeControls;
    Relation m_outputs;
    Relation m_inputs;
    Relation m_members;
};

} // namespace gantry
