#include "core/roam/chase_camera.h"

#include <algorithm>

namespace gantry {
namespace {

// In the walker's heights.
constexpr double behind = 1.9;
constexpr double above = 0.1;

/// More than the corners of the picture's near plane reach, and less than there is over a walker's eye.
constexpr double clearanceMetres = 0.07;
constexpr double sharesPerSecond = 1.5;

} // namespace

Vec3 ChaseCamera::follow(const Walker& walker, const Vec3& sight, double elapsedSeconds)
{
    const Vec3 eye = walker.eye();
    const Vec3 back = (upward * above - sight * behind) * walker.settings().heightMetres;
    const std::optional<Hit> hit = walker.hull().world().sweep(Capsule::sphere(eye, clearanceMetres), back,
                                                               {Solids::solidLayer | Solids::doorLayer});
    const double room = hit ? hit->fraction : 1;
    m_share = std::min(room, m_share + sharesPerSecond * std::max(elapsedSeconds, 0.0));
    m_atRest = m_share == room;
    return eye + back * m_share;
}

} // namespace gantry
