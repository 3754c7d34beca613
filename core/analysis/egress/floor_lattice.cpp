#include "core/analysis/egress/floor_lattice.h"

#include "core/roam/open_ground.h"

namespace gantry {
namespace {

/// Of a tile's height. It keeps floors at round heights, such as 0, away from where two tiles meet.
constexpr double shareBelowZero = 0.23;

/// Of a cell. It keeps the points off round coordinates, where the jambs of a 0.7 m door would rule out two rows at
/// once.
constexpr double shareOffRound = 0.2;

/// How far past the body a look at a step or a gap goes.
constexpr double lookAroundMetres = 0.3;

WalkerSettings bodyAlone(const WalkerSettings& settings)
{
    const WalkerSettings body{settings.widthMetres, settings.heightMetres, settings.stepMetres};
    checkSettings(body);
    return body;
}

std::int64_t roundedDown(double number)
{
    return static_cast<std::int64_t>(std::floor(number));
}

} // namespace

FloorLattice::FloorLattice(const Solids& solids, const WalkerSettings& body, std::optional<double> openGround)
    : m_solids(solids), m_body(bodyAlone(body)), m_openGround(openGround),
      m_reach(Legs(Hull(solids, m_body, RoamMode::Walk), m_body).reach())
{
}

LatticeCell FloorLattice::cellAt(const Vec3& point) const
{
    const glm::dvec2 cells = glm::dvec2(point) / cellMetres() - shareOffRound;
    return {roundedDown(cells.x + 0.5), roundedDown(cells.y + 0.5)};
}

Vec3 FloorLattice::pointAt(const LatticeCell& cell, double height) const
{
    return {(glm::dvec2(cell) + shareOffRound) * cellMetres(), height};
}

FloorTileKey FloorLattice::keyOf(const LatticeCell& cell, double feetHeight) const
{
    const glm::dvec2 tiles = glm::dvec2(cell) / double{tileCells};
    return {roundedDown(tiles.x), roundedDown(tiles.y), roundedDown(feetHeight / tileHeight() + shareBelowZero)};
}

Box FloorLattice::triedIn(const FloorTileKey& key) const
{
    const double bottom = (static_cast<double>(key.z) - shareBelowZero) * tileHeight();
    const double margin = m_reach + radius();
    return {pointAt(cornerOf(key) - LatticeCell(1), bottom - margin),
            pointAt(cornerOf(key) + LatticeCell(tileCells), bottom + tileHeight() + margin)};
}

Box FloorLattice::touchedFrom(const FloorTileKey& key) const
{
    const Box tried = triedIn(key);
    const double aside = radius() + lookAroundMetres;
    return {tried.min - Vec3(aside, aside, m_reach), tried.max + Vec3(aside, aside, m_body.heightMetres)};
}

bool FloorLattice::hasOpenGroundIn(const FloorTileKey& key) const
{
    const Box tried = triedIn(key);
    return m_openGround && *m_openGround >= tried.min.z && *m_openGround <= tried.max.z;
}

Box FloorLattice::groundsFor(const FloorTileKey& key) const
{
    Box box = touchedFrom(key);
    if (hasOpenGroundIn(key)) {
        box = box.grown(narrowestFloorMetres);
        box.min.z = -farthestCoordinateMetres;
    }
    return box;
}

void FloorLattice::forEachTileNear(const Box& box, const std::function<void(const FloorTileKey&)>& visit) const
{
    const double aside = radius() + cellMetres() + lookAroundMetres + (m_openGround ? narrowestFloorMetres : 0);
    const double margin = 2 * m_reach + radius() + (m_openGround ? narrowestFloorMetres : 0);
    const FloorTileKey low = keyOf(box.min - Vec3(aside, aside, margin + m_body.heightMetres));
    const FloorTileKey high = keyOf(Vec3(box.max.x, box.max.y, std::max(box.max.z, m_openGround.value_or(box.max.z))) +
                                    Vec3(aside, aside, margin));
    for (FloorTileKey key = low; key.z <= high.z; ++key.z) {
        for (key.y = low.y; key.y <= high.y; ++key.y) {
            for (key.x = low.x; key.x <= high.x; ++key.x) {
                if (groundsFor(key).overlaps(box)) {
                    visit(key);
                }
            }
        }
    }
}

} // namespace gantry
