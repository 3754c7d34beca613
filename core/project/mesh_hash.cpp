#include "core/project/mesh_hash.h"

#include <fmt/format.h>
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
    const std::array parts{hashOf(mesh.vertices), hashOf(mesh.triangles), hashOf(mesh.partEnds),
                           hashOf(mesh.texturePoints), hashOf(mesh.smoothingGroups)};
    return contentHash(std::string_view(reinterpret_cast<const char*>(parts.data()), sizeof(parts)));
}

std::string contentHash(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace gantry
