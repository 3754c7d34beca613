#pragma once

// Frames, planes and turned boxes: the plain geometry that the pair queries share.

#include "core/collision/shapes.h"
#include "core/geometry/pose.h"

#include <algorithm>

namespace gantry {

inline double greatestOf(const Vec3& values)
{
    return std::max(values.x, std::max(values.y, values.z));
}

inline double leastOf(const Vec3& values)
{
    return std::min(values.x, std::min(values.y, values.z));
}

inline glm::dmat3 absolute(const glm::dmat3& matrix)
{
    return {glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2])};
}

/// As long as twice the triangle's area.
inline Vec3 areaNormal(const Corners& corners)
{
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// How far each corner lies along the axis.
inline Vec3 along(const Vec3& axis, const Corners& corners)
{
    return {glm::dot(axis, corners[0]), glm::dot(axis, corners[1]), glm::dot(axis, corners[2])};
}

struct Plane {
    Vec3 normal;
    double offset;

    double heightOf(const Vec3& point) const { return glm::dot(normal, point) - offset; }
};

struct OrientedBox {
    Vec3 centre{0};
    glm::dmat3 axes{1}; ///< One in each column.
    Vec3 half{0};

    static OrientedBox of(const Box& box) { return {box.centre(), glm::dmat3(1), box.size() * 0.5}; }

    Vec3 toLocal(const Vec3& point) const { return (point - centre) * axes; }

    Box bounds() const
    {
        const Vec3 reach = absolute(axes) * half;
        return {centre - reach, centre + reach};
    }
};

/// The widest gap between two boxes along the normal of any of their faces. Negative where they overlap on all six.
inline double faceGap(const OrientedBox& a, const OrientedBox& b)
{
    const Vec3 apart = b.centre - a.centre;
    const glm::dmat3 spread = absolute(glm::transpose(a.axes) * b.axes);
    return greatestOf(glm::max(glm::abs(apart * a.axes) - a.half - spread * b.half,
                               glm::abs(apart * b.axes) - b.half - a.half * spread));
}

/// The same for two boxes on the same axes.
inline double faceGap(const Box& a, const Box& b)
{
    return greatestOf(glm::max(a.min - b.max, b.min - a.max));
}

/// Takes coordinates from one mesh's frame to another's.
struct FrameChange {
    glm::dmat3 turn{1};
    Vec3 shift{0};

    /// The positions are subtracted first, so a pair far from the origin loses nothing more.
    static FrameChange between(const Pose& from, const Pose& to)
    {
        return {glm::mat3_cast(glm::conjugate(to.rotation) * from.rotation), to.toLocal(from.position)};
    }

    FrameChange reversed() const { return {glm::transpose(turn), -(shift * turn)}; }

    Vec3 operator()(const Vec3& point) const { return turn * point + shift; }
    Corners operator()(const Corners& at) const { return {(*this)(at[0]), (*this)(at[1]), (*this)(at[2])}; }
    OrientedBox operator()(const OrientedBox& box) const { return {(*this)(box.centre), turn * box.axes, box.half}; }
};

} // namespace gantry
