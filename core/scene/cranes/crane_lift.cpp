#include "core/scene/cranes/crane_lift.h"

#include "core/base/distinct.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace gantry {
namespace {

using Flat = glm::dvec2;
using std::numbers::pi;

/// A load this near a polar crane's axis has no bearing worth following.
constexpr double centreMetres = 1e-4;

/// A crawler turns its tracks at a corner during this share of the next leg.
constexpr double turningShare = 0.1;

/// The top of a tilting load is taken as steady over this angle.
constexpr double tiltStepDegrees = 5;
constexpr double mostTiltSteps = 1000;

double bearingOf(const Vec3& way)
{
    return std::atan2(way.y, way.x);
}

/// The angle nearest to `near` that equals `radians` but for whole periods.
double unwrapped(double radians, double near, double period = 2 * pi)
{
    return near + std::remainder(radians - near, period);
}

/// Where the crane stands during a route. Stands are spread evenly over its time.
class Travel {
public:
    Travel(const Crane& crane, const Route& route)
    {
        const bool ownPlace = crane.kind != CraneKind::Crawler || route.craneStands.empty();
        const Vec3 first = ownPlace ? crane.base : route.craneStands.front();
        m_stands = ownPlace || route.craneStands.size() == 1 ? std::vector{first, first} : route.craneStands;
        double heading = glm::radians(crane.headingDegrees);
        bool hasMoved = false;
        for (std::size_t leg = 0; leg + 1 < m_stands.size(); ++leg) {
            if (const Vec3 way = m_stands[leg + 1] - m_stands[leg]; glm::length(Flat(way)) > centreMetres) {
                // Tracks run as well backwards.
                heading = unwrapped(bearingOf(way), heading, pi);
                if (!std::exchange(hasMoved, true)) {
                    std::ranges::fill(m_headings, heading);
                }
            }
            m_headings.push_back(heading);
        }
    }

    void addBreaks(std::vector<double>& breaks) const
    {
        for (std::size_t leg = 1; leg < m_headings.size(); ++leg) {
            breaks.push_back(static_cast<double>(leg) / legs());
            if (m_headings[leg] != m_headings[leg - 1]) {
                breaks.push_back((static_cast<double>(leg) + turningShare) / legs());
            }
        }
    }

    Vec3 standAt(double at) const
    {
        const auto [leg, part] = legAt(at);
        return m_stands[leg] + (m_stands[leg + 1] - m_stands[leg]) * part;
    }

    double headingAt(double at) const
    {
        const auto [leg, part] = legAt(at);
        return std::lerp(m_headings[leg == 0 ? 0 : leg - 1], m_headings[leg], std::min(part / turningShare, 1.0));
    }

private:
    double legs() const { return static_cast<double>(m_headings.size()); }

    std::pair<std::size_t, double> legAt(double at) const
    {
        const std::size_t leg = std::min(static_cast<std::size_t>(at * legs()), m_headings.size() - 1);
        return {leg, at * legs() - static_cast<double>(leg)};
    }

    std::vector<Vec3> m_stands;
    std::vector<double> m_headings; ///< For each leg.
};

/// Over the load's centre, level with the top of its box.
Vec3 hookPlace(const RouteMotion& route, double at)
{
    const RouteKey key = keyAt(route.route.keys, at);
    const Vec3 up = glm::conjugate(shiftOf(key, Vec3(0)).rotation) * Vec3(0, 0, 1);
    return route.bounds.centre() + key.offset + Vec3(0, 0, glm::dot(glm::abs(up), route.bounds.size()) / 2);
}

std::vector<double> breaksOf(std::span<const RouteKey> keys, const Travel& travel)
{
    std::vector<double> breaks{0, 1};
    travel.addBreaks(breaks);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const RouteKey& key = keys[index];
        const RouteKey& next = keys[std::min(index + 1, keys.size() - 1)];
        const double tilt =
            std::abs(next.pitchDegrees - key.pitchDegrees) + std::abs(next.rollDegrees - key.rollDegrees);
        const int steps = static_cast<int>(std::clamp(std::ceil(tilt / tiltStepDegrees), 1.0, mostTiltSteps));
        for (int step = 0; step < steps; ++step) {
            breaks.push_back(std::clamp(std::lerp(key.at, next.at, static_cast<double>(step) / steps), 0.0, 1.0));
        }
    }
    sortDistinct(breaks);
    return breaks;
}

