#include "core/collision/moving/course.h"

#include "core/base/distinct.h"

namespace gantry {
namespace {

/// The bounds with the step's length as the unit of time, and finite, so that none times zero is zero.
MotionBounds boundsPerStep(const Ride& ride, double from, double until)
{
    if (!ride.motion) {
        return {};
    }
    const MotionBounds bounds = ride.motion->boundsOver(from, until);
    const double length = until - from;
    constexpr double endless = 1e9;
    const auto rate = [&](double perSecond) { return std::fmin(perSecond * length, endless); };
    const auto change = [&](double perSecondSquared) { return rate(perSecondSquared * length); };
    return {{change(bounds.acceleration.x), change(bounds.acceleration.y), change(bounds.acceleration.z)},
            rate(bounds.yawRate),
            change(bounds.yawAcceleration),
            rate(bounds.tiltRate),
            change(bounds.tiltAcceleration)};
}

/// A curve strays from its chord by at most an eighth of its greatest acceleration. A point at q in its own frame,
/// and at d from the other's pivot, has d'' = P'' + R''q. The other, turning at w, sees d'' - 2w×d' - w'×d + w×(w×d).
Bend bendOf(const MotionBounds& own, const MotionBounds& other, double pivotTravel)
{
    const Vec3 acceleration = own.acceleration + other.acceleration;
    Bend bend;
    bend.fixed = {.level = std::hypot(acceleration.x, acceleration.y), .rise = acceleration.z};
    bend.perOwnMetre = {.level = own.yawRate * own.yawRate + own.yawAcceleration,
                        .round = (2 * own.yawRate + own.tiltRate) * own.tiltRate + own.tiltAcceleration};

    const double turn = other.yawRate + other.tiltRate;
    const double perDistance =
        turn * turn + other.yawAcceleration + other.tiltAcceleration + other.yawRate * other.tiltRate;
    // Distances are measured at the start, and grow by no more than the speed.
    const double perSpeed = 2 * turn + perDistance;
    bend.fixed.level += perSpeed * (pivotTravel + glm::length(acceleration) / 2);
    bend.perOwnMetre.level += perSpeed * (own.yawRate + own.tiltRate);
    bend.perOtherMetre.level = perDistance;

    const bool upStays = other.tiltRate == 0;
    for (Bulge* term : {&bend.fixed, &bend.perOwnMetre, &bend.perOtherMetre}) {
        *term = upStays ? Bulge{term->level / 8, term->rise / 8, term->round / 8} : Bulge{.round = term->most() / 8};
    }
    return bend;
}

} // namespace

Bulge Step::bulgeOf(std::size_t side, const Vec3& centre, double radius) const
{
    if (isStraight) {
        return {};
    }
    const Bend& bend = bends[side];
    const double own = glm::distance(centre, bend.ownPivot) + radius;
    const double other =
        bend.perOtherMetre.most() > 0 ? glm::distance(start->toOther[side](centre), bend.otherPivot) + radius : 0;
    return {bend.fixed.level + bend.perOwnMetre.level * own + bend.perOtherMetre.level * other, bend.fixed.rise,
            bend.fixed.round + bend.perOwnMetre.round * own + bend.perOtherMetre.round * other};
}

Course::Course(const Ride& a, const Ride& b, double from, double until) : m_rides{&a, &b}
{
    if (a.motion == b.motion || !(from < until)) {
        return;
    }
    std::vector<double> times{from, until};
    for (std::size_t side = 0; side < 2; ++side) {
        if (const Motion* motion = m_rides[side]->motion.get()) {
            const std::vector<double> breaks = motion->breaks();
            m_spans[side] = {breaks.front(), breaks.back()};
            times.insert(times.end(), std::ranges::upper_bound(breaks, from), std::ranges::lower_bound(breaks, until));
        }
    }
    sortDistinct(times);

    m_breaks.reserve(times.size());
    for (const double seconds : times) {
        m_breaks.push_back(instantAt(seconds));
    }
    m_wholeSteps.reserve(times.size() - 1);
    for (std::size_t index = 1; index < times.size(); ++index) {
        Step& piece = m_wholeSteps.emplace_back(stepBetween(m_breaks[index - 1], m_breaks[index]));
        piece.previous = m_pieces.empty() ? nullptr : m_pieces.back();
        m_pieces.push_back(&piece);
    }
}

const std::array<Step*, 2>& Course::halvesOf(Step& step)
{
    if (step.halves[0] == nullptr) {
        const Instant& middle = m_middles.emplace_back(instantAt(step.timeAt(0.5)));
        step.halves = {&m_halves.emplace_back(stepBetween(*step.start, middle)),
                       &m_halves.emplace_back(stepBetween(middle, *step.end))};
        step.halves[0]->previous = step.halves[1]->previous = &step;
    }
    return step.halves;
}

Instant Course::instantAt(double seconds) const
{
    Instant instant{.seconds = seconds};
    std::array<Pose, 2> frames;
    for (std::size_t side = 0; side < 2; ++side) {
        const Ride& ride = *m_rides[side];
        frames[side] = ride.motion ? ride.motion->poseAt(seconds) : Pose();
        instant.poses[side] = ride.motion ? frames[side] * ride.mount : ride.mount;
    }
    instant.toOther[0] = FrameChange::between(instant.poses[0], instant.poses[1]);
    instant.toOther[1] = instant.toOther[0].reversed();
    instant.spread = absolute(instant.toOther[0].turn);
    instant.pivotsApart = frames[0].position - frames[1].position;
    return instant;
}

Step Course::stepBetween(const Instant& start, const Instant& end) const
{
    std::array<MotionBounds, 2> bounds;
    std::array<Vec3, 2> pivots{};
    Step step{.start = &start, .end = &end};
    for (std::size_t side = 0; side < 2; ++side) {
        if (start.seconds >= m_spans[side].first && end.seconds <= m_spans[side].second) {
            bounds[side] = boundsPerStep(*m_rides[side], start.seconds, end.seconds);
        }
        pivots[side] = m_rides[side]->mount.toLocal(Vec3(0));
        step.turnRadians += bounds[side].yawRate + bounds[side].tiltRate;
    }
    step.isStraight = step.turnRadians == 0 && bounds[0].acceleration + bounds[1].acceleration == Vec3(0);
    if (step.isStraight) {
        return step;
    }
    const double pivotTravel = glm::distance(start.pivotsApart, end.pivotsApart);
    for (std::size_t side = 0; side < 2; ++side) {
        Bend& bend = step.bends[side] = bendOf(bounds[side], bounds[1 - side], pivotTravel);
        bend.ownPivot = pivots[side];
        bend.otherPivot = pivots[1 - side];
        bend.up = glm::conjugate(start.poses[1 - side].rotation) * Vec3(0, 0, 1);
        bend.sines = glm::sqrt(glm::max(1.0 - bend.up * bend.up, 0.0));
    }
    return step;
}

} // namespace gantry
