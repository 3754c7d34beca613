#include "bench/import/cases.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

struct Kind {
    std::string_view scene;
    std::vector<NamedResult> (*run)(const std::filesystem::path&, std::size_t shrink);
};

constexpr std::array kinds{Kind{"/3ds", readAndStoreCases}, Kind{"/triangles", triangleScaleCases},
                           Kind{"/objects", objectScaleCases}, Kind{"/activities", activityScaleCases}};

} // namespace

void runImportSuite(const SuiteRun& run)
{
    for (const Kind& kind : kinds) {
        if (kind.scene.find(run.only) != std::string_view::npos || run.only.ends_with(kind.scene)) {
            std::ranges::for_each(kind.run(run.folder, run.quick ? 4 : 1), run.report);
        }
    }
}

} // namespace gantry
