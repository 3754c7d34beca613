#include "core/scene/solids.h"

#include "tests/support/site_builder.h"

#include <gtest/gtest.h>

namespace gantry {
namespace {

Box wallAt(double x)
{
    return {{x, -1, -1}, {x + 0.5, 1, 1}};
}

ObjectId firstAlongX(const Solids& solids)
{
    return solids.nearestHit(Vec3(0), {100, 0, 0}).value_or(SurfaceHit{}).object;
}

TEST(Solids, GiveTheObjectDistancePointAndNormal)
{
    SiteBuilder site;
    const ObjectId wall = site.addBox("Wall", wallAt(4)).id();

    const SurfaceHit hit = Solids(Scene(site.project())).nearestHit({0, 0, 0.5}, {8, 0, 0.5}).value();

    EXPECT_EQ(hit.object, wall);
    EXPECT_EQ(hit.distanceMetres, 4);
    EXPECT_EQ(hit.point, Vec3(4, 0, 0.5));
    EXPECT_EQ(hit.normal, Vec3(-1, 0, 0));
}

TEST(Solids, StopARayAtADoorButNotAtAZoneOrWhatIsRuledOut)
{
    SiteBuilder site;
    site.addBox("Laydown area", wallAt(1)).with("role", "zone");
    const ObjectId door = site.addBox("Door", wallAt(2)).with("role", "door").id();
    const ObjectId wall = site.addBox("Wall", wallAt(3)).id();
    const Solids solids{Scene(site.project())};

    EXPECT_EQ(firstAlongX(solids), door);
    EXPECT_EQ(solids.nearestHit(Vec3(0), {9, 0, 0}, [&](ObjectId id) { return id != door; }).value().object, wall);
}

TEST(Solids, FollowTheDateWithoutRebuilding)
{
    SiteBuilder site;
    const ObjectId scaffold = site.addBox("Scaffold", wallAt(1)).presentDuring(day(2), day(5)).id();
    const ObjectId wall = site.addBox("Wall", wallAt(3)).presentFrom(day(3)).id();
    Scene scene(site.project());
    Solids solids(scene);
    const WideNode* octree = solids.world().octree().nodes().data();

    for (const auto& [date, expected] : {std::pair(1, ObjectId{}), std::pair(4, scaffold), std::pair(6, wall)}) {
        const std::uint64_t before = solids.version();
        scene.setTime(day(date));
        solids.follow(scene);
        EXPECT_EQ(firstAlongX(solids), expected);
        EXPECT_NE(solids.version(), before);
        EXPECT_EQ(solids.world().octree().nodes().data(), octree);
    }
}

TEST(Solids, KeepTheirTreesWhenObjectsMoveOrAreAdded)
{
    SiteBuilder site;
    const ObjectId near = site.addBox("Near", wallAt(1)).id();
    const ObjectId far = site.addBox("Far", wallAt(5)).id();
    Scene scene(site.project());
    Solids solids(scene);
    const SharedBvh shape = solids.world().bodies()[0].shape;
    const WideNode* octree = solids.world().octree().nodes().data();

    Object moved = site.project().at(near);
    moved.pose.position.x += 50;
    site.project().put(moved);
    scene.setProject(site.project());
    solids.follow(scene);
    EXPECT_EQ(firstAlongX(solids), far);
    EXPECT_EQ(solids.nearestHit({100, 0, 0}, Vec3(0)).value().point.x, 51.5);
    EXPECT_EQ(solids.world().octree().nodes().data(), octree);

    const ObjectId added = site.addBox("Added", {{2, -3, -3}, {3, 3, 3}}).id();
    scene.setProject(site.project());
    solids.follow(scene);
    EXPECT_EQ(firstAlongX(solids), added);
    EXPECT_EQ(solids.world().bodies()[0].shape, shape);

    solids.follow(Scene());
    EXPECT_EQ(firstAlongX(solids), ObjectId{});
}

TEST(Solids, ShareOneTreeAmongInstances)
{
    SiteBuilder site;
    Object copy = site.project().at(site.addBox("Column", unitCube).id());
    copy.pose.position.x += 5;
    copy.id = {};
    site.project().put(copy);

    const Solids solids{Scene(site.project())};

    ASSERT_EQ(solids.world().bodies().size(), 2);
    EXPECT_EQ(solids.world().bodies()[0].shape, solids.world().bodies()[1].shape);
}

} // namespace
} // namespace gantry
