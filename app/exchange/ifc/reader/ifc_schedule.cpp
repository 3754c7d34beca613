#include "app/exchange/ifc/reader/ifc_schedule.h"

#include "app/exchange/ifc/reader/ifc_calendar.h"
#include "app/exchange/ifc/reader/ifc_tasks.h"
#include "app/exchange/text_decoder.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/working_time.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace gantry {
namespace {

constexpr double longestHours = 100 * 8766;
constexpr double daysInAMonth = 30.4375;

double hoursIn(std::chrono::seconds time)
{
    return static_cast<double>(time.count()) / 3600;
}

double elapsedHoursOf(const IfcDuration& duration)
{
    return (duration.months * daysInAMonth + duration.weeks * 7 + duration.days) * 24 + duration.hours;
}

double workingHoursOf(const IfcDuration& duration, const WorkingTime& clock)
{
    return (duration.months * 4 + duration.weeks) * hoursIn(clock.weekLength()) +
           duration.days * hoursIn(clock.dayLength()) + duration.hours;
}

std::chrono::seconds secondsIn(double hours, const StepEntity& owner)
{
    if (!(std::abs(hours) <= longestHours)) {
        owner.fail("has a duration of more than 100 years");
    }
    return std::chrono::seconds(std::llround(hours * 3600));
}

void widen(std::optional<Period>& period, const Period& by)
{
    period = period ? Period{std::min(period->start, by.start), std::max(period->finish, by.finish)} : by;
}

class ScheduleBuilder {
public:
    ScheduleBuilder(const StepFile& file, const TaskOutline& outline) : m_outline(outline.tasks)
    {
        TaskReader reader(file);
        for (const OutlinedTask& task : m_outline) {
            m_read.push_back(reader.read(task.entity));
            if (task.parent) {
                m_read[*task.parent].task.summary = true;
            }
        }
        readCalendars();
        addTasks(datesOfTasks());
        giveDistinctIds();
        const double secondsPerUnit = unitsOf(file).seconds;
        for (const StepEntity& sequence : file.allOf("IFCRELSEQUENCE")) {
            addDependency(sequence, secondsPerUnit);
        }
    }

    SourceSchedule take() { return std::move(m_schedule); }

private:
    void readCalendars()
    {
        std::optional<Period> span;
        for (const IfcTask& read : m_read) {
            for (const auto& time :
                 {read.plannedStart, read.plannedFinish, read.task.actualStart, read.task.actualFinish}) {
                if (time) {
                    widen(span, {*time, *time});
                }
            }
        }
        std::map<std::uint32_t, std::size_t> places;
        for (const OutlinedTask& task : m_outline) {
            std::optional<std::size_t>& calendar = m_calendars.emplace_back();
            if (!task.calendar || !span) {
                continue;
            }
            const auto [place, isNew] = places.try_emplace(task.calendar->index(), m_schedule.calendars.size());
            if (isNew) {
                Calendar read = calendarOf(*task.calendar, *span);
                if (read.name.empty() || std::ranges::count(m_schedule.calendars, read.name, &Calendar::name) > 0) {
                    read.name = fmt::format("{} {}", read.name.empty() ? "Calendar" : read.name, places.size());
                }
                m_clocks.emplace_back(read);
                m_schedule.calendars.push_back(std::move(read));
            }
            calendar = place->second;
        }
    }

    const WorkingTime& clockOf(std::optional<std::size_t> calendar) const
    {
        return calendar ? m_clocks[*calendar] : m_usualClock;
    }

