#include "core/roam/walker.h"

#include "core/base/error.h"
#include "core/roam/open_ground.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr double gravityMetresPerSecondSquared = 9.81;
constexpr double fastestFallMetresPerSecond = 50;
constexpr double longestFrameSeconds = 0.25;

/// In heights a second.
constexpr double postureRate = 1.6;

/// Having fallen off the model, it does not step off again within this distance.
constexpr double warinessMetres = 2;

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
    : m_solids(&solids), m_settings(settings), m_body(settings), m_mode(mode)
{
    checkSettings(settings);
    placeAt(Vec3(0));
}

void Walker::setSettings(const WalkerSettings& settings)
{
    checkSettings(settings);
    if (settings == m_settings) {
        return;
    }
    const bool wasUpright = height() == m_settings.heightMetres;
    m_body = m_settings = settings;
    m_body.heightMetres = wasUpright ? settings.heightMetres : crouchedHeight();
    m_solidsVersion.reset();
}

void Walker::setMode(RoamMode mode)
{
    if (mode != m_mode) {
        const Vec3 eyePlace = position() + upward * eyeHeight();
        m_mode = mode;
        placeEyeAt(eyePlace);
    }
}

void Walker::placeAt(const Vec3& position, bool crouched)
{
    if (!isPlausible(position)) {
        throw Error({.cause = fmt::format("the walker cannot stand at {:g}, {:g}, {:g}, which is no place on Earth",
                                          position.x, position.y, position.z)});
    }
    m_body.heightMetres = crouched ? crouchedHeight() : m_settings.heightMetres;
    m_openGround.reset();
    m_brink.reset();
    settleAt(position);
}

void Walker::placeEyeAt(const Vec3& eye)
{
    m_body = m_settings;
    placeAt(eye - upward * eyeHeight());
}

void Walker::settleAt(const Vec3& position)
{
    const Hull body = hull();
    const Vec3 place = m_settings.collides ? m_surroundings.nearestFreePlace(body, position) : position;
    m_solidsVersion = m_solids->version();
    m_stand = {place, place.z, Support::Ground};
    m_lastFooting = {place, height()};
    m_fallMetresPerSecond = 0;
    if (hasWeight()) {
        const Legs legs(body, m_body);
        Stand landing = m_stand;
        legs.drop(landing, std::max(place.z - body.world().octree().bounds().min.z, 0.0) + legs.reach());
        if (landing.support == Support::None) {
            m_openGround = place.z;
        } else if (glm::distance(landing.feet, place) <= legs.reach()) {
            m_stand = landing;
        } else {
            m_stand.support = Support::None;
        }
    }
    m_surroundings.watch(body, m_stand.feet);
    m_eye = m_eyeBefore = m_stand.feet + upward * eyeHeight();
}

int Walker::stepsIn(double elapsedSeconds)
{
    if (elapsedSeconds > 0) {
        m_spareSeconds += std::min(elapsedSeconds, longestFrameSeconds);
    }
    int steps = 0;
    // Frames that add up to a whole step must not fall short of it by their rounding.
    for (; m_spareSeconds > stepSeconds - 1e-9; ++steps) {
        m_spareSeconds -= stepSeconds;
    }
    return steps;
}

void Walker::advance(const Wish& wish, double elapsedSeconds)
{
    for (int left = stepsIn(elapsedSeconds); left > 0; --left) {
        step(wish);
    }
}

void Walker::step(const Wish& wish)
{
    followSolids();
    m_wasDisturbed = false;
    m_eyeBefore = m_eye;
    changePosture(wish.crouch);
    const Vec3 direction = hasWeight() ? levelPart(wish.direction) : wish.direction;
    Vec3 motion = direction * (speed(wish) * stepSeconds / std::max(glm::length(direction), 1.0));
    // Also false for a motion that is not finite.
    if (!isPlausible(position() + motion)) {
        motion = Vec3(0);
    }
    const Stand before = m_stand;
    if (!m_settings.collides) {
        passThrough(motion);
    } else if (m_mode == RoamMode::Fly || motion.z != 0) {
        fly(motion);
    } else {
        walk(motion);
    }
    if (hasWeight()) {
        keepOnModel(before, motion);
    } else if (isFalling()) {
        m_stand = {position(), position().z, Support::Ground};
    }
    if (!isFalling()) {
        m_fallMetresPerSecond = 0;
        noteFooting();
    }
    m_surroundings.watch(hull(), position());
    easeEye();
}

