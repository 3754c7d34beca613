#pragma once

#include "core/analysis/collisions/traffic.h"
#include "core/collision/moving/least_gap.h"

#include <unordered_map>

namespace gantry {

/// How near movers pass to things, leaving out picking up, setting down and skidding. Those would make every least gap
/// zero. Any number of threads may ask at once.
class Passing {
public:
    explicit Passing(const Traffic& traffic);

    /// The least gap, if it is under the limit. The encounter's own stay must move.
    std::optional<Approach> nearestIn(const Encounter& encounter, double limitMetres, const Progress& progress) const;

    /// None if there is nothing else on the site then. The index is into Movements::routes().
    std::optional<RouteGap> leastGapOf(std::size_t route, const Progress& progress) const;

private:
    enum class Resting { LeftOut, Counted };

    /// All that rides on a motion, at one of its breaks.
    struct Underside {
        double seconds = 0;
        Box bounds;           ///< Only the bottom is tight.
        bool isBorne = false; ///< It stands on the top of something.
    };

    double touchingMetres() const;
    bool isBorne(const Underside& underside) const;
    void lower(std::optional<RouteGap>& least, const Stay& stay, double reachMetres, Resting resting,
               const Progress& progress) const;
    std::vector<std::pair<double, double>> restingTimes(const Encounter& encounter, const Stay& rider,
                                                        const MovingSolid& other, double limitMetres) const;

    const Traffic& m_traffic;
    std::unordered_map<const Motion*, std::vector<Underside>> m_undersides;
};

} // namespace gantry
