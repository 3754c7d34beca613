#include "core/analysis/planning/sampled_search.h"

#include "core/collision/pair/frames.h"

#include <ompl/base/ScopedState.h>
#include <ompl/base/spaces/RealVectorStateSpace.h>
#include <ompl/geometric/planners/rrt/RRTConnect.h>

#include <mutex>

namespace gantry::planning {
namespace {

namespace ob = ompl::base;

// A state is a key's six numbers, with the angles scaled to metres. So OMPL's straight lines are a route's.
constexpr unsigned dimensions = 6;
constexpr double mostYawDegrees = 200;
constexpr double mostTiltDegrees = 100;

double* valuesOf(const ob::State* state)
{
    return state->as<ob::RealVectorStateSpace::StateType>()->values;
}

/// What the sampler, the checks and the search share.
struct Search {
    LoadSpace& space;
    const Haul& haul;
    Box region;                  ///< Of offsets.
    std::vector<RouteKey> tight; ///< Keys that were reached, near a narrow place.

    std::exception_ptr failure;

    /// An exception, such as a cancel, must not pass through OMPL, which would leak. After one, every answer is no.
    template <typename Question>
    bool ask(const Question& question)
    {
        try {
            return !failure && question();
        } catch (...) {
            failure = std::current_exception();
            return false;
        }
    }

    RouteKey keyIn(const ob::State* state) const
    {
        const double* values = valuesOf(state);
        return keyOf({values[0], values[1], values[2]},
                     Vec3(values[3], values[4], values[5]) / space.metresPerDegree());
    }

    void set(ob::State* state, const RouteKey& key) const
    {
        const Vec3 angles = anglesOf(key) * space.metresPerDegree();
        std::ranges::copy(std::array{key.offset.x, key.offset.y, key.offset.z, angles.x, angles.y, angles.z},
                          valuesOf(state));
    }
};

/// OMPL's own trees pick their pivots at random, and so break ties differently from run to run.
template <typename Node>
class EveryNeighbour : public ompl::NearestNeighbors<Node> {
public:
    using ompl::NearestNeighbors<Node>::add;

    void add(const Node& node) override
    {
        m_nodes.push_back(node);
        std::ranges::transform(std::span(valuesOf(node->state), dimensions), m_points.emplace_back().begin(),
                               [](double value) { return static_cast<float>(value); });
    }

    Node nearest(const Node& node) const override
    {
        const double* at = valuesOf(node->state);
        const Vec3f place(at[0], at[1], at[2]);
        const Vec3f attitude(at[3], at[4], at[5]);
        std::size_t best = 0;
        float least = std::numeric_limits<float>::infinity();
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            const std::array<float, dimensions>& point = m_points[index];
            const Vec3f apart = Vec3f(point[0], point[1], point[2]) - place;
            if (const float squares = glm::dot(apart, apart); squares < least) {
                const Vec3f turned = Vec3f(point[3], point[4], point[5]) - attitude;
                if (const float all = squares + glm::dot(turned, turned); all < least) {
                    least = all;
                    best = index;
                }
            }
        }
        return m_nodes[best];
    }

    void clear() override
    {
        m_nodes.clear();
        m_points.clear();
    }

    std::size_t size() const override { return m_nodes.size(); }
    void list(std::vector<Node>& nodes) const override { nodes = m_nodes; }

    // RRT-Connect asks for none of these.
    bool reportsSortedResults() const override { return false; }
    bool remove(const Node& /*node*/) override { return false; }
    void nearestK(const Node& node, std::size_t /*count*/, std::vector<Node>& nodes) const override
    {
        nodes = {nearest(node)};
    }
    void nearestR(const Node& node, double /*radius*/, std::vector<Node>& nodes) const override
    {
        nodes = {nearest(node)};
    }

private:
    std::vector<Node> m_nodes;
    std::vector<std::array<float, dimensions>> m_points;
};

class GuidedSampler : public ob::StateSampler {
public:
    GuidedSampler(const ob::StateSpace* states, Search& search)
        : ob::StateSampler(states), m_search(search), m_haul(search.haul), m_shape(search.space.shape())
    {
        rng_.setLocalSeed(1);
        const Vec3& size = m_shape.size();
        m_longHeading = m_shape.headingDegrees() + (size.y > size.x ? 90 : 0);
        m_isTall = size.z > std::max(size.x, size.y);
        for (std::size_t corner = 1; corner < m_haul.guide.size(); ++corner) {
            m_length += glm::distance(m_haul.guide[corner - 1], m_haul.guide[corner]);
        }
    }

