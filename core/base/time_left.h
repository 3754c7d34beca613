#pragma once

#include <chrono>
#include <optional>

namespace gantry {

/// Estimates how long a job has still to run, from its pace over the later part of its time so far.
class TimeLeft {
public:
    /// `fraction` runs from 0 to 1. None until there is enough to go by. It is rounded up to five seconds or, past a
    /// minute, to a minute.
    std::optional<std::chrono::seconds> estimate(std::chrono::duration<double> elapsed, double fraction);

private:
    struct Mark {
        double seconds = 0;
        double fraction = 0;
    };

    // The pace is taken since the older. Each is replaced when the job's age has doubled.
    std::optional<Mark> m_older;
    Mark m_newer;
};

} // namespace gantry
