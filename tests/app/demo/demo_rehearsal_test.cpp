#include "core/analysis/rehearsal.h"
#include "core/scene/movements.h"
#include "tests/app/demo/demo_project.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::IsEmpty;

TEST(DemoRehearsal, FindsOnlyThePlantedFaultsHoweverManyUnitsThereAre)
{
    for (const int units : {1, 5}) {
        const Scene scene(demoProject(units));
        const Rehearsal rehearsal = rehearse(scene, Solids(scene), {});
        std::vector<std::string> lines;
        lines.reserve(rehearsal.findings.size());
        for (const Finding& finding : rehearsal.findings) {
            lines.push_back(std::string(wordFor(finding.kind)) + " " + formatDate(*finding.time) + ": " +
                            finding.aName + ", " + finding.bName);
        }

        EXPECT_THAT(lines, testing::ElementsAre("zone 2028-10-25: U1 Reactor vessel, U1 Work zone for tying cages",
                                                "over-capacity 2029-01-04: U1 Steam generator 3, U1 Crawler crane",
                                                "moving 2029-02-19: U1 Tower crane 1 jib, U1 Crawler crane rope",
                                                "static 2029-12-05: U1 Reactor head, U1 Hatch ventilation duct",
                                                "outside-access 2029-12-05: U1 Reactor head, U1 Hatch ventilation duct",
                                                "unsupported 2030-05-08: U1 Vent stack lift 4, U1 Vent stack lift 3"))
            << units << " units";
        EXPECT_THAT(rehearsal.warnings, IsEmpty());
    }
}

TEST(DemoRehearsal, EveryLoadStartsOnSomethingAndEndsInItsPlace)
{
    Scene scene(demoProject());
    Solids solids;
    ASSERT_EQ(scene.movements().routes().size(), 14U);
    for (const RouteMotion& motion : scene.movements().routes()) {
        const ObjectId load = motion.route.objects.front();
        const SceneItem& item = scene.items()[*scene.itemOf(load)];
        scene.setTime(endOfTime);
        EXPECT_EQ(item.pose, item.object->pose) << item.object->name;

        scene.setTime(motion.period.start);
        solids.follow(scene);
        // The second place is over a rail of the skid track.
        const Vec3 underside(item.bounds.centre().x, item.bounds.centre().y, item.bounds.min.z);
        const auto isBorneAt = [&](const Vec3& point) {
            return solids
                .nearestHit(point + Vec3(0, 0, 0.001), point - Vec3(0, 0, 0.001),
                            [&](ObjectId other) { return other != load; })
                .has_value();
        };
        EXPECT_TRUE(isBorneAt(underside) || isBorneAt(underside + Vec3(0, 1.2, 0))) << item.object->name;
    }
}

} // namespace
} // namespace gantry