void Walker::followSolids()
{
    if (m_solidsVersion == m_solids->version()) {
        return;
    }
    m_solidsVersion = m_solids->version();
    const Displacement moved =
        m_surroundings.follow(hull(), position(), isFalling() ? ObjectId() : m_stand.ground, m_settings.collides);
    const Vec3 way = moved.position - position();
    m_stand.feet = moved.position;
    m_stand.groundHeight += way.z;
    m_lastFooting.feet += moved.carried;
    m_turnedRadians += moved.turnRadians;
    // The eye keeps its place in the body, or a car would seem to shake round its rider.
    m_eye += way;
    m_eyeBefore += way;
    m_wasDisturbed = true;
}

Vec3 Walker::eye() const
{
    return m_eyeBefore + (m_eye - m_eyeBefore) * std::clamp(m_spareSeconds / stepSeconds, 0.0, 1.0);
}

double Walker::eyeHeight() const
{
    return m_mode == RoamMode::Fly ? 0 : height() - m_settings.widthMetres / 4;
}

double Walker::speed(const Wish& wish) const
{
    const double factor = wish.run ? m_settings.runFactor : 1;
    if (m_mode == RoamMode::Fly) {
        return m_settings.flyMetresPerSecond * factor;
    }
    return m_settings.walkMetresPerSecond * factor * (height() < m_settings.heightMetres ? crouchedSpeedShare : 1);
}

std::optional<ObjectId> Walker::obstacle(const Vec3& direction) const
{
    const Hull body = hull();
    const Vec3 way = hasWeight() ? levelPart(direction) : direction;
    if (!m_settings.collides || !(glm::length(way) > 0)) {
        return std::nullopt;
    }
    const double keptOff = m_settings.response == Response::Slide ? 0 : m_settings.minDistanceMetres - body.radius();
    Vec3 place = position();
    const std::optional<Hit> hit = body.move(place, glm::normalize(way) * (std::max(keptOff, 0.0) + body.radius() / 2));
    return hit ? std::optional(m_solids->objectOf(hit->body)) : std::nullopt;
}

bool Walker::isAtRest() const
{
    return m_solidsVersion == m_solids->version() && !m_wasDisturbed && !isFalling() &&
           glm::distance(m_eyeBefore, m_eye) < 1e-6;
}

double Walker::crouchedHeight() const
{
    return std::max(m_settings.widthMetres, m_settings.heightMetres * crouchedHeightShare);
}

/// It stays right down until there is room to stand, so it fits through all of a duct whose roof is uneven.
void Walker::changePosture(bool crouch)
{
    const double change = m_settings.heightMetres * postureRate * stepSeconds;
    Vec3 raised = position();
    const bool isHeldDown = m_settings.collides && !crouch &&
                            hull().move(raised, upward * (m_settings.heightMetres - height())).has_value();
    m_body.heightMetres = crouch || isHeldDown ? std::max(height() - change, crouchedHeight())
                                               : std::min(height() + change, m_settings.heightMetres);
}

void Walker::fly(const Vec3& motion)
{
    const Hull body = hull();
    respond(m_settings, m_stand.feet, motion, [&](Vec3& camera, const Vec3& way, bool slides) {
        if (slides) {
            body.slide(camera, way);
            return 1.0;
        }
        const double allowed = body.isUpright() ? Legs(body, m_body).partKeepingDistance(camera, way) : 1;
        const std::optional<Hit> hit = body.move(camera, way * allowed);
        return allowed * (hit ? hit->fraction : 1.0);
    });
    m_stand.support = Support::None;
}

