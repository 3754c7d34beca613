#include "core/base/parallel_runs.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace gantry {

void inParallelRuns(std::size_t count, std::size_t runLength, unsigned threads, const Progress& progress,
                    std::string_view step, const std::function<void(std::size_t, std::size_t)>& work)
{
    constexpr std::size_t reports = 100;
    std::atomic<std::size_t> next = 0;
    const auto takeRuns = [&](bool isCaller) {
        try {
            std::size_t nextReport = 0;
            for (std::size_t from = 0; (from = next.fetch_add(runLength)) < count;) {
                progress.throwIfCancelled();
                if (isCaller && from >= nextReport) {
                    progress.report(step, static_cast<double>(from) / static_cast<double>(count));
                    nextReport = from + count / reports;
                }
                work(from, std::min(from + runLength, count));
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const std::size_t wanted = threads == 0 ? std::thread::hardware_concurrency() : threads;
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(wanted, (count + runLength - 1) / runLength)) {
        others.push_back(std::async(std::launch::async, takeRuns, false));
    }
    takeRuns(true);
    for (std::future<void>& other : others) {
        other.get();
    }
    progress.report(step, 1);
}

} // namespace gantry
