#include "core/scene/shapes/shape.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gantry::shapes {
namespace {

/// The ends of the range, and the marks that fall inside it, in order.
std::vector<double> breaksIn(double low, double high, std::vector<double> marks)
{
    constexpr double same = 1e-6;
    std::erase_if(marks, [&](double mark) { return mark < low + same || mark > high - same; });
    marks.insert(marks.end(), {low, high});
    std::ranges::sort(marks);
    marks.erase(std::unique(marks.begin(), marks.end(), [](double a, double b) { return b - a < same; }), marks.end());
    return marks;
}

double middleOf(const std::vector<double>& breaks, std::size_t cell)
{
    return (breaks[cell] + breaks[cell + 1]) / 2;
}

Loop circle(int sides, double radius, double z)
{
    Loop loop;
    for (int face = 0; face < sides; ++face) {
        loop.push_back(Arc{sides}.corner(face, radius, z));
    }
    return loop;
}

std::vector<Vec3> withRoundedCorners(const std::vector<Vec3>& path, double bend)
{
    std::vector<Vec3> rounded{path.front()};
    for (std::size_t corner = 1; corner + 1 < path.size(); ++corner) {
        for (const Vec3& neighbour : {path[corner - 1], path[corner + 1]}) {
            rounded.push_back(path[corner] + bend * glm::normalize(neighbour - path[corner]));
        }
    }
    rounded.push_back(path.back());
    return rounded;
}

void addQuad(std::vector<Triangle>& triangles, const std::array<std::uint32_t, 4>& corners)
{
    for (const Triangle& half : {Triangle{corners[0], corners[1], corners[2]}, {corners[0], corners[2], corners[3]}}) {
        if (half[0] != half[1] && half[1] != half[2] && half[2] != half[0]) {
            triangles.push_back(half);
        }
    }
}

} // namespace

Vec3 Arc::corner(int face, double radius, double z) const
{
    return polar(radius / std::cos(std::numbers::pi / sides), (face - 0.5) * 360 / sides, z);
}

Shape& Shape::paint(Finish finish)
{
    m_finish = finish;
    return *this;
}

Shape& Shape::box(const Vec3& from, const Vec3& to, const std::vector<Box>& holes,
                  const std::function<Vec3(const Vec3&)>& warp)
{
    const auto breaksAlong = [&](int axis) {
        std::vector<double> marks;
        for (const Box& hole : holes) {
            marks.insert(marks.end(), {hole.min[axis], hole.max[axis]});
        }
        return breaksIn(std::min(from[axis], to[axis]), std::max(from[axis], to[axis]), marks);
    };
    const std::vector<double> xs = breaksAlong(0);
    const std::vector<double> ys = breaksAlong(1);
    const std::vector<double> zs = breaksAlong(2);
    const auto isFilled = [&](const Cell& cell) {
        const Vec3 middle(middleOf(xs, cell[0]), middleOf(ys, cell[1]), middleOf(zs, cell[2]));
        return std::ranges::none_of(holes, [&](const Box& hole) { return hole.overlaps({middle, middle}); });
    };
    return cells({xs.size() - 1, ys.size() - 1, zs.size() - 1}, false, isFilled, [&](const Cell& corner) {
        const Vec3 point(xs[corner[0]], ys[corner[1]], zs[corner[2]]);
        return warp ? warp(point) : point;
    });
}

