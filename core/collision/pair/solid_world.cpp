#include "core/collision/pair/solid_world.h"

#include "core/collision/pair/overlap.h"
#include "core/collision/pair/tree_search.h"

#include <unordered_map>

namespace gantry {
namespace {

/// No less than roundingBetween this mesh and any other up to a kilometre across.
double generousRounding(const MeshBvh& mesh)
{
    return roundingBetween(mesh, mesh) + 1e-4 + contactMetres;
}

} // namespace

SolidWorld::SolidWorld(const CollisionWorld& world) : m_world(world)
{
    std::unordered_map<const MeshBvh*, const Solid*> known;
    m_solidOf.reserve(world.bodies().size());
    for (const Body& body : world.bodies()) {
        const Solid*& solid = known[body.shape.get()];
        if (solid == nullptr) {
            solid = m_solids.emplace_back(std::make_unique<const Solid>(body.shape)).get();
        }
        m_solidOf.push_back(solid);
    }
}

void SolidWorld::mayOverlap(std::size_t body, double toleranceMetres, std::size_t first,
                            std::vector<std::uint32_t>& found) const
{
    // A duplicate's box overlaps this one by more than the tolerance, unless it is very thin.
    const Body& own = m_world.bodies()[body];
    toleranceMetres = std::max(toleranceMetres, contactMetres);
    const double shift = duplicateReach * (toleranceMetres + generousRounding(*own.shape));
    const bool isThin = leastOf(own.bounds.size()) <= shift + toleranceMetres;
    mayBeWithin(body, isThin ? shift : -toleranceMetres, first, found);
}

void SolidWorld::mayBeWithin(std::size_t body, double metres, std::size_t first,
                             std::vector<std::uint32_t>& found) const
{
    const Body& own = m_world.bodies()[body];
    const double gap = metres < 0 ? metres : metres + generousRounding(*own.shape);
    found.clear();
    searchOctree(m_world.octree(), own.bounds, gap, static_cast<std::uint32_t>(first), found);
    std::erase(found, body);
}

} // namespace gantry