    /// Where one end is missing, the duration gives it.
    std::optional<Period> periodOf(std::size_t index, std::optional<SiteTime> start,
                                   std::optional<SiteTime> finish) const
    {
        const IfcTask& read = m_read[index];
        if (start.has_value() == finish.has_value()) {
            return start ? std::optional(Period{*start, *finish}) : std::nullopt;
        }
        const SiteTime known = start ? *start : *finish;
        const WorkingTime& clock = clockOf(m_calendars[index]);
        const IfcDuration duration = read.duration.value_or(IfcDuration());
        const std::chrono::seconds length =
            secondsIn(read.durationIsElapsed ? elapsedHoursOf(duration) : workingHoursOf(duration, clock),
                      m_outline[index].entity);
        if (read.durationIsElapsed || length.count() == 0) {
            return start ? Period{known, known + length} : Period{known - length, known};
        }
        return start ? Period{known, clock.finishAt(clock.workedBy(known) + length)}
                     : Period{clock.startAt(clock.workedBy(known) - length), known};
    }

    /// Actual where there are any, else planned.
    std::optional<Period> ownDatesOf(std::size_t index) const
    {
        const IfcTask& read = m_read[index];
        const Task& task = read.task;
        const std::optional<SiteTime> start = task.actualStart ? task.actualStart : read.plannedStart;
        const std::optional<SiteTime> finish = task.actualFinish ? task.actualFinish : read.plannedFinish;
        if (!start || !finish || *start <= *finish) {
            return periodOf(index, start, finish);
        }
        if (task.actualStart.has_value() == task.actualFinish.has_value()) {
            m_outline[index].entity.fail(quotedValue(task.name) + " finishes before it starts");
        }
        return periodOf(index, task.actualStart, task.actualFinish);
    }

    /// A summary spans what lies below it, and a task with no dates takes its parent's.
    std::vector<std::optional<Period>> datesOfTasks()
    {
        std::vector<std::optional<Period>> dates(m_read.size());
        for (std::size_t index = dates.size(); index-- > 0;) {
            dates[index] = dates[index] ? dates[index] : ownDatesOf(index);
            if (dates[index] && m_outline[index].parent) {
                widen(dates[*m_outline[index].parent], *dates[index]);
            }
        }
        for (std::size_t index = 0; index < dates.size(); ++index) {
            if (!dates[index]) {
                dates[index] = m_outline[index].parent ? dates[*m_outline[index].parent] : std::nullopt;
                warnOf(index,
                       dates[index] ? "has no dates, so it takes its parent's" : "has no dates, and is left out");
            }
        }
        return dates;
    }

    void addTasks(const std::vector<std::optional<Period>>& dates)
    {
        for (std::size_t index = 0; index < dates.size(); ++index) {
            if (!dates[index]) {
                continue;
            }
            const IfcTask& read = m_read[index];
            SourceTask task{.task = read.task, .calendar = m_calendars[index]};
            task.task.start = dates[index]->start;
            task.task.finish = dates[index]->finish;
            task.task.milestone = task.task.milestone && !task.task.summary;
            if (const auto planned = periodOf(index, read.plannedStart, read.plannedFinish);
                planned && planned->start <= planned->finish && !task.task.summary) {
                task.planned = planned;
            }
            if (m_outline[index].parent) {
                task.parent = m_places.at(m_outline[*m_outline[index].parent].entity.index());
            }
            if (read.hasUnlinkedObjects) {
                warnOf(index, "neither builds nor removes its objects, so they are not linked to it");
            }
            m_schedule.dataDate = std::max(m_schedule.dataDate, read.statusTime);
            m_places[m_outline[index].entity.index()] = m_schedule.tasks.size();
            m_schedule.tasks.push_back(std::move(task));
        }
    }

    void giveDistinctIds()
    {
        std::unordered_map<std::string, std::size_t> uses;
        for (const SourceTask& one : m_schedule.tasks) {
            ++uses[foldCase(one.task.code)];
        }
        std::size_t repeats = 0;
        for (SourceTask& one : m_schedule.tasks) {
            std::string& code = one.task.code;
            if (code.empty() || uses[foldCase(code)] > 1) {
                repeats += code.empty() ? 0 : 1;
                // GUIDs that differ only in letter case are common, and ids are compared without it.
                const std::string guid(one.task.properties.find("guid").value_or("task"));
                code = guid;
                for (std::size_t count = 2; uses[foldCase(code)]++ > 0; ++count) {
                    code = fmt::format("{}-{}", guid, count);
                }
            }
        }
        if (repeats > 0) {
            m_schedule.warnings.push_back(counted(repeats, "task") +
                                          " share their ids with others, so each is known by its GUID instead");
        }
    }

