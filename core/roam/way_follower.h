#pragma once

#include "core/roam/walker.h"

namespace gantry {

/// Steers a walker at each point of a way in turn, one step at a time.
class WayFollower {
public:
    explicit WayFollower(std::vector<Vec3> way) : m_way(std::move(way)) {}

    /// For the walker's next step. None once it has arrived, or has been held up for a second short of a point.
    std::optional<Wish> nextWish(const Walker& walker, bool run);

    /// The point of the way that is so far beyond the feet, or its end.
    Vec3 ahead(const Vec3& feet, double metres) const;
    double metresLeft(const Vec3& feet) const;

private:
    std::vector<Vec3> m_way;
    std::size_t m_next = 0;
    double m_nearestMetres = std::numeric_limits<double>::infinity();
    int m_idleSteps = 0;
};

} // namespace gantry
