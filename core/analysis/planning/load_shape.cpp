#include "core/analysis/planning/load_shape.h"

#include "core/collision/capsule_triangle.h"
#include "core/collision/pair/frames.h"
#include "core/scene/route_motion.h"

#include <cmath>

namespace gantry::planning {
namespace {

Mesh joinedMesh(const Project& project, std::span<const ObjectId> objects, const Vec3& centre)
{
    Mesh joined;
    for (const ObjectId id : objects) {
        const Object& object = project.at(id);
        const Mesh& mesh = project.meshOf(object);
        const Pose pose{object.pose.position - centre, object.pose.rotation};
        const auto first = static_cast<std::uint32_t>(joined.vertices.size());
        for (const Vec3f& vertex : mesh.vertices) {
            joined.vertices.emplace_back(pose.toWorld(Vec3(vertex)));
        }
        for (const Triangle& triangle : mesh.triangles) {
            joined.triangles.push_back({triangle[0] + first, triangle[1] + first, triangle[2] + first});
        }
    }
    joined.partEnds = {static_cast<std::uint32_t>(joined.triangles.size())};
    return joined;
}

/// From the segment to the mesh's surface, or the limit if that is less.
double roomRound(const MeshBvh& mesh, const Segment& segment, double limitMetres)
{
    mesh.forEachTriangle(Capsule{segment.from, segment.to, limitMetres}.bounds(),
                         [&](const Corners& corners, std::uint32_t) {
                             const ClosestPoints points = closestPoints(segment, corners);
                             limitMetres = std::min(limitMetres, glm::distance(points.onSegment, points.onTriangle));
                         });
    return limitMetres;
}

} // namespace

void HeadingVote::add(const Corners& face, double mostArea)
{
    const Vec3 normal = areaNormal(face);
    const double area = std::min(std::hypot(normal.x, normal.y) / 2, mostArea);
    const double degrees = std::remainder(glm::degrees(std::atan2(normal.y, normal.x)), 90);
    Bin& bin = m_bins[static_cast<std::size_t>(std::lround(degrees) + 90) % m_bins.size()];
    bin.area += area;
    if (area > bin.largest) {
        bin = {bin.area, area, degrees};
    }
}

double HeadingVote::degrees() const
{
    // What is round has no heading, and gets that of the axes.
    const Bin& most = *std::ranges::max_element(m_bins, {}, &Bin::area);
    return std::round((most.area > 1.2 * m_bins[0].area ? most : m_bins[0]).degrees * 100) / 100;
}

LoadShape::LoadShape(const Project& project, std::span<const ObjectId> objects)
    : m_installed(installedBounds(project, objects)), m_mesh(joinedMesh(project, objects, m_installed.centre())),
      m_solid(std::make_shared<const MeshBvh>(m_mesh))
{
    for (const Vec3f& vertex : m_mesh.vertices) {
        m_radius = std::max(m_radius, glm::length(Vec3(vertex)));
        m_planRadius = std::max(m_planRadius, glm::length(Vec3(vertex.x, vertex.y, 0)));
    }
    HeadingVote vote;
    for (const Triangle& at : m_mesh.triangles) {
        vote.add({m_mesh.vertices[at[0]], m_mesh.vertices[at[1]], m_mesh.vertices[at[2]]});
    }
    m_heading = vote.degrees();
    m_size = boundsOf(m_mesh, {.rotation = turnAboutZ(-glm::radians(m_heading))}).size();
}

Pose LoadShape::poseAt(const RouteKey& key) const
{
    return {m_installed.centre() + key.offset, shiftOf(key, Vec3(0)).rotation};
}

double LoadShape::reachAlong(const RouteKey& key, const Vec3& direction) const
{
    const Vec3 own = glm::conjugate(poseAt(key).rotation) * direction;
    double most = 0;
    for (const Vec3f& vertex : m_mesh.vertices) {
        most = std::max(most, glm::dot(own, Vec3(vertex)));
    }
    return most;
}

Probe LoadShape::probe(bool mayTilt) const
{
    // A sheet has no thickness, and finer cells than this would take too long.
    constexpr double leastRadius = 0.05;
    const double fullRadius = std::max(leastOf(m_size) / 2, leastRadius);
    Probe best{.isInside = true};
    for (const double share : {0.0, -0.125, 0.125, -0.25, 0.25}) {
        // Only on the vertical axis, so that a turn leaves it where it is.
        const Vec3 point(0, 0, share * m_size.z);
        if (best.radius < 0.95 * fullRadius && m_solid.shells().contains(point)) {
            if (const double radius = roomRound(m_solid.mesh(), {point, point}, fullRadius);
                radius > 1.05 * best.radius) {
                best = {point, radius, 0, true};
            }
        }
    }
    if (best.radius < fullRadius / 2) {
        return {.radius = fullRadius, .halfHeight = mayTilt ? 0 : std::max(m_size.z / 2 - fullRadius, 0.0)};
    }
    best.radius *= 0.999;
    double step = mayTilt ? 0 : m_size.z / 2 - best.radius;
    for (int halving = 0; halving < 6 && step > 0.01; ++halving) {
        const Vec3 half(0, 0, best.halfHeight + step);
        if (roomRound(m_solid.mesh(), {best.offset - half, best.offset + half}, best.radius) >= best.radius) {
            best.halfHeight = half.z;
            step = halving == 0 ? 0 : step;
        }
        step /= 2;
    }
    return best;
}

} // namespace gantry::planning
