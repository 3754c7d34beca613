#pragma once

#include "core/project/project.h"

#include <unordered_map>

namespace gantry {

/// This computer's copy of one server project's meshes, so that opening it again need not fetch them. It is one file
/// in the user's cache folder. A mesh is known by the hash of what was read, so a damaged file can only be a miss.
class MeshCache {
public:
    /// `project` is its location with no password.
    explicit MeshCache(const std::string& project);

    /// By hash.
    std::unordered_map<std::string, SharedMesh> read() const;

    /// Replaces what it held. Returns false if it could not, which only makes the next opening slower.
    bool write(const Table<MeshRecord>& meshes) const;

private:
    std::string m_file;
};

} // namespace gantry
