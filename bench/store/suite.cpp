#include "app/document/document.h"
#include "bench/harness.h"
#include "bench/store/plant.h"
#include "core/base/error.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <libpq-fe.h>

namespace gantry {
namespace {

constexpr std::size_t plantObjects = 50'000;
constexpr int rounds = 3;

/// By the clock on the wall, since the server's time counts too. `before` is not timed.
double leastWallSeconds(int count, const std::function<void()>& job, const std::function<void()>& before = [] {})
{
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0; round < count; ++round) {
        before();
        const auto start = std::chrono::steady_clock::now();
        job();
        least = std::min(least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

/// Fetches every table of records as text, and throws the rows away. Returns how many there were.
std::size_t bareCopy(const std::string& url)
{
    const std::unique_ptr<PGconn, decltype(&PQfinish)> server(PQconnectdb(url.c_str()), PQfinish);
    std::size_t rows = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        PQclear(PQexec(server.get(), fmt::format("COPY {} TO STDOUT", Record::table).c_str()));
        for (char* row = nullptr; PQgetCopyData(server.get(), &row, 0) > 0; PQfreemem(row)) {
            ++rows;
        }
        PQclear(PQgetResult(server.get()));
    });
    return rows;
}

std::size_t recordsIn(const Project& project)
{
    std::size_t records = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) { records += project.table<Record>().size(); });
    return records;
}

std::unique_ptr<Document> store(const std::string& location, const Project& project)
{
    return Document::create(location, [&](const Project& none) { return Change("Plant", none, project); });
}

CaseResult opening(const std::string& location, const Project& plant, const std::function<void()>& before = [] {})
{
    std::unique_ptr<Document> document;
    const double seconds = leastWallSeconds(
        rounds, [&] { document = Document::open(location); },
        [&] {
            document.reset();
            before();
        });
    const Project opened = document->snapshot();
    const auto sameShape = [&](const MeshRecord& record) { return *opened.at(record.id).mesh == *record.mesh; };
    return {.unit = "s",
            .gantry = seconds,
            .agree = opened == plant && std::ranges::all_of(plant.table<MeshRecord>(), sameShape)};
}

CaseResult against(CaseResult result, double peer, const std::string& peerName, bool peerAgrees)
{
    result.peer = peer;
    result.peerName = peerName;
    result.agree = result.agree && peerAgrees;
    return result;
}

CaseResult editing(const std::string& large, const std::string& small)
{
    constexpr int edits = 25;
    bool agree = true;
    const auto milliseconds = [&](const std::string& location) {
        const auto document = Document::open(location);
        const double seconds = leastWallSeconds(edits, [&] {
            document->commit([](const Project& project) {
                Project draft = project;
                Object object = project.at(ObjectId{100});
                object.pose.position.z += 1;
                draft.put(object);
                return Change("Move", project, draft);
            });
        });
        agree =
            agree && document->revision() == 1 + edits && Document::open(location)->snapshot() == document->snapshot();
        return seconds * 1000;
    };
    CaseResult result{"ms", milliseconds(large), milliseconds(small), "the same edit in a project a tenth the size"};
    result.agree = agree;
    return result;
}

std::vector<NamedResult> storeCases(const std::filesystem::path& folder, std::size_t shrink)
{
    const std::string server = qEnvironmentVariable("GANTRY_TEST_SERVER").toStdString();
    if (server.empty()) {
        throw Error({.cause = "the store's cases need a server; run them with scripts/bench"});
    }
    const Project plant = storedPlant(plantObjects / shrink);
    const Project tenth = storedPlant(plantObjects / shrink / 10);
    const std::array<std::string, 2> files{folder / "plant.gantry", folder / "tenth.gantry"};
    const std::array urls{server + "/plant", server + "/tenth"};
    for (const auto& locations : {files, urls}) {
        store(locations[0], plant);
        store(locations[1], tenth);
    }

    writePlain3ds(folder / "plant.3ds", plant);
    std::optional<Assimp::Importer> importer;
    const double assimp =
        leastWallSeconds(rounds, [&] { importer->ReadFile(folder / "plant.3ds", 0); }, [&] { importer.emplace(); });
    const bool assimpAgrees =
        importer->GetScene() != nullptr && importer->GetScene()->mNumMeshes == plant.objects().size();
    importer.reset();
    std::size_t copied = 0;
    const double copy = leastWallSeconds(rounds, [&] { copied = bareCopy(urls[0]); });

    qputenv("XDG_CACHE_HOME", (folder / "cache").c_str());
    const CaseResult cold = opening(urls[0], plant, [&] { std::filesystem::remove_all(folder / "cache"); });
    return {{"open-warm/file", against(opening(files[0], plant), assimp, "Assimp reading it as 3DS", assimpAgrees)},
            {"open-warm/server", against(opening(urls[0], plant), assimp, "Assimp reading it as 3DS", assimpAgrees)},
            {"open-cold/server", against(cold, copy, "a bare COPY of its tables", copied == recordsIn(plant))},
            {"edit/file", editing(files[0], files[1])},
            {"edit/server", editing(urls[0], urls[1])}};
}

} // namespace

void runStoreSuite(const SuiteRun& run)
{
    // The cases share their projects, so they are run together or not at all.
    const auto isWanted = [&](std::string_view name) { return name.find(run.only) != std::string_view::npos; };
    if (isWanted("open-warm/file open-warm/server open-cold/server edit/file edit/server")) {
        for (const NamedResult& result : storeCases(run.folder, run.quick ? 2 : 1)) {
            if (isWanted(result.name)) {
                run.report(result);
            }
        }
    }
}

} // namespace gantry
