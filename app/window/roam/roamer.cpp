#include "app/window/roam/roamer.h"

#include "app/window/roam/walk_start.h"

#include <cmath>

namespace gantry {
namespace {

constexpr double turnRadiansPerSecond = 1.5;
constexpr double steepestLookRadians = glm::radians(85.0);
constexpr double wholeTurn = 2 * std::numbers::pi;

/// A camera that follows starts by looking down a little, to take in the feet.
constexpr double followingPitchRadians = glm::radians(-12.0);

constexpr double stuckAfterSeconds = 0.7;

/// One who follows a way looks at the point this far along it.
constexpr double lookAheadMetres = 2.5;

} // namespace

Elevators elevatorsOf(Workspace& workspace)
{
    return {workspace.scene(), [&workspace](std::span<const ObjectId> objects, const Pose& shift) {
                workspace.setOverride(objects, shift);
                workspace.solids();
            }};
}

Roamer::Roamer(Workspace& workspace, const WalkerSettings& settings, RoamMode mode, const Camera& view, const Vec3& aim)
    : m_workspace(workspace), m_walker(workspace.solids(), settings, mode), m_elevators(elevatorsOf(workspace)),
      m_firstPerson{.eye = view.eye,
                    .yawRadians = view.yawRadians,
                    .pitchRadians = view.pitchRadians,
                    .fovRadians = walkingFovRadians}
{
    m_walker.setOpenGround(openGroundFor(workspace.scene()));
    if (mode == RoamMode::Walk) {
        land(view);
    } else {
        // The wider lens would shrink the view, so a flight that starts from far off starts nearer.
        const double nearer = 1 - std::tan(view.fovRadians / 2) / std::tan(walkingFovRadians / 2);
        m_walker.placeEyeAt(glm::mix(view.eye, aim, nearer));
    }
    aimCameras(0);
}

void Roamer::land(const Camera& view)
{
    m_elevators.bringCarTo(view.eye - upward * m_walker.eyeHeight());
    standAt(walkStart(m_workspace.solids(), m_workspace.scene().bounds(), view));
}

void Roamer::standAt(const Vec3& feet)
{
    const std::optional<double> ground = m_walker.openGround();
    m_walker.placeAt(feet);
    if (!m_walker.openGround()) {
        m_walker.setOpenGround(ground ? ground : openGroundFor(m_workspace.scene()));
    }
    m_firstPerson.pitchRadians = isFollowed() ? followingPitchRadians : 0;
    m_gait = {.facingRadians = m_firstPerson.yawRadians};
    m_obstacle.reset();
    m_follower.reset();
}

void Roamer::follow(std::vector<Vec3> way, std::optional<double> openGround)
{
    const Vec3 start = way.front();
    WayFollower follower(std::move(way));
    const Vec3 heading = follower.ahead(start, lookAheadMetres) - start;
    m_firstPerson.yawRadians = std::atan2(heading.y, heading.x);
    m_elevators.park();
    goTo(start);
    m_walker.setOpenGround(openGround ? openGround : m_walker.openGround());
    m_follower = std::move(follower);
}

std::optional<double> Roamer::metresLeft() const
{
    return m_follower ? std::optional(m_follower->metresLeft(m_walker.position())) : std::nullopt;
}

/// Takes the step's wish from the way, and turns the view to where that leads.
Wish Roamer::wishAlongWay(bool run)
{
    constexpr double turnShare = 0.06;
    const std::optional<Wish> wish = m_follower->nextWish(m_walker, run);
    const Vec3 heading = m_follower->ahead(m_walker.position(), lookAheadMetres) - m_walker.position();
    if (!wish) {
        m_follower.reset();
    } else if (const double level = glm::length(levelPart(heading)); level > 0.1) {
        const double pitch = followingPitchRadians + std::atan2(heading.z, level) / 2;
        m_firstPerson.yawRadians +=
            std::remainder(std::atan2(heading.y, heading.x) - m_firstPerson.yawRadians, wholeTurn) * turnShare;
        m_firstPerson.pitchRadians += (pitch - m_firstPerson.pitchRadians) * turnShare;
    }
    return wish.value_or(Wish());
}

void Roamer::setMode(RoamMode mode)
{
    m_workspace.solids();
    m_walker.setMode(mode);
    if (mode == RoamMode::Walk) {
        m_walker.setOpenGround({});
        land(m_firstPerson);
    }
    aimCameras(0);
}

void Roamer::setThirdPerson(bool follows)
{
    m_thirdPerson = follows;
    m_chase = {};
    m_gait.facingRadians = m_firstPerson.yawRadians;
    if (m_walker.mode() == RoamMode::Walk && m_firstPerson.pitchRadians == (follows ? 0 : followingPitchRadians)) {
        m_firstPerson.pitchRadians = follows ? followingPitchRadians : 0;
    }
    aimCameras(0);
}

void Roamer::goTo(const Vec3& floor)
{
    m_workspace.solids();
    if (m_walker.mode() == RoamMode::Walk) {
        m_elevators.bringCarTo(floor);
        standAt(floor);
    } else {
        m_walker.placeAt(floor + upward * (m_walker.settings().heightMetres - m_walker.settings().widthMetres / 4));
        m_firstPerson.pitchRadians = 0;
    }
    m_chase = {};
    aimCameras(0);
}

void Roamer::look(double yawRadians, double pitchRadians)
{
    m_firstPerson.yawRadians = std::remainder(m_firstPerson.yawRadians + yawRadians, wholeTurn);
    m_firstPerson.pitchRadians =
        std::clamp(m_firstPerson.pitchRadians + pitchRadians, -steepestLookRadians, steepestLookRadians);
    aimCameras(0);
}

bool Roamer::advance(const Steering& steering, double elapsedSeconds)
{
    m_workspace.solids();
    m_elevators.followScene();
    const double turnedBefore = m_walker.turnedRadians();
    m_walker.followSolids();
    m_firstPerson.yawRadians += steering.turnLeft * turnRadiansPerSecond * elapsedSeconds;

    const bool flies = m_walker.mode() == RoamMode::Fly;
    const Vec3 ahead = flies ? m_firstPerson.forward() : turnAboutZ(m_firstPerson.yawRadians) * Vec3(1, 0, 0);
    const double up = flies || !m_walker.settings().gravity ? steering.up : 0;
    Wish wish{ahead * steering.forward + m_firstPerson.right() * steering.right + upward * up, steering.run,
              steering.crouch};
    if (flies || wish.direction != Vec3(0) || steering.turnLeft != 0) {
        m_follower.reset();
    }
    const Vec3 before = m_walker.position();
    const double heightBefore = m_walker.height();
    const int steps = m_walker.stepsIn(elapsedSeconds);
    for (int step = 0; step < steps; ++step) {
        wish = m_follower ? wishAlongWay(steering.run) : wish;
        m_elevators.step(m_walker, wish);
    }
    m_firstPerson.yawRadians += m_walker.turnedRadians() - turnedBefore;
    m_gait.facingRadians += m_walker.turnedRadians() - turnedBefore;

    if (steps > 0) {
        const double seconds = steps * Walker::stepSeconds;
        const Vec3 way = m_walker.position() - before;
        const bool isStuck = wish.direction != Vec3(0) && glm::length(way) < 0.2 * m_walker.speed(wish) * seconds;
        m_stuckSeconds = isStuck ? m_stuckSeconds + seconds : 0;
        m_obstacle = m_stuckSeconds > stuckAfterSeconds ? m_walker.obstacle(wish.direction) : std::nullopt;
        animate(levelPart(wish.direction), glm::length(levelPart(way)), seconds);
    }
    aimCameras(elapsedSeconds);
    return steps == 0 || m_follower || wish.direction != Vec3(0) || steering.turnLeft != 0 ||
           m_walker.height() != heightBefore || !m_walker.isAtRest() || !m_elevators.isAtRest() ||
           (isFollowed() && (m_gait.swing > 0 || !m_chase.isAtRest()));
}

void Roamer::animate(const Vec3& direction, double metres, double elapsedSeconds)
{
    constexpr double briskness = 8; // In a second.
    constexpr double quickestPaces = 4;
    const double share = std::min(1.0, briskness * elapsedSeconds);
    if (direction != Vec3(0)) {
        m_gait.facingRadians +=
            std::remainder(std::atan2(direction.y, direction.x) - m_gait.facingRadians, wholeTurn) * share;
    }
    const double paces = metres / (0.4 * m_walker.height());
    m_gait.strideRadians += std::min(paces, quickestPaces * elapsedSeconds) * std::numbers::pi;
    m_gait.swing = std::clamp(m_gait.swing + (paces > 0.1 * elapsedSeconds ? share : -share), 0.0, 1.0);
}

void Roamer::aimCameras(double elapsedSeconds)
{
    m_firstPerson.eye = m_walker.eye();
    if (isFollowed()) {
        m_chaseEye = m_chase.follow(m_walker, m_firstPerson.forward(), elapsedSeconds);
    }
}

Camera Roamer::camera() const
{
    Camera camera = m_firstPerson;
    camera.eye = isFollowed() ? m_chaseEye : camera.eye;
    return camera;
}

std::optional<WalkerFigure> Roamer::figure() const
{
    if (!isFollowed()) {
        return std::nullopt;
    }
    WalkerFigure figure = m_gait;
    figure.feet = {m_firstPerson.eye.x, m_firstPerson.eye.y, m_walker.position().z};
    figure.heightMetres = m_walker.settings().heightMetres;
    figure.widthMetres = m_walker.settings().widthMetres;
    figure.crouch = (1 - m_walker.height() / figure.heightMetres) / (1 - Walker::crouchedHeightShare);
    return figure;
}

} // namespace gantry
