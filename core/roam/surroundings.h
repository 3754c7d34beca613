#pragma once

#include "core/roam/free_place.h"

namespace gantry {

/// Where a change among the solids has left a body.
struct Displacement {
    Vec3 position{0};
    Vec3 carried{0};        ///< The part of the way that it was borne by what it stands on.
    double turnRadians = 0; ///< Of what it stands on, anticlockwise seen from above.
};

/// Remembers where the solids near a body were, and so knows what their moves do to it.
class Surroundings {
public:
    /// Anything that moves further than this at once has not travelled: the date has leapt.
    static constexpr double leapMetres = 2.5;

    /// Call it whenever the body has moved. It looks again only now and then.
    void watch(const Hull& hull, const Vec3& position);

    /// The solids have changed. The body is carried by `ground`, pushed by whatever else has run into it, and taken
    /// out of whatever it is then in. None of that takes it through a solid that has stayed where it was, unless there
    /// is no other way out or its ground has leapt. One that does not collide is only carried.
    Displacement follow(const Hull& hull, const Vec3& position, ObjectId ground, bool collides);

    /// See FreePlaceFinder::nearest.
    Vec3 nearestFreePlace(const Hull& hull, const Vec3& position) { return m_freePlaces.nearest(hull, position); }

private:
    struct Seen {
        ObjectId object;
        Pose pose;
    };

    /// Bodies that have made the same move.
    struct Convoy {
        Pose shift;
        std::vector<std::size_t> bodies; ///< In order.
        bool bears = false;
    };

    struct Changes {
        std::vector<Convoy> convoys;
        std::vector<std::size_t> bodies; ///< In order: those that have moved or appeared.
    };

    void look(const Hull& hull, const Vec3& position);
    Changes changes(const Solids& solids, const Vec3& pivot, ObjectId ground) const;

    FreePlaceFinder m_freePlaces;
    std::vector<Seen> m_seen; ///< In order of id.
    Box m_watched;
    Vec3 m_watchedFrom{0};
    std::uint64_t m_version = 0;
};

} // namespace gantry
