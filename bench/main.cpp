#include "bench/harness.h"
#include "bench/import/cases.h"

#include <QApplication>
#include <QTemporaryDir>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <optional>
#include <span>

namespace gantry {
namespace {

constexpr std::string_view usage =
    R"(usage: scripts/bench [collision|import|render|store] [--quick] [--json] [--only TEXT]

Times Gantry and its peers on the same work, and checks Gantry's answers. A ratio above 1 means Gantry is ahead.
With no suite named, it runs the first.

  --quick      less of the same work, on smaller scenes
  --json       one JSON document in place of the table
  --only TEXT  only the cases whose name holds TEXT, such as sweep or /demo
)";

using Suite = std::pair<std::string_view, void (*)(const SuiteRun&)>;
constexpr std::array suites{Suite{"collision", runCollisionSuite}, Suite{"import", runImportSuite},
                            Suite{"render", runRenderSuite}, Suite{"store", runStoreSuite}};

struct Options {
    Suite suite = suites.front();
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
        } else if (const auto* suite = std::ranges::find(suites, word, &Suite::first); suite != suites.end()) {
            options.suite = *suite;
        } else {
            std::cerr << "'" << word << "' is not understood\n";
            return std::nullopt;
        }
    }
    return options;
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
    std::cout << fmt::format("{:<24} {:>8.4g} {:>8.4g}  {:<11} {:>6.2f}x  {:<7} {}\n", name, result.gantry, result.peer,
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
        std::cout << "case                       Gantry     peer  unit          ratio  answers peer\n" << std::flush;
    }
    auto cases = nlohmann::ordered_json::array();
    bool allAgree = true;
    const QTemporaryDir folder;
    const auto report = [&](const NamedResult& one) {
        allAgree = allAgree && one.result.agree;
        cases.push_back(jsonOf(one.name, one.result));
        if (!options.json) {
            printRow(one.name, one.result);
        }
    };
    options.suite.second({options.quick, options.only, folder.path().toStdString(), report});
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
        // The import suite starts this program again, to measure memory in a process that does nothing else.
        if (argc == 3 && std::string_view(argv[1]) == "--cost-of") {
            const QCoreApplication application(argc, argv);
            const gantry::ImportCost cost = gantry::importCostInThisProcess(argv[2]);
            std::cout << cost.seconds << ' ' << cost.megabytes << ' ' << cost.added << '\n';
            return 0;
        }
        // The window, text and PDF need fonts, but no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        const std::optional<gantry::Options> options = gantry::parse({argv + 1, argv + argc});
        if (!options || options->help) {
            (options ? std::cout : std::cerr) << gantry::usage;
            return options ? 0 : 2;
        }
        return gantry::runCases(*options) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "gantry-bench: " << error.what() << '\n';
        return 1;
    }
}
