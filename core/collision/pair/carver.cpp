#include "core/collision/pair/carver.h"

#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

/// A cut goes this much past the level, so that no prism is met twice. It is also how exact a depth is.
constexpr double overcutMetres = 2e-7;

constexpr double anyDistance = 1e30;

/// Flat, and along the polygon's longest edge.
OrientedBox boxRound(std::span<const Vec3> corners, const Vec3& normal)
{
    Vec3 across(0);
    for (std::size_t to = 0, from = corners.size() - 1; to < corners.size(); from = to++) {
        const Vec3 other = glm::cross(normal, corners[to] - corners[from]);
        across = glm::dot(other, other) > glm::dot(across, across) ? other : across;
    }
    glm::dmat3 axes(1);
    if (glm::dot(across, across) > 1e-20) {
        across = glm::normalize(across);
        axes = {glm::cross(across, normal), across, normal};
    }
    Box local;
    for (const Vec3& corner : corners) {
        local.add(corner * axes);
    }
    return {axes * local.centre(), axes, local.size() * 0.5};
}

} // namespace

bool Carver::liesOnSurface(const Corners& triangle)
{
    start(triangle);
    ConvexPolygon polygon;
    for (bool isInside = false; pop(polygon, isInside);) {
        const Nearest found = nearest(polygon.middle(), m_level, m_level, polygon);
        if (!found.prism) {
            return false;
        }
        carve(polygon, *found.prism, false);
    }
    return true;
}

bool Carver::sound(const Shells& shells, const Vec3& point, Goal goal)
{
    const Box& bounds = m_mesh.bounds();
    if (leastOf(glm::min(point - bounds.min, bounds.max - point)) <= m_level || !shells.contains(point)) {
        return false;
    }
    const ConvexPolygon alone({&point, 1});
    const Nearest found = nearest(point, goal == Goal::Any ? m_level : anyDistance, m_level, alone);
    if (found.prism && found.metres <= m_level) {
        return false;
    }
    if (goal == Goal::Deepest) {
        m_level = found.metres;
        m_deepest = point;
    }
    return true;
}

bool Carver::sound(const Shells& shells, const Corners& triangle, Goal goal)
{
    const Vec3 area = areaNormal(triangle);
    if (!isWiderThan(triangle, m_rounding)) {
        return false;
    }
    const Vec3 normal = glm::normalize(area);
    ConvexPolygon polygon(triangle);
    if (goal == Goal::Deepest) {
        shells.wrapping().trim(polygon, m_level + overcutMetres);
    }
    if (polygon.empty() || staysOutside(shells, triangle, normal)) {
        return false;
    }
    bool isSunk = false;
    start(polygon.corners());
    for (bool isInside = false; pop(polygon, isInside);) {
        const Vec3 middle = polygon.middle();
        // A piece that meets no triangle is wholly inside or wholly outside.
        if (!isInside) {
            if (const std::optional<Prism> met = anyMeeting(polygon, normal)) {
                carve(polygon, *met, false);
                continue;
            }
            if (!shells.contains(middle)) {
                continue;
            }
        }
        const double level = m_level + overcutMetres / 2;
        const Nearest found = nearest(middle, goal == Goal::Any ? level : anyDistance, level, polygon);
        if (found.prism && found.metres <= level) {
            carve(polygon, *found.prism, true);
            continue;
        }
        if (goal == Goal::Any) {
            return true;
        }
        isSunk = true;
        rise(polygon, middle, found);
        shells.wrapping().trim(polygon, m_level + overcutMetres);
        if (!polygon.empty()) {
            push(polygon.corners(), true);
        }
    }
    return isSunk;
}

void Carver::rise(const ConvexPolygon& polygon, const Vec3& middle, const Nearest& found)
{
    m_level = found.metres;
    m_deepest = middle;
    // Cutting through the middle again and again closes in on the deepest point, but that is often just a corner.
    const Vec3& corner =
        *std::ranges::max_element(polygon.corners(), {}, [&](const Vec3& at) { return found.prism->distanceOf(at); });
    const ConvexPolygon alone({&corner, 1});
    if (const double metres = nearest(corner, anyDistance, m_level, alone).metres; metres > m_level + m_rounding) {
        m_level = metres;
        m_deepest = corner;
    }
}

/// Any prism that covers all of the polygon, within `coverMetres`, will do in place of the nearest.
Carver::Nearest Carver::nearest(const Vec3& point, double withinMetres, double coverMetres,
                                const ConvexPolygon& polygon) const
{
    Nearest best{std::nullopt, withinMetres};
    searchAround(m_mesh, point, best.metres, [&](TriangleRef triangle) {
        const std::optional<Prism> prism = Prism::round(triangle.cornersIn(m_mesh));
        if (!prism) {
            return false;
        }
        const double metres = prism->distanceOf(point);
        const bool covers = metres <= coverMetres && prism->covers(polygon, coverMetres);
        if (covers || metres <= best.metres) {
            best = {prism, metres};
        }
        return covers;
    });
    return best;
}

