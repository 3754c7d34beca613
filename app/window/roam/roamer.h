#pragma once

#include "app/render/camera.h"
#include "app/window/shell/workspace.h"
#include "core/roam/chase_camera.h"
#include "core/roam/elevators.h"
#include "core/roam/way_follower.h"

namespace gantry {

/// What the keys ask of a walker. Each number runs from -1 to 1.
struct Steering {
    double forward = 0;
    double right = 0;
    double up = 0;
    double turnLeft = 0;
    bool run = false;
    bool crouch = false;
};

/// How the walker looks to a camera that follows it.
struct WalkerFigure {
    Vec3 feet{0};
    double heightMetres = 0; ///< Upright.
    double widthMetres = 0;
    double crouch = 0; ///< From 0 to 1.
    double facingRadians = 0;
    double strideRadians = 0; ///< A whole turn is two paces.
    double swing = 0;         ///< Of the limbs, from 0 at rest to 1.
};

/// Runs the workspace's elevators by its overrides.
Elevators elevatorsOf(Workspace& workspace);

/// One walk or flight in the window: the walker, where it looks, and the elevators that it moves.
class Roamer {
public:
    /// Starts from that view. `aim` is the point in the middle of it.
    Roamer(Workspace& workspace, const WalkerSettings& settings, RoamMode mode, const Camera& view, const Vec3& aim);

    const Walker& walker() const { return m_walker; }
    const Elevators& elevators() const { return m_elevators; }
    Elevators& elevators() { return m_elevators; }

    void setSettings(const WalkerSettings& settings) { m_walker.setSettings(settings); }
    void setMode(RoamMode mode);
    void setThirdPerson(bool follows);

    /// Stands on that floor or, in flight, hovers at eye level over it.
    void goTo(const Vec3& floor);
    void look(double yawRadians, double pitchRadians);

    /// Stands at the start of the way and walks it, until it arrives, is held up or is steered. It must be on foot.
    void follow(std::vector<Vec3> way, std::optional<double> openGround);

    /// None unless it is following a way.
    std::optional<double> metresLeft() const;

    /// False once it is at rest with nothing asked of it.
    bool advance(const Steering& steering, double elapsedSeconds);

    /// Through the walker's eye, and what the view shows.
    const Camera& firstPerson() const { return m_firstPerson; }
    Camera camera() const;

    /// None unless the camera follows it.
    std::optional<WalkerFigure> figure() const;

    /// What it has been pressing against for a while.
    std::optional<ObjectId> obstacle() const { return m_obstacle; }

private:
    bool isFollowed() const { return m_thirdPerson && m_walker.mode() == RoamMode::Walk; }
    void land(const Camera& view);
    void standAt(const Vec3& feet);
    Wish wishAlongWay(bool run);
    void aimCameras(double elapsedSeconds);
    void animate(const Vec3& direction, double metres, double elapsedSeconds);

    Workspace& m_workspace;
    Walker m_walker;
    Elevators m_elevators;
    Camera m_firstPerson;
    bool m_thirdPerson = false;
    ChaseCamera m_chase;
    Vec3 m_chaseEye{0};
    WalkerFigure m_gait; ///< Only the facing, the stride and the swing.
    double m_stuckSeconds = 0;
    std::optional<ObjectId> m_obstacle;
    std::optional<WayFollower> m_follower;
};

} // namespace gantry
