#pragma once

#include "bench/fcl_scene.h"

namespace gantry {

/// One load's route by RRT-Connect as OMPL's own examples set it up, with FCL to say which poses collide.
class OmplPlanner {
public:
    /// The scene is at the route's date, and must outlive this. `start` is for the centre of the load's bounds. Unless
    /// the load may tilt, the search has four dimensions and not six.
    OmplPlanner(const BenchScene& scene, std::size_t load, const Vec3& start, bool mayTilt);

    /// How far the centre goes on the simplified route. None if the search finds none in that time.
    std::optional<double> routeLength(unsigned seed, double mostSeconds) const;

private:
    bool isFree(const Vec3& centre, const Quat& turn) const;

    const BenchScene& m_scene;
    FclScene m_fcl;
    std::uint32_t m_load;
    Vec3 m_start;
    bool m_mayTilt;
};

} // namespace gantry
