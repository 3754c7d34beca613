#include "core/project/shared_records.h"

#include "core/project/mesh_hash.h"
#include "core/project/model_import.h"

#include <fmt/format.h>

namespace gantry {

MeshId sharedMesh(Project& draft, const SharedMesh& mesh)
{
    const std::string hash = contentHash(*mesh);
    const Table<MeshRecord>& meshes = draft.table<MeshRecord>();
    const auto same = std::ranges::find(meshes, hash, &MeshRecord::hash);
    return same != meshes.end() ? same->id : draft.put(MeshRecord{.hash = hash, .mesh = mesh});
}

MaterialId sharedMaterial(Project& draft, const Material& wanted)
{
    for (const Material& material : draft.table<Material>()) {
        if (material.name == wanted.name && material.colour == wanted.colour && !material.texture) {
            return material.id;
        }
    }
    return draft.put(wanted);
}

std::string freeModelName(const Project& project, std::string_view stem)
{
    std::string name(stem);
    for (int number = 2; findModel(project, name) != nullptr; ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

} // namespace gantry
