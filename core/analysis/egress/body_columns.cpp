#include "core/analysis/egress/body_columns.h"

#include <algorithm>

namespace gantry {
namespace {

using Plan = glm::dvec2;

constexpr double infinity = std::numeric_limits<double>::infinity();

double cross(const Plan& a, const Plan& b)
{
    return a.x * b.y - a.y * b.x;
}

/// The least and greatest X of the triangle's part between the two lines.
Plan spanBetween(const Corners& corners, double lowY, double highY)
{
    Plan span(infinity, -infinity);
    const auto add = [&](double x) { span = {std::min(span.x, x), std::max(span.y, x)}; };
    for (std::size_t index = 0; index < 3; ++index) {
        const Vec3& from = corners[index];
        const Vec3& to = corners[(index + 1) % 3];
        if (from.y >= lowY && from.y <= highY) {
            add(from.x);
        }
        for (const double y : {lowY, highY}) {
            if ((from.y < y) != (to.y < y)) {
                add(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
            }
        }
    }
    return span;
}

double topOf(const Corners& corners)
{
    return std::max({corners[0].z, corners[1].z, corners[2].z});
}

/// A triangle's edge, seen in the upright plane through it.
struct PlanEdge {
    Plan start{0};
    Plan along{1, 0};
    double length = 0; ///< On plan.
    double sine = 0;   ///< Of its slope.
    double tangent = 0;

    // At its start. They differ only for an upright edge.
    double top = 0;
    double bottom = 0;

    PlanEdge(const Vec3& from, const Vec3& to) : start(from), top(from.z), bottom(from.z)
    {
        const Vec3 run = to - from;
        if (const double level = glm::length(Plan(run)); level > 1e-7) {
            along = Plan(run) / level;
            length = level;
            sine = run.z / glm::length(run);
            tangent = run.z / level;
        } else {
            top = std::max(from.z, to.z);
            bottom = std::min(from.z, to.z);
        }
    }

    /// Widens the range to the heights at which the centre of a sphere over `point` is within `radius` of the edge.
    void widen(BlockedRange& range, const Plan& point, double radius, bool wantsTop, bool wantsBottom) const
    {
        const double aside = cross(along, point - start);
        const double squared = radius * radius - aside * aside;
        const double ahead = glm::dot(along, point - start);
        const double past = ahead - std::clamp(ahead, 0.0, length);
        if (past * past >= squared) {
            return;
        }
        const double lean = sine == 0 ? 0 : std::sqrt(squared) * sine;
        const auto riseOver = [&](double at) {
            return std::sqrt(std::max(squared - (ahead - at) * (ahead - at), 0.0));
        };
        if (wantsTop) {
            const double at = std::clamp(ahead + lean, 0.0, length);
            if (const double height = top + at * tangent + riseOver(at); height > range.high) {
                range.high = height;
                range.contactOffset = start + along * at - point;
                range.contactHeight = top + at * tangent;
            }
        }
        if (wantsBottom) {
            const double at = std::clamp(ahead - lean, 0.0, length);
            range.low = std::min(range.low, bottom + at * tangent - riseOver(at));
        }
    }
};

/// A triangle, for dropping spheres on.
class PlanTriangle {
public:
    PlanTriangle(const Corners& corners, double radius)
        : m_corners(corners), m_radius(radius),
          m_edges{PlanEdge(corners[0], corners[1]), PlanEdge(corners[1], corners[2]), PlanEdge(corners[2], corners[0])}
    {
        const Vec3 face = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (const double area = glm::length(face); std::abs(face.z) > 1e-6 * area) {
            m_winding = face.z > 0 ? 1 : -1;
            m_normal = face * (m_winding / area);
            m_slope = -Plan(m_normal) / m_normal.z;
        }
    }

    /// Of a sphere's centre over the point. Empty, with `low` above `high`, if it passes by.
    BlockedRange blocks(const Plan& point) const
    {
        BlockedRange range{infinity, -infinity};
        const Plan lean = Plan(m_normal) * m_radius;
        range.onFace = covers(point - lean);
        if (range.onFace) {
            range.contactOffset = -lean;
            range.contactHeight = heightAt(point - lean);
            range.high = range.contactHeight + m_normal.z * m_radius;
        }
        const bool underFace = lean == Plan(0) ? range.onFace : covers(point + lean);
        if (underFace) {
            range.low = heightAt(point + lean) - m_normal.z * m_radius;
        }
        if (!range.onFace || !underFace) {
            for (const PlanEdge& edge : m_edges) {
                edge.widen(range, point, m_radius, !range.onFace, !underFace);
            }
        }
        return range;
    }

private:
    bool covers(const Plan& point) const
    {
        const auto isWithin = [&](const PlanEdge& edge) {
            return cross(edge.along, point - edge.start) * m_winding >= 0;
        };
        return m_winding != 0 && isWithin(m_edges[0]) && isWithin(m_edges[1]) && isWithin(m_edges[2]) &&
               m_edges[0].length * m_edges[1].length * m_edges[2].length > 0;
    }

    double heightAt(const Plan& point) const { return m_corners[0].z + glm::dot(m_slope, point - Plan(m_corners[0])); }

    Corners m_corners;
    double m_radius;
    std::array<PlanEdge, 3> m_edges;
    double m_winding = 0; ///< 0 if it is upright.
    Vec3 m_normal{0, 0, 1};
    Plan m_slope{0};
};

} // namespace

/// Level faces come first and the highest of all before the rest, since they leave most others nothing to block.
BodyColumns::BodyColumns(const Shape& shape, std::span<const Corners> triangles)
    : m_shape(shape), m_lowest(columnOf(0, shape.side), -1)
{
    m_ranges.reserve(2 * m_lowest.size());
    std::vector<std::pair<double, const Corners*>> order;
    for (const Corners& triangle : triangles) {
        if (topOf(triangle) >= shape.lowest) {
            order.emplace_back(-topOf(triangle), &triangle);
        }
    }
    std::ranges::sort(order);
    for (const auto& [top, triangle] : order) {
        if (isLevel(*triangle)) {
            addLevelFace(*triangle);
        }
    }
    for (const auto& [top, triangle] : order) {
        add(*triangle);
    }
}

int BodyColumns::firstFrom(double metres) const
{
    return static_cast<int>(std::clamp<double>(metres / m_shape.cellMetres + 1 - 1e-9, 0, m_shape.side));
}

int BodyColumns::lastTo(double metres) const
{
    return static_cast<int>(std::clamp<double>(metres / m_shape.cellMetres + 1, 0, m_shape.side)) - 1;
}

/// Only the points right over it.
void BodyColumns::addLevelFace(const Corners& triangle)
{
    const double height = triangle[0].z;
    const BlockedRange range{.low = height - m_shape.height, .high = height, .contactHeight = height, .onFace = true};
    const auto [least, most] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
    for (int y = firstFrom(least), lastY = lastTo(most); y <= lastY; ++y) {
        const Plan span = spanBetween(triangle, y * m_shape.cellMetres, y * m_shape.cellMetres);
        for (int x = firstFrom(span.x), lastX = lastTo(span.y); x <= lastX; ++x) {
            if (!isBlocked(columnOf(x, y), std::max(range.low, m_shape.lowest), height)) {
                block(columnOf(x, y), range);
            }
        }
    }
}

void BodyColumns::add(const Corners& triangle)
{
    const Vec3 least = glm::min(triangle[0], glm::min(triangle[1], triangle[2]));
    const Vec3 most = glm::max(triangle[0], glm::max(triangle[1], triangle[2]));
    const double low = std::max(least.z - m_shape.height, m_shape.lowest);
    const double high = std::min(most.z, m_shape.highest + m_shape.cellMetres);
    const double radius = m_shape.radius;
    const PlanTriangle shape(triangle, radius);
    for (int y = firstFrom(least.y - radius), lastY = lastTo(most.y + radius); y <= lastY; ++y) {
        const Plan span = spanBetween(triangle, y * m_shape.cellMetres - radius, y * m_shape.cellMetres + radius);
        for (int x = firstFrom(span.x - radius), lastX = lastTo(span.y + radius); x <= lastX; ++x) {
            if (isBlocked(columnOf(x, y), low, high)) {
                continue;
            }
            if (BlockedRange range = shape.blocks(Plan(x, y) * m_shape.cellMetres); range.low <= range.high) {
                range.low -= m_shape.height - radius;
                range.high -= radius;
                block(columnOf(x, y), range);
            }
        }
    }
}

bool BodyColumns::isBlocked(std::size_t column, double low, double high) const
{
    for (int index = m_lowest[column]; index >= 0 && at(index).low <= low; index = at(index).next) {
        if (at(index).high >= high) {
            return true;
        }
    }
    return false;
}

void BodyColumns::block(std::size_t column, BlockedRange range)
{
    int below = -1;
    int index = m_lowest[column];
    for (; index >= 0 && at(index).high < range.low; index = at(index).next) {
        below = index;
    }
    int slot = -1;
    for (; index >= 0 && at(index).low <= range.high; index = at(index).next) {
        const double low = std::min(range.low, at(index).low);
        range = at(index).high >= range.high ? at(index) : range;
        range.low = low;
        slot = slot < 0 ? index : slot;
    }
    range.next = index;
    if (slot >= 0) {
        m_ranges[static_cast<std::size_t>(slot)] = range;
        return;
    }
    (below < 0 ? m_lowest[column] : m_ranges[static_cast<std::size_t>(below)].next) = static_cast<int>(m_ranges.size());
    m_ranges.push_back(range);
}

} // namespace gantry
