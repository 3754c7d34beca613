#include "core/scene/sections.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr double sameDirection = 1e-9;
constexpr double leastRoomMetres = 0.05;
constexpr double roomShare = 0.02;

glm::dmat3 axesOf(const SectionBox& box)
{
    const Vec3 along(std::cos(box.turnRadians), std::sin(box.turnRadians), 0);
    return {along, Vec3(-along.y, along.x, 0), Vec3(0, 0, 1)};
}

/// Sutherland and Hodgman (1974).
void cutBy(const CutPlane& plane, std::vector<Vec3>& polygon)
{
    const std::size_t count = polygon.size();
    for (std::size_t corner = 0; corner < count; ++corner) {
        const Vec3 from = polygon[corner];
        const Vec3 to = polygon[(corner + 1) % count];
        const double fromHeight = heightOver(plane, from);
        const double toHeight = heightOver(plane, to);
        if (fromHeight <= 0) {
            polygon.push_back(from);
        }
        if ((fromHeight <= 0) != (toHeight <= 0)) {
            polygon.push_back(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        }
    }
    polygon.erase(polygon.begin(), polygon.begin() + static_cast<std::ptrdiff_t>(count));
}

} // namespace

CutPlane planeThrough(const Vec3& point, const Vec3& normal)
{
    const Vec3 unit = glm::normalize(normal) + 0.0; // Adding zero turns -0 into 0.
    return {unit, glm::dot(unit, point)};
}

CutPlane flipped(const CutPlane& plane)
{
    return {Vec3(0) - plane.normal, 0 - plane.offset};
}

bool keeps(CutPlanes planes, const Vec3& point, double slackMetres)
{
    return std::ranges::all_of(planes, [&](const CutPlane& plane) { return heightOver(plane, point) <= slackMetres; });
}

KeptShare keptShareOf(CutPlanes planes, const Box& box)
{
    const Vec3 centre = box.centre();
    const Vec3 half = box.size() * 0.5;
    KeptShare share = KeptShare::All;
    for (const CutPlane& plane : planes) {
        const double height = heightOver(plane, centre);
        const double reach = glm::dot(glm::abs(plane.normal), half);
        if (height > reach) {
            return KeptShare::None;
        }
        share = height > -reach ? KeptShare::Some : share;
    }
    return share;
}

std::optional<KeptSegment> keptPart(CutPlanes planes, const Segment& segment)
{
    double first = 0;
    double last = 1;
    const CutPlane* entry = nullptr;
    for (const CutPlane& plane : planes) {
        const double fromHeight = heightOver(plane, segment.from);
        const double toHeight = heightOver(plane, segment.to);
        if (fromHeight > 0 && toHeight > 0) {
            return std::nullopt;
        }
        if (toHeight > 0) {
            last = std::min(last, fromHeight / (fromHeight - toHeight));
        } else if (fromHeight > 0 && fromHeight / (fromHeight - toHeight) > first) {
            first = fromHeight / (fromHeight - toHeight);
            entry = &plane;
        }
    }
    if (first > last) {
        return std::nullopt;
    }
    const Vec3 way = segment.to - segment.from;
    return KeptSegment{{segment.from + way * first, last == 1 ? segment.to : segment.from + way * last}, entry};
}

void keepWithin(CutPlanes planes, std::vector<Vec3>& polygon)
{
    for (const CutPlane& plane : planes) {
        cutBy(plane, polygon);
    }
}

Box keptPart(CutPlanes planes, const Box& box)
{
    if (const KeptShare share = box.empty() ? KeptShare::None : keptShareOf(planes, box); share != KeptShare::Some) {
        return share == KeptShare::All ? box : Box();
    }
    Box kept;
    for (int corner = 0; corner < 8; ++corner) {
        if (keeps(planes, box.corner(corner))) {
            kept.add(box.corner(corner));
        }
    }
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        for (const Vec3& corner : cutFace(planes, plane, box)) {
            kept.add(corner);
        }
    }
    return kept;
}

std::vector<Vec3> cutFace(CutPlanes planes, std::size_t plane, const Box& box)
{
    const Vec3& normal = planes[plane].normal;
    if (box.empty() || keptShareOf(planes.subspan(plane, 1), box) != KeptShare::Some) {
        return {};
    }
    const Vec3 middle = box.centre() - normal * heightOver(planes[plane], box.centre());
    const Vec3 across = glm::normalize(glm::cross(normal, std::abs(normal.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(1, 0, 0))) *
                        glm::length(box.size());
    const Vec3 up = glm::cross(normal, across);
    std::vector<Vec3> face{middle - across - up, middle + across - up, middle + across + up, middle - across + up};
    // With room for rounding, or a plane that lies in one of the box's sides would miss it.
    constexpr double slackMetres = 1e-6;
    keepWithin(sidesOf({box.centre(), box.size() + slackMetres}), face);
    keepWithin(planes.first(plane), face);
    keepWithin(planes.subspan(plane + 1), face);
    return face;
}

std::vector<CutPlane> sidesOf(const SectionBox& box)
{
    const glm::dmat3 axes = axesOf(box);
    std::vector<CutPlane> sides;
    sides.reserve(mostSections);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 normal = axes[axis] + 0.0;
        const double middle = glm::dot(normal, box.centre);
        sides.push_back(flipped({normal, middle - box.size[axis] / 2}));
        sides.push_back({normal, middle + box.size[axis] / 2});
    }
    return sides;
}

std::optional<SectionBox> sectionBoxOf(CutPlanes planes)
{
    if (planes.size() != mostSections) {
        return std::nullopt;
    }
    SectionBox box{.turnRadians = std::atan2(planes[1].normal.y, planes[1].normal.x)};
    const glm::dmat3 axes = axesOf(box);
    for (int axis = 0; axis < 3; ++axis) {
        const CutPlane& low = planes[2 * static_cast<std::size_t>(axis)];
        const CutPlane& high = planes[2 * static_cast<std::size_t>(axis) + 1];
        if (glm::distance(high.normal, axes[axis]) > sameDirection ||
            glm::distance(low.normal, -axes[axis]) > sameDirection) {
            return std::nullopt;
        }
        box.centre += axes[axis] * ((high.offset - low.offset) / 2);
        box.size[axis] = high.offset + low.offset;
    }
    return box;
}

SectionBox sectionBoxAround(const Box& box)
{
    const double room = std::max(leastRoomMetres, roomShare * glm::length(box.size()));
    return {box.centre(), box.grown(room).size()};
}

} // namespace gantry
