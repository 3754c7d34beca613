#include "core/collision/moving/first_contact.h"

#include "core/collision/moving/course_walk.h"
#include "core/collision/moving/piercing.h"
#include "core/collision/moving/triangle_march.h"
#include "core/collision/pair/overlap.h"
#include "core/collision/pair/triangle_pair.h"

#include <unordered_map>

namespace gantry {
namespace {

/// In seconds.
struct Touch {
    double from;
    double until;
};

/// Finds the first contact of any two triangles, and notes when surfaces touch before that.
class ContactJudge {
public:
    ContactJudge(Course& course, double levelMetres, double roundingMetres, const Progress& progress)
        : m_course(course), m_level(levelMetres), m_rounding(roundingMetres), m_progress(progress)
    {
    }

    const std::optional<Contact>& contact() const { return m_contact; }
    std::vector<Touch>& touches() { return m_touches; }

    std::optional<double> rank(const Step& step, const PartPair& parts)
    {
        const Passage passage(step, parts, windowOf(step), wellApart(m_level));
        if (passage.window().empty()) {
            return std::nullopt;
        }
        // The first to be asked about are the whole meshes. If an axis parts those, nothing is in doubt.
        m_wholes = m_wholes[0] == nullptr ? parts : m_wholes;
        if (slidesPast(step, passage)) {
            if (parts != m_wholes) {
                noteTouch(step, passage.window());
            }
            return std::nullopt;
        }
        return step.timeAt(passage.window().from);
    }

    bool stillMatters(double seconds) const { return seconds < m_latest; }

    bool settle(Step& step, const PartPair& triangles)
    {
        if (++m_settled % 1024 == 0) {
            m_progress.throwIfCancelled();
        }
        if (!isWiderThan(triangles[0]->corners, m_rounding) || !isWiderThan(triangles[1]->corners, m_rounding)) {
            return true;
        }
        const std::size_t guest = smallerOf(triangles);
        if (step.bulgeOf(guest, triangles[guest]->centre, triangles[guest]->radius).most() > m_level / 16 &&
            step.canBeHalved()) {
            return false;
        }
        const Passage passage(step, triangles, windowOf(step), wellApart(m_level));
        if (passage.window().empty()) {
            return true;
        }
        noteTouch(step, passage.window());
        const std::uint64_t key = std::uint64_t{triangles[0]->number} << 32U | triangles[1]->number;
        Touch& cleared = m_cleared.try_emplace(key, step.end->seconds, step.start->seconds).first->second;
        if (cleared.from <= step.start->seconds && step.end->seconds <= cleared.until) {
            return true;
        }
        const MarchEnd end = marchTriangles(m_course, step, triangles, m_level, m_latest);
        cleared = {step.start->seconds, end.seconds};
        if (end.isContact && end.seconds < m_latest) {
            const Instant instant = m_course.instantAt(end.seconds);
            const NearestPoints points =
                nearestPoints(instant.toOther[0](triangles[0]->corners), triangles[1]->corners);
            m_contact = {end.seconds, instant.poses[1].toWorld(points.onB)};
            m_latest = end.seconds;
        }
        return true;
    }

private:
    TimeWindow windowOf(const Step& step) const { return {0, std::min(step.partAt(m_latest), 1.0)}; }

    /// Whether a short shift in one direction parts the two throughout, with no doubt that it is on the right side.
    /// There is doubt if they are so flat that, where the step begins or ends, the opposite shift would do too.
    bool slidesPast(const Step& step, const Passage& passage) const
    {
        const TimeWindow& window = passage.window();
        // A flat face meets another at many triangles at once, and one of them is enough.
        const double floor = -m_level - (m_contact ? m_rounding : 0);
        for (const Axis& axis : passage.axes()) {
            for (std::size_t way = 0; way < 2; ++way) {
                if (axis.lines[way].leastIn(window) >= floor &&
                    !isInDoubt(step, passage, axis.wayOut(way, *step.start))) {
                    return true;
                }
            }
        }
        return false;
    }

    bool isInDoubt(const Step& step, const Passage& passage, const Vec3& out) const
    {
        const TimeWindow& window = passage.window();
        for (const Axis& axis : passage.axes()) {
            for (std::size_t way = 0; way < 2; ++way) {
                const GapLine& line = axis.lines[way];
                const bool clearsAnEnd = (window.from == 0 && line.start + axis.bulge >= -m_level) ||
                                         (window.until == 1 && line.end + axis.bulge >= -m_level);
                if (clearsAnEnd && line.leastIn(window) < -m_level &&
                    glm::dot(out, axis.wayOut(way, *step.start)) <= oppositeCosine) {
                    return true;
                }
            }
        }
        return false;
    }

    void noteTouch(const Step& step, const TimeWindow& window)
    {
        const Touch touch{step.timeAt(window.from), step.timeAt(window.until)};
        if (m_touches.empty() || m_touches.back().from != touch.from || m_touches.back().until != touch.until) {
            m_touches.push_back(touch);
        }
    }

