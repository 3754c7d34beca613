#include "core/collision/pair/overlap.h"

#include "core/collision/pair/carver.h"
#include "core/collision/pair/distance.h"
#include "core/collision/pair/keeps_out.h"
#include "core/collision/pair/lapping.h"
#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

using Goal = Carver::Goal;

/// A tolerance wider than this changes no depth, and makes no copies of open shapes that are this far apart.
constexpr double fineMetres = 0.001;

/// One solid, the guest, as it lies in the frame of the other, its host.
struct Stay {
    const PlacedSolid& guest;
    const PlacedSolid& host;
    FrameChange toHost;

    const MeshBvh& guestMesh() const { return guest.solid.mesh(); }
    const MeshBvh& hostMesh() const { return host.solid.mesh(); }
    Stay reversed() const { return {host, guest, toHost.reversed()}; }
};

class PairTest {
public:
    PairTest(const PlacedSolid& a, const PlacedSolid& b, double toleranceMetres)
        : m_ab{a, b, FrameChange::between(a.pose, b.pose)}, m_rounding(roundingBetween(a.solid.mesh(), b.solid.mesh())),
          m_level(std::max(toleranceMetres, contactMetres) + m_rounding)
    {
    }

    OverlapKind kind() const
    {
        const OrientedBox boxA = m_ab.toHost(OrientedBox::of(m_ab.guestMesh().bounds()));
        if (mayLieOn(boxA, m_ab.hostMesh().bounds()) && isDuplicate()) {
            return OverlapKind::Duplicate;
        }
        if (faceGap(boxA, OrientedBox::of(m_ab.hostMesh().bounds())) >= -m_level || keepsApart()) {
            return OverlapKind::None;
        }
        return crossing(Goal::Any) || isSunk() || lap() ? OverlapKind::Hard : OverlapKind::None;
    }

    Overlap measureHard() const
    {
        Overlap found{OverlapKind::None, std::min(m_level, fineMetres + m_rounding)};
        deepen(m_ab, found);
        deepen(m_ab.reversed(), found);
        if (found.kind == OverlapKind::Hard) {
            return found;
        }
        if (const std::optional<Overlap> crossed = crossing(Goal::Deepest)) {
            return *crossed;
        }
        const std::optional<Lap> lapped = lap();
        return lapped ? Overlap{OverlapKind::Hard, lapped->depthMetres, m_ab.host.pose.toWorld(lapped->middle)}
                      : Overlap();
    }

    /// The surfaces are the same, so only the inner points are deep.
    Overlap measureDuplicate() const
    {
        const Shells& guest = m_ab.guest.solid.shells();
        Overlap found{OverlapKind::Duplicate, 0, m_ab.guest.pose.position};
        if (!guest.all().empty()) {
            found.point = m_ab.guest.pose.toWorld(guest.all()[0].surfacePoint);
        }
        Carver carver(m_ab.hostMesh(), m_rounding, m_rounding);
        if (soundShells(m_ab, carver, Goal::Deepest)) {
            found.depthMetres = carver.level();
            found.point = m_ab.host.pose.toWorld(carver.deepest());
        }
        return found;
    }

private:
    /// Whether what touches every face of the guest's box could be near the host's box, and reach all its faces.
    bool mayLieOn(const OrientedBox& guest, const Box& host) const
    {
        const Box reach = guest.bounds();
        return greatestOf(glm::max(reach.min - host.min, host.max - reach.max)) <= duplicateReach * m_level;
    }

    bool isDuplicate() const
    {
        const Stay ba = m_ab.reversed();
        if (!mayLieOn(ba.toHost(OrientedBox::of(ba.guestMesh().bounds())), ba.hostMesh().bounds())) {
            return false;
        }
        // With a wide tolerance, small or thin neighbours lie within it of each other, and yet are no copies.
        const Shells& a = m_ab.guest.solid.shells();
        const Shells& b = m_ab.host.solid.shells();
        if (hasMatter(a) && hasMatter(b) ? !sharesMatter(m_ab) && !sharesMatter(ba) : !nearlyTouches()) {
            return false;
        }
        const double length = 2 * greatestOf(glm::max(a.wrapping().box.half, b.wrapping().box.half));
        const double level = std::min(m_level, length / 10 + m_rounding);
        return isSameInstance(level) || (liesOn(m_ab, level) && liesOn(ba, level));
    }

