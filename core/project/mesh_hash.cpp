#include "core/project/mesh_hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace gantry {
namespace {

template <typename Item>
XXH128_hash_t hashOf(const std::vector<Item>& items)
{
    return XXH3_128bits(items.data(), items.size() * sizeof(Item));
}

} // namespace

std::string contentHash(const Mesh& mesh)
{
    const XXH128_hash_t hash =
        hashOf(std::vector{hashOf(mesh.vertices), hashOf(mesh.triangles), hashOf(mesh.partEnds)});
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace gantry