    void sampleUniform(ob::State* state) override
    {
        RouteKey key;
        const double kind = rng_.uniform01();
        for (int tries = 0; tries < 8 && (tries == 0 || !m_search.space.isFree(key, m_haul.gapMetres)); ++tries) {
            if (kind < 0.1) {
                key = anywhere();
            } else if (kind < 0.5 || m_search.tight.empty()) {
                key = onTheGuide();
            } else {
                key = nudged(pick(m_search.tight));
            }
            const Vec3 most(mostYawDegrees, m_haul.mayTilt ? mostTiltDegrees : 0, m_haul.mayTilt ? mostTiltDegrees : 0);
            key = keyOf(glm::clamp(key.offset, m_search.region.min, m_search.region.max),
                        glm::clamp(anglesOf(key), -most, most));
        }
        m_search.set(state, key);
    }

    void sampleUniformNear(ob::State* state, const ob::State* /*near*/, double /*distance*/) override
    {
        sampleUniform(state);
    }
    void sampleGaussian(ob::State* state, const ob::State* /*mean*/, double /*deviation*/) override
    {
        sampleUniform(state);
    }

private:
    template <typename Item>
    const Item& pick(const std::vector<Item>& items)
    {
        return items[static_cast<std::size_t>(rng_.uniformInt(0, static_cast<int>(items.size()) - 1))];
    }

    Vec3 within(double most)
    {
        return Vec3{rng_.uniformReal(-1, 1), rng_.uniformReal(-1, 1), rng_.uniformReal(-1, 1)} * most;
    }

    /// From the whole of it down to a fiftieth, as often in each octave.
    double partOf(double whole) { return whole * std::pow(0.02, rng_.uniform01()); }

    RouteKey anywhere()
    {
        const Vec3 offset = m_search.region.centre() + within(0.5) * m_search.region.size();
        return keyOf(offset,
                     within(1) * Vec3(mostYawDegrees, mostTiltDegrees, rng_.uniformBool() ? mostTiltDegrees : 0));
    }

    Vec3 guideAt(double metres) const
    {
        const std::vector<Vec3>& guide = m_haul.guide;
        metres = std::max(metres, 0.0);
        for (std::size_t corner = 1; corner < guide.size(); ++corner) {
            const double piece = glm::distance(guide[corner - 1], guide[corner]);
            if (metres < piece) {
                return glm::mix(guide[corner - 1], guide[corner], metres / piece);
            }
            metres -= piece;
        }
        return guide.back();
    }

    /// With the load's length that way, or as near as it may tilt.
    Vec3 pointing(const Vec3& way)
    {
        const double bearing = glm::degrees(std::atan2(way.y, way.x));
        const double climb = glm::degrees(std::atan2(way.z, std::hypot(way.x, way.y)));
        const bool liesDown = m_isTall && m_haul.mayTilt;
        const double turn = bearing - (liesDown ? 0 : m_longHeading);
        // Either end may lead, and the one that needs the lesser turn mostly does.
        const double yaw =
            rng_.uniform01() < 0.85 ? std::remainder(turn + rng_.uniformReal(-15, 15), 180) : std::remainder(turn, 360);
        const double halfTurns = std::round((turn - yaw) / 180);
        const double lead = std::fmod(halfTurns, 2) == 0 ? 1 : -1;
        const double exact = turn - halfTurns * 180;
        if (liesDown) {
            return {exact, std::remainder(90 - lead * climb + rng_.uniformReal(-1, 1), 180), 0};
        }
        return m_longHeading > 45 ? Vec3(exact, 0, lead * climb) : Vec3(exact, -lead * climb, 0);
    }

    RouteKey onTheGuide()
    {
        const double reach = m_shape.radius();
        const double metres = rng_.uniformReal(0, m_length);
        Vec3 place = guideAt(metres);
        Vec3 way = guideAt(metres + reach) - guideAt(metres - reach);
        if (!m_haul.necks.empty() && rng_.uniformBool()) {
            place = pick(m_haul.necks);
            way = std::array{m_haul.axes.along, m_haul.axes.across,
                             Vec3(0, 0, 1)}[static_cast<std::size_t>(rng_.uniformInt(0, m_haul.mayTilt ? 2 : 1))];
            place += way * rng_.uniformReal(-1.5, 1.5) * reach;
        }
        const Vec3 angles = pointing(way);
        const Vec3 shift = within(partOf(reach));
        return keyOf(place + shift, angles + within(partOf(30)));
    }

    /// As riggers ease a load round a corner: along its length, sideways, or about one end.
    RouteKey nudged(const RouteKey& key)
    {
        const double metres = partOf(m_shape.radius());
        const Vec3 own = m_isTall ? Vec3(0, 0, 1) : turnAboutZ(glm::radians(m_longHeading)) * Vec3(1, 0, 0);
        const Vec3 length = m_shape.poseAt(key).rotation * own;
        const double kind = rng_.uniform01();
        if (kind < 0.25) {
            return keyOf(key.offset + length * (rng_.uniformBool() ? 2.0 : -2.0) * metres, anglesOf(key));
        }
        if (kind < 0.45) {
            return keyOf(key.offset + within(metres), anglesOf(key));
        }
        const Vec3 turn = within(glm::degrees(metres / m_shape.radius())) * (m_haul.mayTilt ? Vec3(1) : Vec3(1, 0, 0));
        RouteKey moved = keyOf(key.offset, anglesOf(key) + turn);
        moved.offset += (length - m_shape.poseAt(moved).rotation * own) * rng_.uniformReal(-1, 1) * m_shape.radius();
        moved.offset += length * rng_.uniformReal(-1, 1) * metres;
        return moved;
    }

