#include "core/project/filter.h"
#include "core/project/integrity.h"
#include "core/project/object_edits.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/crane_lift.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/cranes/whole_cranes.h"
#include "core/scene/movements.h"
#include "core/scene/scene.h"
#include "core/schedule/links.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <numbers>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using std::numbers::pi;
using testing::HasSubstr;

constexpr std::array everyKind{CraneKind::Tower, CraneKind::Crawler, CraneKind::Polar};

/// A crane named C, and a 2 m cube installed about its base.
struct Yard {
    explicit Yard(CraneKind kind, const Vec3& base = Vec3(0))
        : load(site.addBox("Load", {base - 1.0, base + 1.0}).id()),
          task(site.addTask("L", "Lift", day(1), day(1) + 1000s))
    {
        Crane typical = typicalCrane(kind);
        typical.name = "C";
        typical.base = base;
        id = putCrane(project(), typical);
    }

    Project& project() { return site.project(); }
    Crane crane() { return project().at(id); }
    ObjectId part(CraneJob job) { return partOf(project(), crane(), job); }

    /// Through those offsets, evenly in time.
    Route& lift(const std::vector<Vec3>& path)
    {
        route = {.id = route.id, .task = task, .objects = {load}, .crane = id};
        for (const Vec3& offset : path) {
            route.keys.push_back(
                {static_cast<double>(route.keys.size()) / static_cast<double>(path.size() - 1), offset});
        }
        return route;
    }

    Scene sceneAt(SiteTime time)
    {
        route.id = project().put(route);
        Scene scene(project());
        scene.setTime(time);
        return scene;
    }

    CraneLift kinematics() { return {crane(), RouteMotion(project(), route)}; }

    SiteBuilder site;
    ObjectId load;
    TaskId task;
    CraneId id;
    Route route;
};

Box boundsIn(const Scene& scene, ObjectId object)
{
    return scene.items()[*scene.itemOf(object)].bounds;
}

TEST(Crane, IsAsLargeAsItsDimensionsSay)
{
    Yard tower(CraneKind::Tower, {100, 200, 10});
    const Scene parked(tower.project());
    EXPECT_NEAR(boundsIn(parked, tower.part(CraneJob::Base)).min.z, 10, 1e-4);
    EXPECT_NEAR(boundsIn(parked, tower.part(CraneJob::Trolley)).min.z, 55, 1e-4);
    EXPECT_NEAR(boundsIn(parked, tower.part(CraneJob::Jib)).max.x, 151, 1e-4);
    EXPECT_NEAR(boundsIn(parked, tower.part(CraneJob::CounterJib)).min.x, 85, 1e-4);

    Yard crawler(CraneKind::Crawler);
    EXPECT_NEAR(boundsIn(Scene(crawler.project()), crawler.part(CraneJob::Tracks)).size().y, 8, 1e-4);
    EXPECT_NEAR(boundsIn(Scene(crawler.project()), crawler.part(CraneJob::SlewingUnit)).min.x, -7, 1e-4);

    Yard polar(CraneKind::Polar);
    EXPECT_NEAR(boundsIn(Scene(polar.project()), polar.part(CraneJob::Bridge)).min.z, 30, 1e-4);
    EXPECT_NEAR(boundsIn(Scene(polar.project()), polar.part(CraneJob::Bridge)).max.x, 20.24, 1e-4);
}

