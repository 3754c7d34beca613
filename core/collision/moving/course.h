#pragma once

// How two bodies move as seen from each other, cut into steps that are nearly straight.
// Throughout this folder a pair's members are sides 0 and 1, and `x[side]` is about that side seen from the other.

#include "core/collision/motion.h"
#include "core/collision/pair/frames.h"

#include <cmath>
#include <deque>
#include <span>

namespace gantry {

struct Instant {
    double seconds = 0;
    std::array<Pose, 2> poses;
    std::array<FrameChange, 2> toOther;
    glm::dmat3 spread;   ///< The absolute values of toOther[0]'s turn. Those of toOther[1]'s are its transpose.
    Vec3 pivotsApart{0}; ///< In the world, between the origins of the motions' frames.
};

/// How far a point may stray from the straight line between where it is at a step's two ends, in metres.
struct Bulge {
    double level = 0; ///< Horizontally.
    double rise = 0;  ///< Vertically.
    double round = 0; ///< Besides, in any direction.

    double most() const { return level + rise + round; }

    /// Both are of unit length. A turn on the ground has no bulge along the vertical.
    double along(const Vec3& axis, const Vec3& up) const
    {
        const double cosine = std::abs(glm::dot(axis, up));
        return level * std::sqrt(std::max(1 - cosine * cosine, 0.0)) + rise * cosine + round;
    }
};

/// The bulge of one side's points, which grows with their distances from the two pivots.
struct Bend {
    Bulge fixed;
    Bulge perOwnMetre;
    Bulge perOtherMetre;
    Vec3 ownPivot{0};   ///< In its own frame.
    Vec3 otherPivot{0}; ///< In the other's frame, as is `up`.
    Vec3 up{0, 0, 1};
    Vec3 sines{1, 1, 0}; ///< Between `up` and that frame's axes.
};

/// An interval without a break.
struct Step {
    const Instant* start = nullptr;
    const Instant* end = nullptr;
    std::array<Bend, 2> bends;
    double turnRadians = 0;   ///< The most that either turns in the other's frame.
    bool isStraight = true;   ///< No turn and no bulge.
    Step* previous = nullptr; ///< The step that this is half of or, if there is none, the piece before.
    std::array<Step*, 2> halves{};

    double timeAt(double part) const { return start->seconds + (end->seconds - start->seconds) * part; }
    double partAt(double seconds) const { return (seconds - start->seconds) / (end->seconds - start->seconds); }

    /// False once the clock can tell no finer. Such a step has to be taken as straight.
    bool canBeHalved() const { return timeAt(0.5) > start->seconds && timeAt(0.5) < end->seconds; }

    /// Of any point of the ball, which is in the side's own frame.
    Bulge bulgeOf(std::size_t side, const Vec3& centre, double radius) const;
};

/// Steps are halved when first needed, so a course belongs to one thread.
class Course {
public:
    /// The rides must outlive this. Two that do not move in each other's frames have no pieces.
    Course(const Ride& a, const Ride& b, double from, double until);
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;

    /// The steps from each break to the next, in order.
    std::span<Step* const> pieces() const { return m_pieces; }

    const std::array<Step*, 2>& halvesOf(Step& step);

    Instant instantAt(double seconds) const;

private:
    Step stepBetween(const Instant& start, const Instant& end) const;

    std::array<const Ride*, 2> m_rides;
    std::array<std::pair<double, double>, 2> m_spans{}; ///< When each motion starts and finishes.
    std::vector<Instant> m_breaks;
    std::vector<Step> m_wholeSteps;
    std::vector<Step*> m_pieces;
    std::deque<Instant> m_middles;
    std::deque<Step> m_halves;
};

} // namespace gantry
