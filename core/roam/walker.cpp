#include "core/roam/walker.h"

#include "core/base/error.h"

#include <fmt/core.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr double gravityMetresPerSecondSquared = 9.81;
constexpr double fastestFallMetresPerSecond = 50;
constexpr double longestFrameSeconds = 0.25;

/// Makes one move under the chosen response. `go(state, motion, slides)` moves the state, and returns the part of the
/// motion that it made before the first wall.
template <typename State, typename Go>
void respond(const WalkerSettings& settings, State& state, const Vec3& motion, const Go& go)
{
    const double made = go(state, motion, settings.response == Response::Slide);
    if (made == 1 || settings.response != Response::Deflect) {
        return;
    }
    const Vec3 rest = motion * (1 - made);
    for (int turns = 1; turns * settings.deflectStepRadians < 2 * std::numbers::pi - 1e-9; ++turns) {
        State turned = state;
        if (go(turned, turnAboutZ(-turns * settings.deflectStepRadians) * rest, false) == 1) {
            state = turned;
            return;
        }
    }
    // No turn clears a floor or a ceiling.
    go(state, rest, true);
}

} // namespace

Walker::Walker(const Solids& solids, const WalkerSettings& settings, RoamMode mode)
    : m_solids(&solids), m_settings(settings), m_mode(mode)
{
    checkSettings(settings);
    m_eye = m_eyeBefore = upward * eyeHeight();
}

void Walker::setSettings(const WalkerSettings& settings)
{
    checkSettings(settings);
    if (settings != m_settings) {
        m_settings = settings;
        m_solidsVersion.reset();
    }
}

void Walker::setMode(RoamMode mode)
{
    if (mode != m_mode) {
        const Vec3 eyePlace = position() + upward * eyeHeight();
        m_mode = mode;
        placeEyeAt(eyePlace);
    }
}

void Walker::placeAt(const Vec3& position)
{
    if (!isPlausible(position)) {
        throw Error({.cause = fmt::format("the walker cannot stand at {:g}, {:g}, {:g}, which is no place on Earth",
                                          position.x, position.y, position.z)});
    }
    const Hull body = hull();
    m_lastFooting = m_freePlaces.nearest(body, position);
    m_solidsVersion = m_solids->version();
    m_stand = {m_lastFooting, m_lastFooting.z, Support::Ground};
    m_hovering = true;
    m_fallMetresPerSecond = 0;
    if (m_mode == RoamMode::Walk) {
        seekGround(Legs(body, m_settings));
    }
    m_eye = m_eyeBefore = m_stand.feet + upward * eyeHeight();
}

void Walker::placeEyeAt(const Vec3& eye)
{
    placeAt(eye - upward * eyeHeight());
}

void Walker::advance(const Wish& wish, double elapsedSeconds)
{
    if (elapsedSeconds > 0) {
        m_spareSeconds += std::min(elapsedSeconds, longestFrameSeconds);
    }
    // Frames that add up to a whole step must not fall short of it by their rounding.
    while (m_spareSeconds > stepSeconds - 1e-9) {
        m_spareSeconds -= stepSeconds;
        step(wish);
    }
}

void Walker::step(const Wish& wish)
{
    m_eyeBefore = m_eye;
    if (m_solidsVersion != m_solids->version()) {
        getFree();
    }
    const Vec3 direction = m_mode == RoamMode::Walk ? levelPart(wish.direction) : wish.direction;
    const double length = glm::length(direction);
    const double stepMetres = speed() * stepSeconds * (wish.run ? m_settings.runFactor : 1);
    Vec3 motion = direction * (stepMetres / std::max(length, 1.0));
    // Also false for a motion that is not finite.
    if (!isPlausible(position() + motion)) {
        motion = Vec3(0);
    }
    if (m_mode == RoamMode::Fly) {
        fly(motion);
    } else {
        walk(motion);
    }
    easeEye();
}

