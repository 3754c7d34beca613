#include "app/report/phase_picture.h"

#include <cmath>
#include <unordered_set>

namespace gantry {
namespace {

constexpr std::size_t mostDatesTried = 200;

/// A view is no nearer than this share of the whole plant's, so that the reader can tell where the work is.
constexpr double closestShare = 0.28;

/// Room round the work, as a share of the distance at which it would fill the view.
constexpr double roomShare = 1.15;

struct Job {
    std::size_t item;
    Period period;
    double weight; ///< About how large the item looks.
};

std::vector<Job> jobsOf(const Phase& phase, const Scene& scene)
{
    std::unordered_set<TaskId> tasks;
    for (const Task* task : phase.tasks) {
        tasks.insert(task->id);
    }
    std::vector<Job> jobs;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        for (const Work& work : scene.work(item)) {
            if (tasks.contains(work.task)) {
                const Vec3 size = scene.items()[item].bounds.size();
                const double weight = size.x * size.y / 2 + (size.x + size.y) * size.z;
                // Cranes and scaffolds stay for long, and say less about a phase than what it builds.
                jobs.push_back({item, work.period, work.kind == LinkKind::Temporary ? weight / 10 : weight});
            }
        }
    }
    return jobs;
}

/// The middle of each job, at noon if the job is under way then, since a caption gives only the date.
std::vector<SiteTime> datesToTry(const std::vector<Job>& jobs, const Period& phase)
{
    std::vector<SiteTime> dates;
    for (const Job& job : jobs) {
        const Period part{std::max(job.period.start, phase.start), std::min(job.period.finish, phase.finish)};
        const SiteTime middle = part.start + (part.finish - part.start) / 2;
        const SiteTime midday = std::chrono::floor<std::chrono::days>(middle) + noon;
        dates.push_back(part.contains(midday) ? midday : middle);
    }
    std::ranges::sort(dates);
    dates.erase(std::unique(dates.begin(), dates.end()), dates.end());
    return dates;
}

SiteTime mostTellingDate(const std::vector<Job>& jobs, const Period& phase)
{
    const std::vector<SiteTime> dates = datesToTry(jobs, phase);
    SiteTime best = phase.finish;
    double bestScore = 0;
    for (std::size_t index = 0; index < dates.size(); index += dates.size() / mostDatesTried + 1) {
        double underWay = 0;
        double begun = 0;
        for (const Job& job : jobs) {
            underWay += job.period.contains(dates[index]) ? job.weight : 0;
            begun += job.period.start <= dates[index] ? job.weight : 0;
        }
        if (const double score = std::sqrt(underWay) * begun; score > bestScore) {
            best = dates[index];
            bestScore = score;
        }
    }
    return best;
}

} // namespace

ReportPicture pictureOf(const Phase& phase, const Scene& scene, const Camera& wholeView)
{
    const std::vector<Job> jobs = jobsOf(phase, scene);
    ReportPicture picture{.time = mostTellingDate(jobs, phase.period), .camera = wholeView};
    std::vector<std::size_t> shown;
    for (const Job& job : jobs) {
        if (stateAt(scene.work(job.item), picture.time) != ObjectState::Absent) {
            shown.push_back(job.item);
        }
        if (job.period.contains(picture.time)) {
            picture.subject.push_back(scene.items()[job.item].object->id);
        }
    }
    const Camera close = fitted(wholeView, scene, shown, ReportPicture::aspect);
    const double distance = std::max(roomShare * close.focusMetres, closestShare * wholeView.focusMetres);
    if (distance < wholeView.focusMetres) {
        picture.camera = zoomed(close, close.target(), distance / close.focusMetres);
    }
    return picture;
}

} // namespace gantry