    double lagHoursOf(const StepEntity& sequence, const SourceTask& predecessor, double secondsPerUnit) const
    {
        if (!sequence[6].isReference()) {
            return sequence[6].numberOr(0) * secondsPerUnit / 3600;
        }
        const StepEntity lag = sequence[6].entity();
        const WorkingTime& clock = clockOf(predecessor.calendar);
        const Period period = predecessor.task.period();
        if (!lag[3].isText()) {
            return lag[3].numberOr(0) * hoursIn(clock.between(period.start, period.finish));
        }
        const IfcDuration duration = durationOf(lag, lag[3]);
        if (lag[4].word() != "ELAPSEDTIME") {
            return workingHoursOf(duration, clock);
        }
        const SiteTime from = sequence[7].word().starts_with("START") ? period.start : period.finish;
        return hoursIn(clock.between(from, from + secondsIn(elapsedHoursOf(duration), lag)));
    }

    void addDependency(const StepEntity& sequence, double secondsPerUnit)
    {
        static const std::map<std::string_view, DependencyType> types{{"START_START", DependencyType::StartStart},
                                                                      {"FINISH_FINISH", DependencyType::FinishFinish},
                                                                      {"START_FINISH", DependencyType::StartFinish}};
        const auto from = m_places.find(sequence[4].entity().index());
        const auto to = m_places.find(sequence[5].entity().index());
        if (from != m_places.end() && to != m_places.end() && from != to) {
            const auto type = types.find(sequence[7].word());
            const double lag = lagHoursOf(sequence, m_schedule.tasks[from->second], secondsPerUnit);
            m_schedule.dependencies.push_back({from->second, to->second,
                                               type != types.end() ? type->second : DependencyType::FinishStart,
                                               hoursIn(secondsIn(lag, sequence))});
        }
    }

    void warnOf(std::size_t index, std::string_view what)
    {
        m_schedule.warnings.push_back(fmt::format("task {} ({}) {}", quotedValue(m_read[index].task.name),
                                                  m_outline[index].entity[0].text(), what));
    }

    const std::vector<OutlinedTask>& m_outline;
    std::vector<IfcTask> m_read;
    std::vector<std::optional<std::size_t>> m_calendars; ///< Of each entry of m_read.
    WorkingTime m_usualClock;
    std::vector<WorkingTime> m_clocks;
    std::unordered_map<std::uint32_t, std::size_t> m_places; ///< Of entities, among the schedule's tasks.
    SourceSchedule m_schedule{.hasPatterns = false, .hasGuids = true};
};

} // namespace

SourceSchedule scheduleOf(const StepFile& file, const TaskOutline& outline)
{
    return ScheduleBuilder(file, outline).take();
}

void takeBaseline(SourceSchedule& schedule, const SourceSchedule& baseline)
{
    std::unordered_map<std::string, const Task*> byCode;
    std::unordered_map<std::string, const Task*> byName;
    for (const SourceTask& one : baseline.tasks) {
        byCode[one.task.code] = &one.task;
        byName[one.task.name] = byName.contains(one.task.name) ? nullptr : &one.task;
    }
    for (SourceTask& one : schedule.tasks) {
        if (const Task* same = byCode.contains(one.task.code) ? byCode[one.task.code] : byName[one.task.name]) {
            one.task.baselineStart = same->start;
            one.task.baselineFinish = same->finish;
        }
    }
}

} // namespace gantry