TEST(Crane, HookSitsOnTheLoadUnderAnUnbrokenVerticalRope)
{
    for (const CraneKind kind : everyKind) {
        const Vec3 base(300'000, 6'000'000, 40);
        Yard yard(kind, base);
        yard.lift({{15, 0, -15}, {15, 0, 20}, {0, 16, 20}, {-12, 5, 1}});
        for (int seconds = 0; seconds < 1000; seconds += 37) {
            const Scene scene = yard.sceneAt(day(1) + std::chrono::seconds(seconds));
            const Box load = boundsIn(scene, yard.load);
            const Box hook = boundsIn(scene, yard.part(CraneJob::Hook));
            EXPECT_LT(glm::distance(Vec3(hook.centre().x, hook.centre().y, hook.min.z), load.centre() + Vec3(0, 0, 1)),
                      0.01);

            double reached = hook.max.z;
            std::vector<ObjectId> rope = selectObjects(scene.project(), "crane_part=rope");
            std::ranges::reverse(rope);
            for (const ObjectId id : rope) {
                const Box piece = boundsIn(scene, id);
                EXPECT_NEAR(piece.centre().x, load.centre().x, 1e-4);
                EXPECT_NEAR(piece.centre().y, load.centre().y, 1e-4);
                EXPECT_LE(piece.min.z, reached + 1e-4);
                reached = piece.max.z;
            }
            // A boom of 60 m whose foot is 2 m out and 3 m up; a jib at 45 m; a bridge 2.5 m deep at 30 m.
            const double radius = std::hypot(load.centre().x - base.x, load.centre().y - base.y);
            const std::array sheave{45.0, 3 + std::sqrt(3600 - (radius - 2) * (radius - 2)), 32.5};
            EXPECT_NEAR(reached - base.z, sheave[static_cast<std::size_t>(kind)], 1e-4);
        }
    }
}

TEST(Crane, StandsParkedAsModelledOutsideItsLifts)
{
    Yard yard(CraneKind::Tower);
    yard.lift({{0, 20, 0}, {-20, 0, 0}});
    for (const SiteTime time : {day(1) - 1s, day(1) + 1000s, endOfTime}) {
        const Scene scene = yard.sceneAt(time);
        for (const ObjectId part : yard.crane().parts) {
            EXPECT_EQ(scene.items()[*scene.itemOf(part)].pose, yard.project().at(part).pose);
        }
    }
    EXPECT_NEAR(boundsIn(yard.sceneAt(day(1)), yard.part(CraneJob::Jib)).max.y, 51, 1e-4);
}

TEST(Crane, SlewsOnThroughWestAndRoundAWholeTurn)
{
    Yard yard(CraneKind::Tower);
    yard.lift({{0, 20, 0}, {-20, 0, 0}, {0, -20, 0}, {20, 0, 0}, {0, 20, 0}});
    for (const double at : {0.0, 0.125, 0.375, 0.5, 1.0}) {
        EXPECT_NEAR(yard.kinematics().stanceAt(at).slewRadians, pi / 2 + at * 2 * pi, 1e-9);
    }
}

TEST(Crane, APolarTrolleyRunsPastTheCentreWithoutTurningTheBridge)
{
    Yard yard(CraneKind::Polar);
    yard.lift({{10, 10, 0}, {-5, -5, 0}});
    for (const double at : {0.0, 2.0 / 3, 1.0}) {
        EXPECT_NEAR(yard.kinematics().stanceAt(at).slewRadians, pi / 4, 1e-9);
        EXPECT_NEAR(yard.kinematics().stanceAt(at).radiusMetres, (10 - 15 * at) * std::numbers::sqrt2, 1e-3);
    }
}

TEST(Crane, ACrawlerTravelsBetweenItsStandsWithItsTracksAlongTheWay)
{
    Yard yard(CraneKind::Crawler);
    yard.lift({{20, 0, 0}, {20, 80, 0}}).craneStands = {{0, 0, 0}, {0, 40, 0}, {0, 80, 0}};
    const Box tracks = boundsIn(yard.sceneAt(day(1) + 250s), yard.part(CraneJob::Tracks));

    EXPECT_NEAR(tracks.centre().y, 20, 1e-4);
    EXPECT_NEAR(tracks.size().x, 8, 1e-4);
    EXPECT_NEAR(yard.kinematics().stanceAt(0.7).radiusMetres, 20, 1e-9);
}

TEST(Crane, OnlyItsOwnPartsAndTheLoadOnItsHookAreExempt)
{
    Yard yard(CraneKind::Tower);
    const ObjectId wall = yard.site.addBox("Wall", unitCube).id();
    yard.lift({{0, 20, 0}, {-20, 0, 0}});
    const Scene scene = yard.sceneAt(day(1));
    const Movements& movements = scene.movements();
    const ObjectId lastPiece = selectObjects(yard.project(), "crane_part=rope").back();

    EXPECT_TRUE(movements.exempt(yard.part(CraneJob::Mast), lastPiece, day(9)));
    EXPECT_TRUE(movements.exempt(yard.load, lastPiece, day(1)));
    EXPECT_TRUE(movements.exempt(yard.part(CraneJob::Hook), yard.load, day(1)));
    EXPECT_FALSE(movements.exempt(yard.part(CraneJob::Hook), yard.load, day(9)));
    EXPECT_FALSE(movements.exempt(yard.part(CraneJob::Mast), yard.load, day(1)));
    EXPECT_FALSE(movements.exempt(yard.part(CraneJob::Hook), wall, day(1)));
    EXPECT_EQ(yard.project().at(movements.wholeOf(lastPiece)).name, "C rope");
}

TEST(Crane, BookedTwiceItFollowsTheLaterLiftAndThenGoesBack)
{
    Yard yard(CraneKind::Tower);
    Route second = yard.lift({{0, -20, 0}, {0, -20, 5}});
    second.objects = {yard.site.addBox("Other", unitCube).id()};
    second.fromSeconds = 200;
    second.untilSeconds = 300;
    yard.project().put(second);
    yard.lift({{0, 20, 0}, {0, 20, 5}});
    const Scene scene = yard.sceneAt(day(1) + 250s);

    std::vector<Period> periods;
    for (const Leg& leg : scene.movements().legsOf(yard.project().at(yard.part(CraneJob::Jib)))) {
        periods.push_back(leg.period);
    }
    EXPECT_EQ(periods, (std::vector<Period>{
                           {day(1), day(1) + 200s}, {day(1) + 200s, day(1) + 300s}, {day(1) + 300s, day(1) + 1000s}}));
    EXPECT_LT(boundsIn(scene, yard.part(CraneJob::Hook)).max.y, -19);
}

/// Within reach and far out of it, through the axis and just past it, tilting, and with a crawler on the move.
Yard randomLift(Dice& dice, CraneKind kind)
{
    Yard yard(kind, dice.within(1000));
    std::vector<Vec3> path;
    for (std::size_t key = 2 + dice.below(4); key > 0; --key) {
        const std::array choices{dice.within(20), dice.within(80), Vec3(0, 0, dice.between(0, 20)),
                                 path.empty() ? Vec3(0) : dice.within(0.3) - path.back()};
        path.push_back(choices[dice.below(choices.size())]);
    }
    Route& route = yard.lift(path);
    route.keys.back().pitchDegrees = dice.below(3) == 0 ? 20 : 0;
    for (std::size_t stand = dice.below(4); stand > 0; --stand) {
        route.craneStands.push_back(yard.crane().base + dice.within(15));
    }
    return yard;
}

/// A crane's frames are a yaw and then a pitch.
glm::dvec2 yawAndPitch(const Pose& pose)
{
    const Vec3 left = pose.rotation * Vec3(0, 1, 0);
    const double yaw = std::atan2(-left.x, left.y);
    const Vec3 ahead = turnAboutZ(-yaw) * (pose.rotation * Vec3(1, 0, 0));
    return {yaw, std::atan2(ahead.z, ahead.x)};
}

/// By the mean value theorem, a difference quotient equals the derivative somewhere between its samples.
void expectWithinBounds(const Motion& motion, double from, double step)
{
    const MotionBounds bounds = motion.boundsOver(from, from + 2 * step);
    const std::array poses{motion.poseAt(from), motion.poseAt(from + step), motion.poseAt(from + 2 * step)};
    constexpr double rounding = 1e-9;
    const Vec3 bend = glm::abs(poses[0].position - 2.0 * poses[1].position + poses[2].position);
    for (int axis = 0; axis < 3; ++axis) {
        ASSERT_LE(bend[axis], bounds.acceleration[axis] * step * step + rounding) << "axis " << axis;
    }
    for (const auto& [angle, rate, acceleration] :
         {std::tuple(0, bounds.yawRate, bounds.yawAcceleration), {1, bounds.tiltRate, bounds.tiltAcceleration}}) {
        const double first = std::remainder(yawAndPitch(poses[1])[angle] - yawAndPitch(poses[0])[angle], 2 * pi);
        const double second = std::remainder(yawAndPitch(poses[2])[angle] - yawAndPitch(poses[1])[angle], 2 * pi);
        ASSERT_LE(std::max(std::abs(first), std::abs(second)), rate * step + rounding) << "angle " << angle;
        ASSERT_LE(std::abs(second - first), acceleration * step * step + rounding) << "angle " << angle;
    }
}

TEST(CraneMotion, NoPartEverBendsMoreThanItsBoundsSay)
{
    Dice dice(1);
    std::size_t samples = 0;
    for (std::size_t trial = 0; trial < 150; ++trial) {
        Yard yard = randomLift(dice, everyKind[trial % 3]);
        const Scene scene = yard.sceneAt(day(1));
        for (const ObjectId part : yard.crane().parts) {
            SCOPED_TRACE(yard.project().at(part).name + " in trial " + std::to_string(trial));
            for (const Leg& leg : scene.movements().legsOf(yard.project().at(part))) {
                const std::vector<double> breaks = leg.ride.motion->breaks();
                for (std::size_t index = 0; index < 4 * (breaks.size() - 1); ++index) {
                    // On a grid, so that the three times are exactly equally spaced.
                    constexpr double grid = 1024;
                    const double from = std::ceil(dice.between(breaks[index / 4], breaks[index / 4 + 1]) * grid) / grid;
                    const double room = (breaks[index / 4 + 1] - from) / 2;
                    if (const double step = std::floor(room * std::pow(dice.between(0, 1), 2) * grid) / grid;
                        step > 0) {
                        ASSERT_NO_FATAL_FAILURE(expectWithinBounds(*leg.ride.motion, from, step));
                        ++samples;
                    }
                }
            }
        }
    }
    EXPECT_GT(samples, 50'000U);
}

TEST(CraneMotion, NoJointJumpsAndLegsAgreeWithTheScene)
{
    Dice dice(2);
    for (std::size_t trial = 0; trial < 150; ++trial) {
        SCOPED_TRACE(trial);
        Yard yard = randomLift(dice, everyKind[trial % 3]);
        const CraneLift lift = yard.kinematics();
        for (const LiftStage& stage : lift.stages()) {
            const CraneStance before = lift.stanceAt(std::nextafter(stage.at[0], -1.0));
            const CraneStance after = lift.stanceAt(stage.at[0]);
            ASSERT_LT(glm::distance(before.stand, after.stand), 1e-6);
            for (const auto joint : {&CraneStance::trackRadians, &CraneStance::slewRadians, &CraneStance::radiusMetres,
                                     &CraneStance::ropeMetres}) {
                ASSERT_NEAR(before.*joint, after.*joint, 1e-6);
            }
        }

        const SiteTime time = day(1) + std::chrono::seconds(dice.below(1000));
        const Scene scene = yard.sceneAt(time);
        for (const ObjectId object : scene.movements().objects()) {
            const std::vector<Leg> legs = scene.movements().legsOf(yard.project().at(object));
            ASSERT_EQ(legs.size(), 1U);
            const Pose ridden = legs.front().ride.poseAt(static_cast<double>(time.time_since_epoch().count()));
            ASSERT_LT(
                glm::distance(ridden.toWorld(Vec3(9)), scene.items()[*scene.itemOf(object)].pose.toWorld(Vec3(9))),
                1e-6);
        }
    }
}

TEST(CraneEdits, NewDimensionsKeepThePartsAndTheirLinks)
{
    Yard yard(CraneKind::Tower);
    linkObjects(yard.project(), yard.crane().parts, yard.task, LinkKind::Temporary);
    const Crane low = yard.crane();
    editObjects(yard.project(), std::array{yard.part(CraneJob::Jib)}, {.properties = {{"name", "The jib"}}});

    Crane high = low;
    high.name = "D";
    high.heightMetres = 200;
    putCrane(yard.project(), high);

    EXPECT_GT(yard.crane().parts.size(), low.parts.size());
    EXPECT_TRUE(std::ranges::includes(yard.crane().parts, low.parts));
    EXPECT_EQ(yard.project().links().size(), yard.crane().parts.size());
    EXPECT_EQ(selectObjects(yard.project(), "crane=D"), yard.crane().parts);
    EXPECT_EQ(yard.project().at(yard.part(CraneJob::Jib)).name, "The jib");
    EXPECT_EQ(yard.project().at(yard.part(CraneJob::Mast)).name, "D mast");

    const Project before = yard.project();
    putCrane(yard.project(), yard.crane());
    EXPECT_TRUE(yard.project() == before);
}

TEST(CraneEdits, AnotherKindOrRemovalLeavesNothingBehind)
{
    Yard yard(CraneKind::Crawler);
    yard.lift({{20, 0, 0}, {0, 20, 0}}).craneStands = {{1, 1, 0}};
    const RouteId route = yard.project().put(yard.route);
    Crane polar = typicalCrane(CraneKind::Polar);
    polar.id = yard.id;
    polar.name = "C";
    putCrane(yard.project(), polar);

    EXPECT_EQ(selectObjects(yard.project(), "not name=Load"), yard.crane().parts);
    EXPECT_FALSE(yard.part(CraneJob::Boom));
    EXPECT_TRUE(yard.project().at(route).craneStands.empty());

    removeCrane(yard.project(), yard.id);
    EXPECT_EQ(yard.project().objects().size(), 1U);
    EXPECT_EQ(yard.project().table<MeshRecord>().size(), 1U);
    EXPECT_FALSE(yard.project().at(route).crane);
    EXPECT_EQ(firstInconsistency(yard.project()), std::nullopt);
}

TEST(CraneEdits, ACraneIsMovedOrDeletedOnlyAsAWhole)
{
    Yard yard(CraneKind::Tower, {300'000, 6'000'000, 0});
    const auto edited = [&](const std::string& where, const ObjectEdit& edit) {
        Project draft = yard.project();
        editObjects(draft, selectObjects(draft, where), edit);
        keepCranesWhole(yard.project(), draft);
        return draft;
    };
    EXPECT_EQ(edited("crane=C", {{5, -2, 1}}).at(yard.id).base, Vec3(300'005, 5'999'998, 1));
    EXPECT_EQ(edited("crane=C", {.turnRadians = pi / 2}).at(yard.id).headingDegrees, 90);
    EXPECT_THAT(errorFrom([&] { edited("crane_part=jib", {{0, 0, 1}}); }),
                HasSubstr("'C jib': it is part of the crane 'C'"));
    EXPECT_THAT(errorFrom([&] { edited("crane=C", {.properties = {{"crane_part", "x"}}}); }),
                HasSubstr("sets its property"));

    Project draft = yard.project();
    removeObjects(draft, std::array{yard.part(CraneJob::Hook)});
    EXPECT_THAT(errorFrom([&] { keepCranesWhole(yard.project(), draft); }), HasSubstr("deleted only as a whole"));
}

TEST(CraneEdits, ImpossibleCranesAreRefusedWithTheLimit)
{
    Yard yard(CraneKind::Tower);
    const auto refusal = [&](auto member, auto value) {
        Crane crane = yard.crane();
        crane.id = {};
        crane.name = "New";
        crane.*member = std::move(value);
        return errorFrom([&] { putCrane(yard.project(), crane); });
    };
    EXPECT_EQ(refusal(&Crane::heightMetres, 1e9),
              "crane 'New': the height is 1000000000 m, and for this tower crane must be from 6 to 400 m");
    EXPECT_THAT(refusal(&Crane::lengthMetres, std::nan("")), HasSubstr("the length is nan"));
    EXPECT_THAT(refusal(&Crane::leastRadiusMetres, 60), HasSubstr("from 2 to 49 m"));
    EXPECT_THAT(refusal(&Crane::chart, std::vector<Capacity>{{10, 8000}}), HasSubstr("is it in kilograms?"));
    EXPECT_THAT(refusal(&Crane::name, " c "), HasSubstr("another crane has that name"));
    EXPECT_THAT(refusal(&Crane::chart, std::vector<Capacity>{{10, 5}, {10, 4}}), HasSubstr("row 2 of the load chart"));
}

TEST(CraneEdits, EveryCraneWithinTheLimitsHasSoundParts)
{
    Dice dice(3);
    int made = 0;
    for (std::size_t trial = 0; trial < 1500; ++trial) {
        const auto size = [&](double most) { return std::pow(most / 0.4, dice.between(0, 1)) * 0.4; };
        Crane crane{.name = "C",
                    .kind = everyKind[trial % 3],
                    .heightMetres = size(400),
                    .lengthMetres = size(300),
                    .widthMetres = size(60)};
        crane.tailMetres = crane.kind == CraneKind::Polar ? 0 : crane.widthMetres * dice.between(0.5, 3);
        crane.leastRadiusMetres = crane.widthMetres * dice.between(0.4, 2);
        Project project;
        if (errorFrom([&] { putCrane(project, crane); }) == "no error") {
            ++made;
            for (const MeshRecord& mesh : project.table<MeshRecord>()) {
                ASSERT_TRUE(isWellFormed(*mesh.mesh)) << trial;
            }
        }
    }
    EXPECT_GT(made, 100);
}

TEST(LoadChart, BetweenTwoRowsTheLesserCounts)
{
    const std::vector<Capacity> chart = parseChart("30:5, 10:8; 20:12");

    EXPECT_THAT(chart, testing::ElementsAre(Capacity{10, 8}, Capacity{20, 12}, Capacity{30, 5}));
    EXPECT_EQ(capacityAt(chart, 4), 8);
    EXPECT_EQ(capacityAt(chart, 15), 8);
    EXPECT_EQ(capacityAt(chart, 20.0005), 12);
    EXPECT_EQ(capacityAt(chart, 20.01), 5);
    EXPECT_EQ(capacityAt(chart, 30.01), std::nullopt);
    EXPECT_THAT(errorFrom([] { parseChart("10:8,5"); }), HasSubstr("'5': write each row as METRES:TONNES"));
}

} // namespace
} // namespace gantry