    bool nearlyTouches() const
    {
        return gapBetween(m_ab.guestMesh(), m_ab.guest.pose, m_ab.hostMesh(), m_ab.host.pose,
                          fineMetres + 2 * contactMetres)
            .has_value();
    }

    static bool hasMatter(const Shells& shells)
    {
        return std::ranges::any_of(shells.all(), [](const MeshShell& shell) { return shell.innerPoint.has_value(); });
    }

    static bool sharesMatter(const Stay& stay)
    {
        return std::ranges::any_of(stay.guest.solid.shells().all(), [&](const MeshShell& shell) {
            return shell.innerPoint && stay.host.solid.shells().contains(stay.toHost(*shell.innerPoint));
        });
    }

    bool isSameInstance(double levelMetres) const
    {
        if (&m_ab.guestMesh() != &m_ab.hostMesh()) {
            return false;
        }
        for (int index = 0; index < 8; ++index) {
            const Vec3 corner = m_ab.guestMesh().bounds().corner(index);
            if (glm::distance(corner, m_ab.toHost(corner)) > levelMetres) {
                return false;
            }
        }
        return true;
    }

    bool liesOn(const Stay& stay, double levelMetres) const
    {
        const MeshBvh& guest = stay.guestMesh();
        Carver carver(stay.hostMesh(), levelMetres, m_rounding);
        bool anyArea = false;
        const bool strays = searchBounds(guest, guest.bounds(), [&](TriangleRef triangle) {
            const Corners at = triangle.cornersIn(guest);
            if (!isWiderThan(at, m_rounding)) {
                return false;
            }
            anyArea = true;
            return !carver.liesOnSurface(stay.toHost(at));
        });
        return anyArea && !strays;
    }

    bool keepsApart() const
    {
        const Shells& a = m_ab.guest.solid.shells();
        const Shells& b = m_ab.host.solid.shells();
        const auto aKeepsOut = [&] { return keepsOut(a, b, m_ab.toHost, m_level); };
        const auto bKeepsOut = [&] { return keepsOut(b, a, m_ab.toHost.reversed(), m_level); };
        // The smaller is the likelier to sit in a hollow of the other.
        const auto bulk = [](const Shells& shells) {
            const Vec3& half = shells.wrapping().box.half;
            return half.x * half.y * half.z;
        };
        return bulk(a) <= bulk(b) ? aKeepsOut() || bKeepsOut() : bKeepsOut() || aKeepsOut();
    }

    std::optional<Overlap> crossing(Goal goal) const
    {
        const MeshBvh& a = m_ab.guestMesh();
        const MeshBvh& b = m_ab.hostMesh();
        std::optional<Overlap> found;
        double depth = m_level;
        double limit = pairSearchRounding(a, b) - depth;
        searchPairs(a, b, m_ab.toHost, limit, [&](TriangleRef ofA, TriangleRef ofB) {
            const Corners first = m_ab.toHost(ofA.cornersIn(a));
            const Corners second = ofB.cornersIn(b);
            const double metres = crossingDepth(first, second, depth, m_rounding);
            if (metres <= depth) {
                return false;
            }
            found = {OverlapKind::Hard, metres};
            if (goal == Goal::Any) {
                return true;
            }
            found->point = m_ab.host.pose.toWorld(nearestPoints(first, second).onB);
            limit -= metres - depth;
            depth = metres;
            return false;
        });
        return found;
    }

    std::optional<Lap> lap() const
    {
        return findLap(m_ab.guest.solid.shells(), m_ab.host.solid.shells(), m_ab.toHost, m_level,
                       contactMetres + m_rounding);
    }

    /// Tries a point on each of the guest's shells, and one within it.
    static bool soundShells(const Stay& stay, Carver& carver, Goal goal)
    {
        const Shells& host = stay.host.solid.shells();
        bool found = false;
        for (const MeshShell& shell : stay.guest.solid.shells().all()) {
            found |= shell.innerPoint && carver.sound(host, stay.toHost(*shell.innerPoint), goal);
            found |= carver.sound(host, stay.toHost(shell.surfacePoint), goal);
            if (found && goal == Goal::Any) {
                break;
            }
        }
        return found;
    }

