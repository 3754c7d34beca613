#include "app/exchange/ifc/reader/cutting.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace gantry {
namespace {

/// Openings are drawn flush with the faces that they pierce. Cut exactly, rounding leaves a skin across them or makes
/// Carve give up, so a tool is first grown, by far less than a clash's tolerance. The later amounts are second tries.
constexpr std::array growthsMetres{1e-5, 4.3e-5, 0.0, 1.7e-4};

/// Each face moves outward by `metres`, as nearly as the faces round each point allow.
Faces grown(Faces faces, double metres)
{
    constexpr double damping = 1e-4;
    std::vector<glm::dmat3> squares(faces.points.size(), glm::dmat3(damping));
    std::vector<Vec3> sums(faces.points.size(), Vec3(0));
    for (const auto& triangle : faces.triangles) {
        const Vec3& first = faces.points[triangle[0]];
        const Vec3 area = glm::cross(faces.points[triangle[1]] - first, faces.points[triangle[2]] - first);
        const Vec3 normal = glm::length(area) > 1e-14 ? glm::normalize(area) : Vec3(0);
        for (const std::uint32_t corner : triangle) {
            squares[corner] += glm::outerProduct(normal, normal);
            sums[corner] += normal;
        }
    }
    for (std::size_t index = 0; index < faces.points.size(); ++index) {
        faces.points[index] += glm::inverse(squares[index]) * sums[index] * metres;
    }
    return faces;
}

Faces outwardAbout(Faces faces, const Vec3& origin)
{
    transform(faces, translation(-origin));
    if (volumeOf(faces) < 0) {
        turnInsideOut(faces);
    }
    return faces;
}

bool reachInto(const Box& a, const Box& b)
{
    constexpr double touchMetres = 1e-6;
    const Vec3 shared = glm::min(a.max, b.max) - glm::max(a.min, b.min);
    const Vec3 needed = glm::min(glm::min(a.size(), b.size()), Vec3(touchMetres));
    return shared.x >= needed.x && shared.y >= needed.y && shared.z >= needed.z;
}

/// Carve crashes on anything else.
bool isSound(const Faces& faces)
{
    return !faces.triangles.empty() && std::ranges::all_of(faces.points, isPlausible);
}

/// Works about the shell's own centre, where Carve's tolerances mean what they should.
bool cutShell(Faces& shell, std::span<const Faces> tools, Workpiece::Keep keep)
{
    const Box bounds = boundsOf(shell);
    std::optional<Workpiece> workpiece;
    bool allMade = true;
    bool someMade = false;
    for (const Faces& tool : tools) {
        if (keep == Workpiece::Keep::Outside && !reachInto(bounds, boundsOf(tool))) {
            continue;
        }
        if (!isSound(shell) || !isSound(tool)) {
            allMade = allMade && shell.triangles.empty();
            continue;
        }
        if (!workpiece) {
            workpiece.emplace(outwardAbout(shell, bounds.centre()));
        }
        const Faces near = outwardAbout(tool, bounds.centre());
        const bool made = std::ranges::any_of(growthsMetres,
                                              [&](double metres) { return workpiece->cut(grown(near, metres), keep); });
        allMade = allMade && made;
        someMade = someMade || made;
    }
    if (someMade) {
        shell = workpiece->faces();
        transform(shell, translation(bounds.centre()));
        weld(shell);
    }
    return allMade;
}

} // namespace

bool subtract(FaceShells& shape, std::span<const Faces> tools)
{
    bool allMade = true;
    for (Faces& shell : shape.shells) {
        allMade = cutShell(shell, tools, Workpiece::Keep::Outside) && allMade;
    }
    return allMade;
}

bool intersect(FaceShells& shape, std::span<const Faces> tools)
{
    std::vector<Faces> common;
    for (const Faces& shell : shape.shells) {
        for (const Faces& tool : tools) {
            if (!cutShell(common.emplace_back(shell), {&tool, 1}, Workpiece::Keep::Inside)) {
                return false;
            }
        }
    }
    shape.shells = std::move(common);
    return true;
}

} // namespace gantry