Shape& Shape::ring(const Vec2& radii, const Vec2& heights, const Arc& arc, const std::vector<RingCut>& cuts)
{
    const auto faceAt = [&](std::size_t step) { return arc.first + static_cast<int>(step); };
    const auto covers = [&](const RingCut& cut, int face) {
        return (face - cut.firstFace + 2 * arc.sides) % arc.sides < cut.faces;
    };
    std::vector<double> radiusMarks;
    std::vector<double> heightMarks;
    for (const RingCut& cut : cuts) {
        const bool meetsArc = covers(cut, arc.first) || covers({arc.first, arc.count}, cut.firstFace);
        if (meetsArc && cut.heights.x < heights.y && cut.heights.y > heights.x) {
            radiusMarks.insert(radiusMarks.end(), {cut.radii.x, cut.radii.y});
            heightMarks.insert(heightMarks.end(), {cut.heights.x, cut.heights.y});
        }
    }
    const std::vector<double> rs = breaksIn(radii.x, radii.y, radiusMarks);
    const std::vector<double> zs = breaksIn(heights.x, heights.y, heightMarks);
    const auto isFilled = [&](const Cell& cell) {
        const double radius = middleOf(rs, cell[1]);
        const double z = middleOf(zs, cell[2]);
        return std::ranges::none_of(cuts, [&](const RingCut& cut) {
            return covers(cut, faceAt(cell[0])) && cut.radii.x < radius && radius < cut.radii.y && cut.heights.x < z &&
                   z < cut.heights.y;
        });
    };
    return cells({static_cast<std::size_t>(arc.count), rs.size() - 1, zs.size() - 1}, arc.count == arc.sides, isFilled,
                 [&](const Cell& corner) { return arc.corner(faceAt(corner[0]), rs[corner[1]], zs[corner[2]]); });
}

Shape& Shape::loft(const std::vector<Loop>& loops)
{
    return skin(loops, true);
}

Shape& Shape::collar(const std::vector<Loop>& loops)
{
    return skin(loops, false);
}

Shape& Shape::prism(const Loop& outline, const Vec3& by)
{
    Loop far = outline;
    for (Vec3& point : far) {
        point += by;
    }
    return loft({outline, far});
}

Shape& Shape::vessel(const std::vector<Vec2>& outline, int sides, const Pose& pose)
{
    std::vector<Loop> loops;
    for (const Vec2& point : outline) {
        loops.push_back(circle(point.x > 0 ? sides : 1, point.x, point.y));
        for (Vec3& corner : loops.back()) {
            corner = pose.toWorld(corner);
        }
    }
    return loft(loops);
}

Shape& Shape::sweep(const std::vector<Vec2>& section, const Arc& arc)
{
    const bool whole = arc.count == arc.sides;
    std::vector<Loop> loops;
    for (int step = 0; step < arc.count + (whole ? 0 : 1); ++step) {
        Loop& loop = loops.emplace_back();
        for (const Vec2& point : section) {
            loop.push_back(arc.corner(arc.first + step, point.x, point.y));
        }
    }
    return skin(loops, !whole);
}

Shape& Shape::pipe(const std::vector<Vec3>& path, double radius, int sides, double bend)
{
    const std::vector<Vec3> points = bend > 0 ? withRoundedCorners(path, bend) : path;
    const auto heading = [&](std::size_t leg) {
        leg = std::min(leg, points.size() - 2);
        return glm::normalize(points[leg + 1] - points[leg]);
    };
    const Vec3 start = heading(0);
    const Vec3 across = glm::normalize(glm::cross(std::abs(start.z) < 0.999 ? Vec3(0, 0, 1) : Vec3(1, 0, 0), start));
    const Vec3 up = glm::cross(start, across);

    Loop loop = circle(sides, radius, 0);
    for (Vec3& corner : loop) {
        corner = points.front() + corner.x * up + corner.y * across;
    }
    std::vector<Loop> loops{loop};
    for (std::size_t joint = 1; joint < points.size(); ++joint) {
        const Vec3 along = heading(joint - 1);
        const Vec3 mitre = along + heading(joint);
        for (Vec3& corner : loop) {
            corner += along * (glm::dot(points[joint] - corner, mitre) / glm::dot(along, mitre));
        }
        loops.push_back(loop);
    }
    return loft(loops);
}

Shape& Shape::strut(const Vec3& from, const Vec3& to, double width)
{
    return pipe({from, to}, width / 3, 3);
}

Shape& Shape::add(const Shape& other, const Pose& pose)
{
    const auto offset = static_cast<std::uint32_t>(m_points.size());
    for (const Vec3& point : other.m_points) {
        m_points.push_back(pose.toWorld(point));
    }
    for (const auto& [finish, triangles] : other.m_triangles) {
        for (const Triangle& triangle : triangles) {
            m_triangles[finish].push_back({triangle[0] + offset, triangle[1] + offset, triangle[2] + offset});
        }
    }
    return *this;
}

