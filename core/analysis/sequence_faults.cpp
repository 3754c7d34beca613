#include "core/analysis/rehearsal.h"

#include "core/analysis/support.h"
#include "core/base/number_text.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/work_span.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

/// One mistake in a task can be true of thousands of objects.
constexpr std::size_t mostOfOneMistake = 10;

/// Keeps the first few for each task and time. The last of those says how many more there are.
void addFolded(std::vector<Finding> findings, std::vector<Finding>& all)
{
    struct Tally {
        std::size_t count = 0;
        std::size_t last = 0;
    };
    std::map<std::pair<TaskId, SiteTime>, Tally> tallies;
    for (Finding& finding : findings) {
        if (Tally& tally = tallies[{finding.task, *finding.time}]; ++tally.count <= mostOfOneMistake) {
            tally.last = all.size();
            all.push_back(std::move(finding));
        }
    }
    for (const auto& [mistake, tally] : tallies) {
        if (tally.count > mostOfOneMistake) {
            all[tally.last].detail +=
                fmt::format(" The task does the same in {}.", counted(tally.count - mostOfOneMistake, "more place"));
        }
    }
}

std::string unsupportedText(const Project& project, const Floating& floating)
{
    const std::string company =
        floating.others == 0 ? "" : fmt::format(", with {} on it,", counted(floating.others, "more object"));
    const std::string subject = project.at(floating.object).name + company;
    if (floating.wasLeftStanding) {
        return fmt::format("{} is left with nothing to hold it up when {} goes.", subject,
                           project.at(floating.support).name);
    }
    if (floating.support) {
        return fmt::format("{} has nothing to hold it up until {} comes on {}.", subject,
                           project.at(floating.support).name, formatDate(floating.period.finish));
    }
    return fmt::format("{} is built with no chain of contact to the ground.", subject);
}

std::vector<Finding> unsupported(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                                 const Progress& progress)
{
    std::vector<Finding> findings;
    std::map<std::tuple<ObjectId, ObjectId, TaskId>, std::size_t> known;
    for (const Floating& floating : findFloating(scene, solids, query.toleranceMetres, progress)) {
        const auto [same, isNew] =
            known.try_emplace({floating.object, floating.support, floating.task}, findings.size());
        if (isNew) {
            findings.push_back({.a = floating.object,
                                .b = floating.support,
                                .kind = FindingKind::Unsupported,
                                .point = floating.point,
                                .task = floating.task,
                                .otherTask = floating.supportTask == floating.task ? TaskId() : floating.supportTask,
                                .time = floating.period.start,
                                .detail = unsupportedText(scene.project(), floating)});
        }
        findings[same->second].periods.push_back(floating.period);
    }
    return findings;
}

std::vector<Finding> removedBeforeBuilt(const Scene& scene)
{
    const Project& project = scene.project();
    std::vector<Finding> findings;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        // Temporary works can be struck as soon as they are up.
        const auto readyAt = [](const Work* work) {
            return work->kind == LinkKind::Build ? work->period.finish : work->period.start;
        };
        const Work* building = nullptr;
        const Work* removal = nullptr;
        for (const Work& work : scene.work(item)) {
            if (work.kind == LinkKind::Demolish) {
                removal = removal == nullptr || work.period.start < removal->period.start ? &work : removal;
            } else {
                building = building == nullptr || readyAt(&work) < readyAt(building) ? &work : building;
            }
        }
        if (building == nullptr || removal == nullptr || readyAt(building) <= removal->period.start) {
            continue;
        }
        const SceneItem& placed = scene.items()[item];
        findings.push_back(
            {.a = placed.object->id,
             .kind = FindingKind::RemovedBeforeBuilt,
             .point = boundsOf(*placed.mesh, placed.object->pose).centre(),
             .periods = {{removal->period.start, readyAt(building)}},
             .task = removal->task,
             .otherTask = building->task,
             .time = removal->period.start,
             .detail = fmt::format("Removing {} starts on {}, but {} does not have it built until {}.",
                                   placed.object->name, formatDate(removal->period.start),
                                   describeTask(project.at(building->task)), formatDate(readyAt(building)))});
    }
    return findings;
}

void addBrokenDependencies(const Scene& scene, std::vector<Finding>& findings)
{
    const Project& project = scene.project();
    const std::vector<BrokenDependency> all = brokenDependencies(project);
    std::unordered_map<TaskId, Box> places;
    for (const BrokenDependency& broken : all) {
        places.try_emplace(project.at(broken.dependency).successor);
    }
    for (const Link& link : project.links()) {
        if (const auto place = places.find(link.task); place != places.end() && scene.itemOf(link.object)) {
            const Object& object = project.at(link.object);
            place->second.add(boundsOf(project.meshOf(object), object.pose));
        }
    }

    const WorkingTimes calendars(project);
    std::map<std::pair<TaskId, TaskId>, std::size_t> known;
    for (const BrokenDependency& broken : all) {
        const Dependency& dependency = project.at(broken.dependency);
        const Task& predecessor = project.at(dependency.predecessor);
        const Task& successor = project.at(dependency.successor);
        const WorkingTime& calendar = calendars.of(successor);
        const Worked early = calendar.between(broken.time, broken.earliest);
        const std::string sentence = fmt::format(
            "{} {} {}too soon for its dependency {}.", describeTask(successor),
            successor.milestone ? "falls" : (holdsFinish(dependency, successor) ? "finishes" : "starts"),
            early > Worked(0) ? workText(early, calendar) + " " : "", dependencyText(project, dependency, calendars));
        const auto [same, isNew] = known.try_emplace({successor.id, predecessor.id}, findings.size());
        if (!isNew) {
            findings[same->second].detail += " " + sentence;
            continue;
        }
        const Box& place = places[successor.id].empty() ? scene.bounds() : places[successor.id];
        findings.push_back({.aName = successor.name,
                            .bName = predecessor.name,
                            .kind = FindingKind::BrokenDependency,
                            .point = place.empty() ? Vec3(0) : place.centre(),
                            .periods = {{broken.time, broken.earliest}},
                            .task = successor.id,
                            .otherTask = predecessor.id,
                            .time = broken.time,
                            .detail = sentence});
    }
}

} // namespace

Rehearsal findSequenceFaults(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                             const Progress& progress)
{
    Rehearsal result;
    addFolded(unsupported(scene, solids, query, progress), result.findings);
    addFolded(removedBeforeBuilt(scene), result.findings);
    addBrokenDependencies(scene, result.findings);
    if (query.task) {
        std::erase_if(result.findings, [&](const Finding& finding) {
            return !isWithin(scene.project(), finding.task, query.task) &&
                   !isWithin(scene.project(), finding.otherTask, query.task);
        });
    }
    std::ranges::stable_sort(result.findings, {}, &Finding::time);
    return result;
}

} // namespace gantry
