#pragma once

#include "core/collision/mesh_bvh.h"
#include "core/collision/pair/shell_topology.h"
#include "core/collision/pair/wrapping.h"

#include <optional>

namespace gantry {

/// Triangles that hang together by their edges.
struct MeshShell {
    Box bounds;
    Wrapping wrapping;
    Vec3 surfacePoint{0};
    std::optional<Vec3> innerPoint; ///< In the matter that it encloses, if any.
};

/// A mesh seen as matter: its shells, and what is inside them. All is in the mesh's frame.
class Shells {
public:
    /// The mesh must outlive this.
    explicit Shells(const MeshBvh& mesh);

    const MeshBvh& mesh() const { return m_mesh; }
    std::span<const MeshShell> all() const { return m_shells; }

    /// Round all the shells.
    const Wrapping& wrapping() const { return m_shells.size() == 1 ? m_shells[0].wrapping : m_wrapping; }

    bool enclosesAnything() const { return m_enclosesAnything; }

    bool hasOpenShell() const { return m_hasOpenShell; }

    /// The mean thickness of the thinnest closed part. Infinite if there is none.
    double thinnestMetres() const { return m_thinnestMetres; }

    /// Whether a ray from the point leaves closed shells more or less often than it enters them. So a mesh that is
    /// inside out has the same inside, and a room is outside its walls. On the surface, the answer may be either.
    bool contains(const Vec3& point) const;

private:
    std::optional<Vec3> innerPointAtMiddle(const Wrapping& wrapping) const;
    std::optional<Vec3> innerPointBehind(const Corners& face) const;

    const MeshBvh& m_mesh;
    std::vector<MeshShell> m_shells;
    Wrapping m_wrapping;
    std::vector<Facing> m_facings;           ///< For each of the mesh's triangles.
    std::vector<OrientedBox> m_openCavities; ///< Round the rooms whose linings are open.
    double m_thinnestMetres = 0;
    bool m_enclosesAnything = false;
    bool m_hasOpenShell = false;
    bool m_hasCracks = false;
};

} // namespace gantry
