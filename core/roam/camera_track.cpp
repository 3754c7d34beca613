#include "core/roam/camera_track.h"

#include "core/roam/camera_paths.h"

#include <cmath>
#include <numbers>

namespace gantry {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Points nearer than this are one point.
constexpr double stillMetres = 1e-4;

template <typename Value>
Value hermite(const Value& from, const Value& fromRate, const Value& to, const Value& toRate, double span, double part)
{
    const double rest = 1 - part;
    return from + (to - from) * (part * part * (3 - 2 * part)) +
           (fromRate * rest - toRate * part) * (span * part * rest);
}

/// The rate at a key that keeps a cubic between its neighbours' values. Fritsch and Butland (1984).
template <typename Vector>
Vector monotoneRate(const Vector& stepIn, double spanIn, const Vector& stepOut, double spanOut)
{
    Vector rate(0);
    for (int axis = 0; axis < Vector::length(); ++axis) {
        if (stepIn[axis] * stepOut[axis] > 0) {
            rate[axis] =
                3 * (spanIn + spanOut) /
                ((spanIn + 2 * spanOut) * spanIn / stepIn[axis] + (spanOut + 2 * spanIn) * spanOut / stepOut[axis]);
        }
    }
    return rate;
}

/// From the eye to the target.
Vec3 sightOf(const glm::dvec4& aim)
{
    const double level = std::cos(aim.y);
    return Vec3(level * std::cos(aim.x), level * std::sin(aim.x), std::sin(aim.y)) * std::exp(aim.z);
}

Vec3 sightVelocity(const glm::dvec4& aim, const glm::dvec4& rate)
{
    const Vec3 sight = sightOf(aim);
    const Vec3 raised = sightOf(aim + glm::dvec4(0, fullTurn / 4, 0, 0));
    return Vec3(-sight.y, sight.x, 0) * rate.x + raised * rate.y + sight * rate.z;
}

double travel(const Vec3& from, const Vec3& to)
{
    const double metres = glm::distance(from, to);
    return metres < stillMetres ? 0 : metres;
}

/// The point of the line of sight that is steered: 0 is the eye and 1 the target.
Vec3 pivotOf(const CameraKey& key, double share)
{
    return glm::mix(key.eye, key.target, share);
}

} // namespace

CameraTrack::CameraTrack(const CameraPath& path) : m_keys(path.keys), m_smooth(path.smooth), m_knots(path.keys.size())
{
    checkKeys(path);
    findAims();
    const std::size_t last = m_keys.size() - 1;
    for (std::size_t key = 1; key < last; ++key) {
        findRates(key, key - 1, key);
    }
    if (last > 2 && travel(m_keys[0].eye, m_keys[last].eye) + travel(m_keys[0].target, m_keys[last].target) == 0) {
        findRates(0, last - 1, 0);
        findRates(last, last - 1, 0);
    }
    findPaces();
}

void CameraTrack::findAims()
{
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        const CameraKey& key = m_keys[index];
        const Vec3 sight = key.target - key.eye;
        const double level = std::hypot(sight.x, sight.y);
        // Straight up or down, north is at the top of the view.
        double yaw =
            level < 1e-9 * std::abs(sight.z) ? std::copysign(fullTurn / 4, -sight.z) : std::atan2(sight.y, sight.x);
        if (index > 0) {
            const double before = m_knots[index - 1].aim.x;
            yaw = before + std::remainder(yaw - before, fullTurn);
        }
        m_knots[index].aim = {yaw, std::atan2(sight.z, level), std::log(glm::length(sight)),
                              key.fovDegrees.value_or(walkerFovDegrees)};
    }
}

/// `before` and `after` are the keys at which the stretches on either side of `key` begin.
void CameraTrack::findRates(std::size_t key, std::size_t before, std::size_t after)
{
    const CameraKey& a = m_keys[before];
    const CameraKey& b = m_keys[before + 1];
    const CameraKey& c = m_keys[after];
    const CameraKey& d = m_keys[after + 1];
    const double spanIn = b.seconds - a.seconds;
    const double spanOut = d.seconds - c.seconds;
    const double eyes = travel(a.eye, b.eye) * travel(c.eye, d.eye);
    const double targets = travel(a.target, b.target) * travel(c.target, d.target);
    // It rests at a cut, and where any motion would disturb both an eye and a target that should stay put.
    if (spanIn == 0 || spanOut == 0 || eyes + targets == 0) {
        return;
    }
    const double share = eyes / (eyes + targets);
    Knot& knot = m_knots[key];
    knot.aimRate = monotoneRate(m_knots[before + 1].aim - m_knots[before].aim, spanIn,
                                m_knots[after + 1].aim - m_knots[after].aim, spanOut);
    knot.eyeVelocity =
        monotoneRate(pivotOf(b, share) - pivotOf(a, share), spanIn, pivotOf(d, share) - pivotOf(c, share), spanOut) -
        sightVelocity(knot.aim, knot.aimRate) * share;
}