Vec3 Walker::eye() const
{
    return m_eyeBefore + (m_eye - m_eyeBefore) * std::clamp(m_spareSeconds / stepSeconds, 0.0, 1.0);
}

double Walker::speed() const
{
    return m_mode == RoamMode::Fly ? m_settings.flyMetresPerSecond : m_settings.walkMetresPerSecond;
}

bool Walker::isAtRest() const
{
    return m_solidsVersion == m_solids->version() && !isFalling() && glm::distance(m_eyeBefore, m_eye) < 1e-6;
}

double Walker::eyeHeight() const
{
    return m_mode == RoamMode::Fly ? 0 : m_settings.heightMetres - m_settings.widthMetres / 4;
}

void Walker::getFree()
{
    m_solidsVersion = m_solids->version();
    if (const Vec3 place = m_freePlaces.nearest(hull(), position()); place != position()) {
        placeAt(place);
    }
}

void Walker::fly(const Vec3& motion)
{
    const Hull body = hull();
    respond(m_settings, m_stand.feet, motion, [&](Vec3& camera, const Vec3& way, bool slides) {
        if (slides) {
            body.slide(camera, way);
            return 1.0;
        }
        const std::optional<Hit> hit = body.move(camera, way);
        return hit ? hit->fraction : 1.0;
    });
}

void Walker::walk(const Vec3& motion)
{
    const Hull body = hull();
    const Legs legs(body, m_settings);
    respond(m_settings, m_stand, motion,
            [&](Stand& stand, const Vec3& way, bool slides) { return legs.walk(stand, way, slides); });
    if (m_hovering) {
        seekGround(legs);
    } else if (m_stand.support == Support::None) {
        fall(legs);
    }
    if (!m_hovering && m_stand.support != Support::None) {
        m_fallMetresPerSecond = 0;
        noteFooting();
    }
}

void Walker::fall(const Legs& legs)
{
    m_fallMetresPerSecond =
        std::min(m_fallMetresPerSecond + gravityMetresPerSecondSquared * stepSeconds, fastestFallMetresPerSecond);
    legs.drop(m_stand, m_fallMetresPerSecond * stepSeconds);
    const double crown = position().z + m_settings.heightMetres;
    if (m_stand.support == Support::None && crown < m_solids->world().octree().bounds().min.z) {
        placeAt(m_lastFooting);
    }
}

/// Ends the hovering if a fall from here would end on something.
void Walker::seekGround(const Legs& legs)
{
    const double height = position().z - m_solids->world().octree().bounds().min.z;
    Stand landing = m_stand;
    legs.drop(landing, std::max(height, 0.0) + legs.reach());
    if (landing.support == Support::None) {
        m_stand.support = Support::Ground;
        return;
    }
    m_hovering = false;
    if (glm::distance(landing.feet, position()) <= legs.reach()) {
        m_stand = landing;
    } else {
        m_stand.support = Support::None;
    }
}

/// A place to come back to has ground under the middle of the feet, not just under their rim.
void Walker::noteFooting()
{
    const Vec3& feet = position();
    const Vec3 near = upward * (m_settings.widthMetres / 2);
    if (m_stand.support == Support::Ground &&
        (m_stand.groundHeight - feet.z < Hull::skinMetres ||
         m_solids->world().anyHit({feet + near, feet - near}, {Solids::solidLayer}))) {
        m_lastFooting = feet;
    }
}

void Walker::easeEye()
{
    constexpr double keptEachStep = 0.8;
    const Vec3 target = position() + upward * eyeHeight();
    // The eye stays inside the body, so it can never see through a ceiling.
    const double lag =
        std::clamp((m_eye.z - target.z) * keptEachStep, -m_settings.heightMetres / 4, m_settings.widthMetres / 8);
    m_eye = m_mode == RoamMode::Walk && std::abs(lag) > Hull::skinMetres ? target + upward * lag : target;
}

} // namespace gantry
