#include "core/collision/pair/keeps_out.h"

#include "core/collision/pair/convex_polygon.h"
#include "core/collision/pair/tree_search.h"

#include <bit>
#include <numbers>

namespace gantry {
namespace {

/// May err towards true. The triangle is in the frame of the wrapping's box. `likelyCut` is tried first, and becomes
/// the cut that keeps this triangle out, since that often serves for its neighbours.
bool enters(const Corners& triangle, const Wrapping& wrapping, std::size_t& likelyCut)
{
    const std::span<const Plane> cuts = wrapping.cuts;
    std::uint64_t straddled = 0;
    for (std::size_t tried = 0, index = likelyCut; tried < cuts.size(); ++tried) {
        const Vec3 heights = along(cuts[index].normal, triangle);
        if (leastOf(heights) > cuts[index].offset) {
            likelyCut = index;
            return false;
        }
        straddled |= static_cast<std::uint64_t>(greatestOf(heights) > cuts[index].offset) << index;
        index = index + 1 == cuts.size() ? 0 : index + 1;
    }
    ConvexPolygon left(triangle);
    const Vec3 reach = glm::max(glm::abs(triangle[0]), glm::max(glm::abs(triangle[1]), glm::abs(triangle[2])));
    for (int axis = 0; axis < 3 && !left.empty(); ++axis) {
        if (reach[axis] > wrapping.box.half[axis]) {
            Vec3 normal(0);
            normal[axis] = 1;
            left.keepBelow({normal, 0}, wrapping.box.half[axis]);
            left.keepBelow({-normal, 0}, wrapping.box.half[axis]);
        }
    }
    for (; straddled != 0 && !left.empty() && left.count() + 1 < ConvexPolygon::capacity; straddled &= straddled - 1) {
        left.keepBelow(cuts[static_cast<std::size_t>(std::countr_zero(straddled))], 0);
    }
    return !left.empty();
}

bool keepsOut(const Wrapping& wrapping, const Shells& host, const FrameChange& toHost, double toleranceMetres)
{
    const MeshBvh& mesh = host.mesh();
    OrientedBox core = toHost(wrapping.box);
    if (faceGap(core, host.wrapping().box) >= -toleranceMetres) {
        return true;
    }
    core.half = glm::max(core.half - toleranceMetres * std::numbers::inv_sqrt3, core.half * 1e-3);
    const Vec3 stretch = wrapping.box.half / core.half;
    bool boxIsClear = true;
    std::size_t likelyCut = 0;
    const bool entered = searchBox(mesh, core, [&](TriangleRef triangle) {
        boxIsClear = false;
        Corners at = triangle.cornersIn(mesh);
        for (Vec3& corner : at) {
            corner = core.toLocal(corner) * stretch;
        }
        return enters(at, wrapping, likelyCut);
    });
    if (entered) {
        return false;
    }
    const Box reach = core.bounds();
    const bool juts = greatestOf(glm::max(mesh.bounds().min - reach.min, reach.max - mesh.bounds().max)) > 0;
    return (boxIsClear && juts) || !host.contains(core.centre + core.axes * (wrapping.middle / stretch));
}

} // namespace

bool keepsOut(const Shells& guest, const Shells& host, const FrameChange& guestToHost, double toleranceMetres)
{
    if (keepsOut(guest.wrapping(), host, guestToHost, toleranceMetres)) {
        return true;
    }
    if (guest.all().size() == 1) {
        return false;
    }
    const Box hostBounds = guestToHost.reversed()(host.wrapping().box).bounds();
    return std::ranges::all_of(guest.all(), [&](const MeshShell& shell) {
        return faceGap(shell.bounds, hostBounds) >= -toleranceMetres ||
               keepsOut(shell.wrapping, host, guestToHost, toleranceMetres);
    });
}

} // namespace gantry
