#pragma once

#include "app/exchange/schedules/repeated_warning.h"
#include "core/schedule/source_schedule.h"

#include <functional>
#include <unordered_map>

namespace gantry {

/// Gathers the tasks of a scheduling program's file, and applies the checks that all such formats share.
class TaskList {
public:
    /// Turns a reader's own measure of where something stands in the file into words.
    using PlaceOf = std::function<std::string(std::size_t where)>;

    /// `badTextAdvice` follows a value that hasBadBytes().
    TaskList(PlaceOf placeOf, std::string badTextAdvice, std::size_t expectedTasks);

    /// Its parent must be added before it. Throws if its id is empty or taken, or past a limit. Gives its index.
    std::size_t add(SourceTask entry, std::size_t where);

    /// Throws past the limit.
    void addDependency(const SourceDependency& dependency);

    const std::vector<SourceTask>& tasks() const { return m_schedule.tasks; }

    /// With no patterns, kinds or GUIDs, which such files never have.
    SourceSchedule take();

private:
    void checkId(const std::string& id, std::size_t where);
    void checkText(const Task& task, std::size_t where);
    void putDatesInOrder(SourceTask& entry, std::size_t where);

    PlaceOf m_placeOf;
    std::string m_badTextAdvice;
    SourceSchedule m_schedule;
    std::unordered_map<std::string, std::size_t> m_whereById; ///< By foldCase().
    std::vector<std::size_t> m_depths;
    std::size_t m_textBytes = 0;
    RepeatedWarning m_badText;
    RepeatedWarning m_reversed;
    RepeatedWarning m_selfLinks;
};

// Each throws, with a cause alone, if the count is past its limit.
void checkTaskCount(std::size_t count);
void checkDependencyCount(std::size_t count);
void checkKeptText(std::size_t bytes);

} // namespace gantry