Shape& Shape::skin(const std::vector<Loop>& loops, bool capped)
{
    std::vector<Vec3> points;
    std::vector<std::size_t> starts;
    for (const Loop& loop : loops) {
        starts.push_back(points.size());
        points.insert(points.end(), loop.begin(), loop.end());
    }
    const auto at = [&](std::size_t loop, std::size_t corner) {
        loop %= loops.size();
        return static_cast<std::uint32_t>(starts[loop] + corner % loops[loop].size());
    };

    std::vector<Triangle> triangles;
    const std::size_t last = loops.size() - 1;
    const std::size_t sides = std::max(loops[0].size(), loops[1].size());
    for (std::size_t loop = 0; loop < (capped ? last : loops.size()); ++loop) {
        for (std::size_t side = 0; side < sides; ++side) {
            addQuad(triangles, {at(loop, side), at(loop, side + 1), at(loop + 1, side + 1), at(loop + 1, side)});
        }
    }
    for (std::size_t corner = 2; capped && corner < sides; ++corner) {
        if (loops.front().size() > 1) {
            triangles.push_back({at(0, 0), at(0, corner), at(0, corner - 1)});
        }
        if (loops.back().size() > 1) {
            triangles.push_back({at(last, 0), at(last, corner - 1), at(last, corner)});
        }
    }
    return addSolid(points, std::move(triangles));
}

Shape& Shape::cells(const Cell& counts, bool wraps, const std::function<bool(const Cell&)>& isFilled,
                    const std::function<Vec3(const Cell&)>& cornerAt)
{
    std::vector<Vec3> points;
    std::map<Cell, std::uint32_t> numbers;
    const auto numberOf = [&](Cell corner) {
        corner[0] %= counts[0] + (wraps ? 0 : 1);
        const auto [entry, isNew] = numbers.emplace(corner, static_cast<std::uint32_t>(points.size()));
        if (isNew) {
            points.push_back(cornerAt(corner));
        }
        return entry->second;
    };
    const auto next = [](Cell cell, std::size_t axis) {
        ++cell[axis % 3];
        return cell;
    };

    std::vector<Triangle> triangles;
    for (std::size_t index = 0; index < counts[0] * counts[1] * counts[2]; ++index) {
        const Cell cell{index % counts[0], index / counts[0] % counts[1], index / counts[0] / counts[1]};
        for (std::size_t side = 0; side < 6 && isFilled(cell); ++side) {
            const std::size_t axis = side / 2;
            const bool high = side % 2 == 1;
            const bool outermost = cell[axis] == (high ? counts[axis] - 1 : 0) && !(wraps && axis == 0);
            Cell beyond = cell;
            beyond[axis] = (cell[axis] + (high ? 1 : counts[axis] - 1)) % counts[axis];
            if (outermost || !isFilled(beyond)) {
                const Cell base = high ? next(cell, axis) : cell;
                const Cell first = next(base, axis + (high ? 1 : 2));
                const Cell last = next(base, axis + (high ? 2 : 1));
                addQuad(triangles, {numberOf(base), numberOf(first), numberOf(next(next(base, axis + 1), axis + 2)),
                                    numberOf(last)});
            }
        }
    }
    return addSolid(points, std::move(triangles));
}

Shape& Shape::addSolid(const std::vector<Vec3>& points, std::vector<Triangle> triangles)
{
    double sixVolumes = 0;
    for (const Triangle& triangle : triangles) {
        sixVolumes += glm::dot(points[triangle[0]], glm::cross(points[triangle[1]], points[triangle[2]]));
    }
    if (sixVolumes < 0) {
        for (Triangle& triangle : triangles) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    Shape solid(m_finish);
    solid.m_points = points;
    solid.m_triangles[m_finish] = std::move(triangles);
    return add(solid);
}

Pose placed(const Vec3& position, double degrees)
{
    return {position, turnAboutZ(glm::radians(degrees))};
}

Pose turned(double degrees)
{
    return placed(Vec3(0), degrees);
}

Pose lyingAt(const Vec3& position)
{
    return {position, glm::angleAxis(std::numbers::pi / 2, Vec3(0, 1, 0))};
}

Vec3 polar(double radius, double degrees, double z)
{
    return {radius * std::cos(glm::radians(degrees)), radius * std::sin(glm::radians(degrees)), z};
}

} // namespace gantry::shapes
