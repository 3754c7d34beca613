#include "app/render/shaded_mesh.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <random>

namespace gantry {
namespace {

/// Counts each edge once for every triangle that draws it.
int drawnSides(const ShadedMesh& mesh)
{
    int count = 0;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::size_t side = (corner + 1) % 3;
        count += (mesh.vertices[mesh.indices[corner]].offEdges >> side & 1) == 0 ? 1 : 0;
    }
    return count;
}

Vec3f normalOf(const ShadedVertex& vertex)
{
    return Vec3f(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / 127.0F;
}

/// A sheet one metre wide in Y, along a line in X and Z.
Mesh strip(const std::vector<Vec3f>& line)
{
    Mesh mesh;
    for (const Vec3f& point : line) {
        mesh.vertices.insert(mesh.vertices.end(), {point, point + Vec3f(0, 1, 0)});
    }
    for (std::uint32_t i = 0; i + 2 < mesh.vertices.size(); i += 2) {
        mesh.triangles.insert(mesh.triangles.end(), {{i, i + 2, i + 3}, {i, i + 3, i + 1}});
    }
    mesh.partEnds = {static_cast<std::uint32_t>(mesh.triangles.size())};
    return mesh;
}

TEST(ShadedMesh, ABoxHasTwelveEdgesAndFacesOutwardHoweverCarelesslyItIsWritten)
{
    const Mesh box = boxMesh({1, 2, 3});
    for (unsigned seed = 0; seed < 50; ++seed) {
        std::mt19937 random(seed);
        Mesh careless{.vertices = box.vertices, .triangles = {{0, 0, 1}}};
        for (Triangle triangle : box.triangles) {
            for (unsigned copy = 0, copies = 1 + random() % 2; copy < copies; ++copy) {
                std::ranges::shuffle(triangle, random);
                careless.vertices.push_back(careless.vertices[triangle[0]]);
                triangle[0] = static_cast<std::uint32_t>(careless.vertices.size() - 1);
                careless.triangles.push_back(triangle);
            }
        }
        careless.partEnds = {static_cast<std::uint32_t>(careless.triangles.size())};

        const ShadedMesh shaded = shadedMesh(careless);
        EXPECT_TRUE(shaded.closed);
        EXPECT_EQ(shaded.indices.size(), 36U);
        EXPECT_EQ(drawnSides(shaded), 24);
        for (const ShadedVertex& vertex : shaded.vertices) {
            EXPECT_EQ(glm::dot(normalOf(vertex), vertex.position / Vec3f(0.5, 1, 1.5)), 1);
        }
    }
}

TEST(ShadedMesh, APipeIsSmoothWithEdgesOnlyAtItsEnds)
{
    std::vector<Vec3f> circle;
    for (int step = 0; step <= 12; ++step) {
        const double angle = (step % 12) * std::numbers::pi / 6;
        circle.emplace_back(std::cos(angle), 0, std::sin(angle));
    }
    const ShadedMesh shaded = shadedMesh(strip(circle));

    EXPECT_FALSE(shaded.closed);
    EXPECT_EQ(drawnSides(shaded), 24);
    for (const ShadedVertex& vertex : shaded.vertices) {
        EXPECT_NEAR(std::abs(glm::dot(normalOf(vertex), vertex.position)), 1, 0.005);
    }
}

TEST(ShadedMesh, AShallowRoofKeepsItsRidge)
{
    EXPECT_EQ(drawnSides(shadedMesh(strip({{-10, 0, 0}, {0, 0, 1}, {10, 0, 0}}))), 8);
    EXPECT_EQ(drawnSides(shadedMesh(strip({{-10, 0, 0}, {0, 0, 0}, {10, 0, 0}}))), 6);
}

TEST(ShadedMesh, PartsKeepTheirTrianglesEvenWhenOneIsEmpty)
{
    Mesh box = boxMesh({1, 1, 1});
    box.partEnds = {2, 2, 12};
    EXPECT_EQ(shadedMesh(box).partEnds, (std::vector<std::uint32_t>{6, 6, 36}));
}

} // namespace
} // namespace gantry
