#include "core/collision/moving/triangle_march.h"

#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

/// A contact is placed to within this much travel.
constexpr double precisionMetres = 2e-6;

/// Directions in the two frames are compared as at a step's start, which is fair for a turn this small.
constexpr double smallTurnRadians = 0.1;

/// Two normals, six normals of edges and nine products of edges.
constexpr std::size_t mostAxes = 17;

template <typename T, std::size_t Capacity>
struct Few {
    std::array<T, Capacity> items;
    std::size_t count = 0;

    void add(const T& item) { items[count++] = item; }
    std::span<T> all() { return {items.data(), count}; }
};

using Axes = Few<Axis, mostAxes>;

/// A direction in which a short shift parts the triangles, for some of a step.
struct Way {
    const Axis* axis;
    std::size_t way;
    Vec3 out;
    TimeWindow clear;
    double heldFrom; ///< When it can first be reached without changing sides. Past 1 if never.
};

class March {
public:
    March(Course& course, const PartPair& triangles, double levelMetres, double latest)
        : m_course(course), m_triangles(triangles), m_level(levelMetres), m_latest(latest)
    {
    }

    MarchEnd through(const Step& step)
    {
        const Step* first = &step;
        while (first->previous != nullptr && !areApartAt(*first->start)) {
            first = first->previous;
        }
        m_end.seconds = first->start->seconds;
        m_needed = step.end->seconds;
        const std::span<Step* const> pieces = m_course.pieces();
        auto piece = std::ranges::upper_bound(pieces, m_end.seconds, {}, [](Step* one) { return one->end->seconds; });
        for (; piece != pieces.end() && !isOver(); ++piece) {
            advance(**piece);
        }
        return m_end;
    }

private:
    bool areApartAt(const Instant& instant) const
    {
        const Corners first = instant.toOther[0](m_triangles[0]->corners);
        const double apart = wellApart(m_level);
        return nearestPoints(first, m_triangles[1]->corners, apart).squaredDistance > apart * apart;
    }

    bool isOver() const
    {
        return m_end.isContact || m_end.seconds >= m_latest || (m_isFree && m_end.seconds >= m_needed);
    }

    void advance(Step& step)
    {
        if (step.end->seconds <= m_end.seconds || isOver()) {
            return;
        }
        if (step.start->seconds < m_end.seconds || !take(step)) {
            for (Step* half : m_course.halvesOf(step)) {
                advance(*half);
            }
        }
    }

    Axes axesOf(const std::array<TriangleView, 2>& views) const
    {
        Axes axes;
        const auto add = [&](const TriangleView& view, const Vec3& direction) {
            if (const double length = glm::length(direction); length > 1e-30) {
                axes.add(view.axis(direction / length));
            }
        };
        const auto edgeOf = [](const Corners& at, std::size_t index) { return at[(index + 1) % 3] - at[index]; };
        for (const TriangleView& view : views) {
            const Vec3 normal = areaNormal(view.host);
            add(view, normal);
            for (std::size_t edge = 0; edge < 3; ++edge) {
                add(view, glm::cross(normal, edgeOf(view.host, edge)));
            }
        }
        const TriangleView& view = views[smallerOf(m_triangles)];
        for (std::size_t one = 0; one < 3; ++one) {
            for (std::size_t other = 0; other < 3; ++other) {
                add(view, glm::cross(edgeOf(view.start, one), edgeOf(view.host, other)));
            }
        }
        return axes;
    }

    bool isHeld(const Vec3& out)
    {
        return m_isFree || std::ranges::any_of(m_held.all(),
                                               [&](const Vec3& held) { return glm::dot(held, out) > oppositeCosine; });
    }

