#include "core/collision/pair/shells.h"

#include "core/collision/pair/rays.h"
#include "core/collision/pair/skins.h"
#include "core/collision/pair/solid.h"
#include "core/collision/pair/triangle_pair.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace gantry {
namespace {

/// As a share of the mesh's extent. Far finer than a float, but it closes a seam at sin(2 pi).
constexpr double weldShare = 1e-9;

/// A triangle narrower than this share of the extent is three points in a line, rounded.
constexpr double lineShare = 2e-7;

/// A ray starts this far to the side, as a share of the extent, to miss the cracks that welding closed.
const Vec3 sidestepShare(0.7319e-8, 0.4142e-8, 0.5772e-8);

/// A ray can slip through a sealed crack, so these vote. None is along an axis or a diagonal, as cracks often are.
const std::array<Vec3, 3> votingDirections{glm::normalize(Vec3(0.871, 0.397, 0.283)),
                                           glm::normalize(Vec3(-0.439, 0.863, -0.241)),
                                           glm::normalize(Vec3(-0.197, -0.367, 0.907))};

int axisOfLeast(const Vec3& values)
{
    return values.x <= values.y && values.x <= values.z ? 0 : values.y <= values.z ? 1 : 2;
}

std::vector<Corners> cornersOf(const MeshBvh& mesh)
{
    std::vector<Corners> corners(mesh.triangleCount());
    searchBounds(mesh, mesh.bounds(), [&](TriangleRef triangle) {
        corners[triangle.indexIn(mesh)] = triangle.cornersIn(mesh);
        return false;
    });
    return corners;
}

/// The indices of the triangles, shell by shell.
struct ShellRuns {
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> triangles;

