#pragma once

#include "core/collision/pair/solid_world.h"
#include "core/scene/solids.h"

#include <unordered_map>

namespace gantry {

/// Objects this near bear on each other. Models leave out grout, shims and bearings.
inline constexpr double bearingGapMetres = 0.025;

/// The property that says "ground" of an object that needs nothing in the model to hold it up.
inline constexpr std::string_view supportProperty = "support";

/// Every object at each place where it rests, and what touches what there. A load on a route or waiting on its laydown
/// is somebody else's to hold, and is left out, as are zones. Each contact is worked out once, when first asked for.
class RestingBodies {
public:
    struct Rest {
        std::size_t item = 0;
        std::vector<Period> periods;
    };

    RestingBodies(const Scene& scene, const Solids& solids, double toleranceMetres);

    /// "Body" below is an index into these.
    std::span<const Rest> rests() const { return m_rests; }
    const Box& bounds(std::size_t body) const { return m_world.bodies()[body].bounds; }

    /// Those that it may touch, whatever the date, in order.
    std::vector<std::uint32_t> near(std::size_t body) const;

    /// Within the gap, one inside the other, or parts of one crane.
    bool touch(std::size_t a, std::size_t b);

    /// Whether it needs nothing: no task touches it, it is an elevator's car, or it is marked so.
    bool alwaysStands(std::size_t body) const { return m_standing[body]; }

    /// Whether it bears on soil that the model does not show: nothing is ever under one of its lowest corners, and that
    /// corner is at ground level, below it, or under terrain.
    bool isOnSoil(std::size_t body);

private:
    std::vector<Body> gather(const Scene& scene, const Solids& solids);
    bool findSoil(std::size_t body) const;

    std::vector<Rest> m_rests;
    std::vector<SharedMesh> m_meshes;
    CollisionWorld m_world;
    SolidWorld m_solids;
    double m_gapMetres;
    Box m_site;
    std::vector<bool> m_standing;
    std::vector<std::optional<bool>> m_onSoil;
    std::vector<CraneId> m_craneOf;
    std::unordered_map<CraneId, std::vector<std::uint32_t>> m_craneParts;
    std::unordered_map<std::uint64_t, bool> m_contacts;
};

} // namespace gantry
