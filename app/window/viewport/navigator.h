#pragma once

#include "app/render/camera.h"
#include "app/window/shell/workspace.h"
#include "core/roam/walker.h"

namespace gantry {

enum class Navigation { Orbit, Walk, Fly };

/// What the keys ask of a walker. Each runs from -1 to 1.
struct Steering {
    double forward = 0;
    double right = 0;
    double up = 0;
    double turnLeft = 0;
    bool run = false;
};

/// Turns gestures into camera moves. It knows no widget: pixels are those of a view of the size last set.
class Navigator {
public:
    explicit Navigator(Workspace& workspace);

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    PixelSize view() const { return m_view; }

    /// A view of the whole plant that the user has not moved stays one.
    void setView(PixelSize view);

    Navigation mode() const;
    void setMode(Navigation mode);

    /// These three also return to orbiting.
    void reset();
    void fitAll();
    void fitSelection();

    std::optional<SurfaceHit> hitAt(const Pixel& pixel) const;

    /// Takes hold of the point under the pixel, for the orbit or pan that follows.
    void grab(const Pixel& pixel);

    /// Orbits or, when roaming, looks round.
    void turn(const Pixel& drag);
    void pan(const Pixel& drag);

    /// Zooms to the pixel or, when roaming, changes the speed.
    void roll(const Pixel& pixel, double notches);

    /// Moves the walker on. False once it is at rest with nothing asked of it.
    bool roam(const Steering& steering, double elapsedSeconds);

    /// The walker's, in metres a second.
    double speed() const { return m_walker ? m_walker->speed() : 0; }

private:
    Vec3 pointAt(const Pixel& pixel) const;
    void look(double yawRadians, double pitchRadians);
    Camera overview();

    Workspace& m_workspace;
    Camera m_camera;
    PixelSize m_view{16, 9};
    bool m_showsAll = true;
    Vec3 m_grabbed{0};
    WalkerSettings m_settings;
    std::optional<Walker> m_walker;
};

} // namespace gantry
