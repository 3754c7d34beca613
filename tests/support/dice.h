#pragma once

#include "core/geometry/box.h"
#include "core/geometry/pose.h"

#include <random>

namespace gantry {

/// Seeded random numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    double between(double least, double most)
    {
        return least + (most - least) * static_cast<double>(m_engine() >> 11U) * 0x1p-53;
    }

    std::size_t below(std::size_t count) { return m_engine() % count; }

    Vec3 pointIn(const Box& box)
    {
        return {between(box.min.x, box.max.x), between(box.min.y, box.max.y), between(box.min.z, box.max.z)};
    }

    Vec3 within(double metres) { return pointIn({Vec3(-metres), Vec3(metres)}); }

    Vec3 direction()
    {
        for (;;) {
            if (const Vec3 point = within(1); glm::length(point) < 1 && glm::length(point) > 0.1) {
                return glm::normalize(point);
            }
        }
    }

    Quat rotation()
    {
        const Vec3 axis = direction();
        return glm::angleAxis(between(0, glm::two_pi<double>()), axis);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace gantry
