#pragma once

#include "core/roam/legs.h"
#include "core/roam/surroundings.h"

namespace gantry {

/// What the person at the keys asks for.
struct Wish {
    /// In the world. Length 1 or more is full speed, and zero stands still. Under gravity, its Z is ignored.
    Vec3 direction{0};
    bool run = false;
    bool crouch = false;
};

/// A person who walks or flies through what is present. It moves in fixed steps, so the same wishes give the same path
/// at any frame rate.
class Walker {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// Of the full height, and of the speed.
    static constexpr double crouchedHeightShare = 0.6;
    static constexpr double crouchedSpeedShare = 0.5;

    /// Starts at the origin. `solids` must outlive it, and may follow its scene between steps. Throws for bad settings.
    explicit Walker(const Solids& solids, const WalkerSettings& settings = {}, RoamMode mode = RoamMode::Walk);

    const WalkerSettings& settings() const { return m_settings; }

    /// Throws for bad settings, and then keeps the old ones.
    void setSettings(const WalkerSettings& settings);

    RoamMode mode() const { return m_mode; }

    /// Keeps the eye where it is, if there is room.
    void setMode(RoamMode mode);

    /// Puts the feet, or in flight the camera, there or at the nearest free place. With nothing at all beneath, as
    /// in a model that has no ground, that height becomes the open ground. Throws for an implausible point.
    void placeAt(const Vec3& position, bool crouched = false);

    /// The same, given the camera's place in either mode.
    void placeEyeAt(const Vec3& eye);

    /// The height of an endless level ground that bears the walker wherever the model ends.
    std::optional<double> openGround() const { return m_openGround; }
    void setOpenGround(std::optional<double> height) { m_openGround = height; }

    /// They hold until the next call.
    void setFences(std::vector<Fence> fences) { m_fences = std::move(fences); }

    /// For each frame: how many steps the time holds. It keeps the rest for the next call. A stall of more than a
    /// quarter of a second counts as that long.
    int stepsIn(double elapsedSeconds);

    /// Takes that many steps.
    void advance(const Wish& wish, double elapsedSeconds);

    /// One step. A wish that is not finite stands still.
    void step(const Wish& wish);

    /// Is carried, pushed or freed by whatever the solids have done. Each step begins with this.
    void followSolids();

    /// After the last step: the feet, or in flight the camera.
    const Vec3& position() const { return m_stand.feet; }

    /// Where to draw from: between the last two steps, and eased over stairs.
    Vec3 eye() const;
    const Vec3& eyeAfterStep() const { return m_eye; }
    double eyeHeight() const;

    /// Less than the settings' while it crouches.
    double height() const { return m_body.heightMetres; }

    /// The shape that it has at present, among the solids and no fence.
    Hull hull() const { return {*m_solids, m_body, m_mode}; }

    /// In metres a second, were it to wish so.
    double speed(const Wish& wish = {}) const;

    /// How far all that it has stood on has turned it, anticlockwise seen from above.
    double turnedRadians() const { return m_turnedRadians; }

    /// What stands, or hangs, just ahead.
    std::optional<ObjectId> obstacle(const Vec3& direction) const;

    bool isFalling() const { return m_stand.support == Support::None; }

    /// True if more steps with the last wish, less its direction, would change nothing, so a window need not redraw.
    bool isAtRest() const;

private:
    /// A place to come back to after a fall off the model.
    struct Footing {
        Vec3 feet{0};
        double heightMetres = 0;
    };

    bool hasWeight() const { return m_mode == RoamMode::Walk && m_settings.gravity; }
    double crouchedHeight() const;
    void settleAt(const Vec3& position);
    void changePosture(bool crouch);
    void fly(const Vec3& motion);
    void walk(const Vec3& motion);
    void passThrough(const Vec3& motion);
    double nextFallMetres();
    void keepOnModel(const Stand& before, const Vec3& motion);
    void noteFooting();
    void easeEye();

    const Solids* m_solids;
    WalkerSettings m_settings;
    WalkerSettings m_body; ///< The same, but for the height that it has at present.
    RoamMode m_mode;
    Surroundings m_surroundings;
    std::optional<std::uint64_t> m_solidsVersion; ///< When the body was last known to be free.
    bool m_wasDisturbed = false; ///< The solids have changed since the last step, so its floor may have gone.
    std::vector<Fence> m_fences;

    Stand m_stand; ///< Flying or floating, it has ground but no object.
    double m_fallMetresPerSecond = 0;
    double m_turnedRadians = 0;
    std::optional<double> m_openGround;
    Footing m_lastFooting;
    std::optional<Vec3> m_brink; ///< Where it fell off the model, until it has walked away from there.

    Vec3 m_eye{0};
    Vec3 m_eyeBefore{0};
    double m_spareSeconds = 0;
};

} // namespace gantry
