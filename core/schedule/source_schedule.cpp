#include "core/schedule/source_schedule.h"

namespace gantry {

std::optional<std::size_t> taskInALoop(const SourceSchedule& source)
{
    // Strikes out tasks that wait for nothing until none is left, or only those in or behind a loop.
    std::vector<std::vector<std::size_t>> successors(source.tasks.size());
    std::vector<std::size_t> waitsFor(source.tasks.size());
    for (const SourceDependency& dependency : source.dependencies) {
        successors[dependency.predecessor].push_back(dependency.successor);
        ++waitsFor[dependency.successor];
    }
    std::vector<std::size_t> ready;
    for (std::size_t task = 0; task < waitsFor.size(); ++task) {
        if (waitsFor[task] == 0) {
            ready.push_back(task);
        }
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
        for (const std::size_t successor : successors[ready[next]]) {
            if (--waitsFor[successor] == 0) {
                ready.push_back(successor);
            }
        }
    }
    // Each task that is left waits for another that is, so going back far enough ends inside the loop.
    std::optional<std::size_t> task;
    std::vector<std::size_t> blocker(source.tasks.size());
    for (const SourceDependency& dependency : source.dependencies) {
        if (waitsFor[dependency.predecessor] > 0) {
            task = blocker[dependency.successor] = dependency.predecessor;
        }
    }
    for (std::size_t step = 0; task && step < blocker.size(); ++step) {
        task = blocker[*task];
    }
    return task;
}

} // namespace gantry
