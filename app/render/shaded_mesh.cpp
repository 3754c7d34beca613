#include "app/render/shaded_mesh.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gantry {
namespace {

constexpr std::uint32_t none = ~std::uint32_t(0);

/// So few triangles are no curve, however gently they bend: they are a pitched roof, or a ramp and its landing.
constexpr std::uint32_t mostTrianglesInAFold = 6;
constexpr double foldDegrees = 2;

struct Face {
    Triangle corners;
    std::uint32_t part = 0;
    std::uint32_t triangle = 0; ///< Of the mesh.
    Vec3 normal{0};
    double area = 0;
    std::array<std::uint32_t, 3> neighbours{none, none, none}; ///< Across the side opposite each corner.

    std::uint32_t cornerAt(std::uint32_t vertex) const
    {
        return static_cast<std::uint32_t>(std::ranges::find(corners, vertex) - corners.begin());
    }

    void flip()
    {
        std::swap(corners[1], corners[2]);
        std::swap(neighbours[1], neighbours[2]);
        normal = -normal;
    }
};

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    std::uint32_t root(std::uint32_t member)
    {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) { m_parents[root(a)] = root(b); }

private:
    std::vector<std::uint32_t> m_parents;
};

/// For each element, the first that has the same three numbers.
template <typename Triple>
std::vector<std::uint32_t> firstEquals(const std::vector<Triple>& triples)
{
    std::vector<std::uint32_t> order(triples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::uint32_t i) { return std::tuple(triples[i][0], triples[i][1], triples[i][2], i); });
    std::vector<std::uint32_t> firsts(triples.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        firsts[order[i]] = i > 0 && triples[order[i]] == triples[order[i - 1]] ? firsts[order[i - 1]] : order[i];
    }
    return firsts;
}

/// Files split vertices wherever a texture has a seam, so those at one place count as one.
std::vector<Face> weldedFaces(const Mesh& mesh)
{
    const std::vector<std::uint32_t> welded = firstEquals(mesh.vertices);
    std::vector<Triangle> sorted;
    sorted.reserve(mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        std::ranges::sort(sorted.emplace_back(Triangle{welded[triangle[0]], welded[triangle[1]], welded[triangle[2]]}));
    }
    const std::vector<std::uint32_t> firsts = firstEquals(sorted);

    std::vector<Face> faces;
    faces.reserve(sorted.size());
    std::uint32_t part = 0;
    for (std::uint32_t i = 0; i < sorted.size(); ++i) {
        while (part + 1 < mesh.partEnds.size() && i >= mesh.partEnds[part]) {
            ++part;
        }
        const Vec3 origin = mesh.vertices[sorted[i][0]];
        const Vec3 across =
            glm::cross(Vec3(mesh.vertices[sorted[i][1]]) - origin, Vec3(mesh.vertices[sorted[i][2]]) - origin);
        if (const double area = glm::length(across); area > 0 && firsts[i] == i) {
            faces.push_back({sorted[i], part, i, across / area, area});
        }
    }
    return faces;
}

/// Only a side that exactly two faces share makes them neighbours. Each face's corners must be in rising order.
void findNeighbours(std::vector<Face>& faces)
{
    struct Side {
        std::uint64_t ends;
        std::uint32_t face;
        std::uint32_t opposite;
    };
    std::vector<Side> sides;
    sides.reserve(3 * faces.size());
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        const auto [a, b, c] = faces[face].corners;
        sides.push_back({std::uint64_t(b) << 32 | c, face, 0});
        sides.push_back({std::uint64_t(a) << 32 | c, face, 1});
        sides.push_back({std::uint64_t(a) << 32 | b, face, 2});
    }
    std::ranges::sort(sides, {}, &Side::ends);
    for (auto first = sides.begin(); first != sides.end();) {
        const auto last = std::find_if(first, sides.end(), [&](const Side& side) { return side.ends != first->ends; });
        if (last - first == 2) {
            faces[first[0].face].neighbours[first[0].opposite] = first[1].face;
            faces[first[1].face].neighbours[first[1].opposite] = first[0].face;
        }
        first = last;
    }
}

