// Along a fixed axis, the least of several points that move in straight lines is concave in time. So the line between
// a gap's values at a step's two ends, less the bulge, is never above the gap.

#include "core/collision/moving/passage.h"

namespace gantry {
namespace {

struct Range {
    double low;
    double high;
};

inline Range rangeOf(const Corners& corners, const Vec3& axis)
{
    const Vec3 values = along(axis, corners);
    return {leastOf(values), greatestOf(values)};
}

/// Of the part, along an axis of the other side's frame.
inline Range rangeOf(const Part& part, const FrameChange& toOther, const Vec3& axis)
{
    const Vec3 own = axis * toOther.turn;
    const double shift = glm::dot(axis, toOther.shift);
    if (part.isTriangle) {
        const Range range = rangeOf(part.corners, own);
        return {range.low + shift, range.high + shift};
    }
    const double middle = glm::dot(own, part.centre) + shift;
    const double reach = glm::dot(glm::abs(own), part.half);
    return {middle - reach, middle + reach};
}

inline Box boundsIn(const Part& part, const Instant& instant, std::size_t guest)
{
    const FrameChange& toOther = instant.toOther[guest];
    if (part.isTriangle) {
        const Corners at = toOther(part.corners);
        return {glm::min(at[0], glm::min(at[1], at[2])), glm::max(at[0], glm::max(at[1], at[2]))};
    }
    const Vec3 centre = toOther(part.centre);
    const Vec3 reach = guest == 0 ? instant.spread * part.half : part.half * instant.spread;
    return {centre - reach, centre + reach};
}

Axis axisOf(std::size_t guest, const Vec3& direction, double bulge, Range host, Range start, Range end)
{
    const double high = host.high + bulge;
    const double low = host.low - bulge;
    return {guest, direction, bulge, {{{start.low - high, end.low - high}, {low - start.high, low - end.high}}}};
}

/// The distance between two boxes, from the gaps on three square axes, is convex in time: its tangents are below it.
double leastDistanceOn(std::span<const Axis, 3> axes, const TimeWindow& window)
{
    const auto tangentAt = [&](double part) {
        GapLine sum{0, 0};
        double squares = 0;
        for (const Axis& axis : axes) {
            const GapLine& line = axis.lines[axis.lines[0].at(part) > axis.lines[1].at(part) ? 0 : 1];
            const double gap = std::max(line.at(part), 0.0);
            sum = {sum.start + gap * line.start, sum.end + gap * line.end};
            squares += gap * gap;
        }
        const double scale = squares > 0 ? 1 / std::sqrt(squares) : 0;
        return GapLine{sum.start * scale, sum.end * scale};
    };
    GapLine falling = tangentAt(window.from);
    if (falling.end >= falling.start) {
        return falling.at(window.from);
    }
    GapLine rising = tangentAt(window.until);
    if (rising.end <= rising.start) {
        return rising.at(window.until);
    }
    const auto crossing = [&] {
        const double apart = falling.start - rising.start;
        return std::clamp(apart / (apart + rising.end - falling.end), window.from, window.until);
    };
    for (int round = 0; round < 2; ++round) {
        const GapLine tangent = tangentAt(crossing());
        (tangent.end < tangent.start ? falling : rising) = tangent;
    }
    return std::min(falling.at(crossing()), rising.at(crossing()));
}

} // namespace

Part Part::ofBranch(NodeRef ref, const Box& box)
{
    Part part;
    part.ref = ref;
    part.centre = box.centre();
    part.half = box.size() * 0.5;
    part.radius = glm::length(part.half);
    part.isTriangle = false;
    return part;
}

Part Part::ofTriangle(const MeshBvh& mesh, NodeRef leaf, std::uint32_t lane)
{
    const Corners at = mesh.corners(leaf, lane);
    Part part = ofBranch(leaf, {glm::min(at[0], glm::min(at[1], at[2])), glm::max(at[0], glm::max(at[1], at[2]))});
    part.isTriangle = true;
    part.number = leaf.index() + lane;
    part.corners = at;
    return part;
}

TriangleView::TriangleView(const Step& step, std::size_t guestSide, const PartPair& parts)
    : guest(guestSide), start(step.start->toOther[guest](parts[guest]->corners)),
      end(step.end->toOther[guest](parts[guest]->corners)), host(parts[1 - guest]->corners),
      bulge(step.canBeHalved() ? step.bulgeOf(guest, parts[guest]->centre, parts[guest]->radius) : Bulge()),
      up(step.bends[guest].up)
{
}

Axis TriangleView::axis(const Vec3& direction) const
{
    return axisOf(guest, direction, bulge.along(direction, up), rangeOf(host, direction), rangeOf(start, direction),
                  rangeOf(end, direction));
}

Passage::Passage(const Step& step, const PartPair& parts, TimeWindow within, double metres) : m_window(within)
{
    const std::size_t first = smallerOf(parts);
    std::array<Bulge, 2> bulges;
    for (const std::size_t guest : {first, 1 - first}) {
        bulges[guest] = step.bulgeOf(guest, parts[guest]->centre, parts[guest]->radius);
        if (!addFrameAxes(step, guest, parts, bulges[guest], metres)) {
            return;
        }
    }
    for (const std::size_t guest : {first, 1 - first}) {
        if (parts[1 - guest]->isTriangle && !addFaceAxes(step, guest, parts, bulges[guest], metres)) {
            return;
        }
    }
}

inline bool Passage::add(const Axis& axis, double metres)
{
    m_axes[m_count++] = axis;
    axis.lines[0].narrow(m_window, metres);
    axis.lines[1].narrow(m_window, metres);
    return !m_window.empty();
}

bool Passage::addFrameAxes(const Step& step, std::size_t guest, const PartPair& parts, const Bulge& bulge,
                           double metres)
{
    const Part& host = *parts[1 - guest];
    const Bend& bend = step.bends[guest];
    const Vec3 bulges = bulge.level * bend.sines + bulge.rise * glm::abs(bend.up) + bulge.round;
    const Vec3 high = host.centre + host.half + bulges;
    const Vec3 low = host.centre - host.half - bulges;
    const Box start = boundsIn(*parts[guest], *step.start, guest);
    const Box end = boundsIn(*parts[guest], *step.end, guest);
    if (greatestOf(glm::max(glm::min(start.min, end.min) - high, low - glm::max(start.max, end.max))) > metres) {
        m_window = {1, 0};
        return false;
    }
    const auto addAxis = [&](const Vec3& direction, double Vec3::* on) {
        return add(
            {guest,
             direction,
             bulges.*on,
             {{{start.min.*on - high.*on, end.min.*on - high.*on}, {low.*on - start.max.*on, low.*on - end.max.*on}}}},
            metres);
    };
    return addAxis({1, 0, 0}, &Vec3::x) && addAxis({0, 1, 0}, &Vec3::y) && addAxis({0, 0, 1}, &Vec3::z);
}

bool Passage::addFaceAxes(const Step& step, std::size_t guest, const PartPair& parts, const Bulge& bulge, double metres)
{
    const Corners& host = parts[1 - guest]->corners;
    const Vec3 normal = areaNormal(host);
    for (std::size_t index = 0; index < 4; ++index) {
        const Vec3 square = index == 0 ? normal : glm::cross(normal, host[index % 3] - host[index - 1]);
        const double length = glm::length(square);
        if (length < 1e-30) {
            return true;
        }
        const Vec3 direction = square / length;
        const Axis axis =
            axisOf(guest, direction, step.isStraight ? 0 : bulge.along(direction, step.bends[guest].up),
                   rangeOf(host, direction), rangeOf(*parts[guest], step.start->toOther[guest], direction),
                   rangeOf(*parts[guest], step.end->toOther[guest], direction));
        if (!add(axis, metres)) {
            return false;
        }
    }
    return true;
}

double Passage::leastDistance() const
{
    double least =
        std::max(leastDistanceOn(axes().first<3>(), m_window), leastDistanceOn(axes().subspan<3, 3>(), m_window));
    for (const Axis& axis : axes().subspan(6)) {
        least = std::max({least, axis.lines[0].leastIn(m_window), axis.lines[1].leastIn(m_window)});
    }
    return least;
}

} // namespace gantry
