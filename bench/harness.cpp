#include "bench/harness.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace gantry {

double secondsFor(const std::function<void()>& job)
{
    const std::clock_t start = std::clock();
    job();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double clockSecondsFor(const std::function<void()>& job)
{
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> leastSeconds(int rounds, const std::vector<std::function<void()>>& jobs)
{
    std::vector<double> least(jobs.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            least[job] = std::min(least[job], secondsFor(jobs[job]));
        }
    }
    return least;
}

} // namespace gantry
