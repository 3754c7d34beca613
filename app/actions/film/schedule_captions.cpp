#include "app/actions/film/schedule_captions.h"

#include "app/render/state_colours.h"
#include "core/scene/route_motion.h"
#include "core/schedule/task_queries.h"

#include <unordered_map>

namespace gantry {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostTasksListed = 4;
constexpr Colour unlinkedColour{150, 160, 175};

std::chrono::local_days mondayOf(SiteTime time)
{
    const auto day = std::chrono::floor<std::chrono::days>(time);
    return day - (std::chrono::weekday(day) - std::chrono::Monday);
}

} // namespace

ScheduleCaptions::ScheduleCaptions(Project project, bool onBaseline)
    : m_project(std::move(project)), m_period(schedulePeriod(m_project)), m_work(m_project), m_onBaseline(onBaseline)
{
    std::unordered_map<TaskId, Job> jobs;
    for (const Link& link : m_project.links()) {
        std::optional<LinkKind>& kind = jobs[link.task].kind;
        kind = std::min(kind.value_or(link.kind), link.kind);
    }
    for (const Route& route : m_project.table<Route>()) {
        jobs[route.task].moves.push_back(periodOf(m_project, route));
    }
    for (const Task& task : m_project.tasks()) {
        m_tasks.push_back(&task);
        if (!task.summary) {
            m_jobs.push_back(std::move(jobs[task.id]));
            m_jobs.back().task = &task;
        }
    }
    std::ranges::stable_sort(m_jobs, std::greater(), [](const Job& job) { return job.task->start; });
}

bool ScheduleCaptions::isMoving(const Job& job, SiteTime time)
{
    return std::ranges::any_of(job.moves,
                               [&](const Period& move) { return move.start <= time && time <= move.finish; });
}

void ScheduleCaptions::fillIn(Captions& captions, const std::set<Overlay>& overlays, const Period& shown) const
{
    const SiteTime time = shown.start;
    const bool isDated = m_period && time != endOfTime;
    if (overlays.contains(Overlay::Date) && (isDated || (m_period && captions.legend.lateAndEarly))) {
        captions.date = dateHeading(time, captions.legend);
        // The time of day matters for a lift, and can be read only while the film is slow.
        const std::chrono::seconds step = shown.finish - time;
        const auto moves = [&](const Job& job) { return isMoving(job, time); };
        if (isDated && ((step > 1s && step < 30min) || (step < 2h && std::ranges::any_of(m_jobs, moves)))) {
            captions.clock = QString::fromStdString(formatClock(time));
        }
    }
    if (!isDated) {
        return;
    }
    // Colouring by a property leaves no object with the colour of its state.
    captions.stateColours = overlays.contains(Overlay::Legend) && captions.legend.key.empty();
    if (overlays.contains(Overlay::Week)) {
        captions.week = weekOf(time);
    }
    if (overlays.contains(Overlay::Progress)) {
        const WorkDone::Shares shares = m_work.of(m_tasks, time);
        captions.progress = m_onBaseline ? shares.planned : shares.current;
    }
    if (overlays.contains(Overlay::Tasks)) {
        listTasks(captions, {time, std::max(shown.finish, time + 1s)});
    }
}

QString ScheduleCaptions::weekOf(SiteTime time) const
{
    const auto numberOf = [this](SiteTime one) {
        return (mondayOf(one) - mondayOf(m_period->start)) / std::chrono::weeks(1) + 1;
    };
    const auto week = numberOf(time);
    const auto last = numberOf(m_period->finish);
    return week < 1      ? tr("Before the start")
           : week > last ? tr("After the finish")
                         : tr("Week %1 of %2").arg(week).arg(last);
}

void ScheduleCaptions::listTasks(Captions& captions, const Period& shown) const
{
    std::vector<const Job*> active;
    for (const Job& job : m_jobs) {
        if (job.task->start < shown.finish && (job.task->finish > shown.start || job.task->start >= shown.start)) {
            active.push_back(&job);
        }
    }
    // What can be seen comes first. Newer tasks lead, so one that lasts a single frame is listed in it.
    std::ranges::stable_sort(active, std::greater(), [&](const Job* job) {
        return std::pair(isMoving(*job, shown.start), job->kind.has_value());
    });
    captions.tasksTitle = tr("Under way");
    if (active.size() > mostTasksListed) {
        captions.moreTasks = tr("%1 of %2").arg(mostTasksListed).arg(active.size());
        active.resize(mostTasksListed);
    }
    for (const Job* job : active) {
        const std::string& name = job->task->name.empty() ? job->task->code : job->task->name;
        captions.tasks.push_back({QString::fromStdString(name), job->kind ? workColour(*job->kind) : unlinkedColour});
    }
}

} // namespace gantry
