#include "db/mesh_cache.h"

#include "core/project/mesh_hash.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace gantry {
namespace {

/// Each list is its length in eight bytes, and then its items as they lie in memory.
template <typename SomeMesh, typename Visit>
bool forEachList(SomeMesh& mesh, const Visit& visit)
{
    return visit(mesh.vertices) && visit(mesh.triangles) && visit(mesh.partEnds) && visit(mesh.texturePoints) &&
           visit(mesh.smoothingGroups);
}

} // namespace

MeshCache::MeshCache(const std::string& project)
    : m_file(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString() + "/gantry/meshes/" +
             contentHash(project))
{
}

std::unordered_map<std::string, SharedMesh> MeshCache::read() const
{
    std::unordered_map<std::string, SharedMesh> meshes;
    QFile file(QString::fromStdString(m_file));
    if (!file.open(QIODevice::ReadOnly)) {
        return meshes;
    }
    const auto fileSize = static_cast<std::uint64_t>(file.size());
    const auto take = [&](void* into, std::uint64_t bytes) {
        return file.read(static_cast<char*>(into), static_cast<qint64>(bytes)) == static_cast<qint64>(bytes);
    };
    const auto takeList = [&]<typename Item>(std::vector<Item>& list) {
        std::uint64_t count = 0;
        if (!take(&count, sizeof(count)) || count > fileSize / sizeof(Item)) {
            return false;
        }
        list.resize(count);
        return count == 0 || take(list.data(), count * sizeof(Item));
    };
    for (Mesh mesh; forEachList(mesh, takeList) && isWellFormed(mesh); mesh = {}) {
        const std::string hash = contentHash(mesh);
        meshes[hash] = std::make_shared<const Mesh>(std::move(mesh));
    }
    return meshes;
}

bool MeshCache::write(const Table<MeshRecord>& meshes) const
{
    QSaveFile file(QString::fromStdString(m_file));
    if (!QFileInfo(file.fileName()).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) {
        return false;
    }
    const auto putList = [&]<typename Item>(const std::vector<Item>& list) {
        const std::uint64_t count = list.size();
        return file.write(reinterpret_cast<const char*>(&count), sizeof(count)) >= 0 &&
               (count == 0 || file.write(reinterpret_cast<const char*>(list.data()),
                                         std::ssize(std::as_bytes(std::span(list)))) >= 0);
    };
    return std::ranges::all_of(meshes, [&](const MeshRecord& record) { return forEachList(*record.mesh, putList); }) &&
           file.commit();
}

} // namespace gantry
