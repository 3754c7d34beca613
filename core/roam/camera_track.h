#pragma once

#include "core/project/motion_records.h"

namespace gantry {

/// That of a key which gives none.
inline constexpr double walkerFovDegrees = 62;

/// Where the camera is, and what the date is, at each moment of a path.
///
/// On a smooth path neither jerks at a key, and neither goes past one and comes back. The camera swings round what two
/// keys both look at, turns on the spot between two with one eye, and always turns the shorter way. It starts and ends
/// at rest, unless the path is a loop. The date runs from each key that has one to the next, evenly through a slow
/// stretch and easing off in the quick ones on either side.
class CameraTrack {
public:
    /// Throws as checkKeys does.
    explicit CameraTrack(const CameraPath& path);

    double seconds() const { return m_keys.back().seconds; }

    /// Outside the keys, the first or the last. It always has an angle of view, and has a date if any key does.
    CameraKey at(double seconds) const;
    std::optional<SiteTime> dateAt(double seconds) const;

private:
    /// Yaw and pitch in radians, the logarithm of the distance to the target, and the angle of view.
    using Aim = glm::dvec4;

    struct Knot {
        Aim aim{0};
        Aim aimRate{0};
        Vec3 eyeVelocity{0};
    };

    struct Dated {
        double seconds = 0;
        SiteTime date;
        double pace = 0; ///< Site seconds in one of the film's.
    };

    void findAims();
    void findRates(std::size_t key, std::size_t before, std::size_t after);
    void findPaces();
    CameraKey curvedAt(std::size_t from, double seconds) const;

    std::vector<CameraKey> m_keys;
    bool m_smooth;
    std::vector<Knot> m_knots;
    std::vector<Dated> m_dates;
};

} // namespace gantry
