#include "app/window/tasks/bar_drag.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/tasks/task_wording.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

using std::chrono::seconds;

/// Rescheduling more than these at each step of a drag would make it stutter, so only the bar itself moves.
constexpr std::size_t mostTasksPushedLive = 10'000;

seconds lengthOf(SpanUnit unit)
{
    const std::array<seconds, 3> lengths{std::chrono::hours(1), std::chrono::days(1), std::chrono::weeks(1)};
    return lengths.at(static_cast<std::size_t>(unit));
}

SpanUnit finestUnit(double secondsPerPixel)
{
    const auto pixelsIn = [&](SpanUnit unit) { return static_cast<double>(lengthOf(unit).count()) / secondsPerPixel; };
    if (pixelsIn(SpanUnit::Hours) >= 4) {
        return SpanUnit::Hours;
    }
    return pixelsIn(SpanUnit::Days) >= 2 ? SpanUnit::Days : SpanUnit::Weeks;
}

} // namespace

std::optional<BarDrag::Grip> BarDrag::gripFor(const Task& task, Grip wanted)
{
    if (hasFinished(task)) {
        return std::nullopt;
    }
    if (task.summary || task.milestone) {
        return Grip::Whole;
    }
    return !hasStarted(task) || wanted == Grip::Finish ? std::optional(wanted) : std::nullopt;
}

BarDrag::BarDrag(Project project, TaskId task, Grip grip, double secondsPerPixel)
    : m_project(std::move(project)), m_task(m_project.at(task)), m_calendar(WorkingTimes(m_project).of(m_task)),
      m_grip(grip), m_secondsPerPixel(secondsPerPixel), m_unit(finestUnit(secondsPerPixel)), m_draft(m_project)
{
}

void BarDrag::moveTo(double pixelsFromPress, Successors successors)
{
    const std::int64_t steps =
        std::llround(pixelsFromPress * m_secondsPerPixel / static_cast<double>(lengthOf(m_unit).count()));
    if (m_place == std::pair(steps, successors)) {
        return;
    }
    m_place = {steps, successors};
    m_edit = editFor(steps, successors);
    m_draft = m_project;
    const std::optional<QString> failure = failureOf([&] {
        if (m_edit && m_project.tasks().size() <= mostTasksPushedLive) {
            m_edit(m_project).applyTo(m_draft);
        } else if (m_edit) {
            Task moved = m_task;
            const Period period = m_calendar.shifted(m_task.period(), workIn(steps));
            moved.start = m_grip == Grip::Finish ? moved.start : period.start;
            moved.finish = m_grip == Grip::Start ? moved.finish : period.finish;
            m_draft.put(std::move(moved));
        }
    });
    m_label = failure.value_or(labelFor());
}

Worked BarDrag::workIn(std::int64_t steps) const
{
    const SiteTime held = m_grip == Grip::Finish ? m_task.finish : m_task.start;
    Worked by = m_calendar.between(held, held + steps * lengthOf(m_unit));
    if (m_grip != Grip::Whole) {
        const Worked least = m_unit == SpanUnit::Hours ? lengthOf(m_unit) : m_calendar.dayLength();
        const Worked spare = std::max(m_calendar.between(m_task.start, m_task.finish) - least, Worked(0));
        by = m_grip == Grip::Start ? std::min(by, spare) : std::max(by, -spare);
    }
    return by;
}

Edit BarDrag::editFor(std::int64_t steps, Successors successors) const
{
    const TaskId id = m_task.id;
    const Worked by = workIn(steps);
    if (by == Worked(0)) {
        return {};
    }
    if (m_task.summary) {
        const WorkSpan span = m_unit == SpanUnit::Weeks ? WorkSpan{static_cast<double>(steps), m_unit}
                                                        : WorkSpan{m_calendar.daysIn(by), SpanUnit::Days};
        return [=](const Project& project) { return slipTaskChange(project, id, {span, false, successors}); };
    }
    const Period moved = m_calendar.shifted(m_task.period(), by);
    TaskEdit edit{.successors = successors};
    if (m_grip != Grip::Finish) {
        edit.start = moved.start;
    }
    if (m_grip != Grip::Whole) {
        edit.finish = m_grip == Grip::Finish ? moved.finish : m_task.finish;
    }
    return [=](const Project& project) { return editTaskChange(project, id, edit); };
}

QString BarDrag::labelFor() const
{
    const Period period = m_draft.at(m_task.id).period();
    const auto when = [this](SiteTime time) {
        return m_unit == SpanUnit::Hours ? Wording::dateAndTime(time) : Wording::date(time);
    };
    QString text = m_task.milestone ? when(period.start) : tr("%1 to %2").arg(when(period.start), when(period.finish));
    if (m_edit && m_project.tasks().size() <= mostTasksPushedLive) {
        text += '\n' + TaskWording::effects(m_project, m_draft, m_task.id);
    }
    return text;
}

} // namespace gantry
