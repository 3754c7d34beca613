#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::demo {
namespace {

constexpr double wallTop = ringBottom(wallRings + 1);
constexpr double ringBeamTop = wallTop + 2.4;
constexpr int westFace = containmentSides / 2;

constexpr Vec2 throughWall{wallInside, wallOutside};
constexpr RingCut hatchOpening{-1, 3, throughWall, {ringBottom(hatchRing), ringBottom(hatchRing + 2)}};
constexpr RingCut airlockOpening{westFace, 1, throughWall, {operatingFloor, operatingFloor + 3}};
constexpr RingCut steamOpening{westFace - 1, 3, throughWall, {steamHeight - 1, steamHeight + 1}};

/// The sides of an opening are radial. This is half its width at a distance from the axis.
double halfWidthOf(const RingCut& opening, double distance)
{
    return distance * std::tan(glm::radians(opening.faces * 180.0 / containmentSides));
}

/// Fills an opening exactly, from one distance along +X to another. Its passages keep straight sides.
Shape wallInsert(const RingCut& opening, const Vec2& reach, const std::vector<Box>& passages, Finish finish)
{
    const double half = halfWidthOf(opening, reach.x);
    const auto flare = [&](const Vec3& point) {
        return std::abs(point.y) < half - 0.01 ? point : Vec3(point.x, point.y * point.x / reach.x, point.z);
    };
    return Shape(finish).box({reach.x, -half, opening.heights.x}, {reach.y, half, opening.heights.y}, passages, flare);
}

void addBasemat(const Group& group)
{
    constexpr double core = 8;
    for (int layer = 1; layer <= 2; ++layer) {
        const std::string stem = fmt::format("Basemat layer {} pour", layer);
        const Vec2 heights = Vec2(layer - 1, layer) * (basematTop / 2);
        group.addNext(stem,
                      Shape(Finish::DarkConcrete).vessel({{core, heights.x}, {core, heights.y}}, containmentSides));
        const Shape sector = Shape(Finish::DarkConcrete).ring({core, 23}, heights, {containmentSides, 0, 8});
        for (int pour = 0; pour < 6; ++pour) {
            group.addNext(stem, sector, turned(60 * pour + 30 * layer));
        }
    }
}

void addWallRing(const Group& wall, int ring)
{
    constexpr int facesPerPour = 12;
    const std::string name = fmt::format("Containment ring {:02}", ring);
    const Group group = wall.group(name);
    const Vec2 heights(ringBottom(ring), ringBottom(ring + 1));
    for (int pour = 0; pour < 4; ++pour) {
        // Each pour is modelled facing east, so that plain ones share a mesh. Joints hide behind the buttresses.
        std::vector<RingCut> openings{hatchOpening, airlockOpening, steamOpening};
        for (RingCut& opening : openings) {
            opening.firstFace -= pour * facesPerPour;
        }
        const Arc arc{containmentSides, -facesPerPour / 2, facesPerPour};
        Shape shape = Shape(Finish::PaleConcrete).ring(throughWall, heights, arc, openings);
        if (ring == corbelRing) {
            shape.sweep({{wallInside, heights.x}, {wallInside, corbelTop}, {18.7, corbelTop}, {18.7, corbelTop - 0.5}},
                        arc);
        }
        group.add(fmt::format("{} pour {}", name, pour + 1), shape, turned(90 * pour));
        group.add(fmt::format("{} buttress {}", name, pour + 1),
                  Shape(Finish::Concrete).box({wallOutside, -1.35, heights.x}, {buttressOutside, 1.35, heights.y}),
                  turned(45 + 90 * pour));
    }
}

/// On the underside of the steel liner, `out` metres further out. `climb` runs from 0 at the edge to 1 at the crown.
Vec2 domePoint(double climb, double out)
{
    constexpr double edgeDegrees = 68;
    const double sphere = (wallInside + 0.1) / std::sin(glm::radians(edgeDegrees));
    const double angle = glm::radians(edgeDegrees * (1 - climb));
    const Vec2 centre(0, ringBeamTop - sphere * std::cos(glm::radians(edgeDegrees)));
    const Vec2 point = centre + (sphere + out) * Vec2(std::sin(angle), std::cos(angle));
    // The edge is cut level, to sit on the ring beam.
    return climb > 0 ? point : Vec2(wallInside + 0.1 + out / std::sin(glm::radians(edgeDegrees)), ringBeamTop);
}

void addDome(const Group& group)
{
    constexpr int steps = 2 * domeRings;
    constexpr double liner = 0.1;
    constexpr double shell = 1;
    const auto at = [](int step, double out) { return domePoint(static_cast<double>(step) / steps, out); };
    /// From the crown down the underside to `step`, and back up the top.
    const auto cap = [&](int from, double under, double over) {
        std::vector<Vec2> outline;
        for (int step = steps; step >= from; --step) {
            outline.push_back(at(step, under));
        }
        for (int step = from; step <= steps; ++step) {
            outline.push_back(at(step, over));
        }
        return outline;
    };

    const Shape beam =
        Shape(Finish::Concrete).ring({wallInside, 22.4}, {wallTop, ringBeamTop}, {containmentSides, -6, 12});
    for (int pour = 0; pour < 4; ++pour) {
        group.addNext("Ring beam pour", beam, turned(90 * pour));
    }
    group.add("Dome liner", Shape(Finish::Steel).vessel(cap(0, 0, liner), containmentSides));
    for (int ring = 1; ring < domeRings; ++ring) {
        Shape pour(Finish::PaleConcrete);
        const int middle = 2 * ring - 1;
        pour.sweep({at(middle, liner), at(middle - 1, liner), at(middle - 1, shell), at(middle, shell),
                    at(middle + 1, shell), at(middle + 1, liner)},
                   {containmentSides, -6, 12});
        for (int quarter = 0; quarter < 4; ++quarter) {
            group.addNext(fmt::format("Dome ring {} pour", ring), pour, turned(90 * quarter));
        }
    }
    group.add(fmt::format("Dome ring {} crown", domeRings),
              Shape(Finish::PaleConcrete).vessel(cap(steps - 2, liner, shell), containmentSides));
}

void addEquipmentHatch(const Group& group)
{
    constexpr int sides = 24;
    constexpr double bore = 3.4;
    constexpr double inner = 19.4;
    constexpr double outer = 22.2;
    const double middle = (hatchOpening.heights.x + hatchOpening.heights.y) / 2;
    const auto loop = [&](double x, bool round) {
        Loop points;
        for (int corner = 0; corner < sides; ++corner) {
            const Vec3 ray = polar(1, corner * 360.0 / sides);
            const Vec2 edge = round ? Vec2(ray) * bore
                                    : Vec2(ray) / std::max(std::abs(ray.x), std::abs(ray.y)) *
                                          Vec2(halfWidthOf(hatchOpening, x), ringHeight);
            points.emplace_back(x, edge.x, middle + edge.y);
        }
        return points;
    };
    group.add(
        "Equipment hatch frame",
        Shape(Finish::Concrete).collar({loop(inner, true), loop(inner, false), loop(outer, false), loop(outer, true)}));
    group.add("Equipment hatch cover",
              Shape(Finish::Blue)
                  .vessel({{3.75, 0}, {3.75, 0.3}, {3.3, 0.3}, {2.7, 0.8}, {1.5, 1.2}, {0, 1.35}}, sides,
                          lyingAt({outer, 0, middle})));
}

/// Loads are raised to this deck and skidded in through the hatch.
void addHatchPlatform(const Group& group)
{
    constexpr double west = 23.4;
    constexpr double east = 33;
    constexpr double half = 4.6;
    constexpr double deckUnderside = operatingFloor - 0.6;
    group.add("Hatch platform base",
              Shape(Finish::DarkConcrete).box({west - 0.2, -11.6, 0}, {east + 0.4, half + 0.4, groundFloor}));
    for (const double y : {-half, half - 0.6}) {
        for (const double x : {west, east - 0.6}) {
            group.addNext("Hatch platform column",
                          Shape(Finish::Steel).box({x, y, groundFloor}, {x + 0.6, y + 0.6, deckUnderside}));
        }
        Shape bracing(Finish::Steel);
        for (const double z : {0.6, 8.2}) {
            for (const Vec2& rise : {Vec2(0, 6.6), Vec2(6.6, 0)}) {
                bracing.prism({{west + 0.6, y + 0.2, z + rise.x},
                               {west + 0.6, y + 0.2, z + rise.x + 0.35},
                               {east - 0.6, y + 0.2, z + rise.y + 0.35},
                               {east - 0.6, y + 0.2, z + rise.y}},
                              {0, 0.2, 0});
            }
        }
        group.addNext("Hatch platform bracing", bracing);
    }
    group.add("Hatch platform deck",
              Shape(Finish::Steel).box({22.2, -half, deckUnderside}, {east, half, operatingFloor}));
    const auto edge = [](double x, double y) { return Vec3(x, y * (half - 0.1), operatingFloor); };
    group.addNext("Hatch platform railing", railing({edge(22.6, -1), edge(26.6, -1)}));
    group.addNext("Hatch platform railing",
                  railing({edge(29.8, -1), edge(east - 0.1, -1), edge(east - 0.1, 1), edge(22.6, 1)}));
    addStairTower(group, "Hatch platform stair", placed({28.2, -half - 3, groundFloor}, 90), 4);
}

void addWestPenetrations(const Group& group)
{
    const Pose west = turned(180);
    const Vec2 reach(18.4, 23.2);
    const Box passage{{0, -0.8, operatingFloor + 0.1}, {30, 0.8, operatingFloor + 2.6}};
    group.add("Airlock barrel", wallInsert(airlockOpening, reach, {passage}, Finish::Blue), west);
    const auto door = [&](double x) {
        return Shape(Finish::Stainless).box({x, passage.min.y, passage.min.z}, {x + 0.2, passage.max.y, passage.max.z});
    };
    group.add("Airlock inner door", door(reach.x + 0.1), west);
    group.add("Airlock outer door", door(reach.y - 0.5), west);

    std::vector<Box> sleeves;
    sleeves.reserve(steamLanes.size());
    for (const double lane : steamLanes) {
        sleeves.push_back(
            {{0, lane - steamRadius, steamHeight - steamRadius}, {30, lane + steamRadius, steamHeight + steamRadius}});
    }
    group.add("Steam penetration", wallInsert(steamOpening, {19.4, 21.6}, sleeves, Finish::Steel), west);
}

} // namespace

void addContainment(const Group& model)
{
    addBasemat(model.group("Basemat"));
    const Group wall = model.group("Containment wall");
    for (int ring = 1; ring <= wallRings; ++ring) {
        addWallRing(wall, ring);
    }
    addDome(model.group("Dome"));
    const Group openings = model.group("Openings");
    addEquipmentHatch(openings);
    addWestPenetrations(openings);
    addHatchPlatform(model.group("Hatch platform"));
}

} // namespace gantry::demo
