#include "app/exchange/ifc/reader/shells.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <limits>

namespace gantry {

void FaceShells::add(FaceShells more)
{
    std::ranges::move(more.shells, std::back_inserter(shells));
    if (flaw.empty()) {
        flaw = std::move(more.flaw);
    }
}

Box boundsOf(const Faces& faces)
{
    Box box;
    for (const Vec3& point : faces.points) {
        box.add(point);
    }
    return box;
}

double volumeOf(const Faces& faces)
{
    double sum = 0;
    for (const auto& [a, b, c] : faces.triangles) {
        const Vec3& origin = faces.points.front();
        sum += glm::dot(faces.points[a] - origin, glm::cross(faces.points[b] - origin, faces.points[c] - origin));
    }
    return sum / 6;
}

void turnInsideOut(Faces& faces)
{
    for (auto& triangle : faces.triangles) {
        std::swap(triangle[1], triangle[2]);
    }
}

void transform(Faces& faces, const Matrix& matrix)
{
    for (Vec3& point : faces.points) {
        point = transformed(matrix, point);
    }
    if (glm::determinant(glm::dmat3(matrix)) < 0) {
        turnInsideOut(faces);
    }
}

void transform(FaceShells& shape, const Matrix& matrix)
{
    for (Faces& faces : shape.shells) {
        transform(faces, matrix);
    }
}

void weld(Faces& faces)
{
    // By their bits, so that the order is a true one even where a damaged file gives NaN. Adding zero clears its sign.
    using Bits = std::array<std::uint64_t, 3>;
    std::vector<std::pair<Bits, std::uint32_t>> sorted;
    sorted.reserve(faces.points.size());
    for (const Vec3& point : faces.points) {
        sorted.emplace_back(std::bit_cast<Bits>(std::array{point.x + 0.0, point.y + 0.0, point.z + 0.0}),
                            sorted.size());
    }
    std::ranges::sort(sorted);
    std::vector<std::uint32_t> firstEqual(sorted.size());
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        const bool repeats = at > 0 && sorted[at].first == sorted[at - 1].first;
        firstEqual[sorted[at].second] = repeats ? firstEqual[sorted[at - 1].second] : sorted[at].second;
    }

    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> places(sorted.size(), unused);
    Faces welded;
    for (auto triangle : faces.triangles) {
        std::ranges::transform(triangle, triangle.begin(), [&](std::uint32_t corner) { return firstEqual[corner]; });
        if (triangle[0] == triangle[1] || triangle[1] == triangle[2] || triangle[2] == triangle[0]) {
            continue;
        }
        for (std::uint32_t& corner : triangle) {
            if (places[corner] == unused) {
                places[corner] = static_cast<std::uint32_t>(welded.points.size());
                welded.points.push_back(faces.points[corner]);
            }
            corner = places[corner];
        }
        welded.triangles.push_back(triangle);
    }
    faces = std::move(welded);
}

} // namespace gantry
