#include "core/scene/cranes/crane_motion.h"

#include <cmath>

namespace gantry {
namespace {

using Flat = glm::dvec2;

/// The greatest magnitudes of a quantity's first two derivatives in time.
struct Rates {
    double speed = 0;
    double acceleration = 0;

    /// Of a function of this quantity, whose own derivatives are at most these.
    Rates through(double slope, double bend) const
    {
        return {slope * speed, bend * speed * speed + slope * acceleration};
    }

    /// Of a point one metre from the axis of this angle.
    double swing() const { return speed * speed + acceleration; }
};

struct JointRates {
    Rates slew;
    Rates radius;
    Rates luff;
    Rates sheaveHeight;
    double sheaveAcceleration = 0; ///< Sideways.
};

/// Between two parts of a stage that lasts `seconds`.
JointRates ratesOver(const CraneLift& lift, const LiftStage& stage, double from, double until, double seconds)
{
    JointRates rates;
    if (stage.radius == LiftStage::Radius::TooNear) {
        rates.slew.speed = std::abs(stage.slewRadians[1] - stage.slewRadians[0]) / seconds;
        const double crossing = std::abs(stage.side[1] - stage.side[0]) / seconds;
        rates.sheaveAcceleration = lift.innerRadius() * (rates.slew.swing() + 2 * crossing * rates.slew.speed);
        return rates;
    }

    // The load is at d(t) from the axis, with constant velocity v, so m = |d x v| is constant too. Then
    // slew' = m / r^2, slew'' = 2 m r' / r^3 and r'' = m^2 / r^3. As r is convex, r' is greatest at an end.
    const Flat velocity = Flat(stage.hook[1] - stage.hook[0]) / seconds;
    const double moment = std::abs(stage.hook[0].x * velocity.y - stage.hook[0].y * velocity.x);
    const double nearest = stage.radiusAt(std::clamp(stage.nearestPart(), from, until));
    const auto radialSpeedAt = [&](double part) {
        return std::abs(glm::dot(Flat(stage.hookAt(part)), velocity)) / stage.radiusAt(part);
    };
    const double radialSpeed = std::max(radialSpeedAt(from), radialSpeedAt(until));
    rates.slew.speed = moment / (nearest * nearest);
    rates.slew.acceleration = 2 * rates.slew.speed * radialSpeed / nearest;

    const CraneGeometry& crane = lift.geometry();
    if (stage.radius == LiftStage::Radius::TooFar) {
        rates.sheaveAcceleration = crane.greatestRadius * rates.slew.swing();
        return rates;
    }
    rates.radius = {radialSpeed, rates.slew.speed * rates.slew.speed * nearest};
    if (crane.kind == CraneKind::Crawler) {
        // With x = r - foot and z = sqrt(length^2 - x^2), the luff is acos(x / length). All four derivatives grow with
        // x.
        const double farthest = std::max(stage.radiusAt(from), stage.radiusAt(until));
        const double x = farthest - crane.footRadius;
        const double z = crane.boomRiseAt(farthest);
        rates.luff = rates.radius.through(1 / z, x / (z * z * z));
        rates.sheaveHeight = rates.radius.through(x / z, crane.length * crane.length / (z * z * z));
    }
    return rates;
}

MotionBounds backstayBounds(const CraneGeometry& crane, const JointRates& rates, bool atMastTip)
{
    // In the triangle of the mast m, the way back to the anchor a and the backstay d >= m - a, the backstay's angle has
    // derivatives m (m + a cos) / d^2 and m a (m^2 - a^2) sin / d^4 in the mast's.
    constexpr double m = mastToAnchorRatio;
    constexpr double d = m - 1;
    const Rates tilt = rates.luff.through(m / d, m * (m * m - 1) / (d * d * d * d));
    Vec3 acceleration = Vec3(1, 1, 0) * (crane.anchorBehindFoot - crane.footRadius) * rates.slew.swing();
    if (atMastTip) {
        const double mast = m * crane.anchorBehindFoot;
        const double sideways =
            (crane.footRadius + mast) * rates.slew.swing() + 2 * mast * rates.slew.speed * rates.luff.speed;
        acceleration = Vec3(sideways, sideways, 0) + mast * rates.luff.swing();
    }
    return {acceleration, rates.slew.speed, rates.slew.acceleration, tilt.speed, tilt.acceleration};
}

} // namespace

CraneMotion::CraneMotion(std::shared_ptr<const CraneLift> lift, CraneJob job, double along)
    : m_lift(std::move(lift)), m_job(job), m_along(along),
      m_startSeconds(static_cast<double>(m_lift->period().start.time_since_epoch().count())),
      m_lengthSeconds(static_cast<double>((m_lift->period().finish - m_lift->period().start).count()))
{
}

std::vector<double> CraneMotion::breaks() const
{
    std::vector<double> breaks{m_startSeconds};
    for (const LiftStage& stage : m_lift->stages()) {
        if (const double end = m_startSeconds + stage.at[1] * m_lengthSeconds; end > breaks.back()) {
            breaks.push_back(end);
        }
    }
    return breaks;
}

Pose CraneMotion::poseAt(double seconds) const
{
    return m_lift->geometry().frameOf(m_job, m_along, m_lift->stanceAt((seconds - m_startSeconds) / m_lengthSeconds));
}

MotionBounds CraneMotion::boundsOver(double from, double until) const
{
    const double fromAt = (from - m_startSeconds) / m_lengthSeconds;
    const double untilAt = (until - m_startSeconds) / m_lengthSeconds;
    const LiftStage& stage = m_lift->stageAt((fromAt + untilAt) / 2);
    const double seconds = (stage.at[1] - stage.at[0]) * m_lengthSeconds;
    if (m_job == CraneJob::Tracks) {
        return {.yawRate = std::abs(stage.trackRadians[1] - stage.trackRadians[0]) / seconds};
    }

    const CraneGeometry& crane = m_lift->geometry();
    const JointRates rates = ratesOver(*m_lift, stage, stage.partAt(fromAt), stage.partAt(untilAt), seconds);
    const Vec3 sideways(1, 1, 0);
    switch (m_job) {
    case CraneJob::Boom:
        return {sideways * crane.footRadius * rates.slew.swing(), rates.slew.speed, rates.slew.acceleration,
                rates.luff.speed, rates.luff.acceleration};
    case CraneJob::Backstay:
        return backstayBounds(crane, rates, m_along != 0);
    case CraneJob::Trolley:
        return {sideways * rates.sheaveAcceleration, rates.slew.speed, rates.slew.acceleration};
    case CraneJob::Rope:
    case CraneJob::Hook: {
        // The lower end moves as steadily as the load does, unless the rope is at a limit.
        const double lower = stage.rope != LiftStage::Rope::Within ? 0 : m_job == CraneJob::Hook ? 1 : m_along;
        return {sideways * rates.sheaveAcceleration + Vec3(0, 0, (1 - lower) * rates.sheaveHeight.acceleration)};
    }
    default:
        return {.yawRate = rates.slew.speed, .yawAcceleration = rates.slew.acceleration};
    }
}

} // namespace gantry
