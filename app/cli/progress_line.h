#pragma once

#include "core/base/progress.h"
#include "core/base/time_left.h"

#include <chrono>
#include <mutex>

namespace gantry {

/// Shows a long job's progress and time left on standard error: one line that updates on a terminal, and a line now and
/// then in a log. A short job shows nothing. Ctrl-C cancels the job.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();

    Progress progress();

private:
    void show(std::string_view step, double fraction);
    void wipe();

    const bool m_onTerminal;
    std::stop_source m_stop;
    std::mutex m_mutex;
    const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point m_nextDue;
    TimeLeft m_timeLeft;
    std::size_t m_shownWidth = 0;
};

} // namespace gantry
