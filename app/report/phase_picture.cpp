#include "app/report/phase_picture.h"

#include "app/render/legend.h"
#include "app/report/report_cover.h"

#include <cmath>
#include <unordered_set>

namespace gantry {
namespace {

constexpr std::size_t mostDatesRated = 200;
constexpr std::size_t mostDatesDrawn = 3;

/// The first view that shows this share of the work is taken. If none shows even the lesser share, one is cut away.
constexpr double plainlyVisibleShare = 0.65;
constexpr double leastVisibleShare = 0.4;

/// A view is no nearer than this share of the whole plant's, so that the reader can tell where the work is.
constexpr double closestShare = 0.34;

/// Room round the work, as a share of the distance at which it would fill the view.
constexpr double roomShare = 1.15;

struct Job {
    std::size_t item;
    Period period;
    double weight; ///< About how large the item looks.
    bool temporary;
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
                const bool temporary = work.kind == LinkKind::Temporary;
                jobs.push_back({item, work.period, temporary ? weight / 20 : weight, temporary});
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

/// The best first, and well apart.
std::vector<SiteTime> tellingDates(const std::vector<Job>& jobs, const Period& phase)
{
    const std::vector<SiteTime> dates = datesToTry(jobs, phase);
    std::vector<std::pair<double, SiteTime>> rated;
    for (std::size_t index = 0; index < dates.size(); index += dates.size() / mostDatesRated + 1) {
        double underWay = 0;
        double begun = 0;
        for (const Job& job : jobs) {
            underWay += job.period.contains(dates[index]) ? job.weight : 0;
            begun += job.period.start <= dates[index] ? job.weight : 0;
        }
        if (underWay > 0) {
            rated.emplace_back(underWay * begun, dates[index]);
        }
    }
    std::ranges::sort(rated, std::greater());

    std::vector<SiteTime> best;
    for (const auto& rating : rated) {
        const auto isNear = [&](SiteTime taken) {
            return abs(taken - rating.second) < (phase.finish - phase.start) / 8;
        };
        if (best.size() < mostDatesDrawn && rating.first > rated.front().first / 4 &&
            std::ranges::none_of(best, isNear)) {
            best.push_back(rating.second);
        }
    }
    return best;
}

std::vector<ObjectId> subjectAt(SiteTime time, const std::vector<Job>& jobs, const Scene& scene)
{
    std::vector<ObjectId> lasting;
    std::vector<ObjectId> temporary;
    for (const Job& job : jobs) {
        if (job.period.contains(time)) {
            (job.temporary ? temporary : lasting).push_back(scene.items()[job.item].object->id);
        }
    }
    return lasting.empty() ? temporary : lasting;
}

/// Of all that the phase has on site then, from a side so many quarter turns round from that of `wholeView`.
Camera viewAt(SiteTime time, int quarterTurns, const std::vector<Job>& jobs, const Scene& scene,
              const Camera& wholeView)
{
    std::vector<std::size_t> shown;
    for (const Job& job : jobs) {
        if (stateAt(scene.work(job.item), time) != ObjectState::Absent) {
            shown.push_back(job.item);
        }
    }
    const Camera turned = orbited(wholeView, wholeView.target(), glm::radians(90.0 * quarterTurns), 0);
    const Camera close = fitted(turned, scene, shown, ReportPicture::aspect);
    const double distance = std::max(roomShare * close.focusMetres, closestShare * wholeView.focusMetres);
    return distance < wholeView.focusMetres ? zoomed(close, close.target(), distance / close.focusMetres)
                                            : fitted(turned, scene, ReportPicture::aspect);
}

ReportPicture bestPicture(const Phase& phase, ReportPictures& pictures, const Camera& wholeView, bool keepView)
{
    const Scene& scene = pictures.scene();
    const std::vector<Job> jobs = jobsOf(phase, scene);
    const std::vector<SiteTime> dates = tellingDates(jobs, phase.period);
    if (dates.empty()) {
        return {.time = phase.period.finish, .camera = wholeView};
    }
    const auto candidate = [&](SiteTime time, int quarterTurns) {
        return ReportPicture{.time = time,
                             .camera = keepView ? wholeView : viewAt(time, quarterTurns, jobs, scene, wholeView),
                             .subject = subjectAt(time, jobs, scene)};
    };

    ReportPicture best = candidate(dates.front(), 0);
    best.cutAway = true;
    double bestShare = leastVisibleShare;
    for (const SiteTime time : dates) {
        // The sunny sides come first.
        for (const int quarterTurns : keepView ? std::vector{0} : std::vector{0, -1, 1, 2}) {
            ReportPicture picture = candidate(time, quarterTurns);
            if (const double share = pictures.visibleShare(picture); share > bestShare) {
                best = std::move(picture);
                bestShare = share;
            }
            if (bestShare >= plainlyVisibleShare) {
                return best;
            }
        }
    }
    return best;
}

} // namespace

ReportPicture pictureOf(const Phase& phase, ReportPictures& pictures, const Camera& wholeView, bool keepView)
{
    ReportPicture picture = bestPicture(phase, pictures, wholeView, keepView);
    picture.caption = dateCaption(picture.time).toStdString() + (picture.cutAway ? ", cut away" : "");
    picture.key = stateKey();
    return picture;
}

} // namespace gantry
