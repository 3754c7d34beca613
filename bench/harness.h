#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace gantry {

/// A further figure, such as a count of hits or the peer's time at another setting.
struct Detail {
    std::string key; ///< In snake_case, ending in its unit.
    double value = 0;
};

/// Gantry and a peer on the same work. Both figures are costs, so less is better.
struct CaseResult {
    std::string unit;
    double gantry = 0;
    double peer = 0;
    std::string peerName;
    bool agree = false; ///< Gantry's answers were checked in this run, and were right.
    std::vector<Detail> details;

    double ratio() const { return peer / gantry; }
};

struct NamedResult {
    std::string name;
    CaseResult result;
};

/// What a suite is asked for, and where it hands in its results.
struct SuiteRun {
    bool quick = false;
    std::string_view only;        ///< Cases whose name lacks it need not be run.
    std::filesystem::path folder; ///< For scratch files.
    std::function<void(const NamedResult&)> report;
};

// Each is in a suite.cpp.
void runCollisionSuite(const SuiteRun& run);
void runImportSuite(const SuiteRun& run);
void runRenderSuite(const SuiteRun& run);
void runStoreSuite(const SuiteRun& run);

/// Runs the jobs in turn, `rounds` times over, and gives each one's least processor time in seconds. Taking turns and
/// taking the least both keep a busy machine out of the ratios.
std::vector<double> leastSeconds(int rounds, const std::vector<std::function<void()>>& jobs);

/// The processor time that the job takes, on all of the program's threads.
double secondsFor(const std::function<void()>& job);

/// The time that a person waits for the job.
double clockSecondsFor(const std::function<void()>& job);

} // namespace gantry