    /// Each way that is held hands on to those that clear while it does, unless they are opposite to it.
    static void handOn(std::span<Way> ways)
    {
        for (auto next = ways.begin(); next != ways.end(); ++next) {
            std::iter_swap(next, std::ranges::min_element(next, ways.end(), {}, &Way::heldFrom));
            if (next->heldFrom > 1) {
                return;
            }
            for (Way& other : std::span(next + 1, ways.end())) {
                const double from = std::max(next->heldFrom, other.clear.from);
                if (from < other.heldFrom && from <= std::min(next->clear.until, other.clear.until) &&
                    glm::dot(next->out, other.out) > oppositeCosine) {
                    other.heldFrom = from;
                }
            }
        }
    }

    Few<Way, 2 * mostAxes> waysOf(Axes& axes, const Step& step)
    {
        Few<Way, 2 * mostAxes> ways;
        for (const Axis& axis : axes.all()) {
            for (std::size_t way = 0; way < 2; ++way) {
                TimeWindow clear;
                GapLine{-axis.lines[way].start, -axis.lines[way].end}.narrow(clear, m_level);
                if (!clear.empty()) {
                    const Vec3 out = axis.wayOut(way, *step.start);
                    ways.add({&axis, way, out, clear, clear.from == 0 && isHeld(out) ? 0.0 : 2.0});
                }
            }
        }
        handOn(ways.all());
        return ways;
    }

    /// False if the step is too coarse to tell.
    bool take(const Step& step)
    {
        const std::array views{TriangleView(step, 0, m_triangles), TriangleView(step, 1, m_triangles)};
        Axes axes = axesOf(views);
        TimeWindow near;
        bool endsApart = false;
        for (const Axis& axis : axes.all()) {
            for (const GapLine& line : axis.lines) {
                line.narrow(near, wellApart(m_level));
                endsApart = endsApart || line.end + axis.bulge > wellApart(m_level);
            }
        }
        if (near.empty()) {
            m_isFree = true;
            m_end.seconds = step.end->seconds;
            return true;
        }
        const bool canBeHalved = !step.isStraight && step.canBeHalved();
        if (canBeHalved && step.turnRadians > smallTurnRadians) {
            return false;
        }
        Few<Way, 2 * mostAxes> ways = waysOf(axes, step);
        double reach = 0;
        for (const Way& way : ways.all()) {
            reach = way.heldFrom <= 1 ? std::max(reach, way.clear.until) : reach;
        }
        if (step.timeAt(reach) >= m_latest) {
            m_end.seconds = m_latest;
            return true;
        }
        if (reach < 1) {
            const std::size_t guest = smallerOf(m_triangles);
            const double blur = views[guest].bulge.most() + step.turnRadians * m_triangles[guest]->radius;
            if (canBeHalved && blur > precisionMetres) {
                return false;
            }
            m_end = {step.timeAt(reach), true};
            return true;
        }
        if (canBeHalved && !endsApart &&
            std::ranges::any_of(axes.all(), [&](const Axis& axis) { return mayHaveLostASide(axis); })) {
            return false;
        }
        m_isFree = endsApart;
        m_held.count = 0;
        for (const Way& way : ways.all()) {
            if (way.heldFrom <= 1 && way.clear.until == 1) {
                m_held.add(way.axis->wayOut(way.way, *step.end));
            }
        }
        m_end.seconds = step.end->seconds;
        return true;
    }

    /// Faces that end flush must not lose one of their two sides to a mere bulge.
    bool mayHaveLostASide(const Axis& axis) const
    {
        return axis.bulge > m_level / 8 && std::min(axis.lines[0].end, axis.lines[1].end) + axis.bulge >= -m_level;
    }

    Course& m_course;
    const PartPair& m_triangles;
    double m_level;
    double m_latest;
    double m_needed = 0;
    MarchEnd m_end;
    bool m_isFree = true;           ///< Any way that clears is held: they are well apart, or have no past.
    Few<Vec3, 2 * mostAxes> m_held; ///< Otherwise these are.
};

} // namespace

MarchEnd marchTriangles(Course& course, const Step& step, const PartPair& triangles, double levelMetres, double latest)
{
    return March(course, triangles, levelMetres, latest).through(step);
}

} // namespace gantry