void Walker::walk(const Vec3& motion)
{
    const Hull body(*m_solids, m_body, m_mode, m_fences);
    const Legs legs(body, m_body);
    respond(m_settings, m_stand, motion,
            [&](Stand& stand, const Vec3& way, bool slides) { return legs.walk(stand, way, slides); });
    if (isFalling() && hasWeight()) {
        legs.drop(m_stand, nextFallMetres());
    }
}

/// Only the middle of the feet meets anything, and that only from above.
void Walker::passThrough(const Vec3& motion)
{
    Vec3& feet = m_stand.feet;
    feet += motion;
    if (!hasWeight()) {
        m_stand.support = Support::None;
        return;
    }
    const Hull body = hull();
    const double reach = Legs(body, m_body).reach();
    const double fall = isFalling() ? nextFallMetres() : 0;
    const Segment probe{feet + upward * reach, feet - upward * (isFalling() ? fall : reach)};
    if (const std::optional<Hit> floor = body.world().nearestHit(probe, body.filter())) {
        m_stand = {{feet.x, feet.y, floor->point.z}, floor->point.z, Support::Ground, m_solids->objectOf(floor->body)};
    } else {
        feet.z -= fall;
        m_stand.support = Support::None;
    }
}

double Walker::nextFallMetres()
{
    m_fallMetresPerSecond =
        std::min(m_fallMetresPerSecond + gravityMetresPerSecondSquared * stepSeconds, fastestFallMetresPerSecond);
    return m_fallMetresPerSecond * stepSeconds;
}

/// Where the model ends, the open ground bears it. With none it falls, once, and comes back.
void Walker::keepOnModel(const Stand& before, const Vec3& motion)
{
    const auto isOverNothing = [&](const Vec3& feet) { return hasNothingBeneath(*m_solids, feet, height()); };
    if (m_openGround && position().z < *m_openGround - Hull::skinMetres &&
        before.feet.z >= *m_openGround - m_settings.stepMetres - Hull::skinMetres &&
        isOffModel(*m_solids, position(), m_body)) {
        Vec3 raised = position();
        if (!m_settings.collides || !hull().move(raised, upward * (*m_openGround - raised.z))) {
            raised.z = *m_openGround;
        }
        if (raised.z >= *m_openGround - Hull::skinMetres) {
            m_stand = {raised, raised.z, Support::Ground};
        } else if (before.support != Support::None) {
            // It has ducked under something too low to stand beneath.
            m_stand = before;
        }
        return;
    }
    if (m_brink && glm::distance(*m_brink, position()) > warinessMetres) {
        m_brink.reset();
    }
    if (m_brink && motion != Vec3(0) && before.support != Support::None && isOverNothing(position()) &&
        isOverNothing(position() + glm::normalize(motion) * (m_settings.widthMetres / 2))) {
        m_stand = before;
    }
    const double bottom = m_solids->world().octree().bounds().min.z;
    if (isFalling() && position().z + height() < std::min(bottom, m_openGround.value_or(bottom))) {
        m_body.heightMetres = std::clamp(m_lastFooting.heightMetres, crouchedHeight(), m_settings.heightMetres);
        settleAt(Vec3(m_lastFooting.feet));
        m_brink = position();
    }
}

/// A place to come back to has ground under the middle of the feet, not just under their rim.
void Walker::noteFooting()
{
    const Vec3& feet = position();
    const Vec3 near = upward * (m_settings.widthMetres / 2);
    if (hasWeight() && m_stand.support == Support::Ground &&
        (m_stand.groundHeight - feet.z < Hull::skinMetres ||
         m_solids->world().anyHit({feet + near, feet - near}, {Solids::solidLayer}))) {
        m_lastFooting = {feet, height()};
    }
}

void Walker::easeEye()
{
    constexpr double keptEachStep = 0.8;
    const Vec3 target = position() + upward * eyeHeight();
    // The eye stays inside the body, so it can never see through a ceiling.
    const double lag = std::clamp((m_eye.z - target.z) * keptEachStep, -height() / 4, m_settings.widthMetres / 8);
    m_eye = m_mode == RoamMode::Walk && std::abs(lag) > Hull::skinMetres ? target + upward * lag : target;
}

} // namespace gantry
