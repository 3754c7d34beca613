#pragma once

#include "core/collision/pair/frames.h"

#include <span>

namespace gantry {

/// A flat convex piece of a triangle.
class ConvexPolygon {
public:
    /// A cut adds at most one corner. The caller keeps count() below this.
    static constexpr std::size_t capacity = 24;

    ConvexPolygon() = default;
    explicit ConvexPolygon(std::span<const Vec3> corners) { assign(corners); }

    void assign(std::span<const Vec3> corners)
    {
        m_count = corners.size();
        std::ranges::copy(corners, m_corners.begin());
    }

    std::span<const Vec3> corners() const { return {m_corners.data(), m_count}; }
    std::size_t count() const { return m_count; }
    bool empty() const { return m_count == 0; }

    Vec3 middle() const
    {
        Vec3 sum(0);
        for (const Vec3& corner : corners()) {
            sum += corner;
        }
        return sum / static_cast<double>(m_count);
    }

    /// Keeps what is no more than `height` above the plane. If `rest` is given, it gets the remainder.
    void keepBelow(const Plane& plane, double height, ConvexPolygon* rest = nullptr)
    {
        std::array<double, capacity> heights;
        std::size_t above = 0;
        for (std::size_t index = 0; index < m_count; ++index) {
            heights[index] = plane.heightOf(m_corners[index]) - height;
            above += heights[index] > 0 ? 1 : 0;
        }
        if (rest != nullptr) {
            rest->m_count = 0;
        }
        if (above == 0) {
            return;
        }
        if (above == m_count && rest == nullptr) {
            m_count = 0;
            return;
        }
        const ConvexPolygon whole(corners());
        m_count = 0;
        for (std::size_t to = 0, from = whole.m_count - 1; to < whole.m_count; from = to++) {
            const Vec3& start = whole.m_corners[from];
            const Vec3& end = whole.m_corners[to];
            if ((heights[from] > 0) != (heights[to] > 0)) {
                const Vec3 cut = start + (end - start) * (heights[from] / (heights[from] - heights[to]));
                add(cut);
                if (rest != nullptr) {
                    rest->add(cut);
                }
            }
            if (heights[to] <= 0) {
                add(end);
            } else if (rest != nullptr) {
                rest->add(end);
            }
        }
    }

private:
    /// Only rounding, among corners that all lie in the cutting plane, can ask for more than there is room for.
    void add(const Vec3& corner)
    {
        if (m_count < capacity) {
            m_corners[m_count++] = corner;
        }
    }

    std::array<Vec3, capacity> m_corners;
    std::size_t m_count = 0;
};

} // namespace gantry
