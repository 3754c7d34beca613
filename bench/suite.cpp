#include "bench/cases.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <iostream>

namespace gantry {
namespace {

struct Kind {
    std::string_view name;
    CaseResult (*run)(const BenchScene&, bool quick);
    std::string_view onlyScene = {};

    bool runsOn(std::string_view scene) const { return onlyScene.empty() ? scene != "demo-x100" : scene == onlyScene; }
};

constexpr std::array kinds{
    Kind{"segment", segmentCase},
    Kind{"sweep", sweepCase},
    Kind{"clash", clashCase},
    Kind{"clearance", clearanceCase},
    Kind{"index", indexCase},
    Kind{"rehearse", rehearseCase, "demo"},
    Kind{"plan-route", planRouteCase, "demo"},
    Kind{"access", accessCase, "demo"},
    Kind{"egress", egressCase, "demo"},
    Kind{"walk", walkCase, "demo"},
    Kind{"walk", hundredfoldWalkCase, "demo-x100"},
};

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

} // namespace

void runCollisionSuite(const SuiteRun& run)
{
    std::optional<Project> demo;
    for (const std::string_view sceneName : {"demo", "large", "real", "demo-x100"}) {
        std::optional<BenchScene> scene;
        for (const Kind& kind : kinds) {
            const std::string name = fmt::format("{}/{}", kind.name, sceneName);
            if (name.find(run.only) == std::string::npos || !kind.runsOn(sceneName)) {
                continue;
            }
            if (!scene) {
                std::optional<Project> project = projectFor(sceneName, demo, run.quick);
                if (!project) {
                    std::cerr << "Skipping the scene 'real': ../shared/data/models/sponza is absent.\n";
                    break;
                }
                scene.emplace(std::move(*project));
                std::cerr << fmt::format("Scene '{}': {}, {} ({} distinct)\n", sceneName,
                                         counted(scene->items().size(), "object"),
                                         counted(scene->triangles, "triangle"), formatCount(scene->distinctTriangles));
            }
            run.report({name, kind.run(*scene, run.quick)});
        }
    }
}

} // namespace gantry
