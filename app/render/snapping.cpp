#include "app/render/snapping.h"

#include <cmath>
#include <numbers>

namespace gantry {
namespace {

/// Faces that meet at less than 25 degrees make one surface.
constexpr double smoothCosine = 0.906;

/// Lines of sight round the pixel, which find what it just misses.
constexpr int probes = 8;

/// A face seen at a slant reaches further than its pixels do.
constexpr double slantAllowance = 3;

/// More than this under the pointer are too small to aim at.
constexpr std::size_t mostTriangles = 4000;

struct NearEdge {
    Segment ends;
    bool hasCorners = true;
};

bool comesBefore(const Vec3& a, const Vec3& b)
{
    return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
}

/// In the mesh's frame. Those that miss the box are wrong, since their neighbours may be missing.
std::vector<Segment> creasesOf(std::span<const Corners> triangles)
{
    struct Side {
        Vec3 normal;
        bool smooth = false;
    };
    const auto inOrder = [](const Segment& a, const Segment& b) {
        return a.from != b.from ? comesBefore(a.from, b.from) : comesBefore(a.to, b.to);
    };
    std::map<Segment, Side, decltype(inOrder)> sides;
    for (const Corners& at : triangles) {
        const Vec3 area = glm::cross(at[1] - at[0], at[2] - at[0]);
        for (std::size_t corner = 0; corner < at.size() && area != Vec3(0); ++corner) {
            const auto [from, to] = std::minmax(at.at(corner), at.at((corner + 1) % at.size()), comesBefore);
            const auto [side, isNew] = sides.try_emplace({from, to}, Side{glm::normalize(area)});
            // Either way round, since real files wind neighbours differently.
            side->second.smooth =
                !isNew && std::abs(glm::dot(side->second.normal, glm::normalize(area))) > smoothCosine;
        }
    }
    std::vector<Segment> creases;
    for (const auto& [ends, side] : sides) {
        if (!side.smooth) {
            creases.push_back(ends);
        }
    }
    return creases;
}

std::optional<Segment> cutThrough(const Corners& triangle, const CutPlane& plane)
{
    std::vector<Vec3> crossings;
    for (std::size_t corner = 0; corner < triangle.size(); ++corner) {
        const Vec3& from = triangle.at(corner);
        const Vec3& to = triangle.at((corner + 1) % triangle.size());
        const double fromHeight = heightOver(plane, from);
        const double toHeight = heightOver(plane, to);
        if ((fromHeight < 0) != (toHeight < 0)) {
            crossings.push_back(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        }
    }
    return crossings.empty() ? std::nullopt : std::optional(Segment{crossings.front(), crossings.back()});
}

/// What the sections keep of the body's edges within the distance of the point, and perhaps others beyond it.
std::vector<NearEdge> edgesNear(const Body& body, const Vec3& point, double metres, CutPlanes sections)
{
    const Vec3 local = body.pose.toLocal(point);
    std::vector<Corners> triangles;
    body.shape->forEachTriangle(Box{local, local}.grown(metres),
                                [&](const Corners& corners, std::uint32_t) { triangles.push_back(corners); });
    if (triangles.size() > mostTriangles) {
        return {};
    }
    std::vector<NearEdge> edges;
    for (const Segment& crease : creasesOf(triangles)) {
        if (const auto kept =
                keptPart(sections, Segment{body.pose.toWorld(crease.from), body.pose.toWorld(crease.to)})) {
            edges.push_back({kept->segment});
        }
    }
    for (std::size_t plane = 0; plane < sections.size(); ++plane) {
        std::vector<CutPlane> others(sections.begin(), sections.end());
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(plane));
        for (const Corners& at : triangles) {
            const auto cut = cutThrough({body.pose.toWorld(at[0]), body.pose.toWorld(at[1]), body.pose.toWorld(at[2])},
                                        sections[plane]);
            if (const auto kept = cut ? keptPart(others, *cut) : std::nullopt) {
                edges.push_back({kept->segment, false});
            }
        }
    }
    return edges;
}

Vec3 nearestTo(const ViewRay& ray, const Segment& edge)
{
    const auto across = [&](const Vec3& way) { return way - ray.direction * glm::dot(way, ray.direction); };
    const Vec3 along = across(edge.to - edge.from);
    const double square = glm::dot(along, along);
    const double share = square > 0 ? glm::dot(across(ray.origin - edge.from), along) / square : 0;
    return edge.from + (edge.to - edge.from) * std::clamp(share, 0.0, 1.0);
}

} // namespace

std::optional<SnapPoint> snapAt(const ShownScene& shown, const Camera& camera, const Pixel& pixel, PixelSize view,
                                const ShownScene::Accepts& accepts)
{
    const ViewRay ray = rayThrough(camera, pixel, view);
    std::optional<SnapPoint> best;
    std::pair bestRank(SnapKind::Face, snapPixels);
    const auto offer = [&](const SurfaceHit& hit, double reachMetres, const Vec3& point, SnapKind kind) {
        const std::optional<Pixel> seen = pixelOf(camera, point, view);
        if (!seen || glm::distance(point, hit.point) > reachMetres) {
            return;
        }
        const std::pair rank(kind, glm::distance(*seen, pixel));
        if (rank.second <= snapPixels && rank < bestRank &&
            isInSight(shown, camera, point, pixelMetresAt(camera, point, view), accepts)) {
            best = SnapPoint{point, kind, hit.object, hit.normal};
            bestRank = rank;
        }
    };
    for (int probe = 0; probe <= probes; ++probe) {
        const double angle = 2 * std::numbers::pi * probe / probes;
        const Pixel aside = Pixel(std::cos(angle), std::sin(angle)) * (probe == 0 ? 0 : snapPixels);
        const std::optional<SurfaceHit> hit = hitThrough(shown, camera, pixel + aside, view, accepts);
        if (!hit) {
            continue;
        }
        if (probe == 0) {
            best = SnapPoint{hit->point, SnapKind::Face, hit->object, hit->normal};
        }
        const double reach = slantAllowance * snapPixels * pixelMetresAt(camera, hit->point, view);
        const Body& body = shown.solids().world().bodies()[shown.scene().itemOf(hit->object).value()];
        for (const NearEdge& edge : edgesNear(body, hit->point, reach, shown.sections())) {
            offer(*hit, reach, nearestTo(ray, edge.ends), SnapKind::Edge);
            if (edge.hasCorners) {
                offer(*hit, reach, edge.ends.from, SnapKind::Vertex);
                offer(*hit, reach, edge.ends.to, SnapKind::Vertex);
            }
        }
    }
    return best;
}

} // namespace gantry
