#pragma once

#include "core/base/progress.h"

#include <chrono>
#include <mutex>

namespace gantry {

/// Shows a long job's progress on standard error: one line that updates on a terminal, and a line now and then in a
/// log. A short job shows nothing. Ctrl-C cancels the job.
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
    std::chrono::steady_clock::time_point m_nextDue;
    std::size_t m_shownWidth = 0;
};

} // namespace gantry
