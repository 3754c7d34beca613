#include "bench/render/whole_plant.h"

#include "bench/store/plant.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t objectsOfAGroup = 100;

/// Adds a summary above each run of that many tasks, and returns them.
std::vector<TaskId> summarised(Project& project, std::span<const TaskId> tasks, std::size_t run, std::string_view noun)
{
    std::vector<TaskId> summaries;
    for (std::size_t first = 0; first < tasks.size(); first += run) {
        Task summary{.id = {project.tasks().lastId() + 1},
                     .code = fmt::format("{}{}", noun.front(), summaries.size()),
                     .name = fmt::format("{} {}", noun, summaries.size()),
                     .summary = true,
                     .start = endOfTime};
        for (const TaskId id : tasks.subspan(first, std::min(run, tasks.size() - first))) {
            Task task = project.at(id);
            task.parent = summary.id;
            summary.start = std::min(summary.start, task.start);
            summary.finish = std::max(summary.finish, task.finish);
            project.put(std::move(task));
        }
        summaries.push_back(project.put(std::move(summary)));
    }
    return summaries;
}

} // namespace

Period WholePlant::datesOfActivity(std::size_t number) const
{
    constexpr std::size_t weeksOfStarts = 200;
    const std::size_t firstWeek = number / activitiesOfAPackage * activitiesOfAPackage * weeksOfStarts / activities();
    const SiteTime start =
        siteTime(2027, 3, 1, startOfWork) + std::chrono::weeks(firstWeek + number % activitiesOfAPackage);
    return {start, start + std::chrono::days(4) + (endOfWork - startOfWork)};
}

Project WholePlant::project() const
{
    Project plant = storedPlant(objects);
    plant.table<Task>() = {};
    plant.table<Link>() = {};
    constexpr std::array trades{"Civil", "Steel", "Piping", "Electrical"};
    std::vector<TaskId> work;
    for (std::size_t number = 0; number < activities(); ++number) {
        const Period dates = datesOfActivity(number);
        const std::chrono::weeks slip(number % 3 == 0 ? 1 : 0);
        work.push_back(
            plant.put(Task{.code = fmt::format("T{}", number),
                           .name = fmt::format("Erect frame {}", number),
                           .start = dates.start,
                           .finish = dates.finish,
                           .baselineStart = dates.start - slip,
                           .baselineFinish = dates.finish - slip,
                           .properties = Properties({Property{"Trade", trades.at(number % trades.size())}})}));
        if (number % activitiesOfAPackage != 0) {
            plant.put(Dependency{.predecessor = work[number - 1], .successor = work[number]});
        }
    }
    summarised(plant, summarised(plant, work, activitiesOfAPackage, "Package"), packagesOfAnArea, "Area");

    ObjectId group;
    for (std::size_t index = 0; index < objects; ++index) {
        Object object = plant.at(ObjectId{static_cast<std::int64_t>(index) + 1});
        plant.put(Link{.object = object.id, .task = work[index / objectsOfAnActivity]});
        if (index < objects / 2) {
            if (index % objectsOfAGroup == 0) {
                group = plant.put(Object{.model = object.model, .name = "Bay"});
            }
            object.parent = group;
            plant.put(std::move(object));
        }
    }
    return plant;
}

} // namespace gantry
