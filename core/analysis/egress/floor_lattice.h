#pragma once

#include "core/roam/legs.h"

namespace gantry {

/// A point of the lattice, counted in cells from the world's origin.
using LatticeCell = glm::vec<2, std::int64_t>;

struct FloorTileKey {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t z = 0;

    auto operator<=>(const FloorTileKey&) const = default;
};

/// How a body stands at one point.
struct FloorLevel {
    double feet = 0;
    double ground = 0; ///< Of what its rounded foot touches. Steps are measured between these.

    bool operator==(const FloorLevel&) const = default;
};

/// The points on plan at which a body is tried, and the tiles that they are mapped in. They are a sixth of its width
/// apart, so an opening a quarter wider than the body holds an unbroken chain of them at any angle.
class FloorLattice {
public:
    static constexpr int tileCells = 64;

    /// Throws for bad settings.
    FloorLattice(const Solids& solids, const WalkerSettings& body, std::optional<double> openGround);

    const Solids& solids() const { return m_solids; }
    const WalkerSettings& body() const { return m_body; }
    std::optional<double> openGround() const { return m_openGround; }
    double cellMetres() const { return m_body.widthMetres / 6; }
    double radius() const { return m_body.widthMetres / 2; }

    /// The highest step.
    double reach() const { return m_reach; }

    /// Whether one can step between these at two neighbouring points.
    bool joins(const FloorLevel& a, const FloorLevel& b) const { return std::abs(a.ground - b.ground) <= m_reach; }

    LatticeCell cellAt(const Vec3& point) const;
    Vec3 pointAt(const LatticeCell& cell, double height) const;

    /// A tile holds the places where the feet are at its cells and within its range of heights.
    FloorTileKey keyOf(const LatticeCell& cell, double feetHeight) const;
    FloorTileKey keyOf(const Vec3& feet) const { return keyOf(cellAt(feet), feet.z); }
    static LatticeCell cornerOf(const FloorTileKey& key) { return {key.x * tileCells, key.y * tileCells}; }

    /// Round the feet of all that is tried for a tile, which goes a little past what it holds.
    Box triedIn(const FloorTileKey& key) const;

    /// Round the surfaces that the bodies tried for a tile can touch.
    Box touchedFrom(const FloorTileKey& key) const;

    /// Round all that a tile depends on. With open ground in it, that reaches down for ever.
    Box groundsFor(const FloorTileKey& key) const;
    bool hasOpenGroundIn(const FloorTileKey& key) const;

    /// Those that depend on something in the box.
    void forEachTileNear(const Box& box, const std::function<void(const FloorTileKey&)>& visit) const;

private:
    double tileHeight() const { return 2.25 * m_body.heightMetres; }

    const Solids& m_solids;
    WalkerSettings m_body;
    std::optional<double> m_openGround;
    double m_reach;
};

} // namespace gantry

template <>
struct std::hash<gantry::FloorTileKey> {
    std::size_t operator()(const gantry::FloorTileKey& key) const noexcept
    {
        return static_cast<std::size_t>(key.x * 73'856'093 + key.y * 19'349'663 + key.z * 83'492'791);
    }
};
