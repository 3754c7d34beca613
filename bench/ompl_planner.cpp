#include "bench/ompl_planner.h"

#include <ompl/base/spaces/SE3StateSpace.h>
#include <ompl/base/spaces/SO2StateSpace.h>
#include <ompl/geometric/SimpleSetup.h>
#include <ompl/geometric/planners/rrt/RRTConnect.h>

namespace gantry {
namespace {

namespace ob = ompl::base;
namespace og = ompl::geometric;

/// Between the poses that are checked. Gantry checks the whole of each move.
constexpr double stepMetres = 0.05;

/// FCL counts touching as colliding, so both ends are lifted off what bears them.
constexpr Vec3 liftOff{0, 0, 0.02};

Vec3 centreIn(const ob::State* state)
{
    const double* values = state->as<ob::CompoundState>()->as<ob::RealVectorStateSpace::StateType>(0)->values;
    return {values[0], values[1], values[2]};
}

Quat turnIn(const ob::State* state, bool mayTilt)
{
    const auto* parts = state->as<ob::CompoundState>();
    if (!mayTilt) {
        return turnAboutZ(parts->as<ob::SO2StateSpace::StateType>(1)->value);
    }
    const auto* turn = parts->as<ob::SO3StateSpace::StateType>(1);
    return {turn->w, turn->x, turn->y, turn->z};
}

} // namespace

OmplPlanner::OmplPlanner(const BenchScene& scene, std::size_t load, const Vec3& start, bool mayTilt)
    : m_scene(scene), m_fcl(scene, FclScene::Volume::Obb, 0), m_load(static_cast<std::uint32_t>(load)), m_start(start),
      m_mayTilt(mayTilt)
{
}

bool OmplPlanner::isFree(const Vec3& centre, const Quat& turn) const
{
    const SceneItem& load = m_scene.items()[m_load];
    bool collides = false;
    m_fcl.collide(
        m_load, Pose{centre, turn} * Pose{load.pose.position - load.bounds.centre(), load.pose.rotation},
        [&](std::uint32_t other) { return !collides && other != m_load && m_scene.scene.isPresent(other); },
        [&](std::uint32_t) { collides = true; });
    return !collides;
}

std::optional<double> OmplPlanner::routeLength(unsigned seed, double mostSeconds) const
{
    ompl::msg::noOutputHandler();
    ompl::RNG::setSeed(seed);
    const Box& installed = m_scene.items()[m_load].bounds;
    const double radius = glm::length(installed.size()) / 2;

    // Round both ends, and from the ground to over all that stands there.
    Box region{installed.centre(), installed.centre()};
    region.add(m_start);
    region = region.grown(2 * radius + 5);
    const Box plan{{region.min.x, region.min.y, 0}, {region.max.x, region.max.y, 60}};
    region.min.z = 0;
    for (const std::size_t item : m_scene.solids.world().bodiesIn(plan, {Solids::solidLayer})) {
        region.max.z = std::max(region.max.z, std::min(m_scene.items()[item].bounds.max.z, plan.max.z) + 2 * radius);
    }
    ob::RealVectorBounds bounds(3);
    bounds.low = {region.min.x, region.min.y, region.min.z};
    bounds.high = {region.max.x, region.max.y, region.max.z};
    const auto places = std::make_shared<ob::RealVectorStateSpace>(3);
    places->setBounds(bounds);
    const ob::StateSpacePtr turns =
        m_mayTilt ? ob::StateSpacePtr(std::make_shared<ob::SO3StateSpace>()) : std::make_shared<ob::SO2StateSpace>();
    // OMPL measures a turn in space by half its angle.
    const double metresPerUnit = m_mayTilt ? 2 * radius : radius;
    const auto states = std::make_shared<ob::CompoundStateSpace>();
    states->addSubspace(places, 1);
    states->addSubspace(turns, metresPerUnit / 2);
    places->setLongestValidSegmentFraction(stepMetres / places->getMaximumExtent());
    turns->setLongestValidSegmentFraction(stepMetres / metresPerUnit / turns->getMaximumExtent());

    og::SimpleSetup setup(states);
    setup.setStateValidityChecker(
        [this](const ob::State* state) { return isFree(centreIn(state), turnIn(state, m_mayTilt)); });
    const auto stateAt = [&](const Vec3& centre) {
        ob::ScopedState<> state(states);
        state = m_mayTilt ? std::vector{centre.x, centre.y, centre.z, 0.0, 0.0, 0.0, 1.0}
                          : std::vector{centre.x, centre.y, centre.z, 0.0};
        return state;
    };
    setup.setStartAndGoalStates(stateAt(m_start + liftOff), stateAt(installed.centre() + liftOff));
    setup.setPlanner(std::make_shared<og::RRTConnect>(setup.getSpaceInformation()));
    if (setup.solve(mostSeconds) != ob::PlannerStatus::EXACT_SOLUTION) {
        return std::nullopt;
    }
    setup.simplifySolution();
    const std::vector<ob::State*>& path = setup.getSolutionPath().getStates();
    double metres = 2 * liftOff.z;
    for (std::size_t index = 1; index < path.size(); ++index) {
        metres += glm::distance(centreIn(path[index - 1]), centreIn(path[index]));
    }
    return metres;
}

} // namespace gantry
