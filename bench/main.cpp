#include "bench/cases.h"
#include "core/base/number_text.h"

#include <QCoreApplication>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace gantry {
namespace {

constexpr std::string_view usage = R"(usage: scripts/bench [collision] [--quick] [--json] [--only TEXT]

Times Gantry and its peers on the same work, and checks Gantry's answers. A ratio above 1 means Gantry is ahead.

  --quick      less of the same work, and a smaller "large" scene
  --json       one JSON document in place of the table
  --only TEXT  only the cases whose name holds TEXT, such as sweep or /demo
)";

struct Kind {
    std::string_view name;
    CaseResult (*run)(const BenchScene&, bool quick);
    std::string_view onlyScene = {};

    bool runsOn(std::string_view scene) const { return onlyScene.empty() ? scene != "demo-x100" : scene == onlyScene; }
};

constexpr std::array kinds{
    Kind{"segment", segmentCase},   Kind{"sweep", sweepCase},
    Kind{"clash", clashCase},       Kind{"clearance", clearanceCase},
    Kind{"index", indexCase},       Kind{"rehearse", rehearseCase, "demo"},
    Kind{"walk", walkCase, "demo"}, Kind{"walk", hundredfoldWalkCase, "demo-x100"},
};

struct Options {
    bool quick = false;
    bool json = false;
    bool help = false;
    std::string_view only;
};

std::optional<Options> parse(std::span<char*> words)
{
    Options options;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (word == "--quick") {
            options.quick = true;
        } else if (word == "--json") {
            options.json = true;
        } else if (word == "--help") {
            options.help = true;
        } else if (word == "--only" && index + 1 < words.size()) {
            options.only = words[++index];
        } else if (word != "collision") {
            std::cerr << "'" << word << "' is not understood\n";
            return std::nullopt;
        }
    }
    return options;
}

std::optional<Project> projectFor(std::string_view scene, std::optional<Project>& demo, bool quick)
{
    if (scene == "real") {
        return realProject();
    }
    if (!demo) {
        demo = demoProject();
    }
    if (scene == "demo-x100") {
        return tiled(*demo, 100);
    }
    const std::size_t objects = Scene(*demo).items().size();
    return scene == "demo" ? *demo : tiled(*demo, ((quick ? 15'000 : 50'000) + objects - 1) / objects);
}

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
    std::cout << fmt::format("{:<16} {:>8.4g} {:>8.4g}  {:<11} {:>6.2f}x  {:<7} {}\n", name, result.gantry, result.peer,
                             result.unit, result.ratio(), result.agree ? "agree" : "DIFFER", result.peerName);
    for (const auto& [key, value] : result.details) {
        std::cout << fmt::format("    {} {:.6g}\n", key, value);
    }
    std::cout << std::flush;
}

/// Returns whether all answers were right.
bool runCases(const Options& options)
{
    if (!options.json) {
        std::cout << "case               Gantry     peer  unit          ratio  answers peer\n" << std::flush;
    }
    auto cases = nlohmann::ordered_json::array();
    bool allAgree = true;
    std::optional<Project> demo;
    for (const std::string_view sceneName : {"demo", "large", "real", "demo-x100"}) {
        std::optional<BenchScene> scene;
        for (const Kind& kind : kinds) {
            const std::string name = fmt::format("{}/{}", kind.name, sceneName);
            if (name.find(options.only) == std::string::npos || !kind.runsOn(sceneName)) {
                continue;
            }
            if (!scene) {
                std::optional<Project> project = projectFor(sceneName, demo, options.quick);
                if (!project) {
                    std::cerr << "Skipping the scene 'real': ../shared/data/models/sponza is absent.\n";
                    break;
                }
                scene.emplace(std::move(*project));
                std::cerr << fmt::format("Scene '{}': {}, {} ({} distinct)\n", sceneName,
                                         counted(scene->items().size(), "object"),
                                         counted(scene->triangles, "triangle"), formatCount(scene->distinctTriangles));
            }
            const CaseResult result = kind.run(*scene, options.quick);
            allAgree = allAgree && result.agree;
            cases.push_back(jsonOf(name, result));
            if (!options.json) {
                printRow(name, result);
            }
        }
    }
    if (options.json) {
        std::cout << nlohmann::ordered_json{{"cases", cases}}.dump(2) << '\n';
    }
    return allAgree;
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
{
    try {
        const std::optional<gantry::Options> options = gantry::parse({argv + 1, argv + argc});
        if (!options || options->help) {
            (options ? std::cout : std::cerr) << gantry::usage;
            return options ? 0 : 2;
        }
        const QCoreApplication application(argc, argv);
        return gantry::runCases(*options) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "gantry-bench: " << error.what() << '\n';
        return 1;
    }
}
