#pragma once

#include "core/schedule/task_network.h"
#include "core/schedule/working_time.h"

namespace gantry {

/// How far each task can slip from its present dates before its schedule finishes later. It takes linear time.
class CriticalPath {
public:
    /// Throws, naming the tasks, if dependencies form a loop.
    explicit CriticalPath(const Project& project);

    /// On the task's own calendar. None once it has finished. A summary has the least of its tasks'. It is negative
    /// ahead of a broken dependency that could not be mended without finishing later.
    std::optional<Worked> totalFloat(TaskId task) const { return m_floats[task]; }

    bool isCritical(TaskId task) const { return m_floats[task] && *m_floats[task] <= Worked(0); }

private:
    PerTask<std::optional<Worked>> m_floats;
};

} // namespace gantry
