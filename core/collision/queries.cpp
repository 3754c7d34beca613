#include "core/collision/queries.h"

#include "core/collision/moving/first_contact.h"
#include "core/collision/pair/distance.h"
#include "core/collision/pair/overlap.h"
#include "core/collision/pair/solid_world.h"

#include <algorithm>
#include <cmath>

namespace gantry::collision {

namespace {

void checkPosition(const Vec3& position)
{
    if (!isPlausible(position)) {
        throw Error({.cause = "a position is not a number, or is over 100,000 km from the origin"});
    }
}

} // namespace

struct Shape::Data {
    explicit Data(const Mesh& mesh) : tree(std::make_shared<const MeshBvh>(mesh)), solid(tree) {}

    SharedBvh tree;
    Solid solid;
};

struct Internals {
    static const Shape::Data& of(const Placed& placed)
    {
        // Wide enough for a rotation that was kept in floats.
        constexpr double unitSlack = 1e-6;
        if (!placed.shape.m_data) {
            throw Error({.cause = "a shape was used after it was moved from"});
        }
        checkPosition(placed.pose.position);
        if (!(std::abs(glm::length(placed.pose.rotation) - 1) <= unitSlack)) {
            throw Error({.cause = "a rotation is not of unit length"});
        }
        return *placed.shape.m_data;
    }

    static const World::Data& of(const World& world)
    {
        if (!world.m_data) {
            throw Error({.cause = "a world was used after it was moved from"});
        }
        return *world.m_data;
    }
};

namespace {

/// Takes one second.
class StraightMove final : public Motion {
public:
    StraightMove(const Vec3& start, const Vec3& offset) : m_start(start), m_offset(offset) {}

    std::vector<double> breaks() const override { return {0, 1}; }
    Pose poseAt(double seconds) const override { return {m_start + m_offset * std::clamp(seconds, 0.0, 1.0)}; }
    MotionBounds boundsOver(double /*from*/, double /*until*/) const override { return {}; }

private:
    Vec3 m_start;
    Vec3 m_offset;
};

void checkTolerance(double metres)
{
    if (!std::isfinite(metres) || metres < 0) {
        throw Error({.cause = "a tolerance must be a number, and not negative"});
    }
}

void checkMove(const Vec3& offset)
{
    if (!isPlausible(offset)) {
        throw Error({.cause = "a move is not a number, or is over 100,000 km long"});
    }
}

std::vector<Body> bodiesOf(const std::vector<Placed>& shapes)
{
    std::vector<Body> bodies;
    bodies.reserve(shapes.size());
    for (const Placed& placed : shapes) {
        const SharedBvh& tree = Internals::of(placed).tree;
        Box bounds;
        for (int corner = 0; corner < 8; ++corner) {
            bounds.add(placed.pose.toWorld(tree->bounds().corner(corner)));
        }
        bodies.push_back({.shape = tree, .pose = placed.pose, .bounds = bounds});
    }
    return bodies;
}

std::optional<World::Hit> published(const std::optional<Hit>& hit)
{
    if (!hit) {
        return std::nullopt;
    }
    return World::Hit{hit->body, hit->triangle, hit->fraction, hit->point, hit->normal};
}

} // namespace

Shape::Shape(const Mesh& mesh)
{
    if (!isWellFormed(mesh)) {
        throw Error({.cause = "the mesh has no triangles, an index or part out of range, or a coordinate that is not "
                              "plausible"});
    }
    m_data = std::make_shared<const Data>(mesh);
}

std::optional<Clash> clashBetween(const Placed& a, const Placed& b, double toleranceMetres)
{
    checkTolerance(toleranceMetres);
    const Overlap overlap =
        overlapOf({Internals::of(a).solid, a.pose}, {Internals::of(b).solid, b.pose}, toleranceMetres);
    if (overlap.kind == OverlapKind::None) {
        return std::nullopt;
    }
    return Clash{overlap.kind == OverlapKind::Duplicate, overlap.depthMetres, overlap.point};
}

Nearest nearestBetween(const Placed& a, const Placed& b)
{
    const std::optional<Gap> gap = gapBetween(*Internals::of(a).tree, a.pose, *Internals::of(b).tree, b.pose);
    return gap ? Nearest{gap->metres, gap->onA, gap->onB} : Nearest{std::numeric_limits<double>::infinity()};
}

std::optional<Touch> firstTouch(const Placed& mover, const Vec3& offset, const Placed& obstacle, double toleranceMetres)
{
    checkTolerance(toleranceMetres);
    checkMove(offset);
    const Ride moving{std::make_shared<StraightMove>(mover.pose.position, offset), {Vec3(0), mover.pose.rotation}};
    const Ride resting{nullptr, obstacle.pose};
    const std::optional<Contact> contact = firstContact(
        {Internals::of(mover).solid, moving}, {Internals::of(obstacle).solid, resting}, 0, 1, toleranceMetres);
    if (!contact) {
        return std::nullopt;
    }
    return Touch{contact->seconds, contact->point};
}

struct World::Data {
    explicit Data(std::vector<Placed> shapes) : placed(std::move(shapes)), index(bodiesOf(placed)), solids(index) {}

    std::vector<Placed> placed;
    CollisionWorld index;
    SolidWorld solids;
};

World::World(std::vector<Placed> bodies) : m_data(std::make_shared<const Data>(std::move(bodies))) {}

std::optional<World::Hit> World::nearestHit(const Segment& segment) const
{
    checkPosition(segment.from);
    checkPosition(segment.to);
    return published(Internals::of(*this).index.nearestHit(segment));
}

std::optional<World::Hit> World::sweep(const Capsule& capsule, const Vec3& offset) const
{
    checkPosition(capsule.a);
    checkPosition(capsule.b);
    checkMove(offset);
    if (!isPlausible(Vec3(capsule.radius)) || capsule.radius < 0) {
        throw Error({.cause = "a radius is not a number, is negative, or is over 100,000 km"});
    }
    return published(Internals::of(*this).index.sweep(capsule, offset));
}

std::vector<World::Pair> World::clashes(double toleranceMetres) const
{
    checkTolerance(toleranceMetres);
    const Data& data = Internals::of(*this);
    std::vector<Pair> pairs;
    std::vector<std::uint32_t> others;
    for (std::size_t body = 0; body < data.placed.size(); ++body) {
        data.solids.mayOverlap(body, toleranceMetres, body + 1, others);
        std::ranges::sort(others);
        for (const std::uint32_t other : others) {
            if (const auto clash = clashBetween(data.placed[body], data.placed[other], toleranceMetres)) {
                pairs.push_back({body, other, *clash});
            }
        }
    }
    return pairs;
}

} // namespace gantry::collision