    Search& m_search;
    const Haul& m_haul;
    const LoadShape& m_shape;
    double m_longHeading = 0; ///< Of the load's longer side in plan, as installed.
    bool m_isTall = false;
    double m_length = 0; ///< Of the guide.
};

class MoveCheck : public ob::MotionValidator {
public:
    MoveCheck(ob::SpaceInformation* information, Search& search) : ob::MotionValidator(information), m_search(search) {}

    bool checkMotion(const ob::State* from, const ob::State* to) const override
    {
        const std::array keys{m_search.keyIn(from), m_search.keyIn(to)};
        if (!m_search.ask([&] { return m_search.space.isClear(keys[0], keys[1], m_search.haul.gapMetres); })) {
            return false;
        }
        // Only one of the two is new, but OMPL does not say which.
        for (const RouteKey& key : keys) {
            const double radius = m_search.space.shape().radius();
            const auto isBy = [&](const Vec3& neck) { return glm::distance(neck, key.offset) < 1.5 * radius; };
            const auto isAlike = [&](const RouteKey& known) {
                return m_search.space.distance(known, key) < radius / 12;
            };
            if ((m_search.haul.necks.empty() || std::ranges::any_of(m_search.haul.necks, isBy)) &&
                m_search.tight.size() < 2000 && std::ranges::none_of(m_search.tight, isAlike)) {
                m_search.tight.push_back(key);
            }
        }
        return true;
    }

    bool checkMotion(const ob::State* from, const ob::State* to,
                     std::pair<ob::State*, double>& lastValid) const override
    {
        if (checkMotion(from, to)) {
            return true;
        }
        lastValid.second = 0;
        if (lastValid.first != nullptr) {
            si_->copyState(lastValid.first, from);
        }
        return false;
    }

private:
    Search& m_search;
};

/// Round the guide, with room to go round what is near it.
Box regionFor(const LoadSpace& space, const Haul& haul)
{
    Box region;
    for (const Vec3& offset : haul.guide) {
        region.add(offset);
    }
    const double room = 2 * space.shape().radius() + haul.gapMetres;
    region = region.grown(room + greatestOf(region.size()) / 2);
    const Vec3 centre = space.shape().installed().centre();
    const Box& site = space.obstacles().bounds();
    region = {glm::max(region.min, site.min - centre - Vec3(room, room, 0)),
              glm::min(region.max, site.max - centre + room)};
    region.add(haul.from.offset);
    region.add(haul.to.offset);
    return region;
}

} // namespace

std::optional<Path> sampledPath(LoadSpace& space, const Haul& haul)
{
    static std::once_flag silenced;
    std::call_once(silenced, ompl::msg::noOutputHandler);

    Search search{space, haul, regionFor(space, haul), {}};
    const auto states = std::make_shared<ob::RealVectorStateSpace>(dimensions);
    // The sampler keeps to the region.
    states->setBounds(-4 * farthestCoordinateMetres, 4 * farthestCoordinateMetres);
    states->setStateSamplerAllocator(
        [&](const ob::StateSpace* of) { return std::make_shared<GuidedSampler>(of, search); });
    const auto information = std::make_shared<ob::SpaceInformation>(states);
    information->setStateValidityChecker(
        [&](const ob::State* state) { return space.isFree(search.keyIn(state), haul.gapMetres); });
    information->setMotionValidator(std::make_shared<MoveCheck>(information.get(), search));
    information->setup();

    ob::ScopedState<> from(states);
    ob::ScopedState<> to(states);
    search.set(from.get(), haul.from);
    search.set(to.get(), haul.to);
    const auto problem = std::make_shared<ob::ProblemDefinition>(information);
    problem->setStartAndGoalStates(from, to);

    ompl::geometric::RRTConnect planner(information);
    planner.setProblemDefinition(problem);
    planner.setRange(std::max(space.shape().radius(), glm::length(search.region.size()) / 20));
    planner.setNearestNeighbors<EveryNeighbour>();
    // A round that checks no move takes a step too.
    const ob::PlannerStatus status = planner.solve(
        ob::PlannerTerminationCondition([&] { return !search.ask([&] { return space.budget().take(); }); }));
    if (search.failure) {
        std::rethrow_exception(search.failure);
    }
    if (status != ob::PlannerStatus::EXACT_SOLUTION) {
        return std::nullopt;
    }
    Path path;
    for (const ob::State* state : problem->getSolutionPath()->as<ompl::geometric::PathGeometric>()->getStates()) {
        path.push_back(search.keyIn(state));
    }
    path.front() = haul.from;
    path.back() = haul.to;
    return path;
}

} // namespace gantry::planning
