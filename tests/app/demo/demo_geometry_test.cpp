#include "core/analysis/clash_finder.h"
#include "core/collision/capsule_triangle.h"
#include "core/project/filter.h"
#include "core/roam/scripted_walk.h"
#include "tests/app/demo/demo_project.h"
#include "tests/app/demo/demo_tour.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace gantry {
namespace {

using testing::IsEmpty;

TEST(DemoPlant, EveryMeshIsClosedAndFacesOutward)
{
    const Scene scene(demoProject());
    for (const SceneItem& item : scene.items()) {
        using Point = std::array<float, 3>;
        std::map<std::pair<Point, Point>, int> edgeBalance;
        double sixVolumes = 0;
        double leastArea = 1;
        for (const Triangle& triangle : item.mesh->triangles) {
            const auto corner = [&](std::size_t index) { return item.mesh->vertices[triangle[index % 3]]; };
            const Vec3 normal = glm::cross(Vec3(corner(1) - corner(0)), Vec3(corner(2) - corner(0)));
            sixVolumes += glm::dot(Vec3(corner(0)), normal);
            leastArea = std::min(leastArea, glm::length(normal) / 2);
            for (std::size_t side = 0; side < 3; ++side) {
                const Point from{corner(side).x, corner(side).y, corner(side).z};
                const Point to{corner(side + 1).x, corner(side + 1).y, corner(side + 1).z};
                edgeBalance[std::minmax(from, to)] += from < to ? 1 : -1;
            }
        }
        EXPECT_TRUE(std::ranges::all_of(edgeBalance, [](const auto& edge) { return edge.second == 0; }))
            << item.object->name;
        EXPECT_GT(sixVolumes, 0) << item.object->name;
        EXPECT_GT(leastArea, 1e-5) << item.object->name;
    }
}

std::vector<std::string> clashesIn(const Scene& scene, const ClashQuery& query)
{
    std::vector<std::string> lines;
    for (const Clash& clash : findClashes(scene, Solids(scene), query)) {
        const SiteTime until = clash.periods.back().finish;
        const double millimetres = clash.kind == FindingKind::Duplicate ? 0 : clash.metres * 1000;
        lines.push_back(scene.project().at(clash.a).name + ", " + scene.project().at(clash.b).name + ": " +
                        std::string(wordFor(clash.kind)) + " " + std::to_string(std::lround(millimetres)) + " from " +
                        formatDate(clash.periods.front().start) +
                        (until == endOfTime ? "" : " to " + formatDate(until)));
    }
    return lines;
}

TEST(DemoPlant, OnlyThePlantedClashesAreFoundHoweverManyUnitsThereAre)
{
    const Scene scene(demoProject(3));
    const std::vector<ObjectId> all = selectObjects(scene.project(), "");

    EXPECT_THAT(clashesIn(scene, {.a = all, .b = all, .toleranceMetres = 0.0002}),
                testing::UnorderedElementsAre(
                    "U1 Turbine hall zone 1 column 09, U1 Turbine deck drain pipe: hard 40 from 2029-01-24",
                    "U1 Turbine hall zone 1 cladding 18, U1 Cooling water pipe for make-up: hard 150 from 2030-03-20",
                    "U1 Generator stator, U1 Alignment scaffold extra bay: hard 250 from 2029-07-04 to 2029-07-17",
                    "U1 Turbine deck beam 05, U1 Turbine deck beam copy: duplicate 0 from 2029-01-24"));
}

TEST(DemoPlant, OnlyAClearanceFindsThePlantedNearMiss)
{
    const Scene scene(demoProject());
    ClashQuery query{.a = selectObjects(scene.project(), "name=*cable riser"),
                     .b = selectObjects(scene.project(), "name=*column*")};
    EXPECT_THAT(clashesIn(scene, query), IsEmpty());

    query.clearanceMetres = 0.05;
    EXPECT_THAT(clashesIn(scene, query),
                testing::ElementsAre(
                    "U1 Turbine deck cable riser, U1 Turbine hall zone 2 column 05: clearance 30 from 2029-01-24"));
}

/// For each item, those that come within 2 mm of it, whatever the date.
std::vector<std::set<std::size_t>> contactsIn(const Scene& scene)
{
    constexpr double gap = 0.002;
    const Solids solids(scene);
    std::vector<std::set<std::size_t>> contacts(scene.items().size());
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        const SceneItem& item = scene.items()[index];
        const BodyFilter strangers{
            .accepts = [&](std::size_t other) { return other != index && !contacts[index].contains(other); }};
        for (const Triangle& triangle : item.mesh->triangles) {
            const auto corner = [&](std::size_t at) {
                return item.pose.toWorld(Vec3(item.mesh->vertices[triangle[at % 3]]));
            };
            for (std::size_t side = 0; side < 3; ++side) {
                if (triangle[side] > triangle[(side + 1) % 3]) {
                    continue; // The neighbouring triangle has this edge the other way round.
                }
                const Capsule edge{corner(side), corner(side + 1), gap};
                solids.world().forEachTriangle(
                    edge.bounds(), strangers, [&](std::size_t other, const Corners& corners) {
                        const ClosestPoints nearest = closestPoints({edge.a, edge.b}, corners);
                        if (glm::distance(nearest.onSegment, nearest.onTriangle) <= gap) {
                            contacts[index].insert(other);
                            contacts[other].insert(index);
                        }
                    });
            }
        }
    }
    return contacts;
}

