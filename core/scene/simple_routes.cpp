#include "core/scene/simple_routes.h"

#include "core/base/error.h"
#include "core/project/route_keys.h"
#include "core/scene/ground_level.h"
#include "core/scene/route_motion.h"
#include "core/scene/solids.h"

#include <cmath>
#include <numbers>
#include <unordered_set>

namespace gantry {
namespace {

/// Between a carried load and what it passes over, and round a laydown.
constexpr double roomMetres = 1;
constexpr double leastLiftMetres = 2;

/// Flat enough to set a load on.
constexpr double flatnessMetres = 0.02;

constexpr double swingStepRadians = glm::radians(15.0);
constexpr double fullTurn = 2 * std::numbers::pi;

Box moved(const Box& box, const Vec3& offset)
{
    return {box.min + offset, box.max + offset};
}

double planDistance(const Vec3& one, const Vec3& other)
{
    return std::hypot(one.x - other.x, one.y - other.y);
}

/// The plant round a load in the middle of its route, without the load and without cranes' own parts.
class Surroundings {
public:
    Surroundings(const Project& project, const Route& route)
        : m_scene(project), m_ignored(route.objects.begin(), route.objects.end())
    {
        const Period period = periodOf(project, route);
        m_scene.setTime(period.start + (period.finish - period.start) / 2);
        m_solids.follow(m_scene);
        for (const Crane& crane : project.table<Crane>()) {
            m_ignored.insert(crane.parts.begin(), crane.parts.end());
        }
    }

    std::optional<SurfaceHit> hit(const Vec3& from, const Vec3& to) const
    {
        return m_solids.nearestHit(from, to, [this](ObjectId object) { return !m_ignored.contains(object); });
    }

    /// Of the highest thing whose box shares some of that one's plan.
    double topOver(const Box& plan) const
    {
        double top = plan.min.z;
        for (std::size_t index = 0; index < m_scene.items().size(); ++index) {
            const SceneItem& item = m_scene.items()[index];
            const Box column{{plan.min.x, plan.min.y, item.bounds.min.z}, {plan.max.x, plan.max.y, item.bounds.max.z}};
            if (m_scene.isPresent(index) && item.role != ObjectRole::Zone && !m_ignored.contains(item.object->id) &&
                item.bounds.overlaps(column)) {
                top = std::max(top, item.bounds.max.z);
            }
        }
        return top;
    }

    /// Of the topmost surface there. Off the model, that of the open ground.
    double heightAt(double x, double y) const
    {
        const Box all = m_scene.bounds();
        const std::optional<SurfaceHit> top = hit({x, y, all.max.z + 1}, {x, y, all.min.z - 1});
        return top ? top->point.z : openGroundOf(all);
    }