void CameraTrack::findPaces()
{
    for (const CameraKey& key : m_keys) {
        if (key.date) {
            m_dates.push_back({key.seconds, *key.date});
        }
    }
    const auto paceAfter = [this](std::size_t index) {
        const double span = m_dates[index + 1].seconds - m_dates[index].seconds;
        return span > 0 ? static_cast<double>((m_dates[index + 1].date - m_dates[index].date).count()) / span : 0;
    };
    for (std::size_t index = 0; index < m_dates.size() && m_dates.size() > 1; ++index) {
        const double in = paceAfter(std::max<std::size_t>(index, 1) - 1);
        const double out = paceAfter(std::min(index, m_dates.size() - 2));
        m_dates[index].pace = in * out <= 0 ? 0 : std::abs(in) < std::abs(out) ? in : out;
    }
}

std::optional<SiteTime> CameraTrack::dateAt(double seconds) const
{
    if (m_dates.empty()) {
        return std::nullopt;
    }
    const auto to = std::ranges::upper_bound(m_dates, seconds, {}, &Dated::seconds);
    if (to == m_dates.begin() || to == m_dates.end()) {
        return to == m_dates.begin() ? to->date : m_dates.back().date;
    }
    const Dated& from = to[-1];
    const double span = to->seconds - from.seconds;
    const double part = (seconds - from.seconds) / span;
    const auto whole = static_cast<double>((to->date - from.date).count());
    const double passed = m_smooth ? hermite(0.0, from.pace, whole, to->pace, span, part) : whole * part;
    return from.date + std::chrono::seconds(std::llround(passed));
}

CameraKey CameraTrack::curvedAt(std::size_t from, double seconds) const
{
    const CameraKey& a = m_keys[from];
    const CameraKey& b = m_keys[from + 1];
    const Knot& start = m_knots[from];
    const Knot& end = m_knots[from + 1];
    const double span = b.seconds - a.seconds;
    const double part = (seconds - a.seconds) / span;

    const double eyeTravel = travel(a.eye, b.eye);
    const double share = eyeTravel == 0 ? 0 : eyeTravel / (eyeTravel + travel(a.target, b.target));
    const auto pivotVelocity = [share](const Knot& knot) {
        return knot.eyeVelocity + sightVelocity(knot.aim, knot.aimRate) * share;
    };
    const Vec3 pivot =
        hermite(pivotOf(a, share), pivotVelocity(start), pivotOf(b, share), pivotVelocity(end), span, part);
    const Aim aim = hermite(start.aim, start.aimRate, end.aim, end.aimRate, span, part);
    const Vec3 sight = sightOf(aim);
    return {.eye = pivot - sight * share, .target = pivot + sight * (1 - share), .fovDegrees = aim.w};
}

CameraKey CameraTrack::at(double seconds) const
{
    const auto next = std::ranges::upper_bound(m_keys, seconds, {}, &CameraKey::seconds);
    const auto index = static_cast<std::size_t>(next - m_keys.begin());
    CameraKey key;
    if (index == 0 || index == m_keys.size()) {
        key = index == 0 ? m_keys.front() : m_keys.back();
        key.fovDegrees = key.fovDegrees.value_or(walkerFovDegrees);
    } else if (m_smooth) {
        key = curvedAt(index - 1, seconds);
    } else {
        // Straight lines for the target as well would flip the view where two keys face opposite ways.
        const CameraKey& from = next[-1];
        const double part = (seconds - from.seconds) / (next->seconds - from.seconds);
        const Aim aim = glm::mix(m_knots[index - 1].aim, m_knots[index].aim, part);
        key.eye = glm::mix(from.eye, next->eye, part);
        key.target = key.eye + sightOf(aim);
        key.fovDegrees = aim.w;
    }
    key.seconds = seconds;
    key.date = dateAt(seconds);
    return key;
}

} // namespace gantry