TEST(DemoPlant, OnlyThePlantedStackLiftEverFloats)
{
    Scene scene(demoProject());
    const auto contacts = contactsIn(scene);
    const std::size_t ground = *scene.itemOf(selectObjects(scene.project(), "name=*Existing ground").at(0));
    std::set<SiteTime> turns;
    for (const Task& task : scene.project().tasks()) {
        turns.insert({task.start, task.finish});
    }

    std::map<std::string, std::string> floating;
    for (const SiteTime time : turns) {
        scene.setTime(time);
        std::vector<bool> held(contacts.size());
        held[ground] = true;
        for (std::vector<std::size_t> waiting{ground}; !waiting.empty();) {
            const std::size_t item = waiting.back();
            waiting.pop_back();
            for (const std::size_t other : contacts[item]) {
                if (!held[other] && scene.isPresent(other)) {
                    held[other] = true;
                    waiting.push_back(other);
                }
            }
        }
        for (std::size_t item = 0; item < held.size(); ++item) {
            const SceneItem& placed = scene.items()[item];
            if (scene.isPresent(item) && !held[item] && placed.pose == placed.object->pose) {
                floating.try_emplace(placed.object->name, formatDate(time));
            }
        }
    }
    EXPECT_THAT(floating, testing::ElementsAre(testing::Key("U1 Vent stack lift 4")));
}

TEST(DemoPlant, APersonCanWalkFromTheGateUpTheStairsToTheOperatingFloor)
{
    const Solids solids{Scene(demoProject())};
    const WalkResult walk = runWalk(solids, demoTour(4));

    EXPECT_TRUE(walk.reached) << "stopped at " << walk.end.x << "," << walk.end.y << "," << walk.end.z;
    EXPECT_NEAR(walk.end.z, 16.2, 0.02);
}

/// Up a stair whose well is about `origin`, with its floor landings `ahead` of that.
WalkScript climb(const Vec3& origin, const Vec3& ahead, int storeys, double storeyMetres)
{
    const auto at = [&](double forward, double left, double up) {
        return origin + forward * ahead + left * Vec3(-ahead.y, ahead.x, 0) + Vec3(0, 0, up * storeyMetres);
    };
    WalkScript script{.from = at(2, 0.9, 0)};
    for (int storey = 0; storey < storeys; ++storey) {
        script.waypoints.insert(script.waypoints.end(), {at(2, 0.9, storey), at(-2.5, 0.9, storey + 0.5),
                                                         at(-2.5, -0.9, storey + 0.5), at(2, -0.9, storey + 1)});
    }
    return script;
}

TEST(DemoPlant, EveryOtherStairLeadsToItsFloor)
{
    const Solids solids{Scene(demoProject())};
    const auto reaches = [&](WalkScript script, const Vec3& goal) {
        script.waypoints.push_back(goal);
        return runWalk(solids, script).reached;
    };

    EXPECT_TRUE(reaches(climb({1, -17.75, 3}, {1, 0, 0}, 3, 4.4), {6, -17.5, 16.2})) << "in the containment";
    EXPECT_TRUE(reaches(climb({28.2, -7.6, 0.2}, {0, 1, 0}, 4, 4), {29, 0, 16.2})) << "to the hatch";
    EXPECT_TRUE(reaches(climb({-115.2, -15, 0.2}, {1, 0, 0}, 3, 4), {-105, -15, 12.2})) << "to the turbine deck";
    EXPECT_TRUE(reaches(climb({-14, 34.1, 0.2}, {1, 0, 0}, 2, 4), {-12, 34.1, 8.2})) << "in the fuel building";
}

TEST(DemoPlant, APersonCanStepIntoTheElevatorCar)
{
    const Scene scene(demoProject());
    const Solids solids(scene);
    const WalkResult walk = runWalk(solids, {.from = {-34.1, -7, 0.2}, .waypoints = {{-39, -7, 0.2}}});

    ASSERT_TRUE(walk.reached);
    const auto underfoot = solids.nearestHit(walk.end + Vec3(0, 0, 1), walk.end - Vec3(0, 0, 0.1));
    ASSERT_TRUE(underfoot);
    EXPECT_EQ(scene.project().at(underfoot->object).name, "U1 Elevator car floor");
}

} // namespace
} // namespace gantry
