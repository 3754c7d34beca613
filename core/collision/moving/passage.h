#pragma once

// How two parts of meshes pass each other during one step, judged by their gaps along a few axes.

#include "core/collision/mesh_bvh.h"
#include "core/collision/moving/course.h"

namespace gantry {

/// A branch of a mesh's tree, or one triangle, in the mesh's frame.
struct Part {
    NodeRef ref;
    Vec3 centre;
    Vec3 half;
    double radius;
    bool isTriangle;

    // Only of a triangle.
    std::uint32_t number; ///< Distinct within the mesh.
    Corners corners;

    static Part ofBranch(NodeRef ref, const Box& box);
    static Part ofTriangle(const MeshBvh& mesh, NodeRef leaf, std::uint32_t lane);
};

using PartPair = std::array<const Part*, 2>;

/// Part of a step, which runs from 0 to 1.
struct TimeWindow {
    double from = 0;
    double until = 1;

    bool empty() const { return from > until; }
    double middle() const { return (from + until) / 2; }
};

/// A gap along one direction is never below this line, during the step. An overlap is a negative gap.
struct GapLine {
    double start;
    double end;

    double at(double part) const { return start + (end - start) * part; }
    double leastIn(const TimeWindow& window) const { return std::min(at(window.from), at(window.until)); }

    /// Cuts off the times at which the gap is surely over `metres`.
    void narrow(TimeWindow& window, double metres) const
    {
        if (start > metres) {
            window.from = end > metres ? 2 : std::max(window.from, (start - metres) / (start - end));
        } else if (end > metres) {
            window.until = std::min(window.until, (metres - start) / (end - start));
        }
    }
};

/// An axis that is fixed in one side's frame, along which the other, its guest, is measured.
struct Axis {
    std::size_t guest;
    Vec3 direction; ///< Of unit length.
    double bulge;   ///< Already taken off the lines.

    /// With the guest ahead along the direction, and with it behind.
    std::array<GapLine, 2> lines;

    /// In side 1's frame at that instant, the way that side 0 lies from it if lines[way] shows a gap.
    Vec3 wayOut(std::size_t way, const Instant& instant) const
    {
        const Vec3 out = way == 0 ? direction : -direction;
        return guest == 0 ? out : -(instant.toOther[0].turn * out);
    }
};

/// Ways out that are more opposed than this, as a cosine, are different sides of a thin thing.
inline constexpr double oppositeCosine = -0.9;

/// One triangle seen from another's frame, at both ends of a step.
struct TriangleView {
    std::size_t guest;
    Corners start;
    Corners end;
    const Corners& host;
    Bulge bulge;
    Vec3 up;

    TriangleView(const Step& step, std::size_t guestSide, const PartPair& parts);

    Axis axis(const Vec3& direction) const;
};

/// The guest for the most exact view: the smaller, since its turning blurs least.
inline std::size_t smallerOf(const PartPair& parts)
{
    return parts[1]->radius < parts[0]->radius ? 1 : 0;
}

class Passage {
public:
    /// Finds when, within the window, the parts may be within `metres` of each other.
    Passage(const Step& step, const PartPair& parts, TimeWindow within, double metres);

    /// If empty, they never are, and nothing else may be asked.
    const TimeWindow& window() const { return m_window; }

    /// The first three are the axes of one side's frame, and the next three those of the other's.
    std::span<const Axis> axes() const { return {m_axes.data(), m_count}; }

    /// The parts are no nearer than this during the window.
    double leastDistance() const;

private:
    bool add(const Axis& axis, double metres);
    bool addFrameAxes(const Step& step, std::size_t guest, const PartPair& parts, const Bulge& bulge, double metres);
    bool addFaceAxes(const Step& step, std::size_t guest, const PartPair& parts, const Bulge& bulge, double metres);

    TimeWindow m_window;
    std::size_t m_count = 0;
    std::array<Axis, 14> m_axes;
};

} // namespace gantry
