#include "core/analysis/egress/footholds.h"

#include "core/analysis/egress/body_columns.h"
#include "core/roam/open_ground.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr int tileCells = FloorLattice::tileCells;

/// A ring of cells round the tile is tried too, to tell which of its own are at a brink.
constexpr int triedCells = tileCells + 2;

/// Of the radius. Without it, the body would just graze a wall that runs along the lattice.
constexpr double marginShare = 0.005;

/// From an edge that the foot is on, in radii: where it feels for a floor beyond. So a gap of a third of its width is
/// stepped over.
constexpr std::array feelers{0.15, 0.4, 0.67};

/// How far below an edge the look across a gap goes.
constexpr double lipMetres = 0.003;

/// Of a closed floor, the edges that cross a tile come in opposite pairs.
bool coverWithoutGaps(std::span<const Corners> level, const glm::dvec2& low, const glm::dvec2& high)
{
    std::vector<std::pair<Vec3, Vec3>> loose;
    for (Corners corners : level) {
        if (glm::cross(corners[1] - corners[0], corners[2] - corners[0]).z < 0) {
            std::swap(corners[1], corners[2]);
        }
        for (std::size_t index = 0; index < 3; ++index) {
            const Vec3& from = corners[index];
            const Vec3& to = corners[(index + 1) % 3];
            int left = 0;
            for (const Vec3& corner : {Vec3(low, 0), Vec3(high, 0), Vec3(low.x, high.y, 0), Vec3(high.x, low.y, 0)}) {
                left += glm::cross(levelPart(to - from), levelPart(corner - from)).z > 0 ? 1 : 0;
            }
            if (left % 4 == 0 ||
                !Box{glm::min(from, to), glm::max(from, to)}.overlaps({{low, from.z}, {high, from.z}})) {
                continue;
            }
            if (const auto twin = std::ranges::find(loose, std::pair(to, from)); twin != loose.end()) {
                loose.erase(twin);
            } else {
                loose.emplace_back(from, to);
            }
        }
    }
    return loose.empty();
}

BodyColumns columnsOf(const FloorLattice& lattice, const FloorTileKey& key, int side, std::span<const Corners> surfaces)
{
    const Box tried = lattice.triedIn(key);
    return {{side, lattice.cellMetres(), lattice.radius() * (1 + marginShare), lattice.body().heightMetres, tried.min.z,
             tried.max.z},
            surfaces};
}

struct Rest {
    FloorLevel level;
    bool overhangs = false; ///< Its middle is out over a drop.
};

/// Tells the places where the body comes to rest from those where a person would stand.
class RestJudge {
public:
    RestJudge(const FloorLattice& lattice, const FloorTileKey& key)
        : m_lattice(lattice), m_hull(lattice.solids(), lattice.body(), RoamMode::Walk), m_legs(m_hull, lattice.body()),
          m_tried(lattice.triedIn(key)),
          m_openGround(lattice.hasOpenGroundIn(key) ? lattice.openGround() : std::nullopt)
    {
    }

    void addRests(const BodyColumns& columns, int x, int y, std::vector<Rest>& rests) const
    {
        const Vec3 place = levelPart(m_tried.min) + Vec3(x, y, 0) * m_lattice.cellMetres();
        bool isOpen = m_openGround.has_value();
        if (isOpen) {
            columns.forEachRange(x, y, [&](const BlockedRange& range) {
                isOpen = isOpen && (range.low > *m_openGround || range.high < *m_openGround + Hull::skinMetres);
            });
            isOpen = isOpen && bearsAt(place);
        }
        if (isOpen) {
            rests.push_back({{*m_openGround, *m_openGround}});
        }
        columns.forEachRange(x, y, [&](const BlockedRange& range) {
            const bool isUnderOpenGround = isOpen && std::abs(*m_openGround - range.high) < 2 * m_lattice.reach();
            if (range.high >= m_tried.min.z && range.high <= m_tried.max.z && !isUnderOpenGround) {
                addRest(range, place, rests);
            }
        });
    }

private:
    bool bearsAt(const Vec3& place) const
    {
        return isOffModel(m_lattice.solids(), {place.x, place.y, *m_openGround}, m_lattice.body());
    }

    void addRest(const BlockedRange& range, const Vec3& place, std::vector<Rest>& rests) const
    {
        const FloorLevel level{range.high, range.contactHeight};
        const double radius = m_lattice.radius() * (1 + marginShare);
        const Vec3 normal = Vec3(-range.contactOffset, range.high + radius - range.contactHeight) / radius;
        const bool isGentle = normal.z >= steepestFloorCosine;
        if (isGentle && (range.onFace || normal.z > 1 - 1e-9)) {
            rests.push_back({level});
            return;
        }
        const Vec3 contact = place + Vec3(range.contactOffset, range.contactHeight);
        const std::optional<double> floor = floorBeside(contact, place);
        if (floor && (isGentle || m_legs.isStep({.groundHeight = *floor}, {.point = contact, .normal = normal}))) {
            rests.push_back({level});
        } else if (isGentle) {
            // Near the post of a spiral, the foot reaches over two treads at once.
            const Vec3 middle(place.x, place.y, range.high);
            const Segment below{middle, middle - upward * m_lattice.reach() * 1.5};
            if (!m_hull.world().anyHit(below, m_hull.filter())) {
                rests.push_back({level, true});
            }
        }
    }

