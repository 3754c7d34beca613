#pragma once

#include "core/roam/free_place.h"
#include "core/roam/legs.h"

namespace gantry {

/// What the person at the keys asks for.
struct Wish {
    /// In the world. Length 1 or more is full speed, and zero stands still. On foot, its Z is ignored.
    Vec3 direction{0};
    bool run = false;
};

/// A person who walks or flies through what is present. It moves in fixed steps, so the same wishes give the same path
/// at any frame rate.
class Walker {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// Starts at the origin. `solids` must outlive it, and may follow its scene between steps. Throws for bad settings.
    explicit Walker(const Solids& solids, const WalkerSettings& settings = {}, RoamMode mode = RoamMode::Walk);

    const WalkerSettings& settings() const { return m_settings; }

    /// Throws for bad settings, and then keeps the old ones.
    void setSettings(const WalkerSettings& settings);

    RoamMode mode() const { return m_mode; }

    /// Keeps the eye where it is, if there is room.
    void setMode(RoamMode mode);

    /// Puts the feet, or in flight the camera, there or at the nearest free place. With nothing at all beneath, as
    /// in a model that has no ground, the walker keeps that height. Throws for an implausible point.
    void placeAt(const Vec3& position);

    /// The same, given the camera's place in either mode.
    void placeEyeAt(const Vec3& eye);

    /// For each frame: runs as many steps as the time holds, and keeps the rest for the next call. A stall of more
    /// than a quarter of a second counts as that long.
    void advance(const Wish& wish, double elapsedSeconds);

    /// One step. A wish that is not finite stands still.
    void step(const Wish& wish);

    /// After the last step: the feet, or in flight the camera.
    const Vec3& position() const { return m_stand.feet; }

    /// Where to draw from: between the last two steps, and eased over stairs.
    Vec3 eye() const;

    /// In metres a second, without running.
    double speed() const;

    bool isFalling() const { return !m_hovering && m_stand.support == Support::None; }

    /// True if more steps with no wish would change nothing, so a window need not redraw.
    bool isAtRest() const;

private:
    Hull hull() const { return {*m_solids, m_settings, m_mode}; }
    double eyeHeight() const;
    void getFree();
    void fly(const Vec3& motion);
    void walk(const Vec3& motion);
    void fall(const Legs& legs);
    void seekGround(const Legs& legs);
    void noteFooting();
    void easeEye();

    const Solids* m_solids;
    WalkerSettings m_settings;
    RoamMode m_mode;
    FreePlaceFinder m_freePlaces;
    std::optional<std::uint64_t> m_solidsVersion; ///< When the body was last known to be free.

    Stand m_stand;
    bool m_hovering = true; ///< Flying, or put down with nothing at all beneath.
    double m_fallMetresPerSecond = 0;
    Vec3 m_lastFooting{0};

    Vec3 m_eye{0};
    Vec3 m_eyeBefore{0};
    double m_spareSeconds = 0;
};

} // namespace gantry