/// A quick proof that nothing is sunk: the triangle is clear of the mesh, and outside it, once it has been shrunk and
/// lifted so that no point moves by more than the level. It settles most triangles that lie on a face or butt one.
bool Carver::staysOutside(const Shells& shells, const Corners& triangle, const Vec3& normal) const
{
    const double move = 0.7 * m_firstLevel;
    const Vec3 lengths(glm::distance(triangle[1], triangle[2]), glm::distance(triangle[2], triangle[0]),
                       glm::distance(triangle[0], triangle[1]));
    const Vec3 weights = lengths / (lengths.x + lengths.y + lengths.z);
    const Vec3 incentre = triangle[0] * weights.x + triangle[1] * weights.y + triangle[2] * weights.z;
    const double shrink = std::min(move / greatestOf(lengths), 0.5);
    Corners shrunk = triangle;
    for (Vec3& corner : shrunk) {
        corner += (incentre - corner) * shrink;
    }
    const OrientedBox box = boxRound(shrunk, normal);
    for (const Vec3& lift : {-normal * move, normal * move}) {
        const Corners moved{shrunk[0] + lift, shrunk[1] + lift, shrunk[2] + lift};
        constexpr double clear = -1e-9;
        const bool meets = searchBox(m_mesh, {box.centre + lift, box.axes, box.half}, [&](TriangleRef other) {
            return crossingDepth(moved, other.cornersIn(m_mesh), clear, 0) > clear;
        });
        if (!meets && !shells.contains(incentre + lift)) {
            return true;
        }
    }
    return false;
}

std::optional<Prism> Carver::anyMeeting(const ConvexPolygon& polygon, const Vec3& normal) const
{
    const double margin = m_rounding / 2;
    OrientedBox box = boxRound(polygon.corners(), normal);
    box.half += margin;
    std::optional<Prism> met;
    const bool found = searchBox(m_mesh, box, [&](TriangleRef triangle) {
        met = Prism::round(triangle.cornersIn(m_mesh));
        return met && met->reaches(polygon, margin);
    });
    return found ? met : std::nullopt;
}

void Carver::start(std::span<const Vec3> corners)
{
    m_pieces.clear();
    m_corners.clear();
    m_pieces.reserve(16);
    m_corners.reserve(64);
    push(corners, false);
}

void Carver::push(std::span<const Vec3> corners, bool isInside)
{
    m_pieces.push_back({m_corners.size(), isInside});
    m_corners.insert(m_corners.end(), corners.begin(), corners.end());
}

bool Carver::pop(ConvexPolygon& polygon, bool& isInside)
{
    if (m_pieces.empty()) {
        return false;
    }
    const Piece piece = m_pieces.back();
    m_pieces.pop_back();
    isInside = piece.isInside;
    polygon.assign(std::span(m_corners).subspan(piece.firstCorner));
    m_corners.resize(piece.firstCorner);
    if (polygon.count() + Prism::mostSides >= ConvexPolygon::capacity) {
        // Halved along a diagonal, to leave room for the corners that cuts add.
        const std::size_t half = polygon.count() / 2;
        push(polygon.corners().subspan(half), isInside);
        m_corners.push_back(polygon.corners()[0]);
        polygon = ConvexPolygon(polygon.corners().first(half + 1));
    }
    return true;
}

void Carver::carve(ConvexPolygon& polygon, const Prism& prism, bool isInside)
{
    // Each cut is by the side that the polygon juts farthest past, which leaves the fewest pieces.
    const std::span<const Plane> sides = prism.sides();
    ConvexPolygon rest;
    for (unsigned left = (1U << sides.size()) - 1; left != 0;) {
        std::size_t chosen = sides.size();
        double farthest = -anyDistance;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if ((left >> side & 1U) == 0) {
                continue;
            }
            double highest = -anyDistance;
            for (const Vec3& corner : polygon.corners()) {
                highest = std::max(highest, sides[side].heightOf(corner));
            }
            if (highest <= m_level + overcutMetres) {
                left &= ~(1U << side);
            } else if (highest > farthest) {
                farthest = highest;
                chosen = side;
            }
        }
        if (chosen == sides.size()) {
            return;
        }
        left &= ~(1U << chosen);
        polygon.keepBelow(sides[chosen], m_level + overcutMetres, &rest);
        if (!rest.empty()) {
            push(rest.corners(), isInside);
        }
    }
}

} // namespace gantry
