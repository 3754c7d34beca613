#pragma once

#include "core/collision/motion.h"
#include "core/scene/cranes/crane_lift.h"

namespace gantry {

/// The frame of one part of a crane during one lift, which must take some time.
class CraneMotion : public Motion {
public:
    /// See CranePart for `along`.
    CraneMotion(std::shared_ptr<const CraneLift> lift, CraneJob job, double along);

    std::vector<double> breaks() const override;
    Pose poseAt(double seconds) const override;
    MotionBounds boundsOver(double from, double until) const override;

private:
    std::shared_ptr<const CraneLift> m_lift;
    CraneJob m_job;
    double m_along;
    double m_startSeconds;
    double m_lengthSeconds;
};

} // namespace gantry