    Course& m_course;
    double m_level;
    double m_rounding;
    const Progress& m_progress;
    PartPair m_wholes{};
    std::size_t m_settled = 0;
    double m_latest = std::numeric_limits<double>::infinity();
    std::optional<Contact> m_contact;
    std::vector<Touch> m_touches;
    std::unordered_map<std::uint64_t, Touch> m_cleared; ///< When each pair of triangles was last marched through.
};

/// In order, few instants, such that each touch has one in its middle half, and one where it reaches a break.
std::vector<double> instantsIn(std::vector<Touch>& touches, const Course& course, double before)
{
    const auto lateIn = [](const Touch& touch) { return touch.until - (touch.until - touch.from) / 4; };
    std::ranges::sort(touches, {}, lateIn);
    std::vector<double> instants;
    std::vector<double> ends;
    for (const Touch& touch : touches) {
        if (instants.empty() || instants.back() < touch.from + (touch.until - touch.from) / 4) {
            instants.push_back(lateIn(touch));
        }
        ends.push_back(touch.until);
    }
    if (constexpr std::size_t most = 256; instants.size() > most) {
        for (std::size_t index = 0; index < most; ++index) {
            instants[index] = instants[index * instants.size() / most];
        }
        instants.resize(most);
    }
    std::ranges::sort(ends);
    for (const Step* piece : course.pieces()) {
        if (std::ranges::binary_search(ends, piece->timeAt(1))) {
            instants.push_back(piece->end->seconds);
        }
    }
    std::erase_if(instants, [&](double seconds) { return seconds >= before; });
    std::ranges::sort(instants);
    return instants;
}

/// The static test, at any instant.
class Pair {
public:
    Pair(const MovingSolid& a, const MovingSolid& b, double toleranceMetres)
        : m_a(a), m_b(b), m_tolerance(toleranceMetres)
    {
    }

    bool clashesAt(double seconds) const
    {
        const Pose poseA = m_a.ride.poseAt(seconds);
        const Pose poseB = m_b.ride.poseAt(seconds);
        return overlapKind({m_a.solid, poseA}, {m_b.solid, poseB}, m_tolerance) != OverlapKind::None;
    }

    /// A clash, or what a clash test lets by: a slender thing stuck between the triangles of a face.
    bool collidesAt(double seconds) const { return clashesAt(seconds) || piercingAt(seconds); }

    Contact contactAt(double seconds) const
    {
        const Pose poseA = m_a.ride.poseAt(seconds);
        const Pose poseB = m_b.ride.poseAt(seconds);
        const Overlap overlap = overlapOf({m_a.solid, poseA}, {m_b.solid, poseB}, m_tolerance);
        return {seconds,
                overlap.kind != OverlapKind::None ? overlap.point : piercingAt(seconds).value_or(poseA.position)};
    }

    /// How far one is from where it was, seen from the other. Only for times close together.
    double travelBetween(double from, double until) const
    {
        const FrameChange start = FrameChange::between(m_a.ride.poseAt(from), m_b.ride.poseAt(from));
        const FrameChange end = FrameChange::between(m_a.ride.poseAt(until), m_b.ride.poseAt(until));
        double most = 0;
        for (int index = 0; index < 8; ++index) {
            const Vec3 corner = m_a.solid.mesh().bounds().corner(index);
            most = std::max(most, glm::distance(start(corner), end(corner)));
        }
        return most;
    }

    /// So shortly before that no point has moved by more than a fraction of the least tolerance.
    double justBefore(double seconds) const
    {
        double earlier = 0.5;
        while (travelBetween(seconds - earlier, seconds) > contactMetres / 2) {
            earlier /= 2;
        }
        return seconds - earlier;
    }

    Contact firstCollision(double clear, double clashing) const
    {
        while (clear < justBefore(clashing)) {
            const double middle = (clear + clashing) / 2;
            if (middle <= clear || middle >= clashing) {
                break;
            }
            (collidesAt(middle) ? clashing : clear) = middle;
        }
        return contactAt(clashing);
    }

private:
    std::optional<Vec3> piercingAt(double seconds) const
    {
        return findPiercing({m_a.solid, m_a.ride.poseAt(seconds)}, {m_b.solid, m_b.ride.poseAt(seconds)},
                            std::max(m_tolerance, contactMetres) + roundingBetween(m_a.solid.mesh(), m_b.solid.mesh()));
    }

    const MovingSolid& m_a;
    const MovingSolid& m_b;
    double m_tolerance;
};

} // namespace

std::optional<Contact> firstContact(const MovingSolid& a, const MovingSolid& b, double from, double until,
                                    double toleranceMetres, const Progress& progress)
{
    const Pair pair(a, b, toleranceMetres);
    if (pair.clashesAt(from)) {
        return pair.contactAt(from);
    }
    const double rounding = roundingBetween(a.solid.mesh(), b.solid.mesh());
    Course course(a.ride, b.ride, from, until);
    ContactJudge judge(course, std::max(toleranceMetres, contactMetres) + rounding, rounding, progress);
    CourseWalk(course, a.solid.mesh(), b.solid.mesh(), judge).run();

    // Solids can sink into each other while each pair of their triangles only touches: equal beams in line do, and so
    // does a blade that enters along an edge of a mesh. So wherever surfaces touch, the static test has the last word.
    const std::optional<Contact>& contact = judge.contact();
    const double before = contact ? pair.justBefore(contact->seconds) : std::numeric_limits<double>::infinity();
    std::vector<double> instants = instantsIn(judge.touches(), course, before);
    if (contact && before > from) {
        instants.push_back(before);
    }
    double clear = from;
    for (const double seconds : instants) {
        progress.throwIfCancelled();
        if (pair.collidesAt(seconds)) {
            return pair.firstCollision(clear, seconds);
        }
        clear = seconds;
    }
    return contact;
}

} // namespace gantry
