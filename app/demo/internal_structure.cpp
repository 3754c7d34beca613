#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

#include <fmt/format.h>

#include <cmath>

// Everything here is modelled for the north-east quarter, which holds one coolant loop, and turned into the others.

namespace gantry::demo {
namespace {

constexpr double floorUnderside = operatingFloor - 0.8;
constexpr double cavityTop = 11; ///< The coolant pipes pass over it.
constexpr Vec2 cavityWall{2.9, 4.6};
constexpr Vec2 shieldWall{14.5, 15.5};
constexpr double cavityOpening = 3.8;
constexpr Arc quarter{containmentSides, 0, 12};

/// The hole in the operating floor through which the steam generator and pump rise.
constexpr RingCut loopWell{2, 9, {6.5, shieldWall.x}, {0, 100}};

void addToEachQuarter(const Group& group, const std::string& stem, const Shape& shape)
{
    for (int index = 0; index < 4; ++index) {
        group.addNext(stem, shape, turned(90 * index));
    }
}

/// In every floor, on the south side, between the shield wall and the containment.
constexpr int stairFace = 3 * containmentSides / 4;
constexpr RingCut stairOpening{stairFace - 1, 3, {shieldWall.y, wallInside}, {0, 100}};

void addFloor(const Group& group, const std::string& stem, double innerRadius, const Vec2& heights)
{
    for (int index = 0; index < 4; ++index) {
        RingCut stair = stairOpening;
        stair.firstFace -= index * quarter.count;
        std::vector<RingCut> cuts{stair};
        if (innerRadius < loopWell.radii.y) {
            cuts.push_back(loopWell);
        }
        group.addNext(stem, Shape(Finish::Concrete).ring({innerRadius, wallInside}, heights, quarter, cuts),
                      turned(90 * index));
    }
}

/// The storey that climbs to the floor on top of that lift. It is modelled on the east side.
void addStair(const Group& group, const std::string& stem, int lift)
{
    constexpr double middle = (shieldWall.y + wallInside) / 2;
    constexpr double along = 1;
    const Pose south = turned(-90);
    const double z = ringBottom(lift + 1);
    addStairStorey(group, stem, south * placed({middle, along, z - ringHeight}, 90), ringHeight);

    // The opening's edge is radial and the stair's is square, so a plate bridges them.
    const double slope = std::tan(glm::radians(stairOpening.faces * 180.0 / containmentSides));
    const double head = along + stairWell.max.x;
    const double inner = shieldWall.y;
    const double outer = middle + stairWell.max.y;
    group.addNext(stem + " landing",
                  Shape(Finish::Steel)
                      .prism({{inner, head, z}, {outer, head, z}, {outer, outer * slope, z}, {inner, inner * slope, z}},
                             {0, 0, -0.2}),
                  south);

    const Vec3 farOuter(outer - 0.3, -outer * slope - 0.15, z);
    const Vec3 farInner(inner + 0.2, -inner * slope - 0.2, z);
    const double rim = inner - 0.5;
    group.addNext(stem + " railing",
                  lift < shieldLifts
                      ? railing({farOuter, farInner})
                      : railing({farOuter, {rim, farInner.y, z}, {rim, head + 0.1, z}, {middle, head + 0.1, z}}),
                  south);
}

void addLift(const Group& group, int lift)
{
    const std::string stem = fmt::format("Internal lift {}", lift);
    const bool top = lift == shieldLifts;
    const Vec2 heights(ringBottom(lift), top ? floorUnderside : ringBottom(lift + 1));

    Shape cavity(Finish::DarkConcrete);
    if (top) {
        cavity.ring({cavityOpening, cavityWall.y}, {cavityTop, floorUnderside}, {containmentSides, -1, 3});
    } else {
        cavity.ring(cavityWall, {heights.x, std::min(heights.y, cavityTop)}, quarter);
    }
    addToEachQuarter(group, stem + (top ? " cavity pier" : " cavity wall"), cavity);

    const RingCut doorway{6, 1, shieldWall, {basematTop, basematTop + 2.4}};
    addToEachQuarter(group, stem + " shield wall",
                     Shape(Finish::Concrete).ring(shieldWall, heights, quarter, {doorway}));
    addToEachQuarter(group, stem + " loop wall",
                     Shape(Finish::Concrete).box({cavityWall.y, -0.5, heights.x}, {shieldWall.x, 0.5, heights.y}));
    if (!top) {
        addFloor(group, stem + " gallery floor", shieldWall.y, {heights.y - 0.5, heights.y});
        addStair(group, stem + " stair", lift);
    }
}

void addOperatingFloor(const Group& group)
{
    addFloor(group, "Operating floor slab", cavityOpening, {floorUnderside, operatingFloor});
    addStair(group, "Operating floor stair", shieldLifts);
    addToEachQuarter(group, "Operating floor missile wall",
                     Shape(Finish::Concrete)
                         .ring({shieldWall.x, shieldWall.x + 0.7}, {operatingFloor, 21.4},
                               {containmentSides, loopWell.firstFace, loopWell.faces}));

    const int lastCorner = loopWell.firstFace + loopWell.faces;
    const auto besideWell = [&](int corner, double radius) {
        const Vec3 point = quarter.corner(corner, radius, operatingFloor);
        const double aside = corner == loopWell.firstFace ? -0.12 : corner == lastCorner ? 0.12 : 0;
        return point + aside * glm::normalize(Vec3(-point.y, point.x, 0));
    };
    const double inner = loopWell.radii.x - 0.15;
    addToEachQuarter(group, "Operating floor railing",
                     railing({besideWell(2, 14.3), besideWell(2, inner), besideWell(5, inner), besideWell(8, inner),
                              besideWell(lastCorner, inner), besideWell(lastCorner, 14.3)}));
    std::vector<Vec3> roundCavity;
    for (int corner = 0; corner <= 12; ++corner) {
        roundCavity.push_back(Arc{12}.corner(corner, cavityOpening + 0.15, operatingFloor));
    }
    group.addNext("Operating floor railing", railing(roundCavity));
}

void addPolarRail(const Group& group)
{
    const Shape half =
        Shape(Finish::DarkSteel)
            .ring({polarRailRadius - 0.2, polarRailRadius + 0.2}, {corbelTop, polarRailTop}, polarRailHalf);
    group.add("Polar rail east half", half);
    group.add("Polar rail west half", half, turned(180));
}

} // namespace

void addInternalStructure(const Group& model)
{
    const Group structure = model.group("Internal structure");
    for (int lift = 1; lift <= shieldLifts; ++lift) {
        addLift(structure.group(fmt::format("Internal lift {}", lift)), lift);
    }
    addOperatingFloor(structure.group("Operating floor"));
    addPolarRail(model.group("Polar rail"));
}

} // namespace gantry::demo
