#pragma once

#include "core/geometry/vectors.h"

#include <glm/gtc/quaternion.hpp>

namespace gantry {

using Quat = glm::dquat;

/// A rigid placement: turn, then move. Scale and mirroring are baked into meshes.
struct Pose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};

    Vec3 toWorld(const Vec3& local) const { return position + rotation * local; }
    Vec3 toLocal(const Vec3& world) const { return glm::conjugate(rotation) * (world - position); }

    Pose inverse() const { return {toLocal(Vec3(0)), glm::conjugate(rotation)}; }

    /// `inner` first, then this.
    Pose operator*(const Pose& inner) const
    {
        return {toWorld(inner.position), glm::normalize(rotation * inner.rotation)};
    }

    bool operator==(const Pose&) const = default;
};

/// Anticlockwise seen from above.
inline Quat turnAboutZ(double radians)
{
    return glm::angleAxis(radians, Vec3(0, 0, 1));
}

} // namespace gantry