/// Two faces wind alike if they run along their shared side in opposite directions.
bool windsAlike(const Face& face, std::uint32_t side, const Face& other)
{
    return other.corners[(other.cornerAt(face.corners[(side + 2) % 3]) + 1) % 3] == face.corners[(side + 1) % 3];
}

/// Winds each connected piece one way, outward if it has an inside. True if all of them have.
bool windOutward(std::vector<Face>& faces, const Mesh& mesh)
{
    bool closed = true;
    std::vector<bool> reached(faces.size());
    std::vector<std::uint32_t> piece;
    for (std::uint32_t seed = 0; seed < faces.size(); ++seed) {
        if (reached[seed]) {
            continue;
        }
        reached[seed] = true;
        piece.assign(1, seed);
        double volume = 0;
        for (std::size_t next = 0; next < piece.size(); ++next) {
            const Face& face = faces[piece[next]];
            volume += face.area * glm::dot(face.normal, Vec3(mesh.vertices[face.corners[0]]));
            for (std::uint32_t side = 0; side < 3; ++side) {
                const std::uint32_t other = face.neighbours[side];
                if (other != none && !reached[other]) {
                    reached[other] = true;
                    piece.push_back(other);
                    if (!windsAlike(face, side, faces[other])) {
                        faces[other].flip();
                    }
                }
                closed = closed && other != none && windsAlike(face, side, faces[other]);
            }
        }
        if (volume < 0) {
            std::ranges::for_each(piece, [&](std::uint32_t face) { faces[face].flip(); });
        }
    }
    return closed;
}

/// Leaves as neighbours only the faces that share a smoothing group, or lie in one plane.
void partBetweenGroups(std::vector<Face>& faces, std::span<const std::uint32_t> groups)
{
    const double inGroup = std::cos(glm::radians(groupCreaseDegrees));
    const double flat = std::cos(glm::radians(foldDegrees));
    for (Face& face : faces) {
        for (std::uint32_t& other : face.neighbours) {
            if (other != none &&
                (faces[other].part != face.part ||
                 glm::dot(face.normal, faces[other].normal) <
                     ((groups[face.triangle] & groups[faces[other].triangle]) != 0 ? inGroup : flat))) {
                other = none;
            }
        }
    }
}

DisjointSets surfacesOf(const std::vector<Face>& faces)
{
    DisjointSets surfaces(faces.size());
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        for (const std::uint32_t other : faces[face].neighbours) {
            surfaces.join(face, other == none ? face : other);
        }
    }
    return surfaces;
}

/// Counted from 0, in the order in which they first appear.
std::vector<std::uint32_t> surfaceNumbers(const std::vector<Face>& faces)
{
    DisjointSets surfaces = surfacesOf(faces);
    std::vector<std::uint32_t> numbers(faces.size(), none);
    std::uint32_t count = 0;
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        std::uint32_t& shared = numbers[surfaces.root(face)];
        shared = shared == none ? count++ : shared;
        numbers[face] = shared;
    }
    return numbers;
}

/// Leaves as neighbours only the faces that are shaded as one surface.
void partAtCreases(std::vector<Face>& faces)
{
    const auto partBeyond = [&](Face& face, double leastCosine) {
        for (std::uint32_t& other : face.neighbours) {
            if (other != none &&
                (faces[other].part != face.part || glm::dot(face.normal, faces[other].normal) < leastCosine)) {
                other = none;
            }
        }
    };
    for (Face& face : faces) {
        partBeyond(face, std::cos(glm::radians(creaseDegrees)));
    }
    DisjointSets surfaces = surfacesOf(faces);
    std::vector<std::uint32_t> sizes(faces.size());
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        ++sizes[surfaces.root(face)];
    }
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        if (sizes[surfaces.root(face)] <= mostTrianglesInAFold) {
            partBeyond(faces[face], std::cos(glm::radians(foldDegrees)));
        }
    }
}

/// Corners, numbered three to a face, that meet at a vertex with no crease between them.
DisjointSets cornersSharingNormals(const std::vector<Face>& faces)
{
    DisjointSets fans(3 * faces.size());
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        for (std::uint32_t side = 0; side < 3; ++side) {
            if (const std::uint32_t other = faces[face].neighbours[side]; other < face) {
                for (const std::uint32_t corner : {(side + 1) % 3, (side + 2) % 3}) {
                    fans.join(3 * face + corner, 3 * other + faces[other].cornerAt(faces[face].corners[corner]));
                }
            }
        }
    }
    return fans;
}

