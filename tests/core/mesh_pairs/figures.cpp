#include "tests/core/mesh_pairs/figures.h"

#include <numbers>

namespace gantry {
namespace {

void addQuad(Figure& figure, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d)
{
    for (const Corners& triangle : {Corners{a, b, c}, Corners{a, c, d}}) {
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0]) {
            figure.push_back(triangle);
        }
    }
}

} // namespace

Figure block(const Vec3& min, const Vec3& max)
{
    const Box box{min, max};
    Figure figure;
    for (const auto& [a, b, c, d] : std::initializer_list<std::array<int, 4>>{
             {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
        addQuad(figure, box.corner(a), box.corner(b), box.corner(c), box.corner(d));
    }
    return figure;
}

Figure sheet(const Vec3& corner, const Vec3& one, const Vec3& other)
{
    Figure figure;
    addQuad(figure, corner, corner + one, corner + one + other, corner + other);
    return figure;
}

Figure revolved(const std::vector<std::array<double, 2>>& outline, int sides)
{
    const auto at = [&](std::size_t point, int side) {
        const auto [radius, z] = outline[point % outline.size()];
        const double angle = 2 * std::numbers::pi * (side % sides + 0.5) / sides;
        return Vec3(radius * std::cos(angle), radius * std::sin(angle), z);
    };
    Figure figure;
    for (std::size_t point = 0; point < outline.size(); ++point) {
        for (int side = 0; side < sides; ++side) {
            addQuad(figure, at(point, side), at(point, side + 1), at(point + 1, side + 1), at(point + 1, side));
        }
    }
    return figure;
}

Figure rod(double radius, double fromZ, double toZ, int sides)
{
    return tube(0, radius, fromZ, toZ, sides);
}

Figure tube(double inner, double outer, double fromZ, double toZ, int sides)
{
    return revolved({{inner, fromZ}, {outer, fromZ}, {outer, toZ}, {inner, toZ}}, sides);
}

Figure potato(Dice& dice, double radius, int rings)
{
    std::vector<std::array<double, 2>> outline{{0, -1}};
    for (int ring = 1; ring < rings; ++ring) {
        outline.push_back({std::sin(std::numbers::pi * ring / rings), -std::cos(std::numbers::pi * ring / rings)});
    }
    outline.push_back({0, 1});
    Figure figure = revolved(outline, 2 * rings);
    const Vec3 one = dice.direction() * 5.0;
    const Vec3 other = dice.direction() * 3.0;
    for (Corners& triangle : figure) {
        for (Vec3& at : triangle) {
            at *= radius * (1 + 0.2 * std::sin(glm::dot(one, at)) + 0.2 * std::cos(glm::dot(other, at)));
        }
    }
    return figure;
}

Figure operator+(Figure a, const Figure& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Figure moved(Figure figure, const Pose& pose)
{
    for (Corners& triangle : figure) {
        for (Vec3& corner : triangle) {
            corner = pose.toWorld(corner);
        }
    }
    return figure;
}

Figure insideOut(Figure figure)
{
    for (Corners& triangle : figure) {
        std::swap(triangle[1], triangle[2]);
    }
    return figure;
}

Figure refined(const Figure& figure)
{
    Figure finer;
    for (const auto& [a, b, c] : figure) {
        const Vec3 ab = (a + b) * 0.5;
        const Vec3 bc = (b + c) * 0.5;
        const Vec3 ca = (c + a) * 0.5;
        finer.insert(finer.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
    }
    return finer;
}

PlacedFigure::PlacedFigure(const Figure& figure, const Pose& place, bool baked)
{
    std::vector<Vec3> points;
    std::vector<Triangle> indices;
    for (const Corners& triangle : baked ? moved(figure, {.rotation = place.rotation}) : figure) {
        const auto first = static_cast<std::uint32_t>(points.size());
        indices.push_back({first, first + 1, first + 2});
        points.insert(points.end(), triangle.begin(), triangle.end());
    }
    CentredMesh centred = centredMesh(points, std::move(indices));
    mesh = std::move(centred.mesh);
    pose = (baked ? Pose{place.position} : place) * Pose{centred.centre};
    solid = std::make_shared<const Solid>(std::make_shared<const MeshBvh>(mesh));
}

Figure PlacedFigure::triangles(const Vec3& origin) const
{
    Figure figure;
    for (const auto& [a, b, c] : mesh.triangles) {
        figure.push_back({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
    }
    return moved(figure, {pose.position - origin, pose.rotation});
}

std::optional<Gap> gapBetween(const PlacedFigure& a, const PlacedFigure& b, double limitMetres)
{
    return gapBetween(a.solid->mesh(), a.pose, b.solid->mesh(), b.pose, limitMetres);
}

} // namespace gantry
