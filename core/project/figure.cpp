#include "core/project/figure.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace gantry {
namespace {

constexpr double roundingMetres = 0.005;

/// Thin parts change their area much when they are rounded, so it counts for little.
constexpr double areaWeight = 0.1;

std::uint64_t bitsOf(float value)
{
    return std::bit_cast<std::uint32_t>(value + 0.0F); // Turns -0 into 0.
}

std::vector<std::uint64_t> vertexDigests(const Mesh& mesh)
{
    std::vector<std::uint64_t> digests;
    digests.reserve(mesh.vertices.size());
    for (const Vec3f& vertex : mesh.vertices) {
        const Vec2f point = mesh.texturePoints.empty() ? Vec2f(0) : mesh.texturePoints[digests.size()];
        const std::uint64_t place = mixed(mixed(0, bitsOf(vertex.x) << 32U | bitsOf(vertex.y)), bitsOf(vertex.z));
        digests.push_back(mixed(place, bitsOf(point.x) << 32U | bitsOf(point.y)));
    }
    return digests;
}

std::uint64_t digestOf(const Mesh& mesh)
{
    const std::vector<std::uint64_t> vertices = vertexDigests(mesh);
    std::uint64_t sum = mesh.partEnds.size();
    std::size_t part = 0;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        while (part + 1 < mesh.partEnds.size() && index >= mesh.partEnds[part]) {
            ++part;
        }
        const auto& [a, b, c] = mesh.triangles[index];
        const std::uint64_t edges =
            mixed(vertices[a], vertices[b]) + mixed(vertices[b], vertices[c]) + mixed(vertices[c], vertices[a]);
        sum += mixed(edges, part << 32U | (mesh.smoothingGroups.empty() ? 0 : mesh.smoothingGroups[index]));
    }
    return sum;
}

} // namespace

double ShapeFacts::radius() const
{
    return std::sqrt(std::max(spread[0][0] + spread[1][1] + spread[2][2], 0.0));
}

ShapeFacts factsOf(const Mesh& mesh)
{
    ShapeFacts facts{.digest = digestOf(mesh)};
    for (const Triangle& triangle : mesh.triangles) {
        const Vec3 a(mesh.vertices[triangle[0]]);
        const Vec3 b(mesh.vertices[triangle[1]]);
        const Vec3 c(mesh.vertices[triangle[2]]);
        const Vec3 sum = a + b + c;
        const double area = glm::length(glm::cross(b - a, c - a)) / 2;
        facts.area += area;
        facts.centroid += sum * (area / 3);
        facts.spread += (glm::outerProduct(a, a) + glm::outerProduct(b, b) + glm::outerProduct(c, c) +
                         glm::outerProduct(sum, sum)) *
                        (area / 12);
    }
    if (facts.area > 0) {
        facts.centroid /= facts.area;
        facts.spread = facts.spread / facts.area - glm::outerProduct(facts.centroid, facts.centroid);
    }
    return facts;
}

double Figure::tolerance() const
{
    return 0.02 * radius() + std::clamp(0.1 * radius(), 1e-6, roundingMetres);
}

Figure figureOf(const ShapeFacts& shape, const Pose& pose, double scale)
{
    const Vec3 centre = pose.toWorld(shape.centroid * scale);
    const glm::dmat3 turn = glm::mat3_cast(pose.rotation);
    const double radius = shape.radius();
    const glm::dmat3 spread = turn * shape.spread * glm::transpose(turn) * (radius > 0 ? scale / radius : 0);
    return {{centre.x, centre.y, centre.z, spread[0][0], spread[1][1], spread[2][2], spread[0][1], spread[0][2],
             spread[1][2], areaWeight * scale * std::sqrt(shape.area)}};
}

double distance(const Figure& a, const Figure& b)
{
    double squares = 0;
    for (std::size_t axis = 0; axis < a.metres.size(); ++axis) {
        squares += (a.metres[axis] - b.metres[axis]) * (a.metres[axis] - b.metres[axis]);
    }
    return std::sqrt(squares);
}

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
std::uint64_t mixed(std::uint64_t digest, std::uint64_t value)
{
    std::uint64_t bits = (digest + 1) * 0x9e3779b97f4a7c15U + value;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

} // namespace gantry