/// `parts` are in order. Pieces that rounding leaves with no length are dropped.
std::vector<LiftStage> cutAt(const LiftStage& stage, std::vector<double> parts)
{
    parts.insert(parts.begin(), 0);
    parts.push_back(1);
    std::vector<LiftStage> pieces;
    for (std::size_t index = 0; index + 1 < parts.size(); ++index) {
        LiftStage piece = stage;
        for (const std::size_t end : {0U, 1U}) {
            const double part = parts[index + end];
            piece.at[end] = std::lerp(stage.at[0], stage.at[1], part);
            piece.stand[end] = stage.stand[0] + (stage.stand[1] - stage.stand[0]) * part;
            piece.hook[end] = stage.hookAt(part);
            piece.trackRadians[end] = std::lerp(stage.trackRadians[0], stage.trackRadians[1], part);
        }
        if (piece.at[0] < piece.at[1]) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

/// Where `isPast` turns true between the two, given that it does so once.
template <typename Predicate>
double turningPoint(double from, double until, const Predicate& isPast)
{
    for (int halving = 0; halving < 50; ++halving) {
        const double middle = (from + until) / 2;
        (isPast(middle) ? until : from) = middle;
    }
    return (from + until) / 2;
}

} // namespace

double LiftStage::nearestPart() const
{
    const Flat way(hook[1] - hook[0]);
    const double square = glm::dot(way, way);
    return square == 0 ? 0 : std::clamp(-glm::dot(Flat(hook[0]), way) / square, 0.0, 1.0);
}

std::vector<double> LiftStage::partsAtRadius(double metres) const
{
    const Flat way(hook[1] - hook[0]);
    const double square = glm::dot(way, way);
    if (square == 0) {
        return {};
    }
    const double nearest = -glm::dot(Flat(hook[0]), way) / square;
    const double miss = radiusAt(nearest);
    if (miss >= metres) {
        return {};
    }
    const double half = std::sqrt((metres - miss) * (metres + miss) / square);
    std::vector parts{nearest - half, nearest + half};
    std::erase_if(parts, [](double part) { return part <= 0 || part >= 1; });
    return parts;
}

CraneLift::CraneLift(const Crane& crane, const RouteMotion& route) : m_geometry(crane), m_period(route.period)
{
    const Travel travel(crane, route.route);
    const std::vector<double> breaks = breaksOf(route.route.keys, travel);
    for (std::size_t index = 0; index + 1 < breaks.size(); ++index) {
        LiftStage steady{.at = {breaks[index], breaks[index + 1]}};
        for (const std::size_t end : {0U, 1U}) {
            steady.stand[end] = travel.standAt(steady.at[end]);
            steady.hook[end] = hookPlace(route, steady.at[end]) - steady.stand[end];
            steady.trackRadians[end] = travel.headingAt(steady.at[end]);
        }
        for (const LiftStage& stage : cutAtRadii(steady)) {
            std::ranges::copy(cutAtRopeLimits(stage), std::back_inserter(m_stages));
        }
    }
    followBearings();
}

double CraneLift::innerRadius() const
{
    return std::max(m_geometry.leastRadius, centreMetres);
}

std::vector<LiftStage> CraneLift::cutAtRadii(const LiftStage& stage) const
{
    std::vector<double> parts = stage.partsAtRadius(innerRadius());
    std::ranges::copy(stage.partsAtRadius(m_geometry.greatestRadius), std::back_inserter(parts));
    std::ranges::sort(parts);
    std::vector<LiftStage> pieces = cutAt(stage, std::move(parts));
    for (LiftStage& piece : pieces) {
        // Not at the middle alone, where a straight path may just touch the circle.
        const double radius = (piece.radiusAt(0.25) + piece.radiusAt(0.5)) / 2;
        if (radius < innerRadius()) {
            piece.radius = LiftStage::Radius::TooNear;
        } else if (radius > m_geometry.greatestRadius) {
            piece.radius = LiftStage::Radius::TooFar;
        }
    }
    return pieces;
}

std::vector<LiftStage> CraneLift::cutAtRopeLimits(const LiftStage& stage) const
{
    // It passes each limit at most once on either side of its peak.
    const auto rope = [&](double part) { return ropeNeeded(stage, part); };
    const double peak = longestRopePart(stage);
    std::vector<double> parts;
    for (const double limit : {m_geometry.ropePiece, m_geometry.longestRope()}) {
        for (const double end : {0.0, 1.0}) {
            if (rope(end) < limit && rope(peak) > limit) {
                parts.push_back(turningPoint(end, peak, [&](double part) { return rope(part) > limit; }));
            }
        }
    }
    std::ranges::sort(parts);
    std::vector<LiftStage> pieces = cutAt(stage, std::move(parts));
    for (LiftStage& piece : pieces) {
        const double needed = (ropeNeeded(piece, 0.25) + ropeNeeded(piece, 0.5)) / 2;
        if (needed < m_geometry.ropePiece) {
            piece.rope = LiftStage::Rope::TooHigh;
        } else if (needed > m_geometry.longestRope()) {
            piece.rope = LiftStage::Rope::TooLow;
        }
    }
    return pieces;
}

void CraneLift::followBearings()
{
    // A bridge looks the same both ways, so if its trolley can pass the centre it need never turn more than a quarter.
    const bool reversible = m_geometry.kind == CraneKind::Polar && m_geometry.leastRadius == 0;
    double slew = m_geometry.parked.slewRadians;
    double side = 1;
    const auto aimAt = [&](const Vec3& hook) {
        if (glm::length(Flat(hook)) > centreMetres / 2) {
            slew = unwrapped(bearingOf(hook), slew, reversible ? pi : 2 * pi);
            side = std::cos(slew - bearingOf(hook)) < 0 ? -1 : 1;
        }
    };
    const auto isOutside = [](const LiftStage& stage) { return stage.radius != LiftStage::Radius::TooNear; };

    const auto firstOutside = std::ranges::find_if(m_stages, isOutside);
    aimAt((firstOutside == m_stages.end() ? m_stages.front() : *firstOutside).hook[0]);
    for (auto stage = m_stages.begin(); stage != m_stages.end();) {
        const double slewBefore = slew;
        const double sideBefore = side;
        const auto next = isOutside(*stage) ? std::next(stage) : std::find_if(stage, m_stages.end(), isOutside);
        if (isOutside(*stage)) {
            slew = unwrapped(bearingOf(stage->hook[1] * side), slew);
        } else if (next != m_stages.end()) {
            aimAt(next->hook[0]);
        }
        const double from = stage->at[0];
        const double span = std::prev(next)->at[1] - from;
        for (; stage != next; ++stage) {
            for (const std::size_t end : {0U, 1U}) {
                stage->slewRadians[end] = std::lerp(slewBefore, slew, (stage->at[end] - from) / span);
                stage->side[end] = std::lerp(sideBefore, side, (stage->at[end] - from) / span);
            }
        }
    }
}

double CraneLift::trolleyRadius(const LiftStage& stage, double part) const
{
    if (stage.radius == LiftStage::Radius::Within) {
        return stage.radiusAt(part);
    }
    return stage.radius == LiftStage::Radius::TooNear ? innerRadius() : m_geometry.greatestRadius;
}

double CraneLift::ropeNeeded(const LiftStage& stage, double part) const
{
    return m_geometry.sheaveHeightAt(trolleyRadius(stage, part)) - stage.hookAt(part).z - m_geometry.hookHeight;
}

double CraneLift::longestRopePart(const LiftStage& stage) const
{
    // The radius is convex over a stage, and a boom's tip is concave and falling in the radius, so this is concave.
    constexpr double step = 1e-7;
    return turningPoint(0, 1,
                        [&](double part) { return ropeNeeded(stage, part + step) <= ropeNeeded(stage, part - step); });
}

const LiftStage& CraneLift::stageAt(double at) const
{
    const auto found = std::ranges::upper_bound(m_stages, at, {}, [](const LiftStage& stage) { return stage.at[1]; });
    return found == m_stages.end() ? m_stages.back() : *found;
}

CraneStance CraneLift::stanceAt(double at) const
{
    const LiftStage& stage = stageAt(at);
    const double part = stage.partAt(at);
    const auto between = [&](const std::array<double, 2>& ends) { return std::lerp(ends[0], ends[1], part); };
    CraneStance stance{.stand = stage.stand[0] + (stage.stand[1] - stage.stand[0]) * part,
                       .trackRadians = between(stage.trackRadians),
                       .slewRadians = between(stage.slewRadians),
                       .radiusMetres = between(stage.side) * trolleyRadius(stage, part),
                       .ropeMetres =
                           std::clamp(ropeNeeded(stage, part), m_geometry.ropePiece, m_geometry.longestRope())};
    if (stage.radius != LiftStage::Radius::TooNear) {
        // A straight path turns less than half a circle, so the steady guess is near enough to unwrap by.
        stance.slewRadians = unwrapped(bearingOf(stage.hookAt(part) * stage.side[0]), stance.slewRadians);
    }
    return stance;
}

} // namespace gantry
