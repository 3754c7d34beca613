#include "core/collision/pair/solid.h"

#include "core/collision/pair/tree_search.h"

namespace gantry {

void Solid::findShells() const
{
    std::call_once(m_once, [&] {
        m_shells = std::make_unique<const Shells>(*m_mesh);
        m_ready.store(true, std::memory_order_release);
    });
}

double roundingBetween(const MeshBvh& a, const MeshBvh& b)
{
    return 1e-6 + 2e-7 * (extentOf(a) + extentOf(b));
}

} // namespace gantry
