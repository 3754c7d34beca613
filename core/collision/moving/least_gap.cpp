#include "core/collision/moving/least_gap.h"

#include "core/collision/moving/course_walk.h"
#include "core/collision/pair/distance.h"
#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

/// Branch and bound: the nearest points found so far rule out all that cannot be nearer.
class GapJudge {
public:
    GapJudge(Course& course, const MeshBvh& a, const MeshBvh& b, double limitMetres, const Progress& progress)
        : m_course(course), m_a(a), m_b(b), m_touching(std::max(contactMetres, roundingBetween(a, b))),
          m_limit(std::max(limitMetres - m_touching, m_touching)), m_progress(progress)
    {
    }

    const std::optional<Approach>& nearest() const { return m_nearest; }

    /// Tries the whole meshes at one instant.
    void sound(double seconds)
    {
        const Instant instant = m_course.instantAt(seconds);
        const auto gap = gapBetween(m_a, instant.poses[0], m_b, instant.poses[1], metresToBeat() + m_touching);
        if (gap && gap->metres < metresToBeat()) {
            keep({gap->metres, seconds, gap->onA, gap->onB});
        }
    }

    /// The walk ends within gapPrecisionMetres, which at the bottom of a gentle dip leaves the time vague.
    void polish()
    {
        const auto [from, until] = span();
        const std::array<Part, 2> pair = m_nearestPair;
        double leap = (until - from) / 32;
        for (int round = 0; round < 12 && m_nearest->metres > 0; ++round, leap /= 2) {
            const double seconds = m_nearest->seconds;
            measure(std::max(seconds - leap, from), {&pair.front(), &pair.back()});
            measure(std::min(seconds + leap, until), {&pair.front(), &pair.back()});
        }
        // Other triangles may be a hair nearer at the same instant.
        sound(m_nearest->seconds);
    }

    std::optional<double> rank(const Step& step, const PartPair& parts) const
    {
        const Passage passage(step, parts, {}, m_limit);
        if (passage.window().empty()) {
            return std::nullopt;
        }
        const double least = std::max(passage.leastDistance(), 0.0);
        return stillMatters(least) ? std::optional(least) : std::nullopt;
    }

    bool stillMatters(double metres) const { return metres < m_limit; }

    bool settle(Step& step, const PartPair& triangles)
    {
        if (++m_settled % 1024 == 0) {
            m_progress.throwIfCancelled();
        }
        const std::size_t guest = smallerOf(triangles);
        const TriangleView view(step, guest, triangles);
        const double blur = view.bulge.most() + step.turnRadians * triangles[guest]->radius;
        const bool isStraight = blur < m_touching / 4 || !step.canBeHalved();

        // The plane between the nearest points at one time keeps the two apart for a while on one side of it.
        TimeWindow window;
        double limit = m_limit;
        for (int round = 0; round < (isStraight ? 48 : 3) && !window.empty() && limit > 0; ++round) {
            const double part = nextTry(window, round, isStraight);
            Corners moved;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                moved[corner] = glm::mix(view.start[corner], view.end[corner], part);
            }
            const NearestPoints points = nearestPoints(moved, view.host);
            const double metres = std::sqrt(points.squaredDistance);
            if (metres < limit) {
                measure(step.timeAt(part), triangles);
                // Having come this far, find this pair's own nearest more finely.
                limit = isStraight && metres > m_touching ? std::min(metres, metresToBeat()) - 1e-6 : m_limit;
            }
            if (metres <= m_touching / 4) {
                break;
            }
            view.axis((points.onA - points.onB) / metres).lines[0].narrow(window, limit);
            if (!isStraight && metres - limit < blur / 8) {
                break;
            }
        }
        if (m_gains >= m_gainsToLeap) {
            m_gainsToLeap *= 2;
            leapDownhill();
        }
        return isStraight || window.empty() || m_limit <= 0;
    }

private:
    /// The nearest is often at a break, where halving would never quite arrive.
    static double nextTry(const TimeWindow& window, int round, bool isStraight)
    {
        if (isStraight && round == 1) {
            return window.until == 1 ? 1 : window.from;
        }
        return window.middle();
    }

    std::pair<double, double> span() const
    {
        return {m_course.pieces().front()->start->seconds, m_course.pieces().back()->end->seconds};
    }

    double metresToBeat() const { return m_nearest ? m_nearest->metres : m_limit; }

    void keep(const Approach& approach)
    {
        m_nearest = approach;
        m_nearest->metres = approach.metres <= m_touching ? 0 : approach.metres;
        m_limit = m_nearest->metres > 0 ? std::max(m_nearest->metres - gapPrecisionMetres, m_touching / 2) : 0;
    }

    /// The walk gains little at a time on a long slope. Sounding the meshes at a few instants gets to the bottom.
    void leapDownhill()
    {
        const auto [from, until] = span();
        double leap = (until - from) / 2;
        for (int round = 0; round < 10 && m_nearest->metres > 0; ++round, leap /= 2) {
            const double seconds = m_nearest->seconds;
            sound(std::max(seconds - leap, from));
            sound(std::min(seconds + leap, until));
        }
    }

    void measure(double seconds, const PartPair& triangles)
    {
        const Instant instant = m_course.instantAt(seconds);
        const NearestPoints points = nearestPoints(instant.toOther[0](triangles[0]->corners), triangles[1]->corners);
        if (const double metres = std::sqrt(points.squaredDistance); metres < metresToBeat()) {
            const bool gains = metres < m_limit;
            m_nearestPair = {*triangles[0], *triangles[1]};
            keep({metres, seconds, instant.poses[1].toWorld(points.onA), instant.poses[1].toWorld(points.onB)});
            m_gains += gains ? 1 : 0;
        }
    }

    Course& m_course;
    const MeshBvh& m_a;
    const MeshBvh& m_b;
    double m_touching;
    double m_limit; ///< Only what may be nearer than this is looked at.
    const Progress& m_progress;
    std::size_t m_settled = 0;
    std::size_t m_gains = 0;
    std::size_t m_gainsToLeap = 16;
    std::optional<Approach> m_nearest;
    std::array<Part, 2> m_nearestPair{}; ///< The last two triangles to have been the nearest.
};

} // namespace

std::optional<Approach> leastGap(const MovingSolid& a, const MovingSolid& b, double from, double until,
                                 double limitMetres, const Progress& progress)
{
    Course course(a.ride, b.ride, from, until);
    GapJudge judge(course, a.solid.mesh(), b.solid.mesh(), limitMetres, progress);
    CourseWalk(course, a.solid.mesh(), b.solid.mesh(), judge).run();
    if (course.pieces().empty()) {
        judge.sound(from);
    } else if (judge.nearest()) {
        judge.polish();
    }
    return judge.nearest();
}

} // namespace gantry
