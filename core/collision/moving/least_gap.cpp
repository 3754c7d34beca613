#include "core/collision/moving/least_gap.h"

#include "core/collision/moving/course_walk.h"
#include "core/collision/pair/distance.h"
#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

/// Branch and bound: the nearest points found so far rule out all that cannot be nearer.
class GapJudge {
public:
    GapJudge(Course& course, double limitMetres, double touchingMetres, const Progress& progress)
        : m_course(course), m_limit(limitMetres), m_touching(touchingMetres), m_progress(progress)
    {
    }

    const std::optional<Approach>& nearest() const { return m_nearest; }

    void keep(const Approach& approach)
    {
        m_nearest = approach;
        m_nearest->metres = approach.metres <= m_touching ? 0 : approach.metres;
        m_limit = m_nearest->metres - gapPrecisionMetres;
        m_limit = m_nearest->metres > 0 ? std::max(m_limit, m_touching / 2) : m_limit;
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
        Window window;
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
                limit = isStraight && metres > m_touching ? metres - 1e-6 : m_limit;
            }
            if (metres <= m_touching / 4) {
                break;
            }
            view.axis((points.onA - points.onB) / metres).lines[0].narrow(window, limit);
        }
        return isStraight || window.empty() || m_limit <= 0;
    }

private:
    /// The nearest is often at a break, where halving would never quite arrive.
    static double nextTry(const Window& window, int round, bool isStraight)
    {
        if (isStraight && round == 1) {
            return window.until == 1 ? 1 : window.from;
        }
        return window.middle();
    }

    void measure(double seconds, const PartPair& triangles)
    {
        const Instant instant = m_course.instantAt(seconds);
        const NearestPoints points = nearestPoints(instant.toOther[0](triangles[0]->corners), triangles[1]->corners);
        if (const double metres = std::sqrt(points.squaredDistance);
            metres < (m_nearest ? m_nearest->metres : m_limit)) {
            keep({metres, seconds, instant.poses[1].toWorld(points.onA), instant.poses[1].toWorld(points.onB)});
        }
    }

    Course& m_course;
    double m_limit;
    double m_touching;
    const Progress& m_progress;
    std::size_t m_settled = 0;
    std::optional<Approach> m_nearest;
};

} // namespace

std::optional<Approach> leastGap(const MovingSolid& a, const MovingSolid& b, double from, double until,
                                 double limitMetres, const Progress& progress)
{
    const MeshBvh& meshA = a.solid.mesh();
    const MeshBvh& meshB = b.solid.mesh();
    const double touching = std::max(contactMetres, roundingBetween(meshA, meshB));
    Course course(a.ride, b.ride, from, until);
    GapJudge judge(course, std::max(limitMetres - touching, touching), touching, progress);
    CourseWalk(course, meshA, meshB, judge).run();
    if (course.pieces().empty() || judge.nearest()) {
        // Other triangles may be a hair nearer at the same instant.
        const double seconds = judge.nearest() ? judge.nearest()->seconds : from;
        const double limit = judge.nearest() ? judge.nearest()->metres + 2 * touching : limitMetres;
        if (const auto gap = gapBetween(meshA, a.ride.poseAt(seconds), meshB, b.ride.poseAt(seconds), limit)) {
            return Approach{gap->metres, seconds, gap->onA, gap->onB};
        }
    }
    return judge.nearest();
}

} // namespace gantry
