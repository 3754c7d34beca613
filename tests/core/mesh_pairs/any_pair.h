#pragma once

#include "tests/core/mesh_pairs/figures.h"

#include <numbers>

namespace gantry {

/// By the solid angle that the figure subtends (Van Oosterom and Strackee, 1983), which needs no ray.
inline bool isInside(const Figure& figure, const Vec3& point)
{
    double angle = 0;
    for (const Corners& at : figure) {
        const Vec3 a = glm::normalize(at[0] - point);
        const Vec3 b = glm::normalize(at[1] - point);
        const Vec3 c = glm::normalize(at[2] - point);
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return std::abs(angle) > 2 * std::numbers::pi;
}

inline Figure anyFigure(Dice& dice)
{
    const double size = dice.between(0.2, 1);
    switch (dice.below(5)) {
    case 0:
        return block(Vec3(-0.05), dice.pointIn({Vec3(0), Vec3(1.5)}));
    case 1:
        return tube(0.6 * size, size, -0.3, 0.4, 7);
    case 2:
        return insideOut(potato(dice, size, 4));
    case 3:
        return block(Vec3(-size), Vec3(size)) + insideOut(block(Vec3(-0.8 * size), Vec3(0.7 * size)));
    default:
        return potato(dice, size, 6);
    }
}

struct AnyPair {
    AnyPair(Dice& dice, int round)
        : origin(round % 2 == 0 ? Vec3(0) : farSite), a(anyPiece(dice, origin)), b(anyPiece(dice, origin))
    {
    }

    static PlacedFigure anyPiece(Dice& dice, const Vec3& origin)
    {
        const Figure figure = anyFigure(dice);
        const Pose place{origin + dice.within(0.8), dice.rotation()};
        return PlacedFigure(figure, place, dice.below(2) == 0);
    }

    Vec3 origin;
    PlacedFigure a;
    PlacedFigure b;
};

} // namespace gantry
