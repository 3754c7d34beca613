#include "app/exchange/source_file.h"
#include "tests/app/demo/demo_project.h"
#include "tests/core/roam/random_walk.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

namespace gantry {
namespace {

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInTheDemoPlant)
{
    const Solids solids{Scene(demoProject())};

    RandomWalk(solids, {{-45, -30, 0}, {60, 30, 25}}, 22).run(randomWalkSteps());
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInARealBuilding)
{
    SKIP_WITHOUT_SHARED_DATA();
    const auto model = readSourceFile(sharedData("models/sponza/sponza.3ds"), {}).model.value();
    SiteBuilder site;
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            site.addMesh(object.name, *model.meshes[*object.mesh], object.pose);
        }
    }
    const Solids solids{Scene(site.project())};

    RandomWalk(solids, {{-15, -7, 0}, {15, 7, 10}}, 23).run(randomWalkSteps());
}

} // namespace
} // namespace gantry