/// Weighted by angle, so that how a face is cut into triangles does not show, and by area, so that a wide face stays
/// flat beside a narrow rounding.
std::vector<Vec3> normalsOf(DisjointSets& fans, const std::vector<Face>& faces, const Mesh& mesh)
{
    std::vector<Vec3> normals(3 * faces.size(), Vec3(0));
    for (std::uint32_t corner = 0; corner < normals.size(); ++corner) {
        const Face& face = faces[corner / 3];
        const auto point = [&](std::uint32_t step) { return Vec3(mesh.vertices[face.corners[(corner + step) % 3]]); };
        const double angle = std::atan2(face.area, glm::dot(point(1) - point(0), point(2) - point(0)));
        normals[fans.root(corner)] += face.normal * (angle * face.area);
    }
    return normals;
}

std::int8_t offEdges(const Face& face, std::uint32_t corner)
{
    int bits = 0;
    for (std::uint32_t side = 0; side < 3; ++side) {
        bits |= side == corner || face.neighbours[side] != none ? 1 << side : 0;
    }
    return static_cast<std::int8_t>(bits);
}

/// Welding may have put another vertex in the place of the triangle's own.
Vec2f texturePointAt(const Face& face, std::uint32_t corner, const Mesh& mesh)
{
    const auto isThere = [&](std::uint32_t own) { return mesh.vertices[own] == mesh.vertices[face.corners[corner]]; };
    return mesh.texturePoints[*std::ranges::find_if(mesh.triangles[face.triangle], isThere)];
}

std::array<std::int8_t, 3> packed(const Vec3& normal)
{
    const Vec3 scaled = glm::round(normal * (127 / std::max(glm::length(normal), 1e-300)));
    return {static_cast<std::int8_t>(scaled.x), static_cast<std::int8_t>(scaled.y), static_cast<std::int8_t>(scaled.z)};
}

} // namespace

ShadedMesh shadedMesh(const Mesh& mesh)
{
    ShadedMesh shaded;
    std::vector<Face> faces = weldedFaces(mesh);
    findNeighbours(faces);
    shaded.closed = windOutward(faces, mesh);
    if (mesh.smoothingGroups.empty()) {
        partAtCreases(faces);
    } else {
        partBetweenGroups(faces, mesh.smoothingGroups);
    }
    shaded.surfaces = surfaceNumbers(faces);
    DisjointSets fans = cornersSharingNormals(faces);
    const std::vector<Vec3> normals = normalsOf(fans, faces, mesh);

    // Corners share a vertex if they have the same normal and texture point, and are on no drawn edge.
    constexpr std::int8_t offAllEdges = 7;
    std::vector<std::uint32_t> shared(normals.size(), none);
    shaded.indices.reserve(normals.size());
    shaded.partEnds.resize(std::max<std::size_t>(mesh.partEnds.size(), 1));
    for (std::uint32_t corner = 0; corner < normals.size(); ++corner) {
        const Face& face = faces[corner / 3];
        const std::uint32_t fan = fans.root(corner);
        const std::int8_t edges = offEdges(face, corner % 3);
        std::uint32_t own = none;
        std::uint32_t& index = edges == offAllEdges ? shared[fan] : own;
        const bool textured = !mesh.texturePoints.empty();
        const Vec2f point = textured ? texturePointAt(face, corner % 3, mesh) : Vec2f(0);
        if (index == none || (textured && shaded.texturePoints[index] != point)) {
            if (textured) {
                shaded.texturePoints.push_back(point);
            }
            index = static_cast<std::uint32_t>(shaded.vertices.size());
            shaded.vertices.push_back({mesh.vertices[face.corners[corner % 3]], packed(normals[fan]), edges});
        }
        shaded.indices.push_back(index);
        ++shaded.partEnds[face.part];
    }
    std::partial_sum(shaded.partEnds.begin(), shaded.partEnds.end(), shaded.partEnds.begin());
    return shaded;
}

} // namespace gantry