    /// All of the host that is deeper than the level lies in this box, which is in the guest's frame.
    static std::optional<OrientedBox> heartOfHost(const Stay& stay, double levelMetres)
    {
        const Shells& host = stay.host.solid.shells();
        OrientedBox box = stay.toHost.reversed()(host.wrapping().box);
        box.half -= levelMetres;
        return host.enclosesAnything() && leastOf(box.half) > 0 ? std::optional(box) : std::nullopt;
    }

    bool isSunk() const
    {
        std::optional<std::array<std::vector<TriangleRef>, 2>> near;
        std::vector<TriangleRef> few;
        for (std::size_t side = 0; side < 2; ++side) {
            const Stay stay = side == 0 ? m_ab : m_ab.reversed();
            const std::optional<OrientedBox> heart = heartOfHost(stay, m_level);
            if (!heart) {
                continue;
            }
            Carver carver(stay.hostMesh(), m_level, m_rounding);
            if (soundShells(stay, carver, Goal::Any)) {
                return true;
            }
            // No shell is sunk all over, so if one is sunk at all, that shows in a triangle near the host's surface.
            // Finding those pays only if there are many to choose from.
            constexpr std::size_t many = 100;
            few.clear();
            few.reserve(many);
            const bool areMany = searchBox(stay.guestMesh(), *heart, [&](TriangleRef triangle) {
                few.push_back(triangle);
                return few.size() == many;
            });
            if (areMany && !near) {
                near = nearTriangles();
            }
            for (const TriangleRef triangle : near ? (*near)[side] : few) {
                const Corners corners = stay.toHost(triangle.cornersIn(stay.guestMesh()));
                if (carver.sound(stay.host.solid.shells(), corners, Goal::Any)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Those of each mesh that may be within the level of the other.
    std::array<std::vector<TriangleRef>, 2> nearTriangles() const
    {
        const std::array meshes{&m_ab.guestMesh(), &m_ab.hostMesh()};
        std::array<std::vector<TriangleRef>, 2> near;
        std::array seen{std::vector<bool>(meshes[0]->triangleCount()), std::vector<bool>(meshes[1]->triangleCount())};
        const auto note = [&](std::size_t side, TriangleRef triangle) {
            if (auto wasSeen = seen[side][triangle.indexIn(*meshes[side])]; !wasSeen) {
                wasSeen = true;
                near[side].push_back(triangle);
            }
        };
        const double limit = duplicateReach * m_level + pairSearchRounding(*meshes[0], *meshes[1]);
        searchPairs(*meshes[0], *meshes[1], m_ab.toHost, limit, [&](TriangleRef ofA, TriangleRef ofB) {
            note(0, ofA);
            note(1, ofB);
            return false;
        });
        return near;
    }

    void deepen(const Stay& stay, Overlap& found) const
    {
        if (!heartOfHost(stay, found.depthMetres)) {
            return;
        }
        const MeshBvh& guest = stay.guestMesh();
        Carver carver(stay.hostMesh(), found.depthMetres, m_rounding);
        bool deeper = soundShells(stay, carver, Goal::Deepest);
        if (const std::optional<OrientedBox> heart = heartOfHost(stay, carver.level())) {
            searchBox(guest, *heart, [&](TriangleRef triangle) {
                deeper |= carver.sound(stay.host.solid.shells(), stay.toHost(triangle.cornersIn(guest)), Goal::Deepest);
                return false;
            });
        }
        if (deeper) {
            found = {OverlapKind::Hard, carver.level(), stay.host.pose.toWorld(carver.deepest())};
        }
    }

    Stay m_ab;
    double m_rounding;
    double m_level; ///< The tolerance, with the rounding.
};

} // namespace

OverlapKind overlapKind(const PlacedSolid& a, const PlacedSolid& b, double toleranceMetres)
{
    return PairTest(a, b, toleranceMetres).kind();
}

Overlap overlapOf(const PlacedSolid& a, const PlacedSolid& b, double toleranceMetres)
{
    const PairTest test(a, b, toleranceMetres);
    const OverlapKind kind = test.kind();
    if (kind == OverlapKind::None) {
        return {};
    }
    return kind == OverlapKind::Hard ? test.measureHard() : test.measureDuplicate();
}

} // namespace gantry