    /// The height of the ground under that plan, if it is flat and open to the sky.
    std::optional<double> flatHeight(const Box& plan) const
    {
        constexpr int steps = 12;
        Box heights;
        for (int across = 0; across <= steps && !(heights.size().z > flatnessMetres); ++across) {
            for (int along = 0; along <= steps; ++along) {
                const Vec3 point = plan.min + plan.size() * Vec3(across, along, 0) / static_cast<double>(steps);
                heights.add(Vec3(0, 0, heightAt(point.x, point.y)));
            }
        }
        return heights.size().z <= flatnessMetres ? std::optional(heights.max.z) : std::nullopt;
    }

private:
    Scene m_scene;
    Solids m_solids;
    std::unordered_set<ObjectId> m_ignored;
};

/// Where the crane slews about, and between which radii it works.
struct Swing {
    Vec3 axis;
    double leastMetres = 0;
    double mostMetres = 0;
};

std::optional<Swing> swingOf(const Project& project, const Route& route)
{
    const Crane* crane = project.find(route.crane);
    if (crane == nullptr || route.craneStands.size() > 1) {
        return std::nullopt;
    }
    const double charted = crane->chart.empty() ? crane->lengthMetres : crane->chart.back().radiusMetres;
    return Swing{route.craneStands.empty() ? crane->base : route.craneStands.front(),
                 std::max(crane->leastRadiusMetres, crane->tailMetres), std::min(charted, crane->lengthMetres)};
}

/// The offset to the nearest flat, open ground, within the crane's reach if there is any there.
Vec3 nearestLaydown(const Surroundings& around, const Box& load, const std::optional<Swing>& swing)
{
    constexpr int rings = 40;
    constexpr int headings = 24;
    const double across = planDistance(load.min, load.max);
    const double spacing = std::max(2.0, across / 4);
    std::vector<Vec3> flat;
    for (int ring = 0; ring < rings; ++ring) {
        for (int heading = 0; heading < headings; ++heading) {
            const Vec3 offset = glm::round(turnAboutZ(fullTurn * heading / headings) *
                                           Vec3(across + roomMetres + ring * spacing, 0, 0));
            if (const std::optional<double> height = around.flatHeight(moved(load, offset).grown(roomMetres))) {
                flat.emplace_back(offset.x, offset.y, *height - load.min.z);
            }
        }
    }
    if (flat.empty()) {
        throw Error({.cause = "there is no flat, open ground near the load; say where it starts"});
    }
    // Roofs are flat too, and so is the void round a model. The ground is the commonest level near by.
    const std::span<const Vec3> nearest = std::span(flat).first(std::min<std::size_t>(flat.size(), 200));
    const auto sharing = [&](const Vec3& place) {
        return std::ranges::count_if(nearest,
                                     [&](const Vec3& other) { return std::abs(other.z - place.z) < roomMetres; });
    };
    const double ground = std::ranges::max(nearest, {}, sharing).z;
    const auto drawback = [&](const Vec3& place) {
        const double radius = swing ? planDistance(load.centre() + place, swing->axis) : 0;
        const bool unreached = swing && (radius < swing->leastMetres + across / 2 || radius > swing->mostMetres);
        return std::pair(unreached, std::abs(place.z - ground) >= roomMetres);
    };
    return std::ranges::min(flat, {}, drawback);
}

/// The offset to the side from which the fewest of a bundle of rays are stopped.
Vec3 clearestSide(const Surroundings& around, const Box& load)
{
    const Box core{load.min + load.size() * 0.02, load.max - load.size() * 0.02};
    const double metres = std::ceil(std::max(5.0, 2 * planDistance(load.min, load.max)));
    const auto stopped = [&](const Vec3& offset) {
        int count = 0;
        for (int index = 0; index < 27; ++index) {
            const glm::ivec3 step(index % 3, index / 3 % 3, index / 9);
            const Vec3 from = core.min + core.size() * Vec3(step) / 2.0;
            count += around.hit(from, from + offset) ? 1 : 0;
        }
        return count;
    };
    return std::ranges::min({Vec3(-metres, 0, 0), Vec3(metres, 0, 0), Vec3(0, -metres, 0), Vec3(0, metres, 0)}, {},
                            stopped);
}

/// Level offsets from over the start to over the installed place: an arc about the crane, or a straight line.
std::vector<Vec3> crossing(const Vec3& start, const Vec3& centre, const std::optional<Swing>& swing)
{
    std::vector<Vec3> offsets{{start.x, start.y, 0}};
    if (swing) {
        const Vec3 from = centre + start - swing->axis;
        const Vec3 to = centre - swing->axis;
        const double turn = std::remainder(std::atan2(to.y, to.x) - std::atan2(from.y, from.x), fullTurn);
        const int steps = static_cast<int>(std::ceil(std::abs(turn) / swingStepRadians));
        for (int step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const double radius = std::lerp(std::hypot(from.x, from.y), std::hypot(to.x, to.y), share);
            const Vec3 arm = turnAboutZ(std::atan2(from.y, from.x) + turn * share) * Vec3(radius, 0, 0);
            offsets.push_back(glm::round(Vec3(arm.x - to.x, arm.y - to.y, 0) * 100.0) / 100.0);
        }
    }
    offsets.emplace_back(0);
    return offsets;
}

/// How far above its installed place the load clears all that is under that way.
double clearHeight(const Surroundings& around, const Box& load, std::span<const Vec3> way)
{
    constexpr int piecesOfLeg = 8;
    double top = around.topOver(load);
    for (std::size_t leg = 1; leg < way.size(); ++leg) {
        const Vec3 piece = (way[leg] - way[leg - 1]) / static_cast<double>(piecesOfLeg);
        for (int index = 0; index < piecesOfLeg; ++index) {
            Box swept = moved(load, way[leg - 1] + piece * static_cast<double>(index));
            swept.add(moved(swept, piece));
            top = std::max(top, around.topOver(swept));
        }
    }
    return std::ceil(std::max(top + roomMetres - load.min.z, leastLiftMetres));
}

bool isDemolished(const Project& project, const Route& route)
{
    return std::ranges::any_of(project.links(), [&](const Link& link) {
        return link.task == route.task && link.kind == LinkKind::Demolish &&
               std::ranges::count(route.objects, link.object) > 0;
    });
}

} // namespace

std::vector<RouteKey> simpleRouteKeys(const Project& project, const Route& route, const SimpleRoute& wanted)
{
    const Box load = installedBounds(project, route.objects);
    if (load.empty()) {
        throw Error({.cause = "a route needs at least one object to move"});
    }
    if (wanted.heightMetres && !(*wanted.heightMetres > 0)) {
        throw Error({.cause = "the height must be more than 0"});
    }
    const Surroundings around(project, route);
    const Vec3 underside(load.centre().x, load.centre().y, load.min.z);
    std::vector<Vec3> offsets;
    if (wanted.move == SimpleMove::Lower) {
        // Above the walls or the frame that it goes down between, too.
        const Vec3 beside = Vec3(1, 1, 0) * planDistance(load.min, load.max);
        const Box withItsNeighbours{load.min - beside, load.max + beside};
        offsets = {{0, 0, wanted.heightMetres ? *wanted.heightMetres : clearHeight(around, withItsNeighbours, {})}};
    } else if (wanted.move == SimpleMove::Slide) {
        offsets = {wanted.start ? *wanted.start - underside : clearestSide(around, load)};
    } else {
        const std::optional<Swing> swing = swingOf(project, route);
        const Vec3 start = wanted.start ? *wanted.start - underside : nearestLaydown(around, load, swing);
        const std::vector<Vec3> way = crossing(start, load.centre(), swing);
        const double height =
            wanted.heightMetres.value_or(std::max(clearHeight(around, load, way), start.z + leastLiftMetres));
        offsets = {start};
        for (const Vec3& offset : way) {
            offsets.emplace_back(offset.x, offset.y, height);
        }
    }
    offsets.emplace_back(0);
    if (isDemolished(project, route)) {
        std::ranges::reverse(offsets);
    }
    std::vector<RouteKey> keys;
    keys.reserve(offsets.size());
    for (const Vec3& offset : offsets) {
        keys.push_back({.offset = offset + 0.0});
    }
    paceEvenly(keys, 0);
    return keys;
}

} // namespace gantry
