#pragma once

#include "app/render/camera.h"
#include "app/window/shell/workspace.h"
#include "core/roam/walker_settings.h"

namespace gantry {

class Roamer;
class ShownScene;
struct Steering;

enum class Navigation { Orbit, Walk, Fly };

/// Turns gestures into camera moves. It knows no widget: pixels are those of a view of the size last set.
class Navigator {
public:
    explicit Navigator(Workspace& workspace);
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    ~Navigator();

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    PixelSize view() const { return m_view; }

    /// A view of the whole plant that the user has not moved stays one.
    void setView(PixelSize view);

    Navigation mode() const;
    void setMode(Navigation mode);

    /// Null while it orbits.
    Roamer* roamer() const { return m_roamer.get(); }

    /// For this walk and later ones. Throws for bad settings.
    const WalkerSettings& settings() const { return m_settings; }
    void setSettings(const WalkerSettings& settings);

    bool isThirdPerson() const { return m_thirdPerson; }
    void setThirdPerson(bool follows);

    /// Walks from the floor under the pixel or, in flight, goes there. False if that is no floor.
    bool goTo(const Pixel& pixel);

    /// These three also return to orbiting.
    void reset();
    void fitAll();
    void fitSelection();

    /// Whether the view is still as fitAll left it, and so is fitted again when it is resized.
    bool showsAll() const { return m_showsAll; }
    void keepCamera() { m_showsAll = false; }

    /// Fitted to all that shows, from that direction.
    Camera allSeenFrom(const Vec3& direction) const;

    /// Swung about what is in the middle of the view, until it looks from that direction.
    Camera turnedTo(const Vec3& direction) const;

    /// What is in the middle of the view keeps its size. Returns to orbiting.
    void setOrthographic(bool orthographic);

    /// Up to date with the date, the appearance and the highlight.
    const ShownScene& shown() const;
    std::optional<SurfaceHit> hitAt(const Pixel& pixel) const;
    Pixel middle() const { return Pixel(m_view.width, m_view.height) / 2.0; }

    /// Takes hold of the point under the pixel, for the orbit or pan that follows.
    void grab(const Pixel& pixel);

    /// Orbits or, when roaming, looks round.
    void turn(const Pixel& drag);
    void pan(const Pixel& drag);

    /// Zooms to the pixel or, when roaming, changes the speed.
    void roll(const Pixel& pixel, double notches);

    /// Moves the walker on. False once it is at rest with nothing asked of it.
    bool roam(const Steering& steering, double elapsedSeconds);

private:
    Vec3 pointAt(const Pixel& pixel) const;
    Camera overview() const;

    Workspace& m_workspace;
    std::unique_ptr<ShownScene> m_shown;
    Camera m_camera;
    PixelSize m_view{16, 9};
    bool m_showsAll = true;
    Vec3 m_grabbed{0};
    WalkerSettings m_settings;
    bool m_thirdPerson = false;
    std::unique_ptr<Roamer> m_roamer;
};

} // namespace gantry
