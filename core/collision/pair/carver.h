#pragma once

#include "core/collision/pair/prism.h"
#include "core/collision/pair/shells.h"

namespace gantry {

/// Cuts away from a triangle all that is within some level of a mesh's surface, to see what is left. All is in that
/// mesh's frame, and distances are Prism's.
class Carver {
public:
    /// `roundingMetres` is no more than `levelMetres`.
    Carver(const MeshBvh& mesh, double levelMetres, double roundingMetres)
        : m_mesh(mesh), m_level(levelMetres), m_firstLevel(levelMetres), m_rounding(roundingMetres)
    {
    }

    /// Whether all of the triangle is within the level of the surface.
    bool liesOnSurface(const Corners& triangle);

    enum class Goal : std::uint8_t { Any, Deepest };

    /// Whether the point is inside the mesh, whose shells these are, and deeper than the level. If so, the level rises
    /// to its depth.
    bool sound(const Shells& shells, const Vec3& point, Goal goal);

    /// The same for any point of a triangle. With Goal::Deepest, the level rises to that of the deepest.
    bool sound(const Shells& shells, const Corners& triangle, Goal goal);

    double level() const { return m_level; }

    /// Where the level last rose.
    const Vec3& deepest() const { return m_deepest; }

private:
    struct Nearest {
        std::optional<Prism> prism;
        double metres;
    };

    struct Piece {
        std::size_t firstCorner;
        bool isInside; ///< Known to be so, all over.
    };

    Nearest nearest(const Vec3& point, double withinMetres, double coverMetres, const ConvexPolygon& polygon) const;
    bool staysOutside(const Shells& shells, const Corners& triangle, const Vec3& normal) const;
    std::optional<Prism> anyMeeting(const ConvexPolygon& polygon, const Vec3& normal) const;
    void rise(const ConvexPolygon& polygon, const Vec3& middle, const Nearest& found);

    void start(std::span<const Vec3> corners);
    void push(std::span<const Vec3> corners, bool isInside);
    bool pop(ConvexPolygon& polygon, bool& isInside);
    void carve(ConvexPolygon& polygon, const Prism& prism, bool isInside);

    const MeshBvh& m_mesh;
    double m_level;
    double m_firstLevel;
    double m_rounding;
    Vec3 m_deepest{0};

    // The pieces that wait, as a stack.
    std::vector<Piece> m_pieces;
    std::vector<Vec3> m_corners;
};

} // namespace gantry
