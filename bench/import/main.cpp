#include "bench/import/cases.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <span>

namespace gantry {
namespace {

constexpr std::string_view usage = R"(usage: scripts/bench import [--quick] [--json] [--only TEXT]

Times reading and storing a 3DS file of 2 million triangles against Assimp's own read, and how the cost of an import
grows with ten times the triangles, objects or activities. A ratio above 1 means Gantry is ahead.

  --quick      a quarter of each size
  --json       one JSON document in place of the table
  --only TEXT  only the scenes whose name holds TEXT: 3ds, triangles, objects or activities
)";

struct Kind {
    std::string_view scene;
    std::vector<NamedResult> (*run)(const std::filesystem::path&, std::size_t shrink);
};

constexpr std::array kinds{Kind{"/3ds", readAndStoreCases}, Kind{"/triangles", triangleScaleCases},
                           Kind{"/objects", objectScaleCases}, Kind{"/activities", activityScaleCases}};

nlohmann::ordered_json jsonOf(const std::string& name, const CaseResult& result)
{
    nlohmann::ordered_json json{{"name", name},         {"unit", result.unit},          {"gantry", result.gantry},
                                {"peer", result.peer},  {"peer_name", result.peerName}, {"ratio", result.ratio()},
                                {"agree", result.agree}};
    for (const auto& [key, value] : result.details) {
        json["details"][key] = value;
    }
    return json;
}

void printRow(const std::string& name, const CaseResult& result)
{
    std::cout << fmt::format("{:<17} {:>7.4g} {:>8.4g}  {:<11} {:>6.2f}x  {:<7} {}\n", name, result.gantry, result.peer,
                             result.unit, result.ratio(), result.agree ? "agree" : "DIFFER", result.peerName);
    for (const auto& [key, value] : result.details) {
        std::cout << fmt::format("    {} {:.6g}\n", key, value);
    }
    std::cout << std::flush;
}

/// Returns whether all answers were right.
bool runCases(bool quick, bool json, std::string_view only)
{
    if (!json) {
        std::cout << "case               Gantry     peer  unit          ratio  answers peer\n" << std::flush;
    }
    const QTemporaryDir folder;
    auto cases = nlohmann::ordered_json::array();
    bool allAgree = true;
    for (const Kind& kind : kinds) {
        if (kind.scene.find(only) == std::string_view::npos && !only.ends_with(kind.scene)) {
            continue;
        }
        for (const auto& [name, result] : kind.run(folder.path().toStdString(), quick ? 4 : 1)) {
            allAgree = allAgree && result.agree;
            cases.push_back(jsonOf(name, result));
            if (!json) {
                printRow(name, result);
            }
        }
    }
    if (json) {
        std::cout << nlohmann::ordered_json{{"cases", cases}}.dump(2) << '\n';
    }
    return allAgree;
}

int run(std::span<char*> words)
{
    bool quick = false;
    bool json = false;
    std::string_view only;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (word == "--cost-of" && index + 1 < words.size()) {
            const ImportCost cost = importCostInThisProcess(words[index + 1]);
            std::cout << cost.seconds << ' ' << cost.megabytes << ' ' << cost.added << '\n';
            return 0;
        }
        if (word == "--only" && index + 1 < words.size()) {
            only = words[++index];
        } else if (word == "--quick" || word == "--json") {
            (word == "--quick" ? quick : json) = true;
        } else if (word != "import") {
            (word == "--help" ? std::cout : std::cerr) << usage;
            return word == "--help" ? 0 : 2;
        }
    }
    return runCases(quick, json, only) ? 0 : 1;
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
{
    try {
        const QCoreApplication application(argc, argv);
        return gantry::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "gantry-bench-import: " << error.what() << '\n';
        return 1;
    }
}
