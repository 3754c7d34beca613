#pragma once

#include "core/roam/walker.h"

namespace gantry {

/// The eye of a camera that follows a walker from behind. It draws in at once to stay on the walker's side of walls and
/// doors, and backs off again gently.
class ChaseCamera {
public:
    /// `sight` is where the camera looks, of unit length.
    Vec3 follow(const Walker& walker, const Vec3& sight, double elapsedSeconds);

    bool isAtRest() const { return m_atRest; }

private:
    double m_share = 1; ///< Of the way back from the walker's eye.
    bool m_atRest = true;
};

} // namespace gantry
