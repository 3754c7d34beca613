#include "core/collision/pair/lapping.h"

#include "core/collision/pair/rays.h"
#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

/// The part of the triangle that is straight above or below the face.
ConvexPolygon partOver(const Corners& triangle, const Corners& face, const Vec3& normal)
{
    ConvexPolygon part(triangle);
    for (std::size_t side = 0; side < 3 && !part.empty(); ++side) {
        const Vec3 outward = glm::cross(face[(side + 1) % 3] - face[side], normal);
        part.keepBelow({outward, glm::dot(outward, face[side])}, 0);
    }
    return part;
}

bool isBroaderThan(const ConvexPolygon& polygon, const Vec3& normal, double metres)
{
    const std::span<const Vec3> corners = polygon.corners();
    bool hasSides = false;
    for (std::size_t to = 0, from = corners.size() - 1; to < corners.size(); from = to++) {
        const Vec3 across = glm::cross(corners[to] - corners[from], normal);
        const double length = glm::length(across);
        const auto isFar = [&](const Vec3& at) {
            return std::abs(glm::dot(across, at - corners[to])) > metres * length;
        };
        if (length > 1e-9) {
            hasSides = true;
            if (std::ranges::none_of(corners, isFar)) {
                return false;
            }
        }
    }
    return hasSides;
}

double distanceToNextFace(const MeshBvh& mesh, const Vec3& from, const Vec3& direction, double beyondMetres)
{
    double nearest = std::numeric_limits<double>::infinity();
    SkewRay{from, direction}.forEachCrossing(mesh, [&](TriangleRef, int, double distance) {
        nearest = distance > beyondMetres ? std::min(nearest, distance) : nearest;
    });
    return nearest;
}

/// All is in the second mesh's frame.
class LapSearch {
public:
    LapSearch(const Shells& a, const Shells& b, const FrameChange& aToB, double levelMetres, double touchMetres)
        : m_a(a), m_b(b), m_aToB(aToB), m_bToA(aToB.reversed()), m_level(levelMetres), m_touch(touchMetres)
    {
    }

    std::optional<Lap> find() const
    {
        std::optional<Lap> lap;
        const double limit = m_touch + pairSearchRounding(m_a.mesh(), m_b.mesh());
        searchPairs(m_a.mesh(), m_b.mesh(), m_aToB, limit, [&](TriangleRef ofA, TriangleRef ofB) {
            lap = lapBehind(m_aToB(ofA.cornersIn(m_a.mesh())), ofB.cornersIn(m_b.mesh()));
            return lap.has_value();
        });
        return lap;
    }

private:
    /// To the next face of each mesh.
    std::array<double, 2> distances(const Vec3& from, const Vec3& direction, double beyondMetres) const
    {
        return {distanceToNextFace(m_a.mesh(), m_bToA(from), m_bToA.turn * direction, beyondMetres),
                distanceToNextFace(m_b.mesh(), from, direction, beyondMetres)};
    }

    std::optional<Lap> lapBehind(const Corners& ofA, const Corners& face) const
    {
        if (!isWiderThan(face, m_level)) {
            return std::nullopt;
        }
        const Vec3 normal = glm::normalize(areaNormal(face));
        const ConvexPolygon patch = partOver(ofA, face, normal);
        const auto isOnFace = [&](const Vec3& at) { return std::abs(glm::dot(normal, at - face[0])) <= m_touch; };
        if (!std::ranges::all_of(patch.corners(), isOnFace) || !isBroaderThan(patch, normal, m_level)) {
            return std::nullopt;
        }
        // Either way, since windings are not to be trusted.
        for (const Vec3& direction : {-normal, normal}) {
            const auto [inA, inB] = distances(patch.middle(), direction, 2 * m_touch);
            if (!std::isfinite(inB) || std::abs(inA - inB) > m_touch) {
                continue;
            }
            const Vec3 middle = patch.middle() + direction * (inB / 2);
            if (m_b.contains(middle) && m_a.contains(m_bToA(middle))) {
                return Lap{middle, inB / 2};
            }
            for (std::size_t side = 0; side < 3 && inB > m_level; ++side) {
                const double length = lappedLength(middle, glm::normalize(face[(side + 1) % 3] - face[side]));
                if (length > m_level) {
                    return Lap{middle, std::min(inB / 2, length)};
                }
            }
        }
        return std::nullopt;
    }

    /// Zero unless each has an end between the ends of the other, which a part in a tank or under a hood never has.
    double lappedLength(const Vec3& middle, const Vec3& way) const
    {
        const auto [aheadA, aheadB] = distances(middle, way, 0);
        const auto [behindA, behindB] = distances(middle, -way, 0);
        const bool laps = std::isfinite(aheadA + aheadB + behindA + behindB) &&
                          (std::min(aheadA - aheadB, behindB - behindA) > m_level ||
                           std::min(aheadB - aheadA, behindA - behindB) > m_level);
        return laps ? std::min(aheadA, aheadB) + std::min(behindA, behindB) : 0;
    }

    const Shells& m_a;
    const Shells& m_b;
    FrameChange m_aToB;
    FrameChange m_bToA;
    double m_level;
    double m_touch;
};

} // namespace

std::optional<Lap> findLap(const Shells& a, const Shells& b, const FrameChange& aToB, double levelMetres,
                           double touchMetres)
{
    // A closed wall over two levels thick has a middle to sink into. The rest allows for walls that vary.
    const bool areThin = std::max(a.thinnestMetres(), b.thinnestMetres()) <= 4 * levelMetres;
    const bool areOpen = a.hasOpenShell() && b.hasOpenShell();
    return areThin || areOpen ? LapSearch(a, b, aToB, levelMetres, touchMetres).find() : std::nullopt;
}

} // namespace gantry
