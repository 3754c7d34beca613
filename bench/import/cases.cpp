#include "bench/import/cases.h"

#include "app/actions/import_files.h"
#include "app/exchange/source_file.h"
#include "bench/import/inputs.h"
#include "core/base/error.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <QCoreApplication>
#include <QProcess>

#include <sys/resource.h>

#include <fstream>
#include <sstream>

namespace gantry {
namespace {

namespace fs = std::filesystem;

constexpr int rounds = 3;
constexpr std::size_t pipes = 2000;
constexpr std::size_t trianglesInAPipe = 1000;

/// Of this process and of those that it has waited for.
double processorSeconds()
{
    double seconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
        }
    }
    return seconds;
}

/// The least of the rounds.
struct Timing {
    double seconds = std::numeric_limits<double>::infinity();
    double clockSeconds = std::numeric_limits<double>::infinity();

    void measure(const std::function<void()>& job)
    {
        const auto clockBefore = std::chrono::steady_clock::now();
        const double before = processorSeconds();
        job();
        seconds = std::min(seconds, processorSeconds() - before);
        clockSeconds = std::min(clockSeconds,
                                std::chrono::duration<double>(std::chrono::steady_clock::now() - clockBefore).count());
    }
};

/// getrusage would count the peak of the process that started this one.
double ownPeakKilobytes()
{
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes;
}

std::string freshProjectFor(const fs::path& file)
{
    const fs::path project = fs::path(file).replace_extension("gantry");
    fs::remove(project);
    return project.string();
}

ImportCost leastImportCost(const fs::path& file)
{
    ImportCost least{.seconds = std::numeric_limits<double>::infinity()};
    for (int round = 0; round < rounds; ++round) {
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(), {"--cost-of", QString::fromStdString(file.string())});
        ImportCost cost;
        if (!process.waitForFinished(-1) || !(std::istringstream(process.readAllStandardOutput().toStdString()) >>
                                              cost.seconds >> cost.megabytes >> cost.added)) {
            throw Error({.cause = process.readAllStandardError().toStdString()});
        }
        least = cost.seconds < least.seconds ? cost : least;
    }
    return least;
}

/// The peer is the limit: 12 times the cost of a tenth of the input.
std::vector<NamedResult> scaleCases(const std::string& scene, const fs::path& file, std::size_t count,
                                    const std::function<void(std::size_t)>& write)
{
    write(count / 10);
    const ImportCost small = leastImportCost(file);
    write(count);
    const ImportCost large = leastImportCost(file);
    const bool agree = small.added >= count / 10 && large.added >= count && large.added <= count + count / 50;
    const auto result = [&](const char* unit, double ofLarge, double ofSmall) {
        return CaseResult{unit,         ofLarge,
                          12 * ofSmall, "12 times a tenth of the input",
                          agree,        {{"times_the_tenth", ofLarge / ofSmall}}};
    };
    return {{"time/" + scene, result("s", large.seconds, small.seconds)},
            {"memory/" + scene, result("MB", large.megabytes, small.megabytes)}};
}

} // namespace

ImportCost importCostInThisProcess(const fs::path& file)
{
    const std::string project = freshProjectFor(file);
    Timing timing;
    ImportCost cost;
    timing.measure([&] { cost.added = importFiles(project, {.files = {file}}).added; });
    rusage reader{};
    getrusage(RUSAGE_CHILDREN, &reader);
    cost.seconds = timing.seconds;
    cost.megabytes = (ownPeakKilobytes() + static_cast<double>(reader.ru_maxrss)) * 1024 / 1e6;
    return cost;
}

std::vector<NamedResult> readAndStoreCases(const fs::path& folder, std::size_t shrink)
{
    const fs::path file = folder / "pipes.3ds";
    writePipes(file, pipes / shrink, trianglesInAPipe);
    Timing assimp;
    Timing read;
    Timing whole;
    std::array<std::size_t, 3> triangles{};
    for (int round = 0; round < rounds; ++round) {
        triangles = {};
        Assimp::Importer importer;
        assimp.measure([&] { importer.ReadFile(file.string(), 0); });
        for (unsigned mesh = 0; importer.GetScene() != nullptr && mesh < importer.GetScene()->mNumMeshes; ++mesh) {
            triangles[0] += importer.GetScene()->mMeshes[mesh]->mNumFaces;
        }
        SourceContent content;
        read.measure([&] { content = readSourceFile(file, {}); });
        for (const SharedMesh& mesh : content.model->meshes) {
            triangles[1] += mesh->triangles.size();
        }
        const std::string project = freshProjectFor(file);
        whole.measure([&] { importFiles(project, {.files = {file}}); });
        const Project stored = Document::open(project)->snapshot();
        for (const MeshRecord& record : stored.table<MeshRecord>()) {
            triangles[2] += record.mesh->triangles.size();
        }
    }
    const bool agree = std::ranges::count(triangles, pipes / shrink * trianglesInAPipe) == 3;
    return {{"read/3ds",
             {"s",
              read.seconds,
              assimp.seconds,
              "Assimp's own read",
              agree,
              {{"clock_s", read.clockSeconds}, {"peer_clock_s", assimp.clockSeconds}}}},
            {"store/3ds",
             {"s",
              whole.seconds - read.seconds,
              assimp.seconds,
              "Assimp's own read",
              agree,
              {{"clock_s", whole.clockSeconds - read.clockSeconds}}}}};
}

std::vector<NamedResult> triangleScaleCases(const fs::path& folder, std::size_t shrink)
{
    const fs::path file = folder / "pipes.3ds";
    return scaleCases("triangles", file, pipes / shrink,
                      [&](std::size_t count) { writePipes(file, count, trianglesInAPipe); });
}

std::vector<NamedResult> objectScaleCases(const fs::path& folder, std::size_t shrink)
{
    const fs::path file = folder / "stubs.3ds";
    return scaleCases("objects", file, 100'000 / shrink, [&](std::size_t count) { writePipes(file, count, 20); });
}

std::vector<NamedResult> activityScaleCases(const fs::path& folder, std::size_t shrink)
{
    const fs::path file = folder / "programme.xer";
    return scaleCases("activities", file, 100'000 / shrink, [&](std::size_t count) { writeProgramme(file, count); });
}

} // namespace gantry