    explicit ShellRuns(const ShellTopology& topology) : starts(topology.shellCount + std::size_t{2})
    {
        for (const std::uint32_t shell : topology.shellOf) {
            if (shell != ShellTopology::noShell) {
                ++starts[shell + 2];
            }
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        triangles.resize(starts.back());
        for (std::uint32_t triangle = 0; triangle < topology.shellOf.size(); ++triangle) {
            if (topology.shellOf[triangle] != ShellTopology::noShell) {
                triangles[starts[topology.shellOf[triangle] + 1]++] = triangle;
            }
        }
    }

    std::span<const std::uint32_t> of(std::uint32_t shell) const
    {
        return std::span(triangles).subspan(starts[shell], starts[shell + 1] - starts[shell]);
    }
};

} // namespace

Shells::Shells(const MeshBvh& mesh) : m_mesh(mesh)
{
    const std::vector<Corners> corners = cornersOf(mesh);
    ShellTopology topology = topologyOf(corners, weldShare * extentOf(mesh) + 1e-30, contactMetres);
    const Skins skins = skinsOf(corners, topology);
    m_thinnestMetres = skins.thinnestMetres;
    m_hasCracks = topology.hasCracks;
    m_facings = std::move(topology.facings);
    std::vector<bool> isOpenLining = skins.linesCavity;
    for (std::size_t triangle = 0; triangle < corners.size(); ++triangle) {
        if (m_facings[triangle] != Facing::Open && skins.linesCavity[topology.shellOf[triangle]]) {
            m_facings[triangle] = Facing::Open;
            isOpenLining[topology.shellOf[triangle]] = false;
        }
    }
    m_enclosesAnything = std::ranges::any_of(m_facings, [](Facing facing) { return facing != Facing::Open; });

    const ShellRuns runs(topology);
    std::vector<std::uint32_t> lastUser(topology.points.size(), ShellTopology::noShell);
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
    std::vector<const Corners*> closedFaces;
    m_shells.reserve(topology.shellCount);
    for (std::uint32_t index = 0; index < topology.shellCount; ++index) {
        MeshShell shell;
        points.clear();
        triangles.clear();
        const Corners* largestClosed = nullptr;
        const Corners* largest = nullptr;
        double largestSize = 0;
        double closedSize = 0;
        for (const std::uint32_t triangle : runs.of(index)) {
            triangles.push_back(topology.triangles[triangle]);
            for (const std::uint32_t point : triangles.back()) {
                if (std::exchange(lastUser[point], index) != index) {
                    points.push_back(topology.points[point]);
                    shell.bounds.add(points.back());
                }
            }
            const Vec3 normal = areaNormal(corners[triangle]);
            const double size = glm::dot(normal, normal);
            if (size > largestSize) {
                largestSize = size;
                largest = &corners[triangle];
            }
            if (m_facings[triangle] != Facing::Open && size > closedSize) {
                closedSize = size;
                largestClosed = &corners[triangle];
            }
        }
        if (largest == nullptr || !isWiderThan(*largest, lineShare * extentOf(mesh))) {
            continue;
        }
        shell.wrapping = wrap(points, triangles, topology.points);
        shell.surfacePoint = (*largest)[0];
        if (isOpenLining[index]) {
            m_openCavities.push_back(shell.wrapping.box);
        }
        m_hasOpenShell |= largestClosed == nullptr;
        closedFaces.push_back(largestClosed);
        m_shells.push_back(std::move(shell));
    }
    for (std::size_t index = 0; index < m_shells.size(); ++index) {
        if (closedFaces[index] != nullptr) {
            const std::optional<Vec3> middle = innerPointAtMiddle(m_shells[index].wrapping);
            m_shells[index].innerPoint = middle ? middle : innerPointBehind(*closedFaces[index]);
        }
    }
    if (m_shells.size() != 1) {
        m_wrapping = wrap(topology.points, topology.triangles, topology.points);
    }
}

std::optional<Vec3> Shells::innerPointAtMiddle(const Wrapping& wrapping) const
{
    const OrientedBox room{wrapping.box.centre, wrapping.box.axes, Vec3(leastOf(wrapping.box.half) / 2)};
    const bool isRoomy = !searchBox(m_mesh, room, [](TriangleRef) { return true; });
    return isRoomy && contains(room.centre) ? std::optional(room.centre) : std::nullopt;
}

std::optional<Vec3> Shells::innerPointBehind(const Corners& face) const
{
    const Vec3 start = (face[0] + face[1] + face[2]) / 3.0;
    const Vec3 normal = areaNormal(face);
    const int axis = axisOfLeast(-glm::abs(normal));
    const double sameFace = 1e-6 * extentOf(m_mesh);
    for (const double direction : {-std::copysign(1.0, normal[axis]), std::copysign(1.0, normal[axis])}) {
        double nearest = std::numeric_limits<double>::infinity();
        AxisRay{start, axis, direction}.forEachCrossing(m_mesh, [&](TriangleRef, int, double distance) {
            nearest = distance > sameFace ? std::min(nearest, distance) : nearest;
        });
        Vec3 point = start;
        point[axis] += direction * nearest / 2;
        if (contains(point)) {
            return point;
        }
    }
    return std::nullopt;
}

bool Shells::contains(const Vec3& point) const
{
    const Vec3 below = point - m_mesh.bounds().min;
    const Vec3 above = m_mesh.bounds().max - point;
    if (!m_enclosesAnything || !isPlausible(point) || leastOf(glm::min(below, above)) < 0) {
        return false;
    }
    const auto startsInside = [&](const auto& ray) {
        int winding = 0;
        bool inUnwound = false;
        ray.forEachCrossing(m_mesh, [&](TriangleRef triangle, int side, double) {
            const Facing facing = m_facings[triangle.indexIn(m_mesh)];
            winding += facing == Facing::Wound ? side : 0;
            inUnwound ^= facing == Facing::Unwound;
        });
        return inUnwound ? winding % 2 == 0 : winding != 0;
    };
    const auto isInCavity = [&](const OrientedBox& box) {
        return leastOf(box.half - glm::abs(box.toLocal(point))) >= 0;
    };
    if (std::ranges::any_of(m_openCavities, isInCavity)) {
        return false;
    }
    if (m_hasCracks) {
        return std::ranges::count_if(votingDirections, [&](const Vec3& direction) {
                   return startsInside(SkewRay{point, direction});
               }) > 1;
    }
    const int axis = axisOfLeast(glm::min(below, above));
    return startsInside(
        AxisRay{point + sidestepShare * extentOf(m_mesh), axis, above[axis] < below[axis] ? 1.0 : -1.0});
}

} // namespace gantry