    /// The height of what is within a step below an edge, on the side where the body is.
    std::optional<double> floorBeside(const Vec3& edge, const Vec3& place) const
    {
        const Vec3 away = glm::normalize(levelPart(place - edge)) * m_lattice.radius();
        const Vec3 middle(place.x, place.y, edge.z);
        for (const Vec3& spot :
             {edge + away * feelers[0], middle, edge + away * feelers[1], edge + away * feelers[2]}) {
            const std::optional<Hit> hit = m_hull.world().nearestHit(
                {spot + upward * m_lattice.cellMetres(), spot - upward * m_lattice.reach()}, m_hull.filter());
            if (hit && hit->normal.z >= steepestFloorCosine) {
                return hit->point.z;
            }
        }
        // The next bar of a grating may lie between the feelers.
        const Vec3 lip = edge - upward * lipMetres;
        if (m_hull.world().anyHit({lip + away * feelers.front(), lip + away * feelers.back()}, m_hull.filter())) {
            return edge.z;
        }
        const bool isAtOpenGround = m_openGround && std::abs(edge.z - *m_openGround) <= m_lattice.reach();
        return isAtOpenGround && bearsAt(place) ? m_openGround : std::nullopt;
    }

    const FloorLattice& m_lattice;
    Hull m_hull;
    Legs m_legs;
    Box m_tried;
    std::optional<double> m_openGround;
};

} // namespace

std::vector<Corners> surfacesNear(const FloorLattice& lattice, const FloorTileKey& key)
{
    const Vec3 origin = levelPart(lattice.triedIn(key).min);
    std::vector<Corners> surfaces;
    lattice.solids().world().forEachTriangle(
        lattice.touchedFrom(key), {Solids::solidLayer}, [&](std::size_t, const Corners& corners) {
            surfaces.push_back({corners[0] - origin, corners[1] - origin, corners[2] - origin});
        });
    return surfaces;
}

std::optional<std::vector<FloorLevel>> levelsIfPlain(const FloorLattice& lattice, const FloorTileKey& key,
                                                     std::span<const Corners> surfaces)
{
    std::vector<FloorLevel> levels;
    const auto add = [&](double height) {
        if (lattice.keyOf(FloorLattice::cornerOf(key), height) == key) {
            levels.push_back({height, height});
        }
    };
    if (lattice.hasOpenGroundIn(key)) {
        if (!lattice.solids().world().bodiesIn(lattice.groundsFor(key), {Solids::solidLayer}).empty()) {
            return std::nullopt;
        }
        add(*lattice.openGround());
        return levels;
    }
    constexpr std::size_t mostSurfaces = 64;
    const Box touched = lattice.touchedFrom(key);
    const Vec3 origin = lattice.triedIn(key).min;
    if (surfaces.size() > mostSurfaces || !std::ranges::all_of(surfaces, isLevel) ||
        !coverWithoutGaps(surfaces, touched.min - origin, touched.max - origin)) {
        return std::nullopt;
    }
    columnsOf(lattice, key, 1, surfaces).forEachRange(0, 0, [&](const BlockedRange& range) { add(range.high); });
    return levels;
}

Footholds findFootholds(const FloorLattice& lattice, const FloorTileKey& key, std::span<const Corners> surfaces,
                        std::span<const NoGoPlace> noGo)
{
    const BodyColumns columns = columnsOf(lattice, key, triedCells, surfaces);
    const RestJudge judge(lattice, key);
    std::vector<Rest> rests;
    std::vector<std::size_t> starts{0};
    rests.reserve(std::size_t{2} * triedCells * triedCells);
    for (int y = 0; y < triedCells; ++y) {
        for (int x = 0; x < triedCells; ++x) {
            judge.addRests(columns, x, y, rests);
            starts.push_back(rests.size());
        }
    }
    const auto restsAt = [&](int x, int y) {
        const std::size_t column = static_cast<std::size_t>(y + 1) * triedCells + x + 1;
        return std::span(rests).subspan(starts[column], starts[column + 1] - starts[column]);
    };

    // A way may stray half a cell from the footholds, so they keep a cell back from a brink.
    const bool hasBrinks = std::ranges::any_of(rests, &Rest::overhangs);
    const auto isAtBrink = [&](int x, int y, const FloorLevel& level) {
        const auto overhangs = [&](const Rest& rest) { return rest.overhangs && lattice.joins(rest.level, level); };
        return std::ranges::any_of(
            std::array{restsAt(x, y), restsAt(x - 1, y), restsAt(x + 1, y), restsAt(x, y - 1), restsAt(x, y + 1)},
            [&](std::span<const Rest> column) { return std::ranges::any_of(column, overhangs); });
    };
    const auto isRuledOut = [&](const LatticeCell& cell, double height) {
        return std::ranges::any_of(noGo, [&](const NoGoPlace& place) {
            const Vec3 apart = lattice.pointAt(cell, height) - place.feet;
            return glm::length(levelPart(apart)) <= place.radiusMetres && std::abs(apart.z) <= 2 * lattice.reach();
        });
    };
    const LatticeCell corner = FloorLattice::cornerOf(key);
    Footholds footholds{.starts = {0}};
    double heightHeld = std::numeric_limits<double>::infinity();
    for (int y = 0; y < tileCells; ++y) {
        for (int x = 0; x < tileCells; ++x) {
            for (const Rest& rest : restsAt(x, y)) {
                if (rest.level.feet != heightHeld && lattice.keyOf(corner, rest.level.feet) != key) {
                    continue;
                }
                heightHeld = rest.level.feet;
                if (!(hasBrinks && isAtBrink(x, y, rest.level)) &&
                    !isRuledOut(corner + LatticeCell(x, y), heightHeld)) {
                    footholds.levels.push_back(rest.level);
                }
            }
            footholds.starts.push_back(static_cast<int>(footholds.levels.size()));
        }
    }
    return footholds;
}

} // namespace gantry
