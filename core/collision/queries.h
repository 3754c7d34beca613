#pragma once

// The engine as other programs see it. docs/library.md shows its use, and says what is promised.

#include "core/base/error.h"
#include "core/collision/shapes.h"
#include "core/geometry/mesh.h"

#include <optional>

namespace gantry::collision {

inline constexpr double defaultToleranceMetres = 0.001;

/// A mesh made ready for queries. It never changes: copies share it, and any number of threads may use it.
class Shape {
public:
    /// Keeps its own copy. Throws Error unless isWellFormed(mesh).
    explicit Shape(const Mesh& mesh);

private:
    friend struct Internals;
    struct Data;
    std::shared_ptr<const Data> m_data;
};

/// Every query throws Error for a pose that is not plausible, or whose rotation is not of unit length.
struct Placed {
    Shape shape;
    Pose pose = {};
};

struct Clash {
    bool isDuplicate = false; ///< Each surface lies wholly within the tolerance of the other.
    double depthMetres = 0;   ///< How far below a surface the overlap reaches.
    Vec3 point{0};            ///< Where it is deepest.
};

/// None if the two are apart, or touch to within the tolerance. One buried in the other is a clash.
std::optional<Clash> clashBetween(const Placed& a, const Placed& b, double toleranceMetres = defaultToleranceMetres);

struct Nearest {
    double metres = 0; ///< 0 where the surfaces touch or cross.
    Vec3 onA{0};
    Vec3 onB{0};
};

/// The least distance between the two surfaces.
Nearest nearestBetween(const Placed& a, const Placed& b);

struct Touch {
    double fraction = 0; ///< Of the move, from 0 to 1.
    Vec3 point{0};
};

/// Where `mover` first collides with `obstacle` as it moves straight by `offset`, however thin either is. That is where
/// the overlap first passes the tolerance.
std::optional<Touch> firstTouch(const Placed& mover, const Vec3& offset, const Placed& obstacle,
                                double toleranceMetres = defaultToleranceMetres);

/// Many shapes, indexed. A body is a position in the list that the world was made from. A world never changes: copies
/// share it, and any number of threads may use it. Queries throw Error for a point, move or radius that is not
/// plausible.
class World {
public:
    struct Hit {
        std::size_t body = 0;
        std::uint32_t triangle = 0; ///< In the body's mesh.
        double fraction = 0;        ///< Of the segment or the move, from 0 to 1.
        Vec3 point{0};
        Vec3 normal{0}; ///< Of unit length, towards what came.
    };

    struct Pair {
        std::size_t a = 0; ///< The lower of the two.
        std::size_t b = 0;
        Clash clash;
    };

    explicit World(std::vector<Placed> bodies);

    /// The first surface that the segment crosses or touches.
    std::optional<Hit> nearestHit(const Segment& segment) const;

    /// The first surface that the capsule touches as it moves straight by `offset`.
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& offset) const;

    /// Every pair that clashes, in order of `a` and then of `b`.
    std::vector<Pair> clashes(double toleranceMetres = defaultToleranceMetres) const;

private:
    friend struct Internals;
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace gantry::collision
